//! The README's headline figure compares like with like.

#[test]
fn the_only_ratio_is_that_of_one_whole_process_to_another() {
    let mut table = include_str!("../docs/performance.md")
        .lines()
        .skip_while(|line| !line.contains("| article |"));
    let columns: Vec<_> = table.next().unwrap().split('|').map(str::trim).collect();
    let means: Vec<_> =
        table.find(|row| row.contains("mean")).unwrap().split('|').map(str::trim).collect();
    let command = columns.iter().position(|&column| column == "`emberbros solve`").unwrap();

    let words: Vec<_> = include_str!("../README.md").split_whitespace().collect();
    let ratios: Vec<_> =
        words.windows(2).filter(|pair| pair[1] == "times").map(|pair| pair[0]).collect();
    assert_eq!(ratios, [means[command + 1]]);
}

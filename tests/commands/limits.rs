//! Just below each limit works, and just above is refused by name.

use crate::process::*;

/// Classic text: the brothers and the exit side by side, and `fill` everywhere else.
fn maze(rows: usize, columns: usize, fill: &str) -> String {
    let row = fill.repeat(columns) + "\n";
    let cells = row.repeat(rows);
    format!("{rows} {columns}\nMSL{}", &cells[3..])
}

fn as_ron(classic: &str) -> String {
    let rows: String = classic.lines().skip(1).map(|row| format!("\"{row}\",")).collect();
    format!("(map: [{rows}])")
}

#[test]
fn a_map_has_at_most_5000_cells_a_side() {
    for form in [str::to_owned, as_ron] {
        for (below, above) in [((5000, 3), (5001, 3)), ((1, 5000), (1, 5001))] {
            assert_eq!(feed(&["solve"], form(&maze(below.0, below.1, "."))).ok(), par_line(2));
            feed(&["solve"], form(&maze(above.0, above.1, "."))).refused("limit of 5000x5000");
        }
    }
}

#[test]
fn the_window_takes_at_most_256_cells_a_side() {
    let scratch = Scratch::new();
    for command in ["play", "edit"] {
        for (rows, columns) in [(257, 3), (1, 257)] {
            let file = scratch.file("large", &maze(rows, columns, "."));
            run(&[command, &file]).refused("the window's limit is 256x256");
        }
        #[cfg(not(feature = "game"))]
        run(&[command, &scratch.file("fits", &maze(256, 256, "."))]).refused("only the commands");
    }
}

#[test]
fn too_large_to_solve_is_not_impossible() {
    let rock_between = |open: usize| {
        let cells = format!("MSL#{:#<1$}", "G#".repeat(open - 3), 101 * 200 - 4);
        let rows: Vec<_> = cells.as_bytes().chunks(101).map(String::from_utf8_lossy).collect();
        format!("200 101\n{}", rows.join("\n"))
    };
    assert_eq!(feed(&["solve"], rock_between(10_000)).ok(), par_line(2));
    feed(&["solve"], rock_between(10_001)).refused("and the limit is 10000\n");
    assert_eq!(feed(&["replay", "-", "M:e L:w"], rock_between(10_001)).ok(), "Wins in 2 moves\n");
}

#[test]
fn a_large_classic_maze_is_too_large_only_for_the_pairs_engine() {
    let large = maze(101, 100, ".");
    feed(&["solve", "--engine", "pairs"], &*large).refused("10000 with `--engine pairs`; leave");
    assert_eq!(feed(&["solve"], large).ok(), par_line(2));
}

#[test]
fn a_share_code_holds_at_most_a_mebibyte() {
    let code = feed(&["convert", "-", "--to", "code"], maze(1024, 1024, "#")).ok();
    assert_eq!(feed(&["solve"], code).ok(), par_line(2));
    feed(&["convert", "-", "--to", "code"], maze(1024, 1025, "#")).refused("at most 1 MiB");
}

#[test]
fn a_file_has_at_most_128_mebibytes() {
    let scratch = Scratch::new();
    // The rest is one line of zeros after the maze, which takes no room on the disk.
    let path = scratch.file("padded", "1 3\nMSL\n");
    let file = std::fs::File::options().write(true).open(&path).unwrap();
    file.set_len(128 << 20).unwrap();
    assert_eq!(run(&["solve", &path]).ok(), par_line(2));
    file.set_len((128 << 20) + 1).unwrap();
    run(&["solve", &path]).refused("limit of 128 MiB");
}

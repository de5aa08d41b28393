use crate::process::*;

#[test]
fn a_winning_solution_gets_its_move_count() {
    assert_eq!(run(&["replay", EXAMPLE_1, "L:s M:nn L:nnn M:ww"]).ok(), "Wins in 8 moves\n");
    assert_eq!(
        run(&["replay", EXAMPLE_1, "l:S", "M:nn", "L:nnn", "M:ww"]).ok(),
        "Wins in 8 moves\n"
    );
    let saved_by_windows = "\u{feff}L:s M:nn\r\nL:nnn M:ww\r\n";
    assert_eq!(feed(&["replay", EXAMPLE_1, "-"], saved_by_windows).ok(), "Wins in 8 moves\n");
}

#[test]
fn what_solve_prints_replays_to_par() {
    let long = "tests/cases/levels/many-hand-offs.ron";
    for (level, par) in [(EXAMPLE_2, 13), (ALTERNATE, 13), (long, 142)] {
        let solved = run(&["solve", level, "--moves"]).ok();
        assert_eq!(feed(&["replay", level, "-"], solved).ok(), format!("Wins in {par} moves\n"));
    }
}

#[test]
fn the_first_fault_is_explained() {
    let faults = [
        (EXAMPLE_1, "M:en M:n", "Move 2 (M:n at row 4, column 5) is refused: the orange fire"),
        (EXAMPLE_1, "L:s M:n L:n", "Move 3 (L:n at row 5, column 2) is refused: leaving the"),
        (EXAMPLE_1, "L:s M:nn L:nnn M:wwe", "already won"),
        (EXAMPLE_1, "L:s M:nn L:nnn M:w", "No win after 7 moves: Milo is not on the exit"),
        (EXAMPLE_1, "", "No win after 0 moves: neither brother"),
        (ALTERNATE, "L:s", "it is Milo's turn"),
    ];
    for (level, solution, words) in faults {
        let ran = run(&["replay", level, solution]);
        assert!(ran.status == Some(1) && ran.out.contains(words), "{ran:?}");
    }
}

#[test]
fn text_that_is_no_solution_is_bad_input() {
    run(&["replay", EXAMPLE_1, "L:s nn"]).refused("group 2");
    run(&["replay", EXAMPLE_1, "L:up"]).refused("'u'");
    run(&["replay", "-", "-"]).refused("only one");
    feed(&["replay", EXAMPLE_1, "-"], IMPOSSIBLE_LINE).refused("no solution");
}

#[test]
fn show_draws_the_board_after_each_stretch() {
    let shown = feed(&["replay", "--show", "-", "M:e L:ee M:ww"], "1 5\nL*SMB").ok();
    assert_eq!(
        shown,
        "Start\nL*SMB\n\nM:e\nL*S.M\n\nL:ee\n.*L.M\n\nM:ww\n.*&.B\n\nWins in 5 moves\n"
    );
}

#[test]
fn a_refusal_by_gear_names_it() {
    let level = r#"(gear: [Rope, Rucksacks], map: ["ML..S"])"#;
    for (solution, words) in [("M:e", "rucksack"), ("L:eee", "rope")] {
        let ran = feed(&["replay", "-", solution], level);
        assert!(ran.status == Some(1) && ran.out.contains(words), "{ran:?}");
    }
}

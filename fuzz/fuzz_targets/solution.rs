//! Any text as a solution: it is written back the same, and replays through legal positions.
#![no_main]

use emberbros::puzzle::{Level, Solution, Turns, format::is_unprintable, rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let solution = match text.parse::<Solution>() {
        Ok(solution) => solution,
        Err(error) => return assert!(!error.to_string().contains(is_unprintable)),
    };
    assert_eq!(solution.to_string().parse().as_ref(), Ok(&solution));
    for turns in [Turns::Free, Turns::Alternate] {
        let level = Level::from_sketch("S*_+%/BMGLP/x_y>z/^.v<#").unwrap().with_turns(turns);
        let mut position = level.start;
        for &step in &solution.0 {
            position = rules::apply(&level.board, position, step).unwrap_or(position);
            assert!(rules::is_legal(&level.board, position));
        }
    }
});

//! Any text as a level's fields, as its list of rows, and inside one row.
#![no_main]

use emberbros_fuzz::read_anything;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for (before, after) in [("(", r#"map: ["MLS"])"#), ("(map: [", "])"), ("(map: [\"", "\"])")] {
        read_anything([before, text, after].concat().as_bytes());
    }
});

//! Any bytes at all, and the same bytes below a size line.
#![no_main]

use emberbros_fuzz::read_anything;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_anything(bytes);
    read_anything(&[b"2 3\n", bytes].concat());
});

//! Any text as a share code, and any bytes inside one whose checksum is right.
#![no_main]

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use emberbros_fuzz::read_anything;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_anything(&[b"ember1:", bytes].concat());
    for mut deflated in [bytes.to_vec(), miniz_oxide::deflate::compress_to_vec(bytes, 0)] {
        deflated.extend(&blake3::hash(&deflated).as_bytes()[..4]);
        read_anything(format!("ember1:{}", URL_SAFE_NO_PAD.encode(deflated)).as_bytes());
    }
});

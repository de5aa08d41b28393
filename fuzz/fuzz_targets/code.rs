//! Any text as a share code, and any bytes inside one whose checksum is right.
#![no_main]

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use emberbros_fuzz::read_anything;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_anything(&[b"ember1:", bytes].concat());
    read_anything(&[b"ember2:", bytes].concat());
    for deflated in [bytes.to_vec(), miniz_oxide::deflate::compress_to_vec(bytes, 0)] {
        read_anything(format!("ember1:{}", URL_SAFE_NO_PAD.encode(summed(&deflated))).as_bytes());
        let body = letters(&summed(&[&[0], &deflated[..]].concat()));
        read_anything(format!("ember2:{:0>4}{body}", base62::encode(body.len() as u64)).as_bytes());
    }
});

fn summed(bytes: &[u8]) -> Vec<u8> {
    [bytes, &blake3::hash(bytes).as_bytes()[..4]].concat()
}

fn letters(bytes: &[u8]) -> String {
    let block = |block: &[u8]| {
        let number = block.iter().fold(0, |number, &byte| number << 8 | u64::from(byte));
        format!("{:0>1$}", base62::encode(number), (block.len() * 11).div_ceil(8))
    };
    bytes.chunks(8).map(block).collect()
}

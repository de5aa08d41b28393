//! Bytes as letters and digits, led by how many of them follow.
//!
//! Each block of bytes is a number in base 62. One number for the whole would be under 3% shorter,
//! and take time quadratic in its length.

/// Enough for 14 million digits.
const LENGTH_DIGITS: usize = 4;
const BLOCK_BYTES: usize = 8;
const BLOCK_DIGITS: usize = 11;

pub fn encode(bytes: &[u8]) -> String {
    let block = |block: &[u8]| {
        let number = block.iter().fold(0, |number, &byte| number << 8 | u128::from(byte));
        padded(number, digits_for(block.len()))
    };
    let body: String = bytes.chunks(BLOCK_BYTES).map(block).collect();
    padded(body.len() as u128, LENGTH_DIGITS) + &body
}

/// Reads no further than the length says. `None` for anything that [`encode`] would not write.
pub fn decode(mut text: impl Iterator<Item = char>) -> Option<Vec<u8>> {
    let mut number = |digits: usize| {
        let taken: String = text.by_ref().take(digits).filter(char::is_ascii).collect();
        base62::decode(&taken).ok().filter(|_| taken.len() == digits)
    };
    let (mut left, mut bytes) = (number(LENGTH_DIGITS)? as usize, Vec::new());
    while left > 0 {
        let digits = left.min(BLOCK_DIGITS);
        let count = (1..=BLOCK_BYTES).find(|&count| digits_for(count) == digits)?;
        let block = number(digits).filter(|block| block >> (8 * count) == 0)?;
        bytes.extend(&block.to_be_bytes()[size_of::<u128>() - count..]);
        left -= digits;
    }
    Some(bytes)
}

fn digits_for(bytes: usize) -> usize {
    (bytes * BLOCK_DIGITS).div_ceil(BLOCK_BYTES)
}

fn padded(number: u128, digits: usize) -> String {
    format!("{:0>digits$}", base62::encode(number))
}

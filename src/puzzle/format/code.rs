//! Share codes: `ember1:`, then URL-safe Base64 of the deflated level and a checksum.
//!
//! The level is a run of bits (width, height, turn rule, cells) padded to a byte, then its name,
//! author and note. Deflate alone needs more bytes to learn a small map's glyphs than it saves,
//! so cells have a fixed code in which floor and rock are shortest.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::compress_to_vec,
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};

use super::{WriteError, classic, error::Fault, rows};
use crate::puzzle::{
    About, Draft, Glyph, Grid, Turns,
    limits::{MAX_CODE_BYTES, MAX_SIDE},
};

const PREFIX: &str = "ember1:";
const CHECKSUM_BYTES: usize = 4;
const SIDE_BITS: u32 = 13;

/// Floor is `0` and rock is `10`; the rest are `11` and a place in this list, which never changes.
const RARE_GLYPHS: &str = "MLS_B*xG+yP%z^>v<";
const RARE_BITS: u32 = 5;

/// Parts the name, author and note. UTF-8 never has this byte.
const SEPARATOR: u8 = 0xff;

/// The most that a level within the limit can inflate to: its content, the header and separators.
const MAX_PACKED_BYTES: usize = MAX_CODE_BYTES + 8;

/// The whole level as one line of URL-safe text.
pub fn to_code(draft: &Draft) -> Result<String, WriteError> {
    let Draft { about, map, .. } = draft;
    if !fits(map.values().len(), about) || map.width().max(map.height()) > MAX_SIDE {
        return Err(WriteError::TooLargeForCode);
    }
    Ok(seal(&pack(draft)))
}

/// Whether the text is meant as a share code, of any version, or as a link that ends in one.
pub fn is_code(text: &str) -> bool {
    split(text).is_some()
}

pub(super) fn read(text: &str) -> Result<Draft, Fault> {
    let (version, body) = split(text).ok_or_else(damaged)?;
    if version != "1" {
        let message = "this share code was made by a newer version of Ember Brothers";
        return Err(Fault::new(0, message, "update the game"));
    }
    let bytes = URL_SAFE_NO_PAD.decode(body.collect::<String>()).map_err(|_| damaged())?;
    let (deflated, sum) = bytes.split_last_chunk().ok_or_else(damaged)?;
    if *sum != checksum(deflated) {
        return Err(damaged());
    }
    match decompress_to_vec_with_limit(deflated, MAX_PACKED_BYTES) {
        Ok(packed) => unpack(&packed),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(too_large()),
        Err(_) => Err(damaged()),
    }
}

/// The version and the Base64, without what chat and mail put in to break a long line.
fn split(text: &str) -> Option<(String, impl Iterator<Item = char>)> {
    let text = text.trim_start();
    let link = text.split_whitespace().next().filter(|word| word.contains("://"));
    let start = link.and_then(|link| link.find('#')).map_or(0, |hash| hash + 1);
    let mut rest = text[start..]
        .chars()
        .filter(|&c| !c.is_whitespace() && !matches!(c, '\u{ad}' | '\u{200b}'));
    // A phone's keyboard gives the first letter a capital.
    if !rest.by_ref().take(5).collect::<String>().eq_ignore_ascii_case("ember") {
        return None;
    }
    let version: String = rest.clone().take_while(char::is_ascii_digit).collect();
    let is_code = !version.is_empty() && rest.nth(version.len()) == Some(':');
    // `Ember 2: the return` may be the title of a classic maze.
    (is_code && !classic::has_maze(text)).then_some((version, rest))
}

fn seal(packed: &[u8]) -> String {
    let mut bytes = compress_to_vec(packed, 9);
    bytes.extend(checksum(&bytes));
    format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(bytes))
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let hash = blake3::hash(bytes);
    std::array::from_fn(|at| hash.as_bytes()[at])
}

fn fits(cells: usize, About { name, author, note, .. }: &About) -> bool {
    cells + name.len() + author.len() + note.len() <= MAX_CODE_BYTES
}

fn pack(Draft { about, turns, map, .. }: &Draft) -> Vec<u8> {
    let mut bits = Vec::new();
    let mut put = |value: u32, count: u32| bits.extend((0..count).rev().map(|at| value >> at & 1));
    put(map.width(), SIDE_BITS);
    put(map.height(), SIDE_BITS);
    put(u32::from(*turns == Turns::Alternate), 1);
    for &glyph in map.values() {
        match RARE_GLYPHS.find(glyph.to_char()) {
            Some(place) => put(0b11 << RARE_BITS | place as u32, 2 + RARE_BITS),
            None if glyph == Glyph::ROCK => put(0b10, 2),
            None => put(0, 1),
        }
    }
    let byte = |bits: &[u32]| {
        bits.iter().zip((0..8_u32).rev()).map(|(&bit, at)| (bit << at) as u8).sum::<u8>()
    };
    let mut bytes: Vec<u8> = bits.chunks(8).map(byte).collect();

    let words = [&about.name, &about.author, &about.note].map(|words| words.as_bytes());
    let used = words.iter().rposition(|words| !words.is_empty()).map_or(0, |last| last + 1);
    bytes.extend(words[..used].join(&SEPARATOR));
    bytes
}

fn unpack(bytes: &[u8]) -> Result<Draft, Fault> {
    let mut bits = Bits { bytes, used: 0 };
    let (width, height) = (bits.take(SIDE_BITS)?, bits.take(SIDE_BITS)?);
    let turns = if bits.take(1)? == 1 { Turns::Alternate } else { Turns::Free };
    let cells = width as usize * height as usize;
    if width.max(height) > MAX_SIDE {
        return Err(rows::too_large(0));
    }
    if cells > MAX_CODE_BYTES {
        return Err(too_large());
    }
    let glyphs = (0..cells).map(|_| bits.glyph()).collect::<Result<_, _>>()?;
    let map = Grid::new(width, glyphs).ok_or_else(damaged)?;

    let mut words = bytes[bits.used.div_ceil(8)..].splitn(3, |&byte| byte == SEPARATOR);
    let mut next = || String::from_utf8(words.next().unwrap_or_default().into());
    let (Ok(name), Ok(author), Ok(note)) = (next(), next(), next()) else { return Err(damaged()) };
    let about = About { name, author, note, ..About::default() };
    if fits(cells, &about) {
        Ok(Draft { about, turns, gear: Default::default(), map })
    } else {
        Err(too_large())
    }
}

/// Reads bytes a bit at a time, highest first.
struct Bits<'a> {
    bytes: &'a [u8],
    used: usize,
}

impl Bits<'_> {
    fn take(&mut self, count: u32) -> Result<u32, Fault> {
        (0..count).try_fold(0, |value, _| {
            let bit = self.bytes.get(self.used / 8).ok_or_else(damaged)? >> (7 - self.used % 8) & 1;
            self.used += 1;
            Ok(value << 1 | u32::from(bit))
        })
    }

    fn glyph(&mut self) -> Result<Glyph, Fault> {
        if self.take(1)? == 0 {
            return Ok(Glyph::FLOOR);
        }
        if self.take(1)? == 0 {
            return Ok(Glyph::ROCK);
        }
        let character = RARE_GLYPHS.chars().nth(self.take(RARE_BITS)? as usize);
        character.and_then(Glyph::from_char).ok_or_else(damaged)
    }
}

fn damaged() -> Fault {
    Fault::new(
        0,
        "this share code is cut short or altered",
        "copy the whole code again, and nothing else",
    )
}

fn too_large() -> Fault {
    let message =
        format!("this share code holds more than the limit of {} MiB", MAX_CODE_BYTES >> 20);
    Fault::new(0, message, "ask for the level as a file")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::draft;

    /// The refusal of a code whose checksum is right.
    fn refusal(packed: &[u8]) -> String {
        read(&seal(packed)).unwrap_err().message
    }

    #[test]
    fn a_code_that_inflates_hugely_is_refused() {
        let mut packed = pack(&draft("MLS"));
        packed.resize(8 * MAX_CODE_BYTES, b'a');
        assert!(refusal(&packed).contains("limit of 1 MiB"));
    }

    #[test]
    fn the_limit_is_the_same_for_writing_and_reading() {
        let mut level = draft("MLS");
        level.about.note = "a".repeat(MAX_CODE_BYTES - 3);
        assert_eq!(read(&to_code(&level).unwrap()).unwrap(), level);
        level.about.note.push('a');
        assert_eq!(to_code(&level), Err(WriteError::TooLargeForCode));
        assert!(refusal(&pack(&level)).contains("limit of 1 MiB"));
    }

    #[test]
    fn a_header_is_not_trusted() {
        let header = |width: u32, height: u32| (width << 19 | height << 6).to_be_bytes();
        assert!(refusal(&header(5000, 5000)).contains("limit of 1 MiB"));
        assert!(refusal(&header(5001, 1)).contains("limit of 5000x5000"));
        for (width, height) in [(0, 0), (0, 3), (3, 0), (9, 9)] {
            assert!(refusal(&header(width, height)).contains("cut short or altered"));
        }
    }
}

//! Share codes: a prefix, then a deflated level and its checksum as text.

mod letters;
mod packing;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::compress_to_vec,
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};

use super::{WriteError, classic, error::Fault};
use crate::puzzle::{Draft, limits::MAX_CODE_BYTES};
use packing::{MAX_PACKED_BYTES, fits, pack, unpack};

const CHECKSUM_BYTES: usize = 4;

/// The first byte of an `ember2:` code says what the rest holds. Others are for later versions.
const ONE_LEVEL: u8 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Version {
    /// `ember1:` and URL-safe Base64.
    One,
    /// `ember2:` and letters and digits. It adds gear, needs, hints and decoys.
    Two,
}

impl Version {
    /// The earliest that holds the level, so that as many copies of the game as possible read it.
    fn for_level(Draft { about, gear, map, .. }: &Draft) -> Self {
        let is_plain = gear.is_empty()
            && about.needs.is_empty()
            && about.nudges().next().is_none()
            && about.decoy_cells(map).next().is_none();
        if is_plain { Self::One } else { Self::Two }
    }
}

/// The whole level as one line of URL-safe text.
pub fn to_code(draft: &Draft) -> Result<String, WriteError> {
    if !fits(draft) {
        return Err(WriteError::TooLargeForCode);
    }
    let version = Version::for_level(draft);
    Ok(seal(&pack(draft, version), version))
}

/// Whether the text is meant as a share code, of any version, or as a link that ends in one.
pub fn is_code(text: &str) -> bool {
    split(text).is_some()
}

pub(super) fn read(text: &str) -> Result<Draft, Fault> {
    let (version, body) = split(text).ok_or_else(damaged)?;
    let (version, bytes) = match &*version {
        "1" => (Version::One, URL_SAFE_NO_PAD.decode(body.collect::<String>()).ok()),
        "2" => (Version::Two, letters::decode(body)),
        _ => return Err(newer()),
    };
    let (content, sum) = bytes.as_deref().and_then(<[u8]>::split_last_chunk).ok_or_else(damaged)?;
    if *sum != checksum(content) {
        return Err(damaged());
    }
    let deflated = match (version, content) {
        (Version::One, deflated) | (Version::Two, [ONE_LEVEL, deflated @ ..]) => deflated,
        (Version::Two, _) => return Err(newer()),
    };
    match decompress_to_vec_with_limit(deflated, MAX_PACKED_BYTES) {
        Ok(packed) => unpack(&packed, version),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(too_large()),
        Err(_) => Err(damaged()),
    }
}

/// The version and all that follows it, without what chat and mail put in to break a long line.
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

fn seal(packed: &[u8], version: Version) -> String {
    let deflated = compress_to_vec(packed, 9);
    match version {
        Version::One => format!("ember1:{}", URL_SAFE_NO_PAD.encode(summed(&deflated))),
        Version::Two => envelope(ONE_LEVEL, &deflated),
    }
}

fn envelope(kind: u8, content: &[u8]) -> String {
    format!("ember2:{}", letters::encode(&summed(&[&[kind], content].concat())))
}

fn summed(bytes: &[u8]) -> Vec<u8> {
    [bytes, &checksum(bytes)].concat()
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let hash = blake3::hash(bytes);
    std::array::from_fn(|at| hash.as_bytes()[at])
}

fn newer() -> Fault {
    Fault::new(
        0,
        "this share code was made by a newer version of Ember Brothers",
        "update the game",
    )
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
    use crate::puzzle::{limits::MAX_HINTS, testing::draft};

    /// The refusal of a code whose checksum is right.
    fn refusal(packed: &[u8], version: Version) -> String {
        read(&seal(packed, version)).unwrap_err().message
    }

    #[test]
    fn a_code_that_inflates_hugely_is_refused() {
        for version in [Version::One, Version::Two] {
            let mut packed = pack(&draft("MLS"), version);
            packed.resize(8 * MAX_CODE_BYTES, b'a');
            assert!(refusal(&packed, version).contains("limit of 1 MiB"));
        }
    }

    #[test]
    fn the_limit_is_the_same_for_writing_and_reading() {
        let mut annotated = draft("MLS");
        annotated.about.hints = vec!["?".into(); MAX_HINTS];
        annotated.about.decoys = vec![(1, 1)];
        for (mut level, taken) in [(draft("MLS"), 3), (annotated, 3 + MAX_HINTS + 4)] {
            level.about.note = "a".repeat(MAX_CODE_BYTES - taken);
            assert_eq!(read(&to_code(&level).unwrap()).unwrap(), level);
            level.about.note.push('a');
            assert_eq!(to_code(&level), Err(WriteError::TooLargeForCode));
            let version = Version::for_level(&level);
            assert!(refusal(&pack(&level, version), version).contains("limit of 1 MiB"));
        }
    }

    #[test]
    fn a_header_is_not_trusted() {
        let refusal = |width: u32, height: u32| {
            refusal(&(width << 19 | height << 6).to_be_bytes(), Version::One)
        };
        assert!(refusal(5000, 5000).contains("limit of 1 MiB"));
        assert!(refusal(5001, 1).contains("limit of 5000x5000"));
        for (width, height) in [(0, 0), (0, 3), (3, 0), (9, 9)] {
            assert!(refusal(width, height).contains("cut short or altered"));
        }
    }

    #[test]
    fn an_unknown_kind_gear_or_trick_is_from_a_newer_version() {
        assert_eq!(read(&envelope(1, b"a pack")).unwrap_err().message, newer().message);
        for highest_bit in [27, 35] {
            let mut packed = pack(&draft("MLS"), Version::Two);
            packed[highest_bit / 8] |= 0x80 >> (highest_bit % 8);
            assert_eq!(refusal(&packed, Version::Two), newer().message);
        }
    }

    #[test]
    fn bytes_of_any_length_come_back_from_letters() {
        for length in (0..20).chain([MAX_PACKED_BYTES]) {
            for bytes in [vec![0; length], vec![0xff; length]] {
                assert_eq!(letters::decode(letters::encode(&bytes).chars()), Some(bytes));
            }
        }
    }
}

//! A level as bytes, in either version of a share code.
//!
//! It is a run of bits (width, height, turn rule, what the second version adds, cells) padded to a
//! byte, then its words. Deflate alone needs more bytes to learn a small map's glyphs than it
//! saves, so cells have a fixed code in which floor and rock are shortest.

use super::{Version, damaged, newer, too_large};
use crate::puzzle::{
    About, Draft, GearSet, Glyph, Grid, Tricks, Turns,
    format::{error::Fault, rows},
    limits::{MAX_CODE_BYTES, MAX_HINTS, MAX_SIDE},
};

const SIDE_BITS: u32 = 13;

/// Both sets have room to grow.
const GEAR_BITS: u32 = 8;
const TRICK_BITS: u32 = 16;

/// Counts more decoys than fit in a code.
const DECOY_COUNT_BITS: u32 = 19;
const BYTES_PER_DECOY: usize = 4;

/// Floor is `0` and rock is `10`; the rest are `11` and a place in this list, which never changes.
const RARE_GLYPHS: &str = "MLS_B*xG+yP%z^>v<";
const RARE_BITS: u32 = 5;

/// Parts the name, author, note and hints. UTF-8 never has this byte.
const SEPARATOR: u8 = 0xff;

/// The most that a level within the limit can take: its content, the header and separators.
pub const MAX_PACKED_BYTES: usize = MAX_CODE_BYTES + 16 + MAX_HINTS;

/// Whether a level is within the limits of a share code.
pub fn fits(Draft { about, map, .. }: &Draft) -> bool {
    let words: usize = words(about).map(str::len).sum();
    let decoys = about.decoy_cells(map).count();
    map.values().len() + words + BYTES_PER_DECOY * decoys <= MAX_CODE_BYTES
        && map.width().max(map.height()) <= MAX_SIDE
        && about.nudges().count() <= MAX_HINTS
}

fn words(about: &About) -> impl Iterator<Item = &str> {
    [&*about.name, &about.author, &about.note].into_iter().chain(about.nudges())
}

pub fn pack(Draft { about, turns, gear, map }: &Draft, version: Version) -> Vec<u8> {
    let mut bits = Vec::new();
    let mut put = |value: u32, count: u32| bits.extend((0..count).rev().map(|at| value >> at & 1));
    put(map.width(), SIDE_BITS);
    put(map.height(), SIDE_BITS);
    put(u32::from(*turns == Turns::Alternate), 1);
    if version == Version::Two {
        put(gear.as_u32(), GEAR_BITS);
        put(about.needs.as_u32(), TRICK_BITS);
        put(about.decoy_cells(map).count() as u32, DECOY_COUNT_BITS);
        for (column, row) in about.decoy_cells(map).map(|cell| map.number(cell)) {
            put(column, SIDE_BITS);
            put(row, SIDE_BITS);
        }
    }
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

    let words: Vec<_> = words(about).map(str::as_bytes).collect();
    let used = words.iter().rposition(|words| !words.is_empty()).map_or(0, |last| last + 1);
    bytes.extend(words[..used].join(&SEPARATOR));
    bytes
}

pub fn unpack(bytes: &[u8], version: Version) -> Result<Draft, Fault> {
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
    let (mut gear, mut about) = (GearSet::empty(), About::default());
    if version == Version::Two {
        gear = GearSet::try_from_u32(bits.take(GEAR_BITS)?).ok_or_else(newer)?;
        about.needs = Tricks::try_from_u32(bits.take(TRICK_BITS)?).ok_or_else(newer)?;
        for _ in 0..bits.take(DECOY_COUNT_BITS)? {
            about.decoys.push((bits.take(SIDE_BITS)?, bits.take(SIDE_BITS)?));
        }
    }
    let glyphs = (0..cells).map(|_| bits.glyph()).collect::<Result<_, _>>()?;
    let map = Grid::new(width, glyphs).ok_or_else(damaged)?;

    let most_hints = if version == Version::Two { MAX_HINTS } else { 0 };
    let mut words = bytes[bits.used.div_ceil(8)..]
        .splitn(3 + most_hints, |&byte| byte == SEPARATOR)
        .map(|words| String::from_utf8(words.into()).map_err(|_| damaged()));
    for field in [&mut about.name, &mut about.author, &mut about.note] {
        *field = words.next().transpose()?.unwrap_or_default();
    }
    about.hints = words.collect::<Result<_, _>>()?;

    // Neither a blank hint nor a decoy off the map is ever packed.
    if about.nudges().count() < about.hints.len()
        || about.decoy_cells(&map).count() < about.decoys.len()
    {
        return Err(damaged());
    }
    Some(Draft { about, turns, gear, map }).filter(fits).ok_or_else(too_large)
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

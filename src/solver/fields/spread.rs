//! One distance field: a breadth-first search whose sources start at different distances.

use super::terrain::{Ground, Terrain};
use crate::solver::pace::Pace;

/// No way home. Two of these can be added without overflow.
pub const FAR: u32 = u32::MAX / 2;

/// How many places to work on between chances to pause.
const PLACES_AT_ONCE: usize = 1 << 14;

/// While a search runs, a place's *number* is its distance plus one. A place that cannot be entered
/// has 0, so it never looks worth entering, and one not yet reached has this.
const UNREACHED: u32 = u32::MAX;

/// Whether a walk may cross fire.
#[derive(Clone, Copy)]
pub enum LegKind {
    Dry,
    Helped,
}

/// A place, and its distance.
type SourcePlace = (u32, u32);

/// A distance for every place, in as few bytes as the greatest needs.
#[derive(Clone)]
pub struct DistanceField {
    /// One list for each byte of the numbers, the highest first. 0 is no way home.
    bytes: Vec<Vec<u8>>,
}

impl DistanceField {
    #[inline]
    pub fn at(&self, place: usize) -> u32 {
        let number = self.bytes.iter().fold(0, |high, bytes| high << 8 | u32::from(bytes[place]));
        number.checked_sub(1).unwrap_or(FAR)
    }
}

/// How far a search has come. The queue holds the places of one distance from `head`, and those of
/// the following distance from `next` to `tail`.
#[derive(Clone, Copy)]
struct Front<'a> {
    head: usize,
    next: usize,
    tail: usize,
    /// The number that places get as they join the queue.
    number: u32,
    /// Those that have not joined yet.
    sources: &'a [SourcePlace],
}

/// The working memory that the seven searches share.
pub struct Search<'a> {
    terrain: &'a Terrain,
    pace: &'a mut Pace,
    numbers: Vec<u32>,
    queue: Vec<u32>,
    pub visited: u64,
}

impl<'a> Search<'a> {
    pub fn new(terrain: &'a Terrain, pace: &'a mut Pace) -> Self {
        let numbers = Vec::with_capacity(terrain.grounds.len());
        Self { terrain, pace, numbers, queue: Vec::new(), visited: 0 }
    }

    /// For each place, the least sum of a walk to a source and that source's distance. The sources
    /// must come nearest first.
    pub async fn field(&mut self, leg: LegKind, sources: &[SourcePlace]) -> DistanceField {
        self.spread(leg, sources, |_, _| {}).await
    }

    /// A field, and the buttons that it reaches as sources for another. A breadth-first search meets
    /// them nearest first, so nothing needs sorting.
    pub async fn with_buttons(
        &mut self,
        leg: LegKind,
        sources: &[SourcePlace],
    ) -> (DistanceField, Vec<SourcePlace>) {
        let (grounds, mut buttons) = (&self.terrain.grounds, Vec::new());
        let note = |places: &[u32], numbers: &[u32]| {
            let found = places.iter().filter(|&&place| grounds[place as usize] == Ground::Button);
            buttons.extend(found.map(|&place| (place, numbers[place as usize] - 1)));
        };
        (self.spread(leg, sources, note).await, buttons)
    }

    async fn spread(
        &mut self,
        leg: LegKind,
        sources: &[SourcePlace],
        mut note: impl FnMut(&[u32], &[u32]),
    ) -> DistanceField {
        if sources.is_empty() {
            return DistanceField { bytes: Vec::new() };
        }
        let (grounds, closed) = (
            &self.terrain.grounds,
            match leg {
                LegKind::Dry => Ground::Fire,
                LegKind::Helped => Ground::Rock,
            },
        );
        self.numbers.clear();
        for piece in grounds.chunks(PLACES_AT_ONCE) {
            self.numbers.extend(
                piece.iter().map(move |&ground| if ground < closed { UNREACHED } else { 0 }),
            );
            self.pace.spend(piece.len() / 2).await;
        }
        let (mut front, mut greatest) =
            (Front { head: 0, next: 0, tail: 0, number: 0, sources }, 0);
        while front.head < front.tail || !front.sources.is_empty() {
            let Front { head, next, tail, .. } = front;
            if head >= tail - head {
                self.queue.copy_within(head..tail, 0);
                front = Front { head: 0, next: next - head, tail: tail - head, ..front };
            }
            let room = (front.tail + 4 * PLACES_AT_ONCE).min(grounds.len()) + 4;
            self.queue.resize(room.max(self.queue.len()), 0);
            let first = front.head;
            front = self.run(front);
            let done = &self.queue[first..front.head];
            note(done, &self.numbers);
            greatest = done.last().map_or(greatest, |&last| self.numbers[last as usize]);
            self.visited += done.len() as u64;
            self.pace.spend(2 * PLACES_AT_ONCE.min(grounds.len())).await;
        }
        self.pack(greatest).await
    }

    /// Takes a bounded number of steps.
    fn run<'s>(&mut self, front: Front<'s>) -> Front<'s> {
        let Front { mut head, mut next, mut tail, mut number, mut sources } = front;
        let (numbers, queue) = (&mut self.numbers[..], &mut self.queue[..]);
        let (neighbours, mut steps) = (self.terrain.neighbours(), PLACES_AT_ONCE);
        while steps > 0 {
            let stop = next.min(head + steps);
            steps -= stop - head;
            for index in head..stop {
                let (place, mut kept) = (queue[index] as usize, 0);
                let ends = &mut queue[tail..][..4];
                for beside in neighbours(place) {
                    kept += offer(numbers, beside, number, &mut ends[kept]);
                }
                tail += kept;
            }
            head = stop;
            while steps > 0
                && let Some(&(place, _)) = sources.first().filter(|source| source.1 < number)
            {
                tail += offer(numbers, place as usize, number, &mut queue[tail]);
                (sources, steps) = (&sources[1..], steps - 1);
            }
            match sources.first() {
                _ if steps == 0 => {}
                _ if head < tail => (next, number) = (tail, number + 1),
                Some(&(_, distance)) => number = distance + 1,
                None => break,
            }
        }
        Front { head, next, tail, number, sources }
    }

    async fn pack(&mut self, greatest: u32) -> DistanceField {
        let mut field = DistanceField { bytes: Vec::new() };
        for shift in [24, 16, 8, 0].into_iter().filter(|shift| greatest >> shift > 0) {
            let mut bytes = Vec::with_capacity(self.numbers.len());
            for piece in self.numbers.chunks(PLACES_AT_ONCE) {
                push_bytes(&mut bytes, piece, shift);
                self.pace.spend(piece.len() / 4).await;
            }
            field.bytes.push(bytes);
        }
        field
    }
}

/// Out of line, because inside a future this loop is not vectorised.
#[inline(never)]
fn push_bytes(bytes: &mut Vec<u8>, numbers: &[u32], shift: u32) {
    let byte = move |&number: &u32| (if number == UNREACHED { 0 } else { number } >> shift) as u8;
    bytes.extend(numbers.iter().map(byte));
}

/// Lowers a place's number and writes it at the queue's end; returns 1 if it is to stay there. There
/// is no branch, because a processor cannot guess a maze.
#[inline(always)]
fn offer(numbers: &mut [u32], place: usize, number: u32, end: &mut u32) -> usize {
    let old = numbers[place];
    numbers[place] = old.min(number);
    *end = place as u32;
    usize::from(old > number)
}

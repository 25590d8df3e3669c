//! The face rule: round a face, edges point along the walk in one run and against it in another.
//!
//! A face is the ring of cells round an open 2×2 square, round an island of walls, or along the
//! border. Two runs of each kind would need the visited cells to cross the unvisited, and a single
//! run would be a cycle in time.

use std::ops::Range;

use super::trail::{Cause, Claim, Conflict, Trail};

/// Where an edge sits on one of its two faces.
#[derive(Clone, Copy)]
pub struct Seat {
    pub face: u32,
    pub slot: u32,
}

struct Face {
    slots: Range<u32>,
    /// Whether the slots go all the way round, rather than leave the window.
    is_closed: bool,
    /// How many slots are known to point against the walk, and along it.
    known: [u32; 2],
}

#[derive(Default)]
pub struct Faces {
    faces: Vec<Face>,
    /// For each slot, the claim that its edge points along the walk.
    along: Vec<Claim>,
    /// A bit for each slot whose direction has been noted. Once a face has both directions, its
    /// noted slots always form two unbroken runs.
    noted: Vec<u64>,
    history: Vec<(Seat, bool)>,
}

impl Faces {
    /// Adds a face, and gives its seats in the order of `along`.
    pub fn add(&mut self, along: &[Claim], is_closed: bool) -> impl Iterator<Item = Seat> + use<> {
        let face = self.faces.len() as u32;
        let slots = self.along.len() as u32..(self.along.len() + along.len()) as u32;
        self.faces.push(Face { slots: slots.clone(), is_closed, known: [0; 2] });
        self.along.extend(along);
        self.noted.resize(self.along.len() / 64 + 1, 0);
        slots.map(move |slot| Seat { face, slot })
    }

    pub fn count(&self) -> u32 {
        self.faces.len() as u32
    }

    pub fn slots(&self, face: u32) -> Range<u32> {
        self.faces[face as usize].slots.clone()
    }

    #[inline]
    pub fn along(&self, slot: u32) -> Claim {
        self.along[slot as usize]
    }

    /// Draws the consequences of a slot whose edge has a known direction.
    #[inline(always)]
    pub fn note(&mut self, seat: Seat, trail: &mut Trail) -> Result<(), Conflict> {
        if self.is_noted(seat.slot) {
            return Ok(());
        }
        let way = trail.holds(self.along(seat.slot));
        self.mark(seat, way);
        let face = &self.faces[seat.face as usize];
        let (same, opposite) = (face.known[usize::from(way)], face.known[usize::from(!way)]);
        if opposite > 0 && same + opposite > 2 {
            self.join_runs(seat, way, same == 1, trail)
        } else if opposite == 0 && face.is_closed && same + 1 >= face.slots.len() as u32 {
            let last = face.slots.clone().find(|&slot| !self.is_noted(slot)).unwrap_or(seat.slot);
            trail.impose(self.claim(last, !way), Cause::Ring(seat.face))
        } else {
            Ok(())
        }
    }

    /// Fills the gap that a newly noted slot closes.
    fn join_runs(
        &mut self,
        Seat { face, slot }: Seat,
        way: bool,
        is_first: bool,
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        let slots = self.slots(face);
        let (previous, next) = (self.noted_before(slot, &slots), self.noted_after(slot, &slots));
        let (from, to, opposite, way) = if is_first {
            (next, previous, slot, !way)
        } else if trail.holds(self.claim(previous, way)) {
            (previous, slot, next, way)
        } else {
            (slot, next, previous, way)
        };
        let after = |slot: u32| if slot + 1 == slots.end { slots.start } else { slot + 1 };
        let mut slot = after(from);
        while slot != to {
            if !self.is_noted(slot) {
                trail.impose(self.claim(slot, way), Cause::Run([from, to, opposite]))?;
                self.mark(Seat { face, slot }, way);
            }
            slot = after(slot);
        }
        Ok(())
    }

    /// A point to which [`Self::undo_to`] can return.
    #[inline]
    pub fn now(&self) -> usize {
        self.history.len()
    }

    #[inline]
    pub fn undo_to(&mut self, time: usize) {
        for (seat, way) in self.history.drain(time..) {
            self.noted[seat.slot as usize / 64] ^= 1 << (seat.slot % 64);
            self.faces[seat.face as usize].known[usize::from(way)] -= 1;
        }
    }

    #[inline]
    fn claim(&self, slot: u32, way: bool) -> Claim {
        if way { self.along(slot) } else { self.along(slot).denied() }
    }

    #[inline]
    fn is_noted(&self, slot: u32) -> bool {
        self.noted[slot as usize / 64] >> (slot % 64) & 1 != 0
    }

    #[inline]
    fn mark(&mut self, seat: Seat, way: bool) {
        self.noted[seat.slot as usize / 64] ^= 1 << (seat.slot % 64);
        self.faces[seat.face as usize].known[usize::from(way)] += 1;
        self.history.push((seat, way));
    }

    /// The nearest noted slot after a noted one, going round the face.
    #[inline]
    fn noted_after(&self, slot: u32, face: &Range<u32>) -> u32 {
        let mut at = slot + 1;
        loop {
            at = if at >= face.end { face.start } else { at };
            let ahead = self.noted[at as usize / 64] >> (at % 64);
            at += ahead.trailing_zeros().min(64 - at % 64);
            if ahead != 0 && at < face.end {
                return at;
            }
        }
    }

    /// The nearest noted slot before a noted one, going round the face.
    #[inline]
    fn noted_before(&self, slot: u32, face: &Range<u32>) -> u32 {
        let mut end = slot;
        loop {
            let last = if end <= face.start { face.end } else { end } - 1;
            let behind = self.noted[last as usize / 64] << (63 - last % 64);
            end = last + 1 - behind.leading_zeros().min(last % 64 + 1);
            if behind != 0 && end > face.start {
                return end - 1;
            }
        }
    }
}

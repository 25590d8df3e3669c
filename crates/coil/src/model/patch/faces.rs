//! The face rule: round a face, the edges point along the walk in one run and against it in another.
//!
//! A face is the ring of cells round an open 2×2 square, round an island of walls, or along the
//! border. Two runs of each kind would need the visited cells to cross the unvisited, and a single
//! run would be a cycle in time.
//!
//! A face is stored as a list of *slots*, one for each edge of the walk round it. With `>` for an
//! edge that points along the walk, `<` for one against it and `?` for one not known:
//!
//! ```text
//! > ? ? > ? < ? ?    becomes    > > > > ? < ? ?    since the two `>` must be in one run
//! > > > ? > > > >    becomes    > > > < > > > >    since there must be no cycle
//! ```

use std::ops::Range;

use super::trail::{Conflict, Literal, Reason, Trail};

/// The place of an edge on one of its two faces. Slots are numbered across all faces.
#[derive(Clone, Copy)]
pub struct FaceSlot {
    pub face: u32,
    pub slot: u32,
}

struct Face {
    slots: Range<u32>,
    /// Whether the slots go all the way round. If not, the face leaves the window.
    is_closed: bool,
    /// How many marked slots point against the walk, and how many along it.
    marked: [u32; 2],
}

#[derive(Default)]
pub struct Faces {
    faces: Vec<Face>,
    /// For each slot, the literal that its edge points along the walk.
    along: Vec<Literal>,
    /// A bit for each slot whose direction has been propagated. Once a face has both directions,
    /// its marked slots always form two unbroken runs.
    marks: Vec<u64>,
    /// The slots in the order marked, each with whether it points along the walk.
    history: Vec<(FaceSlot, bool)>,
}

impl Faces {
    /// Adds a face, and returns its slots in the order of `along`.
    pub fn add(
        &mut self,
        along: &[Literal],
        is_closed: bool,
    ) -> impl Iterator<Item = FaceSlot> + use<> {
        let face = self.faces.len() as u32;
        let slots = self.along.len() as u32..(self.along.len() + along.len()) as u32;
        self.faces.push(Face { slots: slots.clone(), is_closed, marked: [0; 2] });
        self.along.extend(along);
        self.marks.resize(self.along.len() / 64 + 1, 0);
        slots.map(move |slot| FaceSlot { face, slot })
    }

    pub fn count(&self) -> u32 {
        self.faces.len() as u32
    }

    pub fn slots(&self, face: u32) -> Range<u32> {
        self.faces[face as usize].slots.clone()
    }

    /// The literal that a slot's edge points along the walk.
    #[inline]
    pub fn along(&self, slot: u32) -> Literal {
        self.along[slot as usize]
    }

    /// Applies the rule for a slot whose edge has a known direction.
    #[inline(always)]
    pub fn propagate(&mut self, at: FaceSlot, trail: &mut Trail) -> Result<(), Conflict> {
        if self.is_marked(at.slot) {
            return Ok(());
        }
        let is_along = trail.is_true(self.along(at.slot));
        self.mark(at, is_along);
        let face = &self.faces[at.face as usize];
        let same = face.marked[usize::from(is_along)];
        let opposite = face.marked[usize::from(!is_along)];
        if opposite > 0 && same + opposite > 2 {
            self.fill_run(at, is_along, same == 1, trail)
        } else if opposite == 0 && face.is_closed && same + 1 >= face.slots.len() as u32 {
            // If no slot is left, the assignment fails and reports the cycle.
            let last = face.slots.clone().find(|&slot| !self.is_marked(slot)).unwrap_or(at.slot);
            trail.assign(self.literal(last, !is_along), Reason::FaceCycle(at.face))
        } else {
            Ok(())
        }
    }

    /// Directs the edges that a newly marked slot puts inside a run.
    ///
    /// `is_first` says that no other marked slot of the face points the same way.
    fn fill_run(
        &mut self,
        FaceSlot { face, slot }: FaceSlot,
        is_along: bool,
        is_first: bool,
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        let slots = self.slots(face);
        let previous = self.marked_before(slot, &slots);
        let next = self.marked_after(slot, &slots);
        // The run reaches from `from` round to `to`, and `opposite` lies outside it.
        let witnesses @ [from, to, _opposite] = if is_first {
            [next, previous, slot]
        } else if trail.is_true(self.literal(previous, is_along)) {
            [previous, slot, next]
        } else {
            [slot, next, previous]
        };
        let run_is_along = is_along != is_first;
        let after = |slot: u32| if slot + 1 == slots.end { slots.start } else { slot + 1 };
        let mut slot = after(from);
        while slot != to {
            if !self.is_marked(slot) {
                trail.assign(self.literal(slot, run_is_along), Reason::FaceRun(witnesses))?;
                self.mark(FaceSlot { face, slot }, run_is_along);
            }
            slot = after(slot);
        }
        Ok(())
    }

    /// A point to which [`Self::undo_to`] can return.
    #[inline]
    pub fn checkpoint(&self) -> usize {
        self.history.len()
    }

    #[inline]
    pub fn undo_to(&mut self, checkpoint: usize) {
        for (at, is_along) in self.history.drain(checkpoint..) {
            self.marks[at.slot as usize / 64] ^= 1 << (at.slot % 64);
            self.faces[at.face as usize].marked[usize::from(is_along)] -= 1;
        }
    }

    #[inline]
    fn literal(&self, slot: u32, is_along: bool) -> Literal {
        if is_along { self.along(slot) } else { self.along(slot).negated() }
    }

    #[inline]
    fn is_marked(&self, slot: u32) -> bool {
        self.marks[slot as usize / 64] >> (slot % 64) & 1 != 0
    }

    #[inline]
    fn mark(&mut self, at: FaceSlot, is_along: bool) {
        self.marks[at.slot as usize / 64] ^= 1 << (at.slot % 64);
        self.faces[at.face as usize].marked[usize::from(is_along)] += 1;
        self.history.push((at, is_along));
    }

    /// The nearest marked slot after a marked one, going round the face a word at a time.
    #[inline]
    fn marked_after(&self, slot: u32, face: &Range<u32>) -> u32 {
        let mut at = slot + 1;
        loop {
            at = if at >= face.end { face.start } else { at };
            let rest_of_word = self.marks[at as usize / 64] >> (at % 64);
            at += rest_of_word.trailing_zeros().min(64 - at % 64);
            if rest_of_word != 0 && at < face.end {
                return at;
            }
        }
    }

    /// The nearest marked slot before a marked one, going round the face a word at a time.
    #[inline]
    fn marked_before(&self, slot: u32, face: &Range<u32>) -> u32 {
        let mut end = slot;
        loop {
            let last = if end <= face.start { face.end } else { end } - 1;
            let rest_of_word = self.marks[last as usize / 64] << (63 - last % 64);
            end = last + 1 - rest_of_word.leading_zeros().min(last % 64 + 1);
            if rest_of_word != 0 && end > face.start {
                return end - 1;
            }
        }
    }
}

//! A window in dense arrays, with propagation and probing under the cell rules and the bank rule.
//!
//! Unlike a patch it keeps no reasons and learns no clauses, so each change costs much less.

use daedal_grid::Grid;

use super::dart::{DARTS, Dart, array};
use super::layout::{Layout, Sides};
use super::push_if;
use super::tally::Tally;
use crate::model::cell_rule::CELL_RULE;
use crate::model::edge::{MIDDLE, States, is_undecided};
use crate::model::table::{SET_BITS, SET_MASK, Table, set_at};
use crate::model::window::Window;

/// The rules leave some edge no state.
#[derive(Debug)]
pub struct Contradiction;

pub struct Sheet {
    pub layout: Layout,
    cell_rule: &'static Table,
    sides: Sides,
    /// For each face.
    tallies: Vec<Tally>,
    /// The changes since the last probe began, each with the states that the edge had before.
    trail: Vec<(Dart, States)>,
    /// Darts of the cells whose rules are to be applied, in order.
    pending_cells: Vec<Dart>,
    pending_faces: Vec<u16>,
    /// For each dart, the states that a probe which did not fail has implied.
    passed: Box<[States; DARTS]>,
}

impl Sheet {
    /// A window in which no cell is an end, with all that propagation shows.
    pub fn new(board: &Grid, window: Window) -> Result<Self, Contradiction> {
        let (layout, sides, tallies) = Layout::of(board, window);
        let mut sheet = Self {
            layout,
            cell_rule: CELL_RULE.table(MIDDLE),
            sides,
            tallies,
            trail: Vec::new(),
            pending_cells: Vec::new(),
            pending_faces: Vec::new(),
            passed: array(),
        };
        for y in sheet.layout.window.rows.clone() {
            sheet.pending_cells.extend(sheet.layout.cells_in_row(y).map(|cell| Dart::new(cell, 0)));
        }
        sheet.propagate(usize::MAX)?;
        Ok(sheet)
    }

    #[inline(always)]
    pub fn states(&self, dart: Dart) -> States {
        set_at(self.sides[dart.cell()].into(), dart.side())
    }

    /// The states of an edge that a probe might still rule out.
    #[inline]
    pub fn untried(&self, dart: Dart) -> States {
        let states = self.states(dart);
        let passed = self.passed[dart.index()] | self.passed[dart.reverse().index()];
        if is_undecided(states) { states & !passed } else { 0 }
    }

    /// Makes every state untried again.
    pub fn forget_probes(&mut self) {
        self.passed.fill(0);
    }

    /// Assumes a state, and rules it out if that fails within `most_cells` uses of a cell's rule.
    pub fn probe(
        &mut self,
        dart: Dart,
        state: States,
        most_cells: usize,
    ) -> Result<(), Contradiction> {
        self.trail.clear();
        self.narrow(dart, state);
        let has_passed = self.propagate(most_cells).is_ok();
        while let Some((dart, old)) = self.trail.pop() {
            let new = self.states(dart);
            self.passed[dart.index()] |= new * u8::from(has_passed & !is_undecided(new));
            self.replace(dart, new, old);
            self.replace(dart.reverse(), new, old);
        }
        self.pending_cells.clear();
        self.pending_faces.clear();
        if has_passed {
            return Ok(());
        }
        self.narrow(dart, self.states(dart) ^ state);
        self.propagate(usize::MAX)
    }

    /// Applies the rules of the pending cells, and those of a face whenever no cell is pending.
    fn propagate(&mut self, most_cells: usize) -> Result<(), Contradiction> {
        let mut done = 0;
        while done < most_cells {
            if let Some(&dart) = self.pending_cells.get(done) {
                done += 1;
                self.apply_cell_rule(dart.cell())?;
            } else if let Some(face) = self.pending_faces.pop() {
                self.apply_bank_rule(face.into())?;
            } else {
                break;
            }
        }
        self.pending_cells.clear();
        Ok(())
    }

    #[inline(always)]
    fn apply_cell_rule(&mut self, cell: usize) -> Result<(), Contradiction> {
        let present = self.sides[cell].into();
        let allowed = std::hint::select_unpredictable(
            self.layout.has_rule[cell],
            self.cell_rule.allowed(present),
            present,
        );
        if (allowed == 0) & self.layout.has_rule[cell] {
            return Err(Contradiction);
        }
        let mut removed = present ^ allowed;
        while removed != 0 {
            let side = removed.trailing_zeros() as usize / SET_BITS;
            removed &= !(SET_MASK << (SET_BITS * side));
            self.change(Dart::new(cell, side), set_at(present, side), set_at(allowed, side));
        }
        Ok(())
    }

    #[inline(always)]
    fn apply_bank_rule(&mut self, face: usize) -> Result<(), Contradiction> {
        let rule = self.tallies[face].rule().ok_or(Contradiction)?;
        for slot in self.layout.ring(face) {
            let dart = self.layout.rings[slot];
            match rule(dart, self.states(dart)) {
                0 => return Err(Contradiction),
                allowed if allowed != self.states(dart) => self.narrow(dart, allowed),
                _ => {}
            }
        }
        Ok(())
    }

    /// Leaves an edge only some of its states, and queues both its cells.
    #[inline(always)]
    fn narrow(&mut self, dart: Dart, states: States) {
        self.pending_cells.push(dart);
        self.change(dart, self.states(dart), states);
    }

    /// Changes the states of an edge, and queues its far cell and those of its faces that have news.
    #[inline(always)]
    fn change(&mut self, dart: Dart, old: States, new: States) {
        self.trail.push((dart, old));
        self.pending_cells.push(dart.reverse());
        for dart in [dart, dart.reverse()] {
            let face = self.layout.face_of[dart.index()];
            let [before, after] = self.replace(dart, old, new);
            push_if(before.stage() != after.stage(), &mut self.pending_faces, face);
        }
    }

    /// Replaces the states of one dart, and returns the tally of its face before and after.
    #[inline(always)]
    fn replace(&mut self, dart: Dart, old: States, new: States) -> [Tally; 2] {
        self.sides[dart.cell()] ^= u16::from(old ^ new) << (SET_BITS * dart.side());
        let tally = &mut self.tallies[usize::from(self.layout.face_of[dart.index()])];
        let before = *tally;
        tally.update(dart, old, new);
        [before, *tally]
    }
}

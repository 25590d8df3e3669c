//! A patch: the undecided part of a window, with the machinery to reason about it.
//!
//! Tiles, the windows in which cores are sought and the endgame are all patches. Only a patch
//! costs more than a few bytes a cell, and it is either small or sparse.

mod agenda;
mod clauses;
mod explain;
mod faces;
mod layout;
mod learn;
mod parts;
mod probe;
mod proof;
mod search;
mod trail;

use daedal_grid::{Limit, Node};

use self::agenda::Agenda;
use self::clauses::Clauses;
use self::faces::{Faces, Seat};
use self::layout::{Layout, NONE};
use self::learn::Suspects;
use self::proof::Proof;
pub use self::search::Found;
use self::trail::{CONSTANTS, Cause, Change, Conflict, Trail};
pub use self::trail::{Claim, Var};
use super::cell_rule::{CELL_RULE, CellRule, Neighbourhood, set_at};
use super::edge::{Edge, FINISH, FORWARD, MIDDLE, START, States, is_undecided, verdict_on};
use super::effort::{Effort, Stop};
use super::ends::Ends;
use super::facts::Facts;
use super::window::Window;

pub struct Patch<'a> {
    ends: &'a Ends<'a>,
    cell_rule: &'static CellRule,
    layout: Layout,
    faces: Faces,
    clauses: Clauses,
    trail: Trail,
    /// The time of the first change whose consequences are still to be drawn.
    propagated: usize,
    /// The ends whose rivals are still to be told, each with how many on either side have been.
    spreading: Vec<(Var, u32)>,
    /// The faces' time at each guess in force.
    face_times: Vec<usize>,
    suspects: Suspects,
    agenda: Agenda,
    /// Kept only while a core is sought.
    proof: Option<Proof>,
}

impl<'a> Patch<'a> {
    /// Cuts a window out of the board. No rule has been applied yet: call [`Self::start`].
    pub fn cut(
        facts: &Facts,
        ends: &'a Ends,
        window: &Window,
        effort: &Effort,
    ) -> Result<Self, Limit> {
        let (layout, states, faces) = layout::cut(facts, window, ends.within(window), effort)?;
        Ok(Self {
            ends,
            cell_rule: &CELL_RULE,
            layout,
            faces,
            clauses: Clauses::default(),
            propagated: 1,
            spreading: Vec::new(),
            face_times: Vec::new(),
            suspects: Suspects::new(states.len()),
            agenda: Agenda::new(states.len()),
            trail: Trail::new(states),
            proof: None,
        })
    }

    /// Applies every rule until none has more to say.
    pub fn start(&mut self, effort: &Effort) -> Result<(), Stop> {
        for cell in 0..self.layout.cells.len() {
            effort.pulse(cell)?;
            self.apply_cell_rule(cell as u32).or_else(|conflict| self.refute(conflict))?;
            self.settle_within_limits(effort)?;
        }
        for face in 0..self.faces.count() {
            effort.pulse(face as usize)?;
            for slot in self.faces.slots(face) {
                if verdict_on(self.states(self.faces.along(slot).var), FORWARD).is_some() {
                    let noted = self.faces.note(Seat { face, slot }, &mut self.trail);
                    noted.or_else(|conflict| self.refute(conflict))?;
                }
            }
            self.settle_within_limits(effort)?;
        }
        self.require_ends()
    }

    /// Demands an end in each core, and a start and a finish, where all their places are in view.
    fn require_ends(&mut self) -> Result<(), Stop> {
        let mut demands: Vec<Vec<Claim>> = Vec::new();
        for (core, &size) in self.ends.core_sizes().iter().enumerate() {
            let members = self.layout.roles().filter(|(_, end)| end.core == Some(core));
            let claims = members.map(|(var, _)| Claim { var, states: START | FINISH });
            demands.extend(Some(claims.collect::<Vec<_>>()).filter(|claims| claims.len() == size));
        }
        if self.ends.are_certain() && self.layout.candidates.len() == self.ends.candidates().len() {
            let somewhere =
                |states| self.layout.roles().map(|(var, _)| Claim { var, states }).collect();
            demands.extend([START, FINISH].map(somewhere));
        }
        demands.into_iter().try_for_each(|claims| self.require(claims))
    }

    /// Adds the rule that one of some claims holds. There must be one, and no guess in force.
    pub fn require(&mut self, claims: Vec<Claim>) -> Result<(), Stop> {
        let added = self.clauses.require(claims, &mut self.trail);
        added.or_else(|conflict| self.refute(conflict))?;
        self.settle()
    }

    #[inline]
    pub fn states(&self, var: Var) -> States {
        self.trail.states(var)
    }

    /// Every unknown that is not a constant.
    pub fn vars(&self) -> std::ops::Range<Var> {
        CONSTANTS as Var..self.layout.links.len() as Var
    }

    /// The edges, each with its unknown.
    pub fn edges(&self) -> impl Iterator<Item = (Var, Edge)> {
        self.vars().zip(self.layout.edges.iter().copied())
    }

    /// The states left to the edges that have both cells in the window.
    pub fn findings(&self) -> impl Iterator<Item = (Edge, States)> {
        let is_inner =
            |&(var, _): &(Var, Edge)| !self.layout.links[var as usize].cells.contains(&NONE);
        self.edges().filter(is_inner).map(|(var, edge)| (edge, self.states(var)))
    }

    /// The cells that may be ends, each with the unknown for its role.
    pub fn roles(&self) -> impl Iterator<Item = (Var, Node)> {
        self.layout.roles().map(|(var, _)| (var, self.layout.node_of(var)))
    }

    fn is_undecided(&self, var: Var) -> bool {
        is_undecided(self.states(var))
    }

    /// Assumes a claim, which must still be possible, and draws the consequences.
    #[inline]
    fn guess(&mut self, claim: Claim) -> Result<(), Conflict> {
        self.suppose(claim, usize::MAX)
    }

    /// A guess followed for `reach` changes at most. If that cuts it short, it must be undone.
    #[inline]
    fn suppose(&mut self, claim: Claim, reach: usize) -> Result<(), Conflict> {
        self.trail.open_level();
        self.face_times.push(self.faces.now());
        self.trail.impose(claim, Cause::Guess)?;
        self.propagate_until(self.trail.now().saturating_add(reach))
    }

    /// Takes back all but the first `level` guesses.
    #[inline]
    fn undo_to(&mut self, level: usize) {
        if let Some(&time) = self.face_times.get(level) {
            self.faces.undo_to(time);
            self.face_times.truncate(level);
            self.trail.undo_to(level);
            self.propagated = self.trail.now();
            self.spreading.clear();
        }
    }

    /// Propagates while no guess is in force, when a conflict is final.
    fn settle(&mut self) -> Result<(), Stop> {
        self.propagate().or_else(|conflict| self.refute(conflict))
    }

    /// The same where one change may set off millions.
    fn settle_within_limits(&mut self, effort: &Effort) -> Result<(), Stop> {
        loop {
            let pause = self.propagated + (1 << 16);
            self.propagate_until(pause).or_else(|conflict| self.refute(conflict))?;
            if self.propagated < pause {
                return Ok(());
            }
            effort.control.check()?;
        }
    }

    /// Ends the reasoning with a conflict that rests on no guess.
    #[cold]
    fn refute<T>(&mut self, conflict: Conflict) -> Result<T, Stop> {
        if let Some(proof) = &mut self.proof {
            proof.conclude(conflict);
        }
        Err(Stop::Refuted(match conflict.cause {
            Cause::Cell(cell) => self.layout.nodes[cell as usize],
            Cause::Run(slots) => self.place_of_slots(slots.into_iter(), conflict.claim),
            Cause::Ring(face) => self.place_of_slots(self.faces.slots(face), conflict.claim),
            _ => self.layout.node_of(conflict.claim.var),
        }))
    }

    fn place_of_slots(&self, slots: impl Iterator<Item = u32>, claim: Claim) -> Node {
        let vars = std::iter::once(claim).chain(slots.map(|slot| self.faces.along(slot)));
        let placed = vars.map(|claim| claim.var).find(|var| self.vars().contains(var));
        placed.map_or(self.layout.nodes[0], |var| self.layout.node_of(var))
    }

    fn propagate(&mut self) -> Result<(), Conflict> {
        self.propagate_until(usize::MAX)
    }

    fn propagate_until(&mut self, time: usize) -> Result<(), Conflict> {
        while self.propagated < time {
            if let Some(&Change { var, cause, .. }) = self.trail.changes.get(self.propagated) {
                self.propagated += 1;
                self.apply_rules_of(var, cause)?;
            } else if self.spreading.is_empty() {
                break;
            } else {
                self.apply_end_rule()?;
            }
        }
        Ok(())
    }

    #[inline]
    fn apply_rules_of(&mut self, var: Var, cause: Cause) -> Result<(), Conflict> {
        let links = self.layout.links[var as usize];
        for cell in links.cells {
            if cell != NONE && !matches!(cause, Cause::Cell(author) if author == cell) {
                self.apply_cell_rule(cell)?;
            }
        }
        let states = self.states(var);
        if var >= self.layout.first_role() {
            self.spreading.extend((states & MIDDLE == 0).then_some((var, 0)));
        } else if verdict_on(states, FORWARD).is_some() {
            for seat in links.seats {
                if seat.face != NONE {
                    self.faces.note(seat, &mut self.trail)?;
                }
            }
        }
        self.clauses.propagate(var, &mut self.trail)
    }

    #[inline(always)]
    fn apply_cell_rule(&mut self, cell: u32) -> Result<(), Conflict> {
        let vars = &self.layout.cells[cell as usize];
        let around = neighbourhood(vars, |var| self.trail.states(var));
        let (allowed, cause) = (self.cell_rule.allowed(around), Cause::Cell(cell));
        if allowed == 0 {
            return Err(Conflict { claim: Claim { var: 0, states: 0 }, cause });
        }
        let mut lost = around ^ allowed;
        while lost != 0 {
            let place = lost.trailing_zeros() as usize / 4;
            lost &= !(15 << (4 * place));
            self.trail.impose(Claim { var: vars[place], states: set_at(allowed, place) }, cause)?;
        }
        Ok(())
    }

    /// A cell that is an end takes that role from the other candidates. They are told a few at a
    /// time, the nearest first, since a wrong end is mostly refuted close by.
    fn apply_end_rule(&mut self) -> Result<(), Conflict> {
        const AT_A_TIME: u32 = 8;
        let (var, told) = self.spreading.remove(0);
        let roles = self.layout.first_role()..self.vars().end;
        let candidate = |var: Var| &self.layout.candidates[(var - roles.start) as usize];
        let distances = told + 1..=told + AT_A_TIME;
        let rivals = distances.flat_map(|far| [var.wrapping_sub(far), var + far]);
        let mut rivals = rivals.filter(|rival| roles.contains(rival)).peekable();
        self.spreading.extend(rivals.peek().map(|_| (var, told + AT_A_TIME)));
        rivals.try_for_each(|rival| {
            let states =
                self.ends.roles_beside(candidate(var), self.trail.states(var), candidate(rival));
            self.trail.impose(Claim { var: rival, states }, Cause::Rival(var))
        })
    }
}

/// Packs a set of states for each of a cell's unknowns.
#[inline(always)]
fn neighbourhood(vars: &[Var; 5], states: impl Fn(Var) -> States) -> Neighbourhood {
    (0..5).map(|place| Neighbourhood::from(states(vars[place])) << (4 * place)).sum()
}

//! Propagation in rounds. Every equation of a round sees only what earlier rounds settled.

use std::collections::BTreeMap;

use daedal_grid::{Control, Grid, Limit, Point};

use super::equations::EquationFamily;
use super::unknowns::{Unknown, Unknowns};
use super::{Assignment, Rule};
use crate::structure::{Structure, poll};

/// Why propagation ended early.
pub enum Halt {
    /// No values satisfy the equation of this rule that holds this cell.
    Contradiction(Rule, Point),
    Limit(Limit),
}

impl From<Limit> for Halt {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

#[derive(Clone, Copy)]
struct Finding {
    unknown: Unknown,
    value: bool,
    rule: Rule,
}

pub struct Rounds<'a> {
    board: &'a Grid,
    pub families: Vec<EquationFamily<'a>>,
    pub free: Unknowns,
    /// The unknowns settled as true.
    pub holding: Unknowns,
    /// The equations, by family and region, whose margin ran out in this round.
    tight: Vec<(usize, usize)>,
    depth: u64,
    pub max_depth: u64,
    pub by_rule: BTreeMap<Rule, u64>,
    pub assignments: Option<Vec<Assignment>>,
}

impl<'a> Rounds<'a> {
    pub fn new(board: &'a Grid, locate: bool) -> Self {
        Self {
            board,
            families: Vec::new(),
            free: Unknowns::all(board),
            holding: Unknowns::none(board),
            tight: Vec::new(),
            depth: 0,
            max_depth: 0,
            by_rule: Rule::ALL.map(|rule| (rule, 0)).into(),
            assignments: locate.then(Vec::new),
        }
    }

    /// Settles the givens, then runs rounds until one finds nothing.
    pub fn run(&mut self, structure: &'a Structure, control: &Control) -> Result<(), Halt> {
        self.families = EquationFamily::all(structure, control)?;
        for (number, family) in self.families.iter().enumerate() {
            let tight =
                (0..family.slacks.len()).filter(|&region| family.slacks[region].margin() <= 0);
            self.tight.extend(tight.map(|region| (number, region)));
        }
        let cuts = &structure.cuts;
        let bridges = cuts.bridges.iter().map(|(at, dir)| (at, Some(dir), Rule::Bridge));
        let cells = cuts.articulation.open_points().map(|at| (at, None, Rule::Articulation));
        for (number, (at, side, rule)) in bridges.chain(cells).enumerate() {
            poll(number, control)?;
            self.settle(Finding { unknown: Unknown::new(at, side), value: side.is_some(), rule })?;
        }

        let mut findings = self.examine(self.board.open_points(), control)?;
        while !findings.is_empty() {
            self.depth += 1;
            let mut news = 0;
            for number in 0..findings.len() {
                poll(number, control)?;
                findings[news] = findings[number];
                news += usize::from(self.settle(findings[number])?);
            }
            let touched = findings[..news].iter().flat_map(|finding| finding.unknown.cells());
            findings = self.examine(touched, control)?;
        }
        Ok(())
    }

    /// What follows from the degrees of `cells` and from the tight equations.
    fn examine(
        &mut self,
        cells: impl Iterator<Item = Point>,
        control: &Control,
    ) -> Result<Vec<Finding>, Halt> {
        let mut findings = Vec::new();
        for (number, at) in cells.enumerate() {
            poll(number, control)?;
            let node = self.board.node(at);
            let held = self.holding.count_at(node);
            let free = self.free.count_at(node);
            if held > 2 || held + free < 2 {
                return Err(Halt::Contradiction(Rule::Degree, at));
            }
            if free > 0 && (held == 2 || held + free == 2) {
                let around = Unknown::around(at, self.free.edges.sides(node));
                let found = |unknown| Finding { unknown, value: held < 2, rule: Rule::Degree };
                findings.extend(around.filter(|&unknown| self.free.contains(unknown)).map(found));
            }
        }
        self.tight.sort_unstable();
        let mut steps = 0;
        for (number, region) in self.tight.drain(..) {
            let family = &self.families[number];
            let rule = self.families[number].rule;
            let slack = family.slacks[region];
            if slack.margin() < 0 {
                let first = family.members.cells(region).next().expect("a region has cells");
                return Err(Halt::Contradiction(rule, first));
            }
            for (unknown, weight) in family.terms(region) {
                steps += 1;
                poll(steps, control)?;
                if self.free.contains(unknown) {
                    let value = (weight < 0) == (slack.above_least == 0);
                    findings.push(Finding { unknown, value, rule });
                }
            }
        }
        Ok(findings)
    }

    /// Records a finding, and tells whether it was news.
    fn settle(&mut self, Finding { unknown, value, rule }: Finding) -> Result<bool, Halt> {
        if !self.free.contains(unknown) {
            let agrees = self.holding.contains(unknown) == value;
            return if agrees { Ok(false) } else { Err(Halt::Contradiction(rule, unknown.at())) };
        }
        self.free.set(unknown, false);
        self.holding.set(unknown, value);
        for (number, family) in self.families.iter_mut().enumerate() {
            family.settle(unknown, value, |region| self.tight.push((number, region)));
        }
        self.max_depth = self.depth;
        *self.by_rule.entry(rule).or_default() += 1;
        if let Some(assignments) = &mut self.assignments {
            assignments.push(Assignment { place: unknown.place(), value, rule, depth: self.depth });
        }
        Ok(true)
    }
}

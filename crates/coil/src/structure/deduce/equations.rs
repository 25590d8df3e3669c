//! The equations that span a region: how many ends it holds, and how its colours balance.

use daedal_grid::{Control, Limit, Point};

use super::Rule;
use super::unknowns::Unknown;
use crate::bits::{Edges, Members};
use crate::structure::{RoomKind, Structure, colour, poll};

/// One equation for each of some regions: a weighted sum of its cells' unknowns has a target.
pub struct EquationFamily<'a> {
    pub rule: Rule,
    pub members: &'a Members,
    /// The weight of an unknown at a cell of sign 1, and at one of sign −1.
    weights: [i64; 2],
    /// The edges that count beside the ends.
    doors: Option<&'a Edges>,
    pub slacks: Vec<Slack>,
}

/// How far a target lies above the least sum still possible, and below the greatest.
#[derive(Clone, Copy)]
pub struct Slack {
    pub above_least: i64,
    below_greatest: i64,
}

impl Slack {
    /// Of a region that the equations say nothing about.
    const UNBOUNDED: Self = Self { above_least: i64::MAX, below_greatest: i64::MAX };

    /// At 0, every free unknown is settled; below it, the equation cannot hold.
    pub fn margin(self) -> i64 {
        self.above_least.min(self.below_greatest)
    }
}

impl<'a> EquationFamily<'a> {
    /// The equations of a connected board whose colours differ by at most one.
    pub fn all(structure: &'a Structure, control: &Control) -> Result<Vec<Self>, Limit> {
        let Structure { components, cuts, rooms, cores, summary, .. } = structure;
        let family = |rule, members, weights, doors| Self {
            rule,
            members,
            weights,
            doors,
            slacks: Vec::new(),
        };
        let ends = |rule, members, weights, target: &dyn Fn(usize) -> Option<i64>| {
            family(rule, members, weights, None).with_targets(|region, _| target(region), control)
        };
        let balance = |rule, members, doors| {
            family(rule, members, [1, -1], Some(doors))
                .with_targets(|_, imbalance| Some(2 * imbalance), control)
        };
        // A room of one cell needs no equation: its degree says the same.
        let in_rooms = |rule, kind, target| {
            let target = |hall: usize| (rooms.hall_figures[hall].kind == kind).then_some(target);
            ends(rule, &rooms.halls, [1, 1], &target)
        };
        let mut families = vec![
            ends(Rule::Ends, components, [1, 0], &|_| Some(1 + summary.imbalance))?,
            ends(Rule::Ends, components, [0, 1], &|_| Some(1 - summary.imbalance))?,
            in_rooms(Rule::TerminalRoom, RoomKind::Terminal, 1)?,
            in_rooms(Rule::TransitRoom, RoomKind::Transit, 0)?,
            ends(Rule::LeafBlock, &cuts.pieces, [1, 1], &|piece| cuts.is_leaf[piece].then_some(1))?,
            balance(Rule::RoomBalance, &rooms.halls, &cuts.bridges)?,
        ];
        for cores in cores {
            families.push(balance(Rule::CoreBalance, &cores.members, &cores.doors)?);
        }
        families.retain(|family| family.slacks.iter().any(|slack| slack.margin() < i64::MAX));
        Ok(families)
    }

    /// Gives each region, while every unknown is free, the slack of the target that follows from
    /// its number and its imbalance.
    fn with_targets(
        mut self,
        target: impl Fn(usize, i64) -> Option<i64>,
        control: &Control,
    ) -> Result<Self, Limit> {
        let regions = self.members.regions();
        // The unknowns at cells of each sign: first the ends, which number the cells.
        let mut counts = vec![[0; 2]; regions.count()];
        for y in 0..regions.runs().height() {
            control.check()?;
            for (run, region) in regions.row(y) {
                let first = colour(Point::new(run.start as usize, y));
                let length = i64::from(run.end - run.start);
                counts[region][first] += length - length / 2;
                counts[region][1 - first] += length / 2;
            }
        }
        let targets: Vec<_> = counts
            .iter()
            .enumerate()
            .map(|(region, [even, odd])| target(region, even - odd))
            .collect();
        for (number, (at, dir)) in self.doors.into_iter().flat_map(Edges::iter).enumerate() {
            poll(number, control)?;
            for at in Unknown::new(at, Some(dir)).cells() {
                if let Some(region) = regions.at(at) {
                    counts[region][colour(at)] += 1;
                }
            }
        }
        let slack = |(target, counts): (Option<i64>, [i64; 2])| {
            let sums = [0, 1].map(|colour| self.weights[colour] * counts[colour]);
            target.map_or(Slack::UNBOUNDED, |target| Slack {
                above_least: target - sums[0].min(0) - sums[1].min(0),
                below_greatest: sums[0].max(0) + sums[1].max(0) - target,
            })
        };
        self.slacks = targets.into_iter().zip(counts).map(slack).collect();
        Ok(self)
    }

    fn weight(&self, at: Point) -> i64 {
        self.weights[colour(at)]
    }

    pub fn has_doors(&self) -> bool {
        self.doors.is_some()
    }

    /// The unknowns of a region's equation, with their weights.
    pub fn terms(&self, region: usize) -> impl Iterator<Item = (Unknown, i64)> + '_ {
        self.members.cells(region).filter(|&at| self.weight(at) != 0).flat_map(|at| {
            let doors = self.doors.map_or(0, |doors| doors.sides(doors.east.node(at)));
            let weight = self.weight(at);
            Unknown::around(at, doors).map(move |unknown| (unknown, weight))
        })
    }

    /// Takes a value out of the slack of its equations. `tightened` is given each region whose
    /// margin has just fallen to 0 or below.
    #[inline]
    pub fn settle(&mut self, unknown: Unknown, value: bool, mut tightened: impl FnMut(usize)) {
        let is_door = |dir| {
            self.doors.is_some_and(|doors| doors.contains(doors.east.node(unknown.at()), dir))
        };
        if !unknown.side.is_none_or(is_door) {
            return;
        }
        for at in unknown.cells() {
            let weight = self.weight(at);
            let Some(region) = (weight != 0).then(|| self.members.regions().at(at)).flatten()
            else {
                continue;
            };
            let slack = &mut self.slacks[region];
            let before = slack.margin();
            *if (weight > 0) == value {
                &mut slack.above_least
            } else {
                &mut slack.below_greatest
            } -= 1;
            if slack.margin() < before && slack.margin() <= 0 {
                tightened(region);
            }
        }
    }
}

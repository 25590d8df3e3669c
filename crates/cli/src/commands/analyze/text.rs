//! An analysis as a page to read.

use std::fmt::Display;
use std::io::{Result, Write};

use daedal::Point;
use daedal::coil::Grade;
use daedal::coil::analysis::{Analysis, Hardness, ModelFindings, Options, Part};
use daedal::coil::structure::{
    Assignment, ChamberLevel, Conclusion, Deductions, Motifs, Place, Signatures, Summary,
};
use daedal_study::table;
use serde::Serialize;
use serde_json::json;

/// A vast open room has thousands of chamber sides.
const MOST_CHAMBER_LINES: usize = 12;

pub fn write(analysis: &Analysis, options: &Options, out: &mut dyn Write) -> Result<()> {
    let Analysis { width, height, open, .. } = analysis;
    writeln!(out, "Coil board {width}×{height}, open cells: {open}")?;
    let page = &mut Page(out);
    page.part("Structure", analysis.structure.as_ref(), structure)?;
    page.part("Deductions", analysis.deductions.as_ref(), deductions)?;
    page.part("Room signatures", analysis.signatures.as_ref(), signatures)?;
    page.part("Chambers", analysis.chambers.as_deref().filter(|_| *open > 0), chambers)?;
    page.part("Motifs", analysis.motifs.as_ref(), motifs)?;
    page.part("Order model", analysis.model.as_ref(), model)?;
    page.part("Hardness", Some(&analysis.hardness).filter(|&it| *it != <_>::default()), hardness)?;
    let lists_rooms = options.locate || options.only.contains(&Part::Rooms);
    page.part("Rooms", analysis.rooms.as_ref().filter(|_| lists_rooms), |page, rooms| {
        rooms.iter().try_for_each(|room| {
            let kind = word(room.kind);
            let area = room.area;
            let gates = room.gates;
            let imbalance = room.imbalance;
            page.line(
                room.at,
                format_args!("{kind}: area {area}, gates {gates}, imbalance {imbalance}"),
            )
        })
    })?;
    page.part("Cuts", analysis.cuts.as_ref(), |page, cuts| {
        cuts.bridge_edges.iter().try_for_each(|&cells| page.line(edge(cells), "bridge"))?;
        cuts.articulation_points.iter().try_for_each(|at| page.line(at, "articulation cell"))
    })?;
    let listed =
        analysis.deductions.as_ref().and_then(|deductions| deductions.assignments.as_deref());
    page.part("Assignments", listed, assignments)?;
    let skipped =
        Vec::from_iter(analysis.skipped.iter().filter(|it| lists_rooms || it.part != Part::Rooms));
    page.part("Skipped", Some(&skipped).filter(|skipped| !skipped.is_empty()), |page, skipped| {
        skipped.iter().try_for_each(|skipped| {
            let advice = if skipped.cause.is_size() { "; --full runs it" } else { "" };
            page.line(skipped.part, format_args!("{}{advice}", skipped.reason))
        })
    })
}

struct Page<'a>(&'a mut dyn Write);

impl Page<'_> {
    fn part<T>(
        &mut self,
        title: &str,
        part: Option<T>,
        fill: impl FnOnce(&mut Self, T) -> Result<()>,
    ) -> Result<()> {
        let Some(part) = part else { return Ok(()) };
        writeln!(self.0, "\n{title}")?;
        fill(self, part)
    }

    fn line(&mut self, label: impl Display, value: impl Display) -> Result<()> {
        writeln!(self.0, "  {:20} {value}", label.to_string())
    }
}

/// A value as JSON names it, in words.
fn word(value: impl Serialize) -> String {
    table::show(&json!(value)).replace('_', " ")
}

/// A share, which reads 0% or 100% only if it is.
fn percent(share: Option<f64>) -> String {
    share.map_or("none".into(), |share| {
        let shown = if share == 0.0 || share == 1.0 { share } else { share.clamp(0.001, 0.999) };
        format!("{:.1}%", 100.0 * shown)
    })
}

fn edge([one, other]: [Point; 2]) -> String {
    format!("{one} – {other}")
}

/// The counts that are not 0, as in `2 terminal, 5 transit`.
fn tally<'a>(counts: impl IntoIterator<Item = (impl Serialize, &'a u64)>) -> String {
    let occurring = counts.into_iter().filter(|&(_, &count)| count > 0);
    let named: Vec<_> = occurring.map(|(name, count)| format!("{count} {}", word(name))).collect();
    if named.is_empty() { "none".into() } else { named.join(", ") }
}

fn edge_counts(
    page: &mut Page,
    [forced, excluded, unknown]: [u64; 3],
    decided: Option<f64>,
) -> Result<()> {
    let decided = percent(decided);
    page.line(
        "edges",
        format_args!("{forced} forced, {excluded} excluded, {unknown} unknown ({decided} decided)"),
    )
}

fn structure(page: &mut Page, summary: &Summary) -> Result<()> {
    page.line("edges", summary.edges)?;
    page.line("components", summary.components)?;
    page.line("cycle rank", summary.cycle_rank)?;
    page.line("colour imbalance", summary.imbalance)?;
    page.line("bridges", summary.bridges)?;
    page.line("articulation cells", summary.articulation_cells)?;
    page.line("blocks", format_args!("{} ({} leaf)", summary.blocks, summary.leaf_blocks))?;
    page.line("rooms", tally(&summary.room_kinds))?;
    page.line("largest room", summary.largest_room)?;
    let cores =
        summary.chamber_cores.iter().map(|it| format!("{} of radius {}", it.count, it.radius));
    page.line("chamber cores", cores.collect::<Vec<_>>().join(", "))
}

fn deductions(page: &mut Page, found: &Deductions) -> Result<()> {
    page.line("status", format_args!("{}: {}", word(found.status), found.reason))?;
    if found.status == Conclusion::Unsolvable {
        return Ok(());
    }
    let counts = [found.forced_edges, found.excluded_edges, found.unknown_edges];
    edge_counts(page, counts, found.edge_decided_fraction)?;
    page.line("path forced", percent(found.forced_path_fraction))?;
    let known = found.endpoint_cells;
    let possible = found.endpoint_candidates;
    page.line("ends", format_args!("{known} known, {possible} possible"))?;
    page.line("rounds", found.max_depth)?;
    page.line("by rule", tally(&found.assignments_by_rule))?;
    page.line("undecided cells", percent(found.residual_cell_fraction))?;
    found.residual_components.first().map_or(Ok(()), |largest| {
        let groups = found.residual_components.len();
        let edges = largest.edges;
        let ends = largest.ends;
        page.line(
            "undecided groups",
            format_args!("{groups}; the largest has {edges} edges and {ends} ends"),
        )
    })
}

fn signatures(page: &mut Page, found: &Signatures) -> Result<()> {
    if found.status == Conclusion::Unsolvable {
        let reason = match found.shapes.iter().find(|shape| shape.alternatives == 0) {
            Some(shape) => format!("no path can cover the region at {}", shape.at),
            None => "one region needs an edge that another rules out".into(),
        };
        page.line("status", format_args!("unsolvable: {reason}"))?;
    }
    page.line(
        "regions",
        format_args!("{} enumerated, {} too large", found.enumerated, found.too_large),
    )?;
    page.line("cells covered", percent(found.covered_fraction))?;
    page.line("distinct shapes", found.distinct_shapes)?;
    page.line(
        "ports",
        format_args!("{} forced, {} excluded", found.forced_ports, found.excluded_ports),
    )
}

fn chambers(page: &mut Page, levels: &[ChamberLevel]) -> Result<()> {
    for &ChamberLevel { side, chambers, covered_fraction, splits, peaks } in levels {
        if side < MOST_CHAMBER_LINES || side == levels.len() {
            let covered = percent(Some(covered_fraction));
            let figures =
                format_args!("{chambers}, covering {covered} (splits {splits}, peaks {peaks})");
            page.line(format_args!("side {side}"), figures)?;
        } else if side == MOST_CHAMBER_LINES {
            page.line("…", "-f json has every side")?;
        }
    }
    Ok(())
}

fn motifs(page: &mut Page, sides: &[Motifs; 2]) -> Result<()> {
    sides.iter().try_for_each(
        |&Motifs { side, distinct, entropy_bits, canonical_entropy_bits, .. }| {
            let figures = entropy_bits.zip(canonical_entropy_bits).map_or(
                "none".into(),
                |(bits, canonical)| {
                    format!("{distinct} distinct, {canonical:.2} bits ({bits:.2} with orientation)")
                },
            );
            page.line(format_args!("{side}×{side}"), figures)
        },
    )
}

fn model(page: &mut Page, ModelFindings { summary, .. }: &ModelFindings) -> Result<()> {
    if summary.status == Conclusion::Unsolvable {
        return page.line("status", "unsolvable");
    }
    let counts = [summary.forced_edges, summary.excluded_edges, summary.unknown_edges];
    edge_counts(page, counts, summary.edge_decided_fraction)?;
    page.line(
        "order known",
        format_args!("on {} of {} edges", summary.ordered_edges, summary.edges),
    )?;
    page.line("ends", format_args!("{} possible", summary.endpoint_candidates))
}

fn hardness(page: &mut Page, Hardness { grade, effort, decisions }: &Hardness) -> Result<()> {
    if let Some(grade) = grade {
        let meaning = match grade {
            Grade::Propagation => "given the ends, the rules alone suffice",
            Grade::Probing => "given the ends, it takes one supposition at a time",
            Grade::Search => "even given the ends, it takes nested suppositions",
        };
        page.line("grade", format_args!("{}: {meaning}", word(grade)))?;
    }
    if let Some(effort) = effort {
        let bound = |count: u64, is_exact: bool| match effort.limit {
            Some(limit) if !is_exact => format!("at least {count}: {limit}"),
            _ => count.to_string(),
        };
        page.line("dfs nodes, first", bound(effort.nodes, effort.nodes_complete))?;
        page.line("dfs nodes, all", bound(effort.nodes_all, effort.nodes_all_complete))?;
        if effort.nodes_all_complete {
            page.line("solutions", effort.solutions)?;
        }
    }
    decisions.map_or(Ok(()), |it| {
        page.line(
            "decisions",
            format_args!("{} hard, {} easy", it.hard_decisions, it.easy_decisions),
        )?;
        page.line("proxy", format_args!("{:.2}", it.proxy))
    })
}

fn assignments(page: &mut Page, assignments: &[Assignment]) -> Result<()> {
    assignments.iter().try_for_each(|&Assignment { place, value, rule, depth }| {
        let (place, fact) = match place {
            Place::Edge(cells) => (edge(cells), if value { "used" } else { "not used" }),
            Place::End(at) => (at.to_string(), if value { "an end" } else { "not an end" }),
        };
        page.line(place, format_args!("{fact:10}  round {depth}, {}", word(rule)))
    })
}

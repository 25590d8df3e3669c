//! A study as one HTML page that needs no other file, and that prints whole.

use std::io::{self, Write};

use daedal::{Recipe, ValueType};
use daedal_draw::escape;

use crate::cell::Cell;
use crate::design::{Design, FILE_COLUMN, Seeds};
use crate::findings::{ABOUT_INTERVALS, Findings, ShownColumn, Table, widest};
use crate::row::{Column, Role};
use crate::study::Study;

/// How many characters fit across an A4 or Letter page, at the size that tables print in. A wider
/// table is set as several, each with the key columns.
const PAGE_WIDTH: usize = 96;
/// The characters that a column's padding takes.
const COLUMN_GAP: usize = 2;
/// In print, longer text than this is broken over lines.
const WIDEST_TEXT: usize = 28;
/// A summary with more rows than this comes after the plots, so that they are not out of sight.
const SHORT_TABLE: usize = 30;
/// The most values that the account of what was run lists for one setting.
const MOST_LISTED: usize = 12;

const STYLE: &str = "
:root { color-scheme: light dark }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem }
h1, p, dl { overflow-wrap: anywhere }
.table { overflow-x: auto; margin: 1rem 0 }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .3em .6em; text-align: right; vertical-align: top; border-bottom: 1px solid #8884 }
th { vertical-align: bottom }
td { white-space: nowrap }
.text { text-align: left }
small { display: block; opacity: .75 }
dl { margin: 1rem 0 }
dl div { margin: .2em 0; break-inside: avoid }
dt, dd { display: inline; margin: 0 }
dt { font-weight: bold }
.columns { font-size: .9em }
img { max-width: 100%; margin: .5rem 0; background: white; break-inside: avoid }
pre { overflow-x: auto; padding: 1rem; background: #8882 }
@media screen and (min-width: 66rem) {
  .table { overflow: visible }
  th { position: sticky; top: 0; background: Canvas }
}
@media print, (min-width: 66rem) {
  td.long { white-space: normal; overflow-wrap: anywhere; min-width: 14ch }
}
@page { margin: 15mm }
@media print {
  :root { color-scheme: light }
  body { font-size: 10pt; max-width: none; margin: 0; padding: 0 }
  .table { overflow: visible }
  table { font-size: 8pt }
  tr { break-inside: avoid }
  h2 { break-after: avoid }
  pre { overflow: visible; white-space: pre-wrap; overflow-wrap: anywhere; font-size: 8pt }
}
";

pub(crate) struct Picture {
    pub title: String,
    pub svg: String,
}

pub(crate) fn write(
    study: &Study,
    findings: &Findings,
    pictures: &[Picture],
    out: &mut dyn Write,
) -> io::Result<()> {
    let title = escape(&findings.title);
    writeln!(out, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")?;
    writeln!(out, "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">")?;
    writeln!(out, "<title>{title}</title>\n<style>{STYLE}</style>\n<h1>{title}</h1>")?;
    for paragraph in study.description.split("\n\n").filter(|text| !text.trim().is_empty()) {
        writeln!(out, "<p>{}</p>", escape(paragraph))?;
    }
    write_definitions("run", &what_was_run(study), out)?;
    for note in &findings.notes {
        writeln!(out, "<p>Note: {}.</p>", escape(note))?;
    }
    if findings.summary.len() <= SHORT_TABLE {
        write_table(&findings.summary, out)?;
        write_pictures(pictures, out)?;
    } else {
        write_pictures(pictures, out)?;
        write_table(&findings.summary, out)?;
    }
    findings.others.iter().try_for_each(|table| write_table(table, out))?;
    writeln!(out, "<h2>The study file</h2>\n<pre>{}</pre>", escape(study.text()))?;
    writeln!(out, "<p>Run by daedal {}.</p>\n</html>", env!("CARGO_PKG_VERSION"))
}

/// Terms and their explanations.
type Definitions = Vec<(String, String)>;

fn write_definitions(
    class: &str,
    definitions: &Definitions,
    out: &mut dyn Write,
) -> io::Result<()> {
    if definitions.is_empty() {
        return Ok(());
    }
    writeln!(out, "<dl class=\"{class}\">")?;
    for (term, text) in definitions {
        writeln!(out, "<div><dt>{}:</dt> <dd>{}</dd></div>", escape(term), escape(text))?;
    }
    writeln!(out, "</dl>")
}

/// The puzzles, settings and solvers of this very run, whatever the description says.
fn what_was_run(study: &Study) -> Definitions {
    let design = &study.design;
    let noun = design.kind.noun();
    let counted =
        |count: u64, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let variants = design.variants.len() as u64;
    let mut puzzles = match &study.dataset {
        Some(dataset) => counted(dataset.count(), noun),
        None if design.has_files() && design.recipes().is_empty() => counted(variants, "file"),
        None if variants == 1 => counted(design.trials, noun),
        None => format!("{} from each of {variants} recipes", counted(design.trials, noun)),
    };
    match &design.seeds {
        _ if design.is_dataset || design.recipes().is_empty() => {}
        Seeds::Shared(seed) => puzzles += &format!(", drawn from one stream with seed {seed}"),
        seeds => puzzles += &format!(", starting with seed {}", seeds.of(0)),
    }
    let mut lines = vec![("puzzles".into(), puzzles)];
    let settings = design.columns.with_role(Role::RecipeSetting).map(|(_, column)| column);
    for column in settings.filter(|column| column.name != FILE_COLUMN) {
        let values = column.values.iter().map(|value| setting_in_words(design, column, value));
        lines.push((column.name.replace('_', " "), listed(values.collect())));
    }
    for (_, column) in design.columns.with_role(Role::SolverSetting) {
        let values = column.values.iter().filter(|value| **value != Cell::Null);
        lines.push((column.name.replace('_', " "), listed(values.map(Cell::to_string).collect())));
    }
    lines
}

fn setting_in_words(design: &Design, column: &Column, value: &Cell) -> String {
    let setting = Recipe::new(design.kind).settings().iter().find(|it| it.key == column.name);
    match (value, setting.map(|setting| setting.value_type)) {
        (Cell::Int(side), _) if column.name == "size" => format!("{side}×{side}"),
        (Cell::Int(percent), Some(ValueType::Percent)) => format!("{percent}%"),
        _ => value.to_string(),
    }
}

fn listed(mut values: Vec<String>) -> String {
    let count = values.len();
    if count > MOST_LISTED {
        values.truncate(MOST_LISTED - 1);
        values.push(format!("and {} more", count - values.len()));
    }
    values.join(", ")
}

fn write_pictures(pictures: &[Picture], out: &mut dyn Write) -> io::Result<()> {
    for Picture { title, svg } in pictures {
        let source = svg.replace('%', "%25").replace('#', "%23").replace('\n', "%0A");
        writeln!(
            out,
            "<img alt=\"{}\" src=\"data:image/svg+xml,{}\">",
            escape(title),
            escape(&source)
        )?;
    }
    Ok(())
}

fn write_table(table: &Table, out: &mut dyn Write) -> io::Result<()> {
    if !table.caption.is_empty() {
        writeln!(out, "<p>{}</p>", escape(&table.caption))?;
    }
    let columns = table.shown();
    for part in page_wide_parts(&columns) {
        write!(out, "<div class=\"table\" tabindex=\"0\"><table>\n<thead><tr>")?;
        for column in &part {
            write!(out, "<th{}>{}</th>", class_of(column), escape(&column.heading))?;
        }
        write!(out, "</thead>")?;
        for row in 0..table.len() {
            write!(out, "\n<tr>")?;
            for column in &part {
                let cell = &column.cells[row];
                write!(
                    out,
                    "<td{}>{}<small>{}</small></td>",
                    class_of(column),
                    escape(&cell.value),
                    cell.interval
                )?;
            }
        }
        writeln!(out, "\n</table></div>")?;
    }
    if columns.iter().flat_map(|column| &column.cells).any(|cell| !cell.interval.is_empty()) {
        writeln!(out, "<p>{ABOUT_INTERVALS}</p>")?;
    }
    let explained = columns.iter().filter(|shown| !shown.column.meaning.is_empty());
    let definition =
        |shown: &ShownColumn| (shown.heading.clone(), format!("{}.", shown.column.meaning));
    write_definitions("columns", &explained.map(definition).collect(), out)
}

fn widest_value(column: &ShownColumn) -> usize {
    widest(column.cells.iter().map(|cell| &cell.value))
}

fn class_of(column: &ShownColumn) -> &'static str {
    match column.is_text {
        true if widest_value(column) > WIDEST_TEXT => " class=\"text long\"",
        true => " class=\"text\"",
        false => "",
    }
}

/// The characters that a column needs across the page. Its heading can break between words.
fn width_of(column: &ShownColumn) -> usize {
    let words = column.heading.split(' ').map(|word| word.chars().count());
    // Bold letters are wider than digits, and intervals are in smaller type.
    let heading = words.max().unwrap_or(0) * 11 / 10;
    let intervals = widest(column.cells.iter().map(|cell| &cell.interval)) * 5 / 6;
    widest_value(column).min(WIDEST_TEXT).max(heading).max(intervals) + COLUMN_GAP
}

/// The columns in groups that each fit across a page, and that each begin with the keys.
fn page_wide_parts<'a>(columns: &'a [ShownColumn]) -> Vec<Vec<&'a ShownColumn<'a>>> {
    let (keys, others): (Vec<_>, Vec<_>) = columns.iter().partition(|shown| shown.column.is_key);
    let mut parts = Vec::new();
    let mut part = keys.clone();
    for column in others {
        let width: usize = part.iter().copied().chain([column]).map(width_of).sum();
        if width > PAGE_WIDTH && part.len() > keys.len() {
            parts.push(std::mem::replace(&mut part, keys.clone()));
        }
        part.push(column);
    }
    parts.extend((!part.is_empty()).then_some(part));
    parts
}

//! A study as one HTML page that needs no other file.

use std::io::{self, Write};

use daedal_draw::escape;

use crate::findings::ABOUT_INTERVALS;
use crate::{Findings, Study, Table};

/// A longer table scrolls, so that what follows it is still in reach.
const STYLE: &str = "
:root { color-scheme: light dark }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem }
.table { overflow: auto; max-height: 36rem; margin: 1rem 0 }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .7rem; text-align: right; vertical-align: top; border-bottom: 1px solid #8884 }
th { position: sticky; top: 0; background: Canvas; vertical-align: bottom }
td { white-space: nowrap }
.text { text-align: left }
small { display: block; opacity: .75 }
img { max-width: 100%; margin: .5rem 0; background: white; break-inside: avoid }
pre { overflow: auto; padding: 1rem; background: #8882 }
@media print { .table { max-height: none } pre { white-space: pre-wrap } }
";

/// `plots` holds the title and the SVG of each.
pub(super) fn write(
    study: &Study,
    findings: &Findings,
    plots: &[(String, String)],
    out: &mut dyn Write,
) -> io::Result<()> {
    let title = escape(&findings.title);
    writeln!(out, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")?;
    writeln!(out, "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">")?;
    writeln!(out, "<title>{title}</title>\n<style>{STYLE}</style>\n<h1>{title}</h1>")?;
    for paragraph in
        study.description.split("\n\n").chain(findings.notes.iter().map(String::as_str))
    {
        writeln!(out, "<p>{}</p>", escape(paragraph))?;
    }
    let (summary, others) = findings.tables.split_at(1);
    write_table(&summary[0], out)?;
    writeln!(out, "<p>{ABOUT_INTERVALS}</p>")?;
    for (title, svg) in plots {
        let source = svg.replace('%', "%25").replace('#', "%23").replace('\n', "%0A");
        writeln!(
            out,
            "<img alt=\"{}\" src=\"data:image/svg+xml,{}\">",
            escape(title),
            escape(&source)
        )?;
    }
    others.iter().try_for_each(|table| write_table(table, out))?;
    writeln!(out, "<h2>The study file</h2>\n<pre>{}</pre>", escape(&study.text))?;
    writeln!(out, "<p>Run by daedal {}.</p>\n</html>", env!("CARGO_PKG_VERSION"))
}

fn write_table(table: &Table, out: &mut dyn Write) -> io::Result<()> {
    let columns = table.shown();
    let class = |is_text| if is_text { " class=\"text\"" } else { "" };
    writeln!(
        out,
        "<p>{}</p>\n<div class=\"table\" tabindex=\"0\"><table>\n<tr>",
        escape(&table.caption)
    )?;
    for column in &columns {
        write!(out, "<th{}>{}</th>", class(column.is_text), escape(&column.heading))?;
    }
    for row in 0..table.estimates.len() {
        write!(out, "\n<tr>")?;
        for column in &columns {
            let [value, interval] = &column.cells[row];
            write!(
                out,
                "<td{}>{}<small>{interval}</small></td>",
                class(column.is_text),
                escape(value)
            )?;
        }
    }
    writeln!(out, "\n</table></div>")
}

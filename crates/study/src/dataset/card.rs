//! A dataset's card: a README that tells people, and Hugging Face's `load_dataset`, what the files
//! are.

use std::io::{self, Write};

use super::formats;
use super::plan::Dataset;
use super::quota::ONLY_SPLIT;
use crate::file::schema::{Distinct, Format};

/// Writes the card of a dataset that the study file `study_text` makes.
pub(crate) fn write_card(
    dataset: &Dataset,
    title: &str,
    description: &str,
    study_text: &str,
    out: &mut dyn Write,
) -> io::Result<()> {
    let title = title.replace(char::is_control, " ");
    // A JSON string is a YAML string too.
    writeln!(
        out,
        "---\npretty_name: {}\ntags:\n- synthetic\n- daedal",
        serde_json::to_string(&title)?
    )?;
    let tables = [Format::Parquet, Format::Searchformer, Format::Hrm, Format::MazeDataset];
    if let Some(format) = tables.into_iter().find(|format| dataset.formats.contains(format)) {
        writeln!(out, "configs:\n- config_name: default\n  data_files:")?;
        for split in dataset.splits.0.iter().filter(|split| split.count > 0) {
            let name = match split.name.as_str() {
                // The library expects a lone split to be `train`, keeps `all` for itself, and takes
                // no `-` in a name.
                ONLY_SPLIT | "all" if dataset.splits.0.len() == 1 => "train".into(),
                "all" => "all_".into(),
                name => name.replace('-', "_"),
            };
            let path = &formats::files(format, &split.name, false)[0];
            writeln!(out, "  - split: \"{name}\"\n    path: \"{path}\"")?;
        }
    }
    writeln!(out, "---\n\n# {}\n\n{}\n", as_markdown(&title), as_markdown(description))?;

    writeln!(out, "| Split | Puzzles |\n|---|---|")?;
    for split in &dataset.splits.0 {
        writeln!(out, "| `{}` | {} |", split.name, split.count)?;
    }
    let distinct = match dataset.distinct {
        Distinct::None => "Puzzles may repeat.",
        Distinct::Layout => "No two puzzles have the same walls.",
        Distinct::Symmetry => "No two puzzles have the same walls, even if turned or mirrored.",
    };
    writeln!(out, "\n{distinct} Every solution was replayed before it was written.")?;
    if dataset.splits.0.len() > 1 {
        writeln!(out, "No layout is in two splits, even if turned, mirrored or given other ends.")?;
    }
    writeln!(out, "\n## Files\n")?;
    for &format in &dataset.formats {
        writeln!(out, "- {}", formats::description(format))?;
    }
    if dataset.has_costs && dataset.formats.contains(&Format::Npy) {
        writeln!(
            out,
            "- `SPLIT-costs.npy` has the cost of entering each square; a wall's is infinite."
        )?;
    }
    let version = env!("CARGO_PKG_VERSION");
    writeln!(out, "\n## How it was made\n\nBy daedal {version}, from this study file:\n")?;
    study_text.lines().try_for_each(|line| writeln!(out, "{}", format!("    {line}").trim_end()))
}

/// Text that Markdown will not take for markup.
fn as_markdown(text: &str) -> String {
    let mut escaped = String::new();
    for symbol in text.chars() {
        escaped.extend("\\`*_[]<>&#".contains(symbol).then_some('\\'));
        escaped.push(symbol);
    }
    escaped
}

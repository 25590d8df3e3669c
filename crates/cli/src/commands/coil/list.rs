//! `daedal coil --list`.

use std::path::Path;

use daedal::Result;
use daedal::coil::{EDIT_SAMPLERS, Method, Picker, SegmentPicker, UNIFORM_SAMPLERS};
use daedal_study::table::flatten;
use serde_json::json;

use crate::context::{Context, Format, put};

pub fn print(output: Option<&Path>, context: &Context) -> Result<()> {
    let tables: [(&str, &str, Vec<_>); 5] = [
        ("method", "Methods", Method::choices()),
        ("picker", "Tweak pickers", Picker::choices()),
        ("segpicker", "Segment pickers", SegmentPicker::choices()),
        (
            "sampler",
            "Uniform samplers",
            UNIFORM_SAMPLERS.iter().map(|it| (it.name, it.summary)).collect(),
        ),
        (
            "sampler",
            "Edit samplers",
            EDIT_SAMPLERS.iter().map(|it| (it.name, it.summary)).collect(),
        ),
    ];
    if context.format_for(output) != Format::Text {
        let rows = tables.iter().flat_map(|(option, _, rows)| {
            rows.iter().map(move |(name, summary)| {
                flatten(&json!({"option": option, "name": name, "summary": summary}))
            })
        });
        return context.put_table(output, &rows.collect::<Vec<_>>());
    }
    put(output, |out| {
        for (index, (option, title, rows)) in tables.iter().enumerate() {
            writeln!(out, "{}{title} (--{option}):", if index == 0 { "" } else { "\n" })?;
            let width = rows.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
            rows.iter()
                .try_for_each(|(name, summary)| writeln!(out, "  {name:width$}  {summary}"))?;
        }
        Ok(())
    })
}

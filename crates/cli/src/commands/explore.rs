//! `daedal explore`.

use std::path::PathBuf;
use std::time::Duration;

use daedal::{Error, ErrorKind, Result, files};
use daedal_explorer::{Built, Settings};
use serde_json::json;

use crate::context::{Context, Format, put, put_json};
use crate::flags::{seconds, whole};
use crate::status::Exit;

/// Build an offline page to browse puzzles
#[derive(clap::Args)]
#[command(after_help = "\
Open DIR/index.html in a browser: it needs no server and no network. Building again in the same
folder redoes only the boards that have changed.

Examples:
  daedal explore -o site
  daedal explore levels/ maze.json -o site
  daedal explore levels/ --solve -o site
  daedal study coil-styles -o survey && daedal explore survey -o site")]
pub struct Args {
    /// Puzzle files, the output of studies, or folders of these [default: a
    /// demonstration collection]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The folder to build the page in
    #[arg(short, long, value_name = "DIR", default_value = "site")]
    output: PathBuf,
    /// Look for a solution of each Coil board that has none saved
    #[arg(short = 'S', long)]
    solve: bool,
    /// The most time that --solve spends on one board
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "10", requires = "solve")]
    time_limit: Duration,
    /// Show what logic alone can deduce, for Coil boards of up to this many cells
    #[arg(long, value_name = "CELLS", default_value_t = 20_000, value_parser = whole::<u64>)]
    analyze_up_to: u64,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    if context.format == Format::Csv {
        return Err(Error::option("csv is for tables; this report is text or json"));
    }
    if files::is_standard(&args.output) {
        return Err(Error::option("the page is a folder, and cannot go to standard output"));
    }
    let settings = Settings {
        analyze_up_to: args.analyze_up_to,
        solve: args.solve.then_some(args.time_limit),
    };
    let Built { page, boards, kept, skipped } = context.with_progress(None, |control| {
        daedal_explorer::build(&args.paths, &args.output, settings, control)
    })?;
    for error in &skipped {
        context.say(format_args!("daedal: skipped {error}"));
    }
    if boards == 0 {
        let kind = skipped.first().map_or(ErrorKind::BadContent, Error::kind);
        return Err(Error::new(kind, "found no puzzle to show, so no page was built"));
    }
    let page = page.display().to_string();
    let built = boards - kept;
    if context.format == Format::Json {
        let skipped: Vec<String> = skipped.iter().map(Error::to_string).collect();
        put_json(
            None,
            &json!({"page": page, "boards": boards, "built": built, "kept": kept, "skipped": skipped}),
        )?;
    } else if !context.quiet {
        let counts = format!("{built} built, {kept} unchanged, {} skipped", skipped.len());
        let noun = if boards == 1 { "board" } else { "boards" };
        put(None, |out| {
            Ok(writeln!(out, "{boards} {noun} ({counts}). Open {page} in a browser.")?)
        })?;
    }
    Ok(Exit::Done)
}

//! `daedal study`.

use std::path::PathBuf;

use daedal::{Error, ErrorKind, Result, Seed};
use daedal_study::{self as study, BUILT_IN, Findings, Output, Shard, Study};
use serde_json::{Value, json};

use crate::context::{Context, Format, put, put_json};
use crate::status::Exit;

/// Run an experiment, or make a dataset
#[derive(clap::Args)]
#[command(after_help = after_help())]
pub struct Args {
    /// A built-in study, or a study file
    #[arg(value_name = "NAME|FILE.toml", required_unless_present = "merge")]
    study: Option<PathBuf>,
    /// Print the study file, to copy and change, and run nothing
    #[arg(long, conflicts_with_all = ["output", "shard"])]
    show: bool,
    /// How many puzzles each recipe makes; for a dataset, how many in all
    #[arg(long, value_name = "N")]
    runs: Option<u64>,
    /// The first seed, or that of a shared stream [default: the study's own]
    #[arg(short, long, allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Change a setting of the study file; a list gives each value in turn
    #[arg(long, value_name = "KEY=VALUE", value_parser = study::parse_setting)]
    set: Vec<(String, Value)>,
    /// Write rows, tables, plots and a report to a folder; run it again to carry on after a stop
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// Save the puzzles in that folder too, for `daedal explore`
    #[arg(long, requires = "output")]
    puzzles: bool,
    /// Replace the study that the folder holds
    #[arg(long, requires = "output")]
    restart: bool,
    /// Run only part I of N, numbered from 1 or from 0
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Join the output folders of all the shards of a study
    #[arg(long, value_name = "DIR", num_args = 1..,
        conflicts_with_all = ["study", "show", "runs", "seed", "set", "puzzles", "shard"])]
    merge: Vec<PathBuf>,
}

fn after_help() -> String {
    let line = |study: &study::BuiltIn| format!("  {:14}{}\n", study.name, study.summary);
    format!(
        "Built-in studies:\n{}
Examples:
  daedal study harris
  daedal study search --set density=10,20,30,40 -o density
  daedal study carvers --show > mine.toml
  daedal study mine.toml --shard 1/2 -o part-1
  daedal study --merge part-1 part-2 -o whole
  daedal study dataset --runs 100000 --set size=12 -o mazes",
        String::from_iter(BUILT_IN.iter().map(line))
    )
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let output = Output { folder: args.output.as_deref(), restart: args.restart, each: None };
    let Some(name) = &args.study else {
        let merged = context
            .with_progress(None, |control| Study::merge_folders(&args.merge, output, control));
        return print(&merged?, &args, context);
    };
    let flags = [
        args.seed.as_ref().map(|seed| ("seed", json!(seed))),
        args.runs.map(|runs| ("runs", json!(runs))),
        args.puzzles.then_some(("puzzles", json!(true))),
    ];
    let settings = args.set.iter().map(|(key, value)| (key.as_str(), value.clone()));
    let study = Study::open(name)?.with(settings.chain(flags.into_iter().flatten()))?;
    if args.show {
        put(None, |out| Ok(out.write_all(study.text().as_bytes())?))?;
        return Ok(Exit::Done);
    }
    let (shard, can_resume) =
        (args.shard.unwrap_or(Shard::WHOLE), args.output.is_some() && !study.is_dataset());
    let findings = context.with_progress(None, |control| study.run(shard, output, control));
    let findings = findings.map_err(|error| match error.kind() {
        kind @ ErrorKind::Stopped(_) if can_resume => {
            Error::new(kind, format!("{error}; the same command, without --restart, carries on"))
        }
        _ => error,
    })?;
    if args.output.is_none() && (study.is_dataset() || shard != Shard::WHOLE) {
        context.note("daedal: nothing was saved; -o DIR names a folder for it");
    }
    print(&findings, &args, context)
}

fn print(findings: &Findings, args: &Args, context: &Context) -> Result<Exit> {
    match context.format {
        Format::Text => put(None, |out| Ok(findings.write_text(out)?))?,
        Format::Json => put_json(None, &findings.to_json())?,
        Format::Csv => context.put_table(None, &findings.tables[0].rows())?,
    }
    findings.notes.iter().for_each(|note| context.note(format_args!("daedal: {note}")));
    if let Some(folder) = &args.output {
        context
            .note(format_args!("daedal: the report is {}", folder.join("report.html").display()));
    }
    Ok(Exit::Done)
}

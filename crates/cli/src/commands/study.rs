//! `daedal study`.

use std::path::PathBuf;

use daedal::{Error, ErrorKind, Result, Seed};
use daedal_study::{BUILT_IN, BuiltIn, Findings, Output, Setting, Shard, Study};

use crate::context::{Context, Format, put, put_json};
use crate::flags::whole;
use crate::status::Exit;

/// Run an experiment, or make a dataset
#[derive(clap::Args)]
#[command(after_help = after_help())]
pub struct Args {
    /// A built-in study, or a study file; without one, --set gives the whole study
    #[arg(value_name = "NAME|FILE.toml", required_unless_present_any = ["merge", "set"])]
    study: Option<PathBuf>,
    /// Print the study file, to copy and change, and run nothing
    #[arg(long, conflicts_with_all = ["output", "shard"])]
    show: bool,
    /// How many puzzles to make for each combination of settings; for a dataset, how many in all
    #[arg(long, value_name = "N", value_parser = whole::<u64>)]
    runs: Option<u64>,
    /// The seed that the study starts from [default: the study's own]
    #[arg(short, long)]
    seed: Option<Seed>,
    /// Change a setting of the study file; a list with commas tries each value
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<Setting>,
    /// Write rows, tables, plots and a report to a folder; run it again to carry on after a stop
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// Save the puzzles in that folder too, for `daedal explore`
    #[arg(long, requires = "output")]
    puzzles: bool,
    /// Start afresh, replacing the study in the output folder
    #[arg(long, requires = "output")]
    restart: bool,
    /// Let the study run the programs that its solvers name
    #[arg(long)]
    allow_commands: bool,
    /// Split the study into N shards and run only shard I; number them from 1 or from 0
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Join the output folders of all the shards of a study
    #[arg(long, value_name = "DIR", num_args = 1..,
        conflicts_with_all = ["study", "show", "runs", "seed", "set", "puzzles", "shard"])]
    merge: Vec<PathBuf>,
}

fn after_help() -> String {
    let line = |study: &BuiltIn| format!("  {:14}{}\n", study.name, study.summary);
    format!(
        "Built-in studies:\n{}
Examples:
  daedal study harris
  daedal study search --set density=10,20,30,40 -o density
  daedal study carvers --show > mine.toml
  daedal study --set files=levels --set solver=model,dfs -o levels-report
  daedal study mine.toml --shard 1/2 -o part-1
  daedal study --merge part-1 part-2 -o whole
  daedal study dataset --runs 100000 --set size=12 -o mazes",
        String::from_iter(BUILT_IN.iter().map(line))
    )
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let mut study = open(&args)?;
    if args.show {
        put(None, |out| Ok(out.write_all(study.text().as_bytes())?))?;
        return Ok(Exit::Done);
    }
    if args.allow_commands {
        study.allow_commands();
    }
    let shard = args.shard.unwrap_or(Shard::WHOLE);
    let output = Output { folder: args.output.as_deref(), restart: args.restart, each: None };
    let findings = context.with_progress(None, |control| match &args.merge[..] {
        [] => study.run(shard, output, control),
        folders => study.merge_folders(folders, output, control),
    });
    let findings = findings.map_err(|error| match error.kind() {
        kind @ ErrorKind::Stopped(_) if args.output.is_some() => {
            Error::new(kind, format!("{error}; the same command, without --restart, carries on"))
        }
        _ => error,
    })?;
    if args.output.is_none() && (study.is_dataset() || shard != Shard::WHOLE) {
        context.note("daedal: nothing was saved; -o DIR names a folder for it");
    }
    print(&findings, &args, context)
}

fn open(args: &Args) -> Result<Study> {
    if !args.merge.is_empty() {
        return Study::of_shards(&args.merge);
    }
    let flags = [
        args.seed.as_ref().map(|seed| Setting::new("seed", seed)),
        args.runs.map(|runs| Setting::new("runs", runs)),
        args.puzzles.then(|| Setting::new("puzzles", true)),
    ];
    let settings = args.set.iter().cloned().map(Ok).chain(flags.into_iter().flatten());
    let settings = settings.collect::<Result<Vec<_>>>()?;
    match &args.study {
        Some(name) => Study::open(name)?.with(settings),
        None => Study::from_settings(settings),
    }
}

fn print(findings: &Findings, args: &Args, context: &Context) -> Result<Exit> {
    match context.format {
        Format::Text => put(None, |out| Ok(findings.write_text(out)?))?,
        Format::Json => put_json(None, findings)?,
        Format::Csv => put(None, |out| Ok(findings.summary().write_csv(out)?))?,
    }
    findings.notes().iter().for_each(|note| context.note(format_args!("daedal: {note}")));
    if let Some(folder) = &args.output {
        let report = folder.join("report.html");
        context.note(format_args!("daedal: the report is {}", report.display()));
    }
    Ok(Exit::Done)
}

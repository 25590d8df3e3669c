//! `daedal trail`.

use std::path::PathBuf;

use daedal::draw::Style;
use daedal::picture::write_trail;
use daedal::save::Format;
use daedal::trail::TrailRecipe;
use daedal::{Error, Result, files};

use super::look;
use super::setting_flags::SettingFlags;
use crate::context::{Context, put, put_json};
use crate::status::Exit;

/// Make a number maze or a word maze
#[derive(clap::Args)]
#[command(after_help = "\
These are grids of numbers or letters with no walls. Go from the top left to the bottom row,
stepping only on squares that keep to the rule. The default rule is --multiples 3.

Examples:
  daedal trail --multiples 3
  daedal trail --count-by 5 -s 1 --paper a4 -o fives.pdf
  daedal trail --count-by 5 -s 1 --paper a4 --solve -o fives-answer.pdf
  daedal trail --word rabbit --start-picture rabbit --goal-picture carrot -o rabbit.png")]
pub struct Args {
    /// Write to a file instead of printing: .txt, .json, .svg, .png or .pdf
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Mark the route
    #[arg(short = 'S', long)]
    solve: bool,
    /// The words above the maze [default: its rule, in English]
    #[arg(long, value_name = "TEXT")]
    caption: Option<String>,
    #[command(flatten, next_help_heading = "The maze")]
    recipe: SettingFlags<TrailRecipe>,
    #[command(flatten, next_help_heading = look::HEADING)]
    look: look::Args,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let output = args.output.as_deref();
    let format = context.puzzle_format(output)?;
    let style = args.look.style(context)?;
    if !format.is_picture() && style != Style::default() {
        return Err(Error::option(look::NEEDS_PICTURE));
    }
    let trail = args.recipe.settings()?.build()?;
    let caption = args.caption.unwrap_or_else(|| trail.instruction());
    match format {
        Format::Json => put_json(output, &trail)?,
        Format::Text if args.solve => {
            put(output, |out| Ok(write!(out, "{caption}\n\n{trail:#}")?))?
        }
        Format::Text => put(output, |out| Ok(write!(out, "{caption}\n\n{trail}")?))?,
        _ => put(output, |out| write_trail(&trail, args.solve, &caption, &style, format, out))?,
    }
    context.note(format_args!("seed: {}", trail.recipe().seed));
    if let Some(path) = output.filter(|path| !files::is_standard(path)) {
        context.note(format_args!("saved: {}", path.display()));
    }
    Ok(Exit::Done)
}

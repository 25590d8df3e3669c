//! Animations: searches racing on one clock and mazes being carved, in a terminal or as a GIF.

mod carving;
mod marker;
mod race;
mod watch;

use std::io::Write;
use std::path::Path;
use std::time::Duration;

use daedal::draw::{Gif, Style};
use daedal::{Error, Limit, Result, files};

pub use self::carving::Carving;
pub use self::marker::Marker;
pub use self::race::{Race, Search};
use crate::context::{Context, put};
use crate::terminal::Panel;

/// An animation keeps every step in memory, and past this size nothing could be seen anyway.
const MOST_POSITIONS: usize = 2_000_000;
const MOST_PICTURES: usize = 100;
const PICTURE_TIME: Duration = Duration::from_millis(100);
/// How long the last picture stays.
const CURTAIN_CALL: Duration = Duration::from_secs(2);

/// Something that happens a step at a time.
pub trait Show {
    /// The steps from the beginning to the end.
    fn length(&self) -> usize;

    /// Goes forwards or back to just after `step` steps.
    fn seek(&mut self, step: usize);

    /// What there is to see now: one panel or more, with boards of one size.
    fn panels(&self) -> Vec<Panel<'_>>;
}

/// Refuses a board that is too large to animate.
pub fn check_size((width, height): (usize, usize)) -> Result<()> {
    if width.saturating_mul(height) > MOST_POSITIONS {
        let cause = format!(
            "{width}×{height} is too large to animate; the most is {MOST_POSITIONS} in all"
        );
        return Err(Error::option(cause));
    }
    Ok(())
}

/// Whether `path` asks for an animation.
pub fn is_gif(path: &Path) -> bool {
    files::extension(path) == "gif"
}

/// Saves the show to each of `gifs`, and then plays it in the terminal if it is to be watched.
pub fn present(
    show: &mut impl Show,
    gifs: &[&Path],
    is_watched: bool,
    context: &Context,
) -> Result<()> {
    for path in gifs {
        film(show, path, context)?;
    }
    if is_watched { watch::watch(show, context) } else { Ok(()) }
}

/// Saves the show as a GIF of about ten seconds at most.
///
/// If the time limit passes first, the GIF skips to its last picture, which shows the outcome.
fn film(show: &mut impl Show, path: &Path, context: &Context) -> Result<()> {
    let pictures = show.length().clamp(1, MOST_PICTURES);
    let mut is_cut_short = false;
    context.with_progress(None, |control| {
        put(Some(path), |out| {
            let mut gif = Gif::new(out, &Style::default());
            for picture in 0..pictures {
                match control.check() {
                    Err(Limit::Time) => {
                        is_cut_short = true;
                        break;
                    }
                    verdict => verdict?,
                }
                control.report("pictures", picture as u64, pictures as u64);
                show.seek(show.length() * picture / pictures);
                add_picture(&mut gif, show, PICTURE_TIME)?;
            }
            show.seek(show.length());
            add_picture(&mut gif, show, CURTAIN_CALL)?;
            Ok(gif.finish()?)
        })
    })?;
    if is_cut_short {
        let name = path.display();
        context.say(format_args!("daedal: {name}: {}, so it skips to its end", Limit::Time));
    }
    Ok(())
}

fn add_picture(gif: &mut Gif<impl Write>, show: &impl Show, delay: Duration) -> Result<()> {
    let panels = show.panels();
    let label = |panel: &Panel| format!("{}\n{}", panel.title, panel.note);
    let labels: Vec<String> = panels.iter().map(label).collect();
    let frames = panels.iter().map(|panel| &*panel.frame);
    let labelled: Vec<_> = frames.zip(labels.iter().map(String::as_str)).collect();
    Ok(gif.add(&labelled, delay)?)
}

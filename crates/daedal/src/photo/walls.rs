//! A picture of what was understood: the walls and ends that were found, under a grid of coordinates.

use std::io::Write;
#[cfg(feature = "files")]
use std::path::{Path as FilePath, PathBuf};

use daedal_draw::{Align, Colour, Drawing, Face, Font, Paint, Path, Xy, write_overlay, xy};
use daedal_vision::Reading;

use super::Stamp;
use super::stamp::Stamper;
use crate::error::{Error, Result};
use crate::file_format::Format;
#[cfg(feature = "files")]
use crate::files;
use crate::puzzle::Puzzle;
use crate::save::Extras;

/// The longer side of the picture, in pixels.
const SIDE: f64 = 1400.0;
const GRID: Colour = Colour([37, 99, 235, 110]);
const LABEL: Font = Font { face: Face::Bold, size: 15.0, colour: Colour::hex(0x1d4ed8) };
const MARK: Colour = Colour::hex(0xf59e0b);
const START: Colour = Colour::hex(0x16a34a);
const GOAL: Colour = Colour::hex(0xe11d48);

impl Puzzle {
    /// Writes a PNG of what was understood of the puzzle's picture. Walls are black, floor is white
    /// and the outside is grey. The start is green, goals are red and other marks are amber. A
    /// labelled grid gives the pixels for [`Place::Pixel`](crate::Place::Pixel).
    pub fn write_walls(&self, out: &mut dyn Write) -> Result<()> {
        let photo = self
            .photo
            .as_ref()
            .ok_or_else(|| Error::option("`walls` is only for a puzzle in a picture"))?;
        let Some(reading) = photo.reading() else {
            // daedal drew this picture itself, and so understands all of it.
            return self.write(Format::Png, Extras::default(), out);
        };
        let [width, height] = reading.size().map(|side| side as f64);
        let zoom = SIDE / width.max(height);
        let mut drawing = Drawing::new(Xy::default(), Colour::CLEAR);
        draw_grid(&mut drawing, reading, zoom);
        let maze = self.maze()?;
        let marks = reading.marks().into_iter().map(|pixel| (pixel, MARK));
        let start = maze.start.map(|at| (reading.placement.centre(at), START));
        let goals = maze.goals.iter().map(|&at| (reading.placement.centre(at), GOAL));
        for ([x, y], colour) in marks.chain(start).chain(goals) {
            drawing.paint(Path::star(xy(x, y) * zoom, 14.0), Paint::Fill, colour);
        }
        let mut out = Stamper::new(out);
        write_overlay(reading.understood(zoom), &drawing, None, &mut out)?;
        Ok(out.finish(&Stamp::unreadable(true).to_bytes())?)
    }

    /// Saves [`Puzzle::write_walls`] beside `path`: for `solved.png`, as `solved-walls.png`. Gives
    /// that name, or `None` if a file of some other kind has it.
    #[cfg(feature = "files")]
    pub fn save_walls_beside(&self, path: &FilePath) -> Result<Option<PathBuf>> {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push("-walls.png");
        let path = path.with_file_name(name);
        let is_ours = || {
            path.is_file()
                && std::fs::read(&path).is_ok_and(|file| Stamp::is_on_walls_picture(&file))
        };
        if path.symlink_metadata().is_ok() && !is_ours() {
            return Ok(None);
        }
        files::write(&path, |out| self.write_walls(out))?;
        Ok(Some(path))
    }
}

/// Rules about a dozen lines each way, at round numbers of the picture's own coordinates.
fn draw_grid(drawing: &mut Drawing, reading: &Reading, zoom: f64) {
    let units = reading.units;
    let size = reading.size().map(|side| side as f64);
    let least_step = size[0].max(size[1]) / units.pixels / 16.0;
    let power = 10f64.powi(least_step.log10().floor() as i32);
    let step =
        power * [1.0, 2.0, 5.0].into_iter().find(|it| it * power >= least_step).unwrap_or(10.0);
    for axis in [0, 1] {
        let first = (units.origin[axis] / step).floor();
        for value in (1..=16).map(|index| (first + f64::from(index)) * step) {
            let at = units.to_pixels([value; 2])[axis] * zoom;
            let words = (value as f32).to_string();
            let width = LABEL.width(&words);
            let (line, label) = match axis {
                0 => ([xy(at, 0.0), xy(at, SIDE)], xy(at - width / 2.0, 10.0)),
                _ => ([xy(0.0, at), xy(SIDE, at)], xy(3.0, at)),
            };
            drawing.paint(Path::line(line), Paint::Sharp(1.0), GRID);
            drawing.paint(
                Path::line([label, label + xy(width, 0.0)]),
                Paint::Round(18.0),
                Colour::WHITE,
            );
            drawing.write(LABEL.text(words, label + xy(0.0, 5.5), Align::Left));
        }
    }
}

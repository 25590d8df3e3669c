//! One maze in a chosen look: its preview, and its files.

use std::collections::BTreeMap;
use std::path::Path;

use daedal::draw::Style;
use daedal::picture::{Picture, read_end_picture};
use daedal::save::Format;
use daedal::{Error, Puzzle, Recipe, Result, Settings, Solution};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::bytes::Bytes;
use crate::choice::Choice;
use crate::{host, scene};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Sheet {
    choice: Choice,
    style: Map<String, Value>,
    shows_answer: bool,
    /// The user's own outline and pictures, by the names that the settings give them.
    files: BTreeMap<String, Bytes>,
}

#[derive(Serialize)]
pub struct Preview {
    svg: String,
    recipe: Option<Recipe>,
    steps: Option<usize>,
    notes: Vec<String>,
    command: String,
}

impl Sheet {
    fn style(&self) -> Result<Style> {
        let mut style = Style::default();
        self.style.iter().try_for_each(|(key, value)| style.set(key, value))?;
        Ok(style)
    }

    fn file(&self, name: &str) -> Result<&[u8]> {
        let missing =
            || Error::option("a link cannot hold a file, so choose it again").in_file(name);
        self.files.get(name).map(|file| &file.0[..]).ok_or_else(missing)
    }

    fn mask_file(&self) -> Option<&str> {
        self.choice.recipe["mask"].as_str()
    }

    /// Puts the outline's rows in place of its name, and gives the style with its pictures read.
    fn read_files(&mut self) -> Result<Style> {
        if let Some(name) = self.mask_file() {
            let mask = daedal::read_mask(self.file(name)?).map_err(|error| error.in_file(name))?;
            self.choice.recipe["mask"] = json!(mask);
        }
        let mut style = self.style()?;
        for picture in style.start_picture.iter_mut().chain(&mut style.goal_picture) {
            if let Some(name) = picture.unread_file() {
                let read = read_end_picture(name, self.file(name)?);
                *picture = read.map_err(|error| error.in_file(name))?;
            }
        }
        Ok(style)
    }

    fn preview(&self, style: Style) -> Result<Preview> {
        let puzzle = self.choice.make()?;
        let solution = puzzle.solve()?.into_solution();
        let command = self.command(&puzzle, &style);
        let shown = solution.as_ref().filter(|_| self.shows_answer);
        Ok(Preview {
            svg: scene::svg(&Picture::new(&puzzle, shown).frame()?, &style)?,
            recipe: puzzle.recipe().cloned(),
            steps: solution.as_ref().map(Solution::moves),
            notes: puzzle.notes().to_vec(),
            command,
        })
    }

    fn command(&self, puzzle: &Puzzle, style: &Style) -> String {
        let mut words: Vec<String> = puzzle.recipe().iter().map(ToString::to_string).collect();
        let values = json!(style);
        for setting in style.changed() {
            words.push(format!("--{}", setting.flag()));
            let value = values[setting.key].as_str().and_then(|text| shlex::try_quote(text).ok());
            words.extend(value.map(String::from));
        }
        words.extend(self.shows_answer.then(|| "--solve".into()));
        words.join(" ") + " -o maze.svg"
    }
}

/// The preview of a sheet that has no files. It links no picture reader into the small module.
pub fn preview(sheet: Sheet) -> Result<Preview> {
    let style = sheet.style()?;
    let pictures = style.start_picture.iter().chain(&style.goal_picture);
    for name in pictures.filter_map(|picture| picture.unread_file()).chain(sheet.mask_file()) {
        sheet.file(name)?;
    }
    sheet.preview(style)
}

pub fn preview_with_files(mut sheet: Sheet) -> Result<Preview> {
    let style = sheet.read_files()?;
    sheet.preview(style)
}

#[derive(Deserialize)]
pub struct FileRequest {
    sheet: Sheet,
    /// Its extension names the format.
    name: String,
}

pub fn file(FileRequest { mut sheet, name }: FileRequest) -> Result<Bytes> {
    let style = sheet.read_files()?;
    let format = Format::of(Path::new(&name))?.unwrap_or(Format::Svg);
    let puzzle = sheet.choice.make()?;
    let solution = puzzle.solve()?.into_solution().filter(|_| sheet.shows_answer);
    let picture = Picture { style, ..Picture::new(&puzzle, solution.as_ref()) };
    Bytes::written(|out| picture.write(format, out, &host::control()))
}

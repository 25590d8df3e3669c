//! Where a study's rows go: into its summary, to the caller, and to a folder.

mod collection;
mod digest;
mod folder;
mod recorder;
mod report;
mod rows;

use std::path::Path;

pub(crate) use self::collection::Collection;
pub(crate) use self::digest::Digest;
pub(crate) use self::folder::{Draft, Folder, Stored};
pub(crate) use self::recorder::Recorder;
pub(crate) use self::rows::{RowReader, write_line};
use super::design::{Ends, OUTCOMES, Seeds};
use super::{Cell, Study, survey};
use daedal::{Recipe, Result};

pub(super) const STUDY_FILE: &str = "study.toml";
const ROWS_FILE: &str = "rows.jsonl";
/// Written last, this says that the study is complete.
const SUMMARY_FILE: &str = "summary.json";
const CSV_FILE: &str = "rows.csv";
const COLLECTION: &str = "puzzles";

fn plot_file(number: usize) -> String {
    format!("plot-{}.svg", number + 1)
}

/// What is wanted of a study besides its findings. The default is nothing.
#[derive(Default)]
pub struct Output<'a> {
    pub folder: Option<&'a Path>,
    /// Replace what the folder holds, rather than carry on with it.
    pub restart: bool,
    /// Is shown every row, in order.
    pub each: Option<Each<'a>>,
}

type Each<'a> = &'a mut dyn FnMut(&[Cell]);

impl Study {
    /// All that it may write in an output folder.
    fn files(&self) -> Vec<String> {
        let mut files = vec![STUDY_FILE, SUMMARY_FILE, "summary.csv", "report.html"];
        files.extend(self.keeps_puzzles.then_some(COLLECTION));
        files.extend(if self.is_dataset() {
            &["candidates.csv"][..]
        } else {
            &[ROWS_FILE, CSV_FILE]
        });
        if self.survey.is_some() {
            files.extend(["sensitivity.csv", "changes.csv", "representatives.csv", "larger.csv"]);
            files.extend(["selection.json", survey::FOLDER]);
        }
        let plots = (0..self.plots.len() + usize::from(self.survey.is_some())).map(plot_file);
        let data = self.dataset.iter().flat_map(|dataset| dataset.files());
        files.into_iter().map(String::from).chain(plots).chain(data).collect()
    }

    pub(crate) fn collection(&self, folder: Option<&Folder>) -> Option<Collection> {
        let folder = folder.filter(|_| self.keeps_puzzles)?;
        Some(Collection::new(folder.path.join(COLLECTION)))
    }
}

/// The name and the recipe of each puzzle that the study in an output folder has made so far,
/// but for those that no recipe makes alone.
pub fn puzzles_in(folder: &Path) -> Result<Vec<(String, Recipe)>> {
    let study = Study::open(folder)?;
    if study.is_dataset() {
        return Ok(Vec::new());
    }
    let (stored, design) = (Stored::open(folder)?, &study.design);
    let (mut rows, mut puzzles) = (RowReader::new(&study, stored.rows()), Vec::new());
    for number in stored.shard.numbers(design) {
        let Some(runs) = rows.next(number)? else { break };
        let (trial, variant) = design.locate(number);
        let recipe = match (variant.recipe.clone().seed(design.seeds.of(trial)), &design.seeds) {
            _ if variant.ends != Ends::UNMOVED
                || runs[0][design.outcome()] != OUTCOMES[0].into() =>
            {
                continue;
            }
            (recipe, Seeds::Own { .. }) => recipe,
            (Recipe::Field(field), _) if !field.solvable => {
                Recipe::Field(field).with("trial", trial)?
            }
            _ => continue,
        };
        puzzles.push((variant.name.clone(), recipe));
    }
    Ok(puzzles)
}

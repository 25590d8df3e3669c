//! What a book says: the user's words where there are any, and else those of its language.

use daedal::{Error, Result};
use daedal_draw::Typesetter;
use daedal_maze::trail::TrailRule;
use daedal_maze::{Layout, RoutePuzzle};

use super::canvas::{INK, bold, refusal};
use crate::content::Content;
use crate::entries::Entry;
use crate::plan::{in_part, require};
use crate::{Plan, PuzzleOptions};

const LONGEST_NAME: usize = 60;

/// `words` with a single space for each run of spaces, tabs and line ends.
pub fn one_line(words: &str) -> String {
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `words` with each line tidied by [`one_line`].
pub fn lines(words: &str) -> String {
    words.trim().lines().map(one_line).collect::<Vec<_>>().join("\n")
}

impl Plan {
    pub(crate) fn answers_title(&self) -> &str {
        self.book.answers_title.as_deref().unwrap_or(self.book.language.wording().answers)
    }

    pub(crate) fn name_label(&self) -> &str {
        self.book.name_label.as_deref().unwrap_or(self.book.language.wording().name)
    }

    /// Refuses, before any work, words that are too long or would print as empty boxes.
    pub(crate) fn check_words(&self, typesetter: &Typesetter) -> Result<()> {
        let check = |key: &str, words: Option<&str>, most: usize| {
            let words = one_line(words.unwrap_or_default());
            require(
                words.chars().count() <= most,
                &format!("{key} may have at most {most} characters"),
            )?;
            let set = typesetter.set(&words, bold(10.0, INK), f64::INFINITY);
            set.map(drop).map_err(|error| in_part(key, refusal(error)))
        };
        let check_options = |options: &PuzzleOptions| {
            check("`caption`", options.caption.as_deref(), 120)?;
            check("`instructions`", options.instructions.as_deref(), 600)
        };
        let book = &self.book;
        check("`language`", Some(book.language.wording().answers), usize::MAX)?;
        check("`title`", book.title.as_deref(), 120)?;
        check("`subtitle`", book.subtitle.as_deref(), 200)?;
        check("`author`", book.author.as_deref(), 120)?;
        check("`copyright`", book.copyright.as_deref(), 3000)?;
        check("`blurb`", book.blurb.as_deref(), 1500)?;
        check("`name_label`", book.name_label.as_deref(), 30)?;
        check("`answers_title`", book.answers_title.as_deref(), 40)?;
        check_options(&self.options)?;
        for name in &self.names {
            require(!name.trim().is_empty(), "one of the `names` is empty")?;
            check(&format!("the name {name:?}"), Some(name), LONGEST_NAME)?;
        }
        for (chapter, number) in self.chapters.iter().zip(1..) {
            let outcome = check("its title", chapter.title.as_deref(), 120)
                .and_then(|()| check("its text", chapter.text.as_deref(), 600))
                .and_then(|()| check_options(&chapter.options));
            outcome.map_err(|error: Error| in_part(&format!("chapter {number}"), error))?;
        }
        self.changes.iter().try_for_each(|(number, change)| {
            check_options(&change.options).map_err(|it| in_part(&format!("puzzle {number}"), it))
        })
    }

    /// The instructions for the puzzles of one page, each said once.
    pub(crate) fn instructions(&self, entries: &[Entry]) -> String {
        let mut sentences = Vec::new();
        let several_ends =
            entries.iter().filter_map(|entry| Some(gates(entry.content.puzzle()?.maze().ok()?)));
        let gates = several_ends.reduce(|all, next| if all == next { all } else { [false; 2] });
        for sentence in entries.iter().flat_map(|entry| self.sentences(entry, gates)) {
            if !sentence.is_empty() && !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        sentences.join(" ")
    }

    /// `gates` says whether the mazes of the page have a gap in the wall at the start and the goal.
    fn sentences(&self, entry: &Entry, gates: Option<[bool; 2]>) -> Vec<String> {
        let wording = self.book.language.wording();
        if let Some(own) = &entry.options.instructions {
            return vec![one_line(own)];
        }
        let graded = match &entry.content {
            Content::Graded(graded) => graded,
            Content::Trail(trail, _) => {
                let rule = match trail.rule() {
                    TrailRule::Multiples(factor) => {
                        wording.multiples.replace("{}", &factor.to_string())
                    }
                    TrailRule::CountBy(step) => wording.count_by.replace("{}", &step.to_string()),
                    TrailRule::Word(word) => wording.spell.replace("{}", word),
                    _ => trail.instruction(),
                };
                return vec![rule, wording.no_diagonals.into()];
            }
        };
        let Ok(maze) = graded.puzzle.maze() else { return vec![wording.coil_rules.into()] };
        let has_goal_picture = entry.style.goal_picture.is_some() || entry.style.marks;
        let way = match gates {
            Some([true, true]) => wording.arrow_to_arrow,
            Some([true, false]) if !has_goal_picture => wording.to_star,
            _ => wording.start_to_finish,
        };
        let is_woven = maze.is_woven();
        [way].into_iter().chain(is_woven.then_some(wording.bridges)).map(String::from).collect()
    }
}

/// Whether the start and the goal lie at gaps in the outer wall.
fn gates(maze: &RoutePuzzle) -> [bool; 2] {
    let Ok(ends) = maze.ends() else { return [false; 2] };
    [ends.start, ends.goals[0]].map(|end| match &maze.layout {
        Layout::Cells(cells) => cells.gates().iter().any(|gate| gate.node == end),
        Layout::Grid(picture) => picture.point(end).y % 2 == 0,
    })
}

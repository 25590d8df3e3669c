//! Picking the puzzles of a plan.

use std::collections::{BTreeMap, HashSet};

use daedal::{Error, Puzzle, Recipe, Result};
use daedal_draw::{Style, xy};
use daedal_grid::{Control, Seed};
use daedal_maze::make::MazeRecipe;
use daedal_maze::tiling::{Mask, Shape};

use crate::chapters::Section;
use crate::content::Content;
use crate::grading::{self, by_level, by_size, replace};
use crate::look::{Figure, Purpose};
use crate::parallel::try_map;
use crate::plan::{file, in_part, is_rows, require};
use crate::sheet::Sheet;
use crate::sizes::{Sizes, sized};
use crate::{
    Files, Graded, Language, Level, Levels, Plan, PuzzleChange, PuzzleOptions, Subject, look,
};

const MOST_EXAMPLES_TRIED: usize = 100;

/// One numbered puzzle.
#[derive(Clone, Debug)]
pub struct Entry {
    pub number: usize,
    /// The index of its chapter.
    pub section: usize,
    /// From 1 to 5, by its place in its chapter.
    pub stars: usize,
    pub content: Content,
    /// With those of its chapter and of the book.
    pub options: PuzzleOptions,
    pub style: Style,
}

/// What picking needs to know of a book.
pub struct Picker<'a> {
    plan: &'a Plan,
    sheet: Sheet,
    files: &'a Files,
    masks: BTreeMap<&'a str, Mask>,
    control: &'a Control,
}

impl<'a> Picker<'a> {
    pub fn new(
        plan: &'a Plan,
        sheet: Sheet,
        files: &'a Files,
        control: &'a Control,
    ) -> Result<Self> {
        let chapters = plan.chapters.iter().map(|chapter| &chapter.options);
        let all =
            chapters.chain(plan.changes.values().map(|it| &it.options)).chain([&plan.options]);
        let read = |name: &'a str| {
            let mask = match is_rows(name) {
                true => Vec::from_iter(name.split('/').map(String::from))
                    .try_into()
                    .map_err(Error::option),
                false => daedal::read_mask(file(files, name)?).map_err(|it| it.in_file(name)),
            };
            Ok((name, mask?))
        };
        let masks = all.filter_map(|options| options.mask.as_deref()).map(read);
        Ok(Self { plan, sheet, files, masks: masks.collect::<Result<_>>()?, control })
    }

    /// Every puzzle of the book, solved.
    pub fn entries(&self, sections: &[Section], styles: &[Style]) -> Result<Vec<Entry>> {
        let total: usize = sections.iter().map(|section| section.count).sum();
        if let Some(number) = self.plan.changes.keys().find(|it| !(1..=total).contains(it)) {
            return Err(no_such_puzzle(*number, total));
        }
        check_subjects(&self.plan.options, sections)?;
        let in_chapter = |index: usize, error| match self.plan.chapters.is_empty() {
            true => error,
            false => in_part(&format!("chapter {}", index + 1), error),
        };
        // Every chapter is checked before any is picked.
        let sizes = sections.iter().enumerate().map(|(index, section)| {
            self.sizes_in(section).map_err(|error| in_chapter(index, error))
        });
        let sizes: Vec<_> = sizes.collect::<Result<_>>()?;

        let mut entries: Vec<Entry> = Vec::with_capacity(total);
        let mut seen = HashSet::new();
        for (index, (section, sizes)) in sections.iter().zip(sizes).enumerate() {
            let report =
                |done| self.control.report("puzzles", (entries.len() + done) as u64, total as u64);
            let picked = self.chapter(section, &sizes, &mut seen, report);
            for (place, content) in
                picked.map_err(|it| in_chapter(index, it))?.into_iter().enumerate()
            {
                entries.push(Entry {
                    number: entries.len() + 1,
                    section: index,
                    stars: 1 + place * usize::from(Level::COUNT) / section.count,
                    content,
                    options: section.options.clone(),
                    style: styles[index].clone(),
                });
            }
        }
        for (&number, change) in &self.plan.changes {
            let outcome = self.change(&mut entries[number - 1], change, &seen);
            outcome.map_err(|error| in_part(&format!("puzzle {number}"), error))?;
        }
        Ok(entries)
    }

    /// The sizes of each of a chapter's subjects.
    fn sizes_in(&self, section: &Section) -> Result<Vec<Vec<Recipe>>> {
        let options = &section.options;
        let rule = "a chapter with several shapes needs a `level`, such as \"1-3\"";
        require(options.level.is_some() || options.subjects().len() == 1, rule)?;
        options.subjects().iter().map(|&subject| self.sizes(options, subject)).collect()
    }

    fn chapter(
        &self,
        section: &Section,
        sizes: &[Vec<Recipe>],
        seen: &mut HashSet<Puzzle>,
        report: impl Fn(usize),
    ) -> Result<Vec<Content>> {
        let Section { count, stream, options, .. } = section;
        let subjects = options.subjects();
        let control = &self.control.muted();
        if options.level.is_none() && subjects != [Subject::Trail] {
            let mut picked = by_size::chapter(&sizes[0], *count, stream, control, report)?;
            replace::trivial_mazes(&mut picked, stream, control)?;
            seen.extend(picked.iter().map(|graded| graded.puzzle.clone()));
            return try_map(picked, |graded| Ok(graded.solved()?.into()));
        }
        report(0);
        let pick = |place: usize, seen: &HashSet<Puzzle>| {
            let turn = place % subjects.len();
            let aim = options.level.unwrap_or(Levels::ALL).aim(place, *count);
            let stream = format!("{stream} level {place}");
            if subjects[turn] == Subject::Trail {
                return Content::trail(options, aim.level, &stream);
            }
            let is_new = |puzzle: &Puzzle| !seen.contains(puzzle);
            Ok(by_level::exact(&sizes[turn], aim, &stream, is_new, control)?.solved()?.into())
        };
        // If the hardest puzzle cannot be had, the others need not be tried.
        let last = pick(count - 1, seen)?;
        let mut picked = try_map(0..count - 1, |place| pick(place, seen))?;
        picked.push(last);
        for (place, content) in picked.iter_mut().enumerate() {
            if content.puzzle().is_some_and(|puzzle| seen.contains(puzzle)) {
                *content = pick(place, seen)?;
            }
            seen.extend(content.puzzle().cloned());
        }
        match subjects {
            [Subject::Coil] => picked.sort_by_key(|content| content.effort() as u64),
            [_] => picked.sort_by_key(|content| (content.level(), content.steps())),
            _ => {}
        }
        Ok(picked)
    }

    fn change(
        &self,
        entry: &mut Entry,
        change: &PuzzleChange,
        seen: &HashSet<Puzzle>,
    ) -> Result<()> {
        let control = &self.control.muted();
        let own = &change.options;
        require(own.subjects().len() == 1, "one puzzle has one `shape`")?;
        let names_subject = own.shape.is_some() || own.has_trail_rule();
        let subject = if names_subject { own.subjects()[0] } else { entry.content.subject() };
        entry.options = own.within(&entry.options);
        entry.style = look::style(&entry.options, self.files)?;
        if let Some(recipe) = &change.recipe {
            require(Subject::of(recipe).is_some(), "a book holds only mazes and Coil boards")?;
            require(!own.decides_puzzle(), "beside a `recipe`, only its look may be set")?;
            entry.options.mask = None;
            entry.content = Graded::exactly(recipe, control)?.into();
        } else if own.decides_puzzle() {
            let levels = own.level.unwrap_or(entry.content.level().into());
            let sizes = self.sizes(&entry.options.clone().level(levels), subject)?;
            let aim = levels.aim(0, 1);
            let stream = format!("{} puzzle {}", self.plan.book.seed, entry.number);
            let is_new = |puzzle: &Puzzle| !seen.contains(puzzle);
            let pick = if own.level.is_some() { by_level::exact } else { by_level::nearest };
            entry.content = match subject {
                Subject::Trail => Content::trail(&entry.options, aim.level, &stream)?,
                _ => pick(&sizes, aim, &stream, is_new, control)?.solved()?.into(),
            };
        }
        if let Some(seed) = &change.seed {
            entry.content = entry.content.with_seed(seed, control)?;
        }
        Ok(())
    }

    /// A solved puzzle that shows what a chapter holds, and is none of `entries`. A chapter's
    /// opening page has a smaller one than a cover.
    pub fn example(
        &self,
        section: &Section,
        is_for_cover: bool,
        entries: &[Entry],
    ) -> Result<Content> {
        let stream = format!("{} example", section.stream);
        let Some(template) = self.template(&section.options, section.options.subjects()[0]) else {
            return Content::trail(&section.options, Level::new(2)?, &stream);
        };
        let sizes = match &template {
            Recipe::Maze(maze) if maze.has_figure() => [16, 22],
            Recipe::Maze(maze) if maze.shape == Shape::Circle => [10, 14],
            Recipe::Maze(_) => [9, 12],
            _ => [6, 7],
        };
        // With its pictures, the example is about as high as it is wide.
        let subject = section.options.subjects()[0];
        let room = look::room_for_board(&section.options, subject, xy(1.0, 1.0));
        let size = (sizes[usize::from(is_for_cover)] as f64 * room.y).round() as usize;
        let recipe = sized(&template, size, room);
        let is_new =
            |new: &Graded| entries.iter().all(|it| it.content.puzzle() != Some(&new.puzzle));
        let mut example = None;
        for attempt in 0..MOST_EXAMPLES_TRIED {
            let seed = Seed::text(&format!("{stream} {attempt}"));
            let new = grading::graded(&recipe.clone().seed(seed), &self.control.muted())?;
            example = new.filter(is_new).or(example);
            if example.as_ref().is_some_and(|example| !example.is_trivial) {
                break;
            }
        }
        let none = || Error::not_found("found no example that is not in the book; add `no_cover`");
        Ok(example.ok_or_else(none)?.solved()?.into())
    }

    /// The recipe that lacks only a size and a seed. A number or word maze has none.
    fn template(&self, options: &PuzzleOptions, subject: Subject) -> Option<Recipe> {
        let mask = options.mask.as_deref().map(|name| self.masks[name].clone());
        match subject {
            Subject::Maze(shape) => Some(Recipe::Maze(options.maze(shape).mask(mask))),
            Subject::Coil => Some(Recipe::coil()),
            Subject::Trail => None,
        }
    }

    fn sizes(&self, options: &PuzzleOptions, subject: Subject) -> Result<Vec<Recipe>> {
        let Some(template) = self.template(options, subject) else { return Ok(Vec::new()) };
        let min_corridor = self.plan.book.min_corridor.points();
        let slot = self.sheet.room(options.measured_instructions(subject));
        let sizes = Sizes {
            template,
            room: look::room_for_board(options, subject, slot),
            least_pitch: min_corridor / look::clear_share(options, subject),
            min_corridor,
            min_size: options.min_size,
            max_size: options.max_size,
        };
        let mut recipes = sizes.recipes(options.level.is_some())?;
        // The room for end pictures was an estimate, so the largest sizes are tried on the page.
        if sizes.room != slot && options.max_size.is_none() {
            let style = &look::style(options, self.files)?;
            while let [_, .., largest] = &recipes[..] {
                let figure = Figure {
                    content: &Graded::exactly(largest, &self.control.muted())?.into(),
                    options,
                    style,
                    purpose: Purpose::Puzzle,
                    is_black: false,
                    min_corridor,
                    is_unbounded: false,
                };
                if figure.corridor(slot)? >= min_corridor {
                    break;
                }
                recipes.pop();
            }
        }
        Ok(recipes)
    }
}

/// Refuses settings of the book that none of its puzzles could use.
fn check_subjects(options: &PuzzleOptions, sections: &[Section]) -> Result<()> {
    let subjects = || sections.iter().flat_map(|section| section.options.subjects());
    let is_for_mazes =
        options.mask.is_some() || options.maze(Shape::Square) != MazeRecipe::default();
    require(
        !is_for_mazes || subjects().any(|subject| matches!(subject, Subject::Maze(_))),
        "settings such as `algorithm`, `braid` and `mask` are for mazes, and this book has none",
    )?;
    require(
        !options.has_trail_rule() || subjects().any(|&subject| subject == Subject::Trail),
        "`multiples`, `count_by` and `word` are for the `shape` trail, and this book has none",
    )
}

impl PuzzleOptions {
    /// The words that room is kept for. The usual ones are measured in English, so that the choice
    /// of language changes no puzzle.
    pub(crate) fn measured_instructions(&self, subject: Subject) -> &str {
        let english = Language::English.wording();
        let usual = match subject {
            Subject::Maze(Shape::Circle) => english.to_star,
            Subject::Maze(_) | Subject::Trail => english.arrow_to_arrow,
            Subject::Coil => english.coil_rules,
        };
        self.instructions.as_deref().unwrap_or(usual)
    }
}

pub fn no_such_puzzle(number: usize, count: usize) -> Error {
    Error::option(format!("there is no puzzle {number}; the book has puzzles 1 to {count}"))
}

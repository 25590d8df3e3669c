//! Writes `page/data-types.ts`, the types against which the page's scripts are checked.

use std::collections::BTreeMap;
use std::{env, fs};

use daedal::Puzzle;
use ts_rs::{Config, TS, TypeVisitor};

use crate::board::{Passages, Record};
use crate::index::Index;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/page/data-types.ts");
const UPDATE: &str = "UPDATE_TYPES=1 cargo test -p daedal-explorer";

/// The declaration of each type that was visited and of all that it holds, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        // Numbers, strings and lists have no path, and need no declaration.
        if T::output_path().is_some() && !self.0.contains_key(&T::ident(&config)) {
            let docs = T::docs().unwrap_or_default();
            self.0.insert(T::ident(&config), format!("{docs}export {}\n", T::decl(&config)));
            T::visit_dependencies(self);
        }
    }
}

/// The measures belong to other crates, so TypeScript infers their type from those of real
/// puzzles. Each optional field is null in one sample and has a value in another.
fn inferred(name: &str, puzzles: [&str; 2]) -> String {
    let [one, other] = puzzles.map(|text| text.parse::<Puzzle>().unwrap().stats().to_string());
    format!("const {name}Samples = [\n  {one},\n  {other},\n];\n")
        + &format!("export type {name} = (typeof {name}Samples)[number];\n")
}

#[test]
fn the_page_has_the_types_of_the_data_that_is_written() {
    let mut declarations = Declarations::default();
    declarations.visit::<Index>();
    declarations.visit::<Record>();
    declarations.visit::<Passages>();
    let mut sections = vec![format!("// Made from the Rust types by `{UPDATE}`. Do not edit.\n")];
    sections.extend(declarations.0.into_values());
    sections.push(inferred("Geometry", ["x=2&y=2&board=X...", "x=1&y=1&board=X"]));
    sections.push(inferred("MazeStats", ["S.G\n...\n", "SXG\n.X.\n"]));
    let types = sections.join("\n").replace(" \n", "\n");

    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(FILE, &types).unwrap();
    }
    let stored = fs::read_to_string(FILE).unwrap().replace("\r\n", "\n");
    assert!(stored == types, "{FILE} is out of date; run {UPDATE}");
}

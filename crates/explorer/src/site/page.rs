//! The page itself, which is part of the program.

use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};

use crate::script::short_hash;

const HTML: &str = include_str!("../../page/index.html");
const LOADER: &str = include_str!("../../page/loader.js");
static MODULES: Dir = include_dir!("$CARGO_MANIFEST_DIR/page/script");
/// In the order of the cascade.
const STYLES: [&str; 5] = [
    include_str!("../../page/style/base.css"),
    include_str!("../../page/style/layout.css"),
    include_str!("../../page/style/viewer.css"),
    include_str!("../../page/style/play.css"),
    include_str!("../../page/style/tabs.css"),
];

/// The last line of the front page begins so, and goes on with a hash of all that is above it.
const SIGNATURE: &str = "<!-- Written by daedal explore, which will not replace it once edited. ";
/// The hash of the front page of the first sites, which was always the same and had no signature.
const FIRST_PAGE_HASH: &str = "a2ee92e5dc96";

/// The front page. The addresses in it carry `version`, so that a cache never serves old files.
pub fn html(version: &str) -> String {
    let body = with_plain_line_ends(HTML).replace("{{version}}", version);
    format!("{body}{SIGNATURE}{} -->\n", short_hash(&body))
}

/// Whether a front page is just as some build wrote it.
pub fn is_untouched(html: &str) -> bool {
    let html = with_plain_line_ends(html);
    match html.split_once(SIGNATURE) {
        Some((body, rest)) => rest.trim_end() == format!("{} -->", short_hash(body)),
        None => short_hash(&html) == FIRST_PAGE_HASH,
    }
}

/// Version control may change the line ends of a site, which is no edit by its owner.
fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n")
}

pub fn style() -> String {
    STYLES.join("\n")
}

/// The text of every module, and the loader that hands them to the browser to link and run.
pub fn script() -> String {
    let mut sources = BTreeMap::new();
    let mut folders = vec![&MODULES];
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        for file in folder.files() {
            let path = file.path().to_string_lossy().replace('\\', "/");
            if path.ends_with(".js") {
                sources.insert(path, String::from_utf8_lossy(file.contents()));
            }
        }
    }
    let sources = serde_json::to_string_pretty(&sources).expect("the keys are text");
    format!("{LOADER}\nrunModules({sources});\n")
}

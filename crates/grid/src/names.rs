//! Looking up a row of a table of algorithms by the name a user typed.

use std::fmt;

/// A name that is in no row of its table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName {
    /// What the table lists, such as `algorithm`.
    pub what: &'static str,
    /// The name that the user typed.
    pub given: String,
    /// Every name in the table.
    pub known: Vec<String>,
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "unknown {} `{}`; ", self.what, self.given)?;
        match nearest(&self.given, self.known.iter().map(String::as_str)) {
            Some(name) => write!(f, "did you mean `{name}`?"),
            None => write!(f, "choose from {}", self.known.join(", ")),
        }
    }
}

impl std::error::Error for UnknownName {}

/// Finds the row called `given`, forgiving letter case and `_` for `-`.
pub fn find<'a, Row>(
    what: &'static str,
    given: &str,
    rows: &'a [Row],
    name: impl Fn(&Row) -> &str,
) -> Result<&'a Row, UnknownName> {
    let exact = rows.iter().find(|row| name(row) == given);
    exact.or_else(|| rows.iter().find(|row| plain(name(row)) == plain(given))).ok_or_else(|| {
        let known = rows.iter().map(|row| name(row).to_owned()).collect();
        UnknownName { what, given: given.to_owned(), known }
    })
}

/// The known name most like `given`, if any is close enough to be what was meant.
pub fn nearest<'a>(given: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let likeness = |name| strsim::jaro_winkler(&plain(given), &plain(name));
    let best = known.into_iter().min_by(|a, b| likeness(b).total_cmp(&likeness(a)));
    best.filter(|name| likeness(name) > 0.75)
}

fn plain(name: &str) -> String {
    name.trim().to_lowercase().replace('_', "-")
}

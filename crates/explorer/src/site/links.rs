//! Keeping old links alive.
//!
//! A board's id comes from its path, so it changes if the file moves or the site is built from
//! another working folder. The first sites had ids of another kind: see [`first_ids`]. Each entry
//! of the index therefore lists its former ids, and the page accepts those too.

use std::collections::{HashMap, HashSet};

use crate::index::Entry;
use crate::script::short_hash;

/// A board of the site that is being built.
pub struct Board {
    pub entry: Entry,
    /// The id that the first release would give it, from the same command.
    pub first_id: String,
}

/// The ids that the first release gave to boards with these names. Boards that shared a name were
/// numbered in the order found.
pub fn first_ids<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut seen: HashMap<&str, usize> = HashMap::new();
    let id = |name| {
        let count = seen.entry(name).or_default();
        *count += 1;
        short_hash(&format!("{name}\n{}", *count - 1))
    };
    names.map(id).collect()
}

/// The entries of `boards`, each with the ids that it had in the `published` index. A board that
/// was not in that index answers to its first id, unless that has stood for another board.
pub fn with_former_ids(mut boards: Vec<Board>, published: &[Entry]) -> Vec<Entry> {
    let predecessors = predecessors(&boards, published);
    let inherited = predecessors.iter().flatten().map(|old| &old.id);
    let taken: HashSet<&String> =
        published.iter().flat_map(|old| &old.former_ids).chain(inherited).collect();
    for (Board { entry, first_id }, predecessor) in boards.iter_mut().zip(&predecessors) {
        entry.former_ids = match predecessor {
            Some(old) => old.former_ids.iter().chain([&old.id]).cloned().collect(),
            None if taken.contains(first_id) => Vec::new(),
            None => vec![first_id.clone()],
        };
        entry.former_ids.retain(|id| *id != entry.id);
    }
    boards.into_iter().map(|board| board.entry).collect()
}

/// The published entry of each board: that with its id, or else one that looks the same and
/// whose own id is gone.
fn predecessors<'a>(boards: &[Board], published: &'a [Entry]) -> Vec<Option<&'a Entry>> {
    let mut unclaimed: HashMap<&str, &Entry> =
        published.iter().map(|old| (old.id.as_str(), old)).collect();
    let mut found: Vec<Option<&Entry>> =
        boards.iter().map(|board| unclaimed.remove(board.entry.id.as_str())).collect();

    let mut newcomers: HashMap<String, Vec<usize>> = HashMap::new();
    for place in (0..boards.len()).filter(|&place| found[place].is_none()) {
        newcomers.entry(likeness(&boards[place].entry)).or_default().push(place);
    }
    for old in published.iter().filter(|old| unclaimed.contains_key(old.id.as_str())) {
        let Some(candidates) = newcomers.get_mut(&likeness(old)) else { continue };
        // Among copies of one board, prefer that from the same source, then that with the same id.
        let distance = |&at: &usize| {
            let Board { entry, first_id } = &boards[candidates[at]];
            (entry.filing.source != old.filing.source, *first_id != old.id)
        };
        if let Some(nearest) = (0..candidates.len()).min_by_key(distance) {
            found[candidates.remove(nearest)] = Some(old);
        }
    }
    found
}

/// What two entries of one board have in common, wherever its file lies.
fn likeness(entry: &Entry) -> String {
    format!("{}\n{}\n{:?}", entry.filing.own_title(), entry.filing.size, entry.values)
}

//! Weaving a perfect maze of squares, so that passages cross over and under each other.

use daedal_grid::{Control, Direction, Limit, Node, PythonRandom, Random};

use crate::carve::Sets;
use crate::tiling::{Side, Tiling};
use crate::{Cells, Graph, Way};

/// A perfect maze with a crossing at a `share` of the places that have room for one, and otherwise
/// as many of the passages of `plain` as can stay.
///
/// This is Kruskal's algorithm, given the crossings first, then the old passages, then the walls.
pub(super) fn weave(
    plain: &Cells,
    share: f64,
    random: &mut PythonRandom,
    control: &Control,
) -> Result<Cells, Limit> {
    let tiling = plain.tiling();
    let mut places = places_for_crossings(plain, random)?;
    places.truncate((places.len() as f64 * share).ceil() as usize);
    control.check()?;

    let mut woven = Cells::closed(tiling.clone());
    let mut joined = Sets::try_new(tiling.node_count())?;
    for &node in &places {
        join_across(tiling, node, &mut joined);
        woven.add_crossing(node, random.pick(&[Direction::East, Direction::South]));
    }
    let onward = [Direction::East as Way, Direction::South as Way];
    let sides = tiling.nodes().flat_map(|node| onward.map(|way| Side { node, way }));
    let mut sides: Vec<_> =
        sides.filter(|side| woven.inner_walls(side.node).has(side.way)).collect();
    random.shuffle(&mut sides);
    for was_open in [true, false] {
        control.check()?;
        for &Side { node, way } in &sides {
            if plain.exits(node).has(way) == was_open && joined.join(node, tiling.step(node, way)) {
                woven.open(node, way);
            }
        }
    }
    Ok(woven)
}

/// As many cells as can all be crossings, with no two side by side and no loop among them.
///
/// Straight corridors come first, since a tunnel beneath one changes the maze least.
fn places_for_crossings(plain: &Cells, random: &mut PythonRandom) -> Result<Vec<Node>, Limit> {
    let tiling = plain.tiling();
    let neighbours = |node| tiling.exits(node).map(move |way| tiling.step(node, way));
    // With all eight cells round each crossing, the rim is one ring that every passage can reach.
    let is_inland = |&node: &Node| {
        let has_next_corner = |way| tiling.exits(tiling.step(node, way)).has((way + 1) % 4);
        tiling.exits(node).len() == 4 && (0..4).all(has_next_corner)
    };
    let mut places: Vec<Node> = tiling.nodes().filter(is_inland).collect();
    random.shuffle(&mut places);
    places.sort_by_key(|&node| !matches!(plain.exits(node).0, 0b0101 | 0b1010));

    let mut joined = Sets::try_new(tiling.node_count())?;
    let mut is_crossing = vec![false; tiling.node_count()];
    places.retain(|&node| {
        let [north, east, south, west] =
            [0, 1, 2, 3].map(|way| joined.head(tiling.step(node, way)));
        let closes_loop = north == south
            || east == west
            || [north, south] == [east, west]
            || [north, south] == [west, east];
        is_crossing[node] = !closes_loop && !neighbours(node).any(|next| is_crossing[next]);
        if is_crossing[node] {
            join_across(tiling, node, &mut joined);
        }
        is_crossing[node]
    });
    Ok(places)
}

/// Joins the cells that face each other across a crossing.
fn join_across(tiling: &Tiling, crossing: Node, joined: &mut Sets) {
    for way in [0, 1] {
        joined.join(tiling.step(crossing, way), tiling.step(crossing, way + 2));
    }
}

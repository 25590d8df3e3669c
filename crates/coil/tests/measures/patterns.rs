//! Motifs, chambers and room signatures.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use daedal_coil::structure::{self, ChamberLevel, Conclusion, Motifs, Signatures, Structure};
use daedal_grid::{Control, FastRandom, Grid, Point, Random};

use crate::plain_structure::{Cells, components, corners, square};
use crate::{board, oracle};

fn signatures(board: &Grid) -> Signatures {
    let control = Control::default();
    Structure::of(board, &control).unwrap().signatures(true, &control).unwrap()
}

fn entropy(codes: &[u32]) -> (Option<f64>, BTreeMap<u32, u64>) {
    let mut counts = BTreeMap::new();
    codes.iter().for_each(|&code| *counts.entry(code).or_default() += 1);
    let shares = counts.values().map(|&count| count as f64 / codes.len() as f64);
    ((!codes.is_empty()).then(|| shares.map(|share| -share * share.log2()).sum()), counts)
}

#[test]
fn motifs_equal_a_window_by_window_count() {
    let mut random = FastRandom::new(&12.into());
    let wide = Grid::from_fn(133, 9, |_| random.below(10) < 8).unwrap();
    for board in oracle::random_boards(14, 12).take(60).chain([wide]) {
        for motifs in Motifs::of(&board, &Control::default()).unwrap() {
            let side = motifs.side;
            let code = |window: &Grid| {
                window.open_points().map(|at| 1 << (side * at.y + at.x)).sum::<u32>()
            };
            let mut windows = 0;
            let mut plain = Vec::new();
            let mut least = Vec::new();
            for corner in square(Point::default(), board.width().max(board.height())) {
                if !board.contains(Point::new(corner.x + side - 1, corner.y + side - 1)) {
                    continue;
                }
                let shown = |at: Point| board.is_open(Point::new(corner.x + at.x, corner.y + at.y));
                let window = Grid::from_fn(side, side, shown).unwrap();
                windows += 1;
                if !window.count_open().is_multiple_of(side * side) {
                    plain.push(code(&window));
                    least.extend((0..8).map(|turn| code(&window.oriented(turn))).min());
                }
            }
            let (bits, _) = entropy(&plain);
            let (least_bits, counts) = entropy(&least);
            for (found, expected) in
                [(motifs.entropy_bits, bits), (motifs.canonical_entropy_bits, least_bits)]
            {
                assert!(
                    (found.unwrap_or(-1.0) - expected.unwrap_or(-1.0)).abs() < 1e-9,
                    "{board:?}"
                );
            }
            assert_eq!((motifs.windows, motifs.distinct), (windows, counts.len()));
            let uniform = (windows - plain.len() as u64) as f64 / windows as f64;
            assert_eq!(motifs.uniform_fraction, (windows > 0).then_some(uniform));
            let mut ranked = Vec::from_iter(counts);
            ranked.sort_by_key(|&(_, count)| Reverse(count));
            assert!(motifs.top.iter().map(|m| (m.code, m.count)).eq(ranked.into_iter().take(8)));
            assert!(motifs.top.iter().all(|motif| code(&crate::board(&motif.rows)) == motif.code));
        }
    }
}

#[test]
fn chambers_equal_their_definition() {
    for board in oracle::random_boards(24, 13).take(120) {
        let level = |side| {
            let chambers = components(&corners(&board, side));
            let next = components(&corners(&board, side + 1));
            let children =
                |parent: &Cells| next.iter().filter(|child| child.is_subset(parent)).count();
            let covered: Cells =
                chambers.iter().flatten().flat_map(|&at| square(at, side)).collect();
            ChamberLevel {
                side,
                chambers: chambers.len(),
                covered_fraction: covered.len() as f64 / board.count_open() as f64,
                splits: chambers.iter().filter(|chamber| children(chamber) > 1).count(),
                peaks: chambers.iter().filter(|chamber| children(chamber) == 0).count(),
            }
        };
        let expected: Vec<_> = (1..).map(level).take_while(|level| level.chambers > 0).collect();
        assert_eq!(
            structure::chambers(&board, &Control::default()).unwrap(),
            expected,
            "{board:?}"
        );
    }
}

#[test]
fn signatures_of_a_corridor_are_counted_by_hand() {
    let found = signatures(&board("..."));
    let shapes: Vec<_> =
        found.shapes.iter().map(|s| (&s.shape[..], s.count, s.alternatives)).collect();
    // An end cell is the start or the finish. The middle one can also be crossed either way.
    assert_eq!(shapes, [("XXX/X.X/XoX", 2, 2), ("XXX/o.o/XXX", 1, 6)]);
    assert_eq!((found.regions, found.forced_ports, found.covered_fraction), (3, 2, Some(1.0)));
}

#[test]
fn a_board_that_is_one_small_room_is_refuted_exactly_when_it_has_no_solution() {
    let mut refuted = 0;
    for board in oracle::all_boards(4, 4).filter(|board| board.count_open() > 11) {
        let structure = Structure::of(&board, &Control::default()).unwrap();
        if structure.summary().room_count == 1 {
            let is_refuted = signatures(&board).status == Conclusion::Unsolvable;
            assert_eq!(is_refuted, oracle::count(&board) == 0, "{board:?}");
            refuted += u32::from(is_refuted);
        }
    }
    assert!(refuted > 0);
}

#[test]
fn signatures_do_not_depend_on_orientation() {
    for board in oracle::random_boards(12, 14).take(100) {
        let figures = |turn| {
            let found = signatures(&board.oriented(turn));
            let shapes =
                found.shapes.into_iter().map(|s| (s.shape, s.count, s.alternatives, s.states));
            (found.forced_ports, found.excluded_ports, found.too_large, Vec::from_iter(shapes))
        };
        (1..8).for_each(|turn| assert_eq!(figures(turn), figures(0), "{board:?}"));
    }
}

#[test]
fn a_large_region_is_marked_and_not_enumerated() {
    let found = signatures(&board("...../...../...../....."));
    assert_eq!((found.regions, found.too_large, found.states), (2, 2, 0));
}

//! The cells worth starting from.

use daedal_grid::{Grid, Point};

use super::StartOrder;
use crate::bits::{by_degree, ones, words_of};

/// How many starts there are, and the starts in order.
///
/// A dead end can only be an end of the path. So with two of them no other cell can be the
/// start, and with three there is none.
pub fn starts(board: &Grid, order: StartOrder) -> (usize, impl Iterator<Item = Point>) {
    let words = words_of(board, 0..board.height());
    let dead_ends: usize =
        words.clone().map(|index| by_degree(board, index)[1].count_ones() as usize).sum();
    // Each sweep of the board takes the cells of some degrees.
    let others: &[&[usize]] = match order {
        StartOrder::Natural | StartOrder::Reverse => &[&[0, 2, 3, 4]],
        StartOrder::LowDegree => &[&[0], &[2], &[3], &[4]],
        StartOrder::HighDegree => &[&[4], &[3], &[2], &[0]],
    };
    let (count, sweeps) = match dead_ends {
        0 | 1 => (board.count_open(), [&[&[1][..]], others].concat()),
        2 => (2, vec![&[1][..]]),
        _ => (0, Vec::new()),
    };
    let backwards = order == StartOrder::Reverse;
    let nodes = sweeps.into_iter().flat_map(move |degrees| {
        let mirror = words.start + words.end - 1;
        words.clone().flat_map(move |index| {
            let index = if backwards { mirror - index } else { index };
            let cells = by_degree(board, index);
            let taken = degrees.iter().fold(0, |taken, &degree| taken | cells[degree]);
            let (taken, flip) = if backwards { (taken.reverse_bits(), 63) } else { (taken, 0) };
            ones(taken).map(move |bit| index * 64 + (bit ^ flip))
        })
    });
    (count, nodes.map(|node| board.point(node)))
}

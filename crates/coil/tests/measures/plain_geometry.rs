//! Geometry the obvious way, a cell at a time: the judge of the tests and the benchmark's baseline.

use std::collections::BTreeMap;

use daedal_grid::{Grid, Point};
use serde_json::{Value, json};

/// The same record as `Geometry`. JSON turns a division by zero into `null`.
pub fn geometry(board: &Grid) -> Value {
    let width = board.width();
    let height = board.height();
    let is_open = |x, y| board.is_open(Point::new(x, y));
    let is_wall = |x, y| x < width && y < height && !is_open(x, y);
    let mut tiles = vec![[0.0; 2]; width.div_ceil(32) * height.div_ceil(32)];
    let mut rings = vec![[0.0; 2]; width.min(height).div_ceil(2)];
    let mut degrees = [0u64; 5];
    let mut isolated = 0u64;
    let mut alike = [0u64; 3];
    let mut across = 0u64;
    let mut down = 0u64;
    for y in 0..height {
        for x in 0..width {
            let open = is_open(x, y);
            let far_x = width - 1 - x;
            let far_y = height - 1 - y;
            let beside = [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))];
            if open {
                degrees[beside.iter().filter(|&&(x, y)| is_open(x, y)).count()] += 1;
                across += u64::from(is_open(x + 1, y));
                down += u64::from(is_open(x, y + 1));
            } else {
                isolated += u64::from(!beside.iter().any(|&(x, y)| is_wall(x, y)));
            }
            for (alike, (x, y)) in alike.iter_mut().zip([(far_x, y), (x, far_y), (far_x, far_y)]) {
                *alike += u64::from(is_open(x, y) == open);
            }
            let tile = &mut tiles[y / 32 * width.div_ceil(32) + x / 32];
            for part in [tile, &mut rings[x.min(y).min(far_x).min(far_y)]] {
                *part = [part[0] + f64::from(open), part[1] + 1.0];
            }
        }
    }
    let shares = |parts: &[[f64; 2]]| parts.iter().map(|part| part[0] / part[1]).collect();
    let (tiles, rings): (Vec<f64>, Vec<f64>) = (shares(&tiles), shares(&rings));
    let tile_mean = tiles.iter().sum::<f64>() / tiles.len() as f64;
    let tile_spread: f64 = tiles.iter().map(|tile| (tile - tile_mean).powi(2)).sum();
    let cells = (width * height) as f64;
    let open = degrees.iter().sum::<u64>() as f64;
    let occupancy = open / cells;
    let edges = (across + down) as f64;
    let chance = occupancy.powi(2) + (1.0 - occupancy).powi(2);
    let symmetry = |scale: &dyn Fn(f64) -> f64| {
        let [left_right, top_bottom, half_turn] = alike.map(|alike| scale(alike as f64 / cells));
        json!({"left_right": left_right, "top_bottom": top_bottom, "half_turn": half_turn})
    };
    let rows = runs(width, height, is_open);
    let columns = runs(height, width, |y, x| is_open(x, y));
    let open_squares = squares(board, true);
    let wall_squares = squares(board, false);
    let mean = |runs: &Value| runs["mean"].as_f64().unwrap_or(f64::NAN);
    json!({
        "width": width, "height": height, "cells": cells as u64, "open": open as u64,
        "occupancy": occupancy,
        "tile_variance": tile_spread / tiles.len() as f64,
        "tile_min": tiles.iter().copied().reduce(f64::min),
        "tile_max": tiles.iter().copied().reduce(f64::max),
        "horizontal_runs": rows, "vertical_runs": columns,
        "mean_run": (mean(&rows) + mean(&columns)) / 2.0,
        "max_run": rows["max"].as_u64().max(columns["max"].as_u64()),
        "axis_bias": (across as f64 - down as f64) / edges,
        "largest_open_square": open_squares[0], "largest_wall_square": wall_squares[0],
        "open_square_counts": open_squares[1], "wall_square_counts": wall_squares[1],
        "open_square_spectrum": open_squares[2], "wall_square_spectrum": wall_squares[2],
        "isolated_walls": isolated,
        "isolated_wall_fraction": isolated as f64 / (cells - open),
        "degree_counts": degrees,
        "degree_two_fraction": degrees[2] as f64 / open,
        "interface_per_open": (4.0 * open - 2.0 * edges) / open,
        "edge_profile": rings, "edge_contrast": rings[0] - occupancy,
        "symmetry": symmetry(&|raw| (raw - chance) / (1.0 - chance)),
        "symmetry_raw": symmetry(&|raw| raw),
    })
}

fn runs(length: usize, lines: usize, is_open: impl Fn(usize, usize) -> bool) -> Value {
    let mut by_length = vec![0; length + 1];
    for line in 0..lines {
        let mut run = 0;
        for place in 0..=length {
            if is_open(place, line) {
                run += 1;
            } else {
                by_length[std::mem::take(&mut run)] += 1;
            }
        }
    }
    let occurring = by_length.into_iter().enumerate().skip(1).filter(|&(_, runs)| runs > 0);
    let histogram: BTreeMap<usize, usize> = occurring.collect();
    let count: usize = histogram.values().sum();
    let cells: usize = histogram.iter().map(|(length, runs)| length * runs).sum();
    let mean = cells as f64 / count as f64;
    let max = histogram.keys().max().unwrap_or(&0);
    json!({"count": count, "mean": mean, "max": max, "histogram": histogram})
}

/// The largest square of a kind, the counts and the spectrum.
fn squares(board: &Grid, open: bool) -> [Value; 3] {
    let width = board.width();
    let height = board.height();
    let mut above = vec![0; width + 1];
    let mut here = vec![0; width + 1];
    let mut counts = vec![0u64; width + 1];
    let mut largest = 0;
    let mut corner = None;
    for y in 0..height {
        for x in 0..width {
            // The side of the largest square whose bottom-right cell this is.
            let fits = board.is_open(Point::new(x, y)) == open;
            let side = if fits { 1 + here[x].min(above[x]).min(above[x + 1]) } else { 0 };
            here[x + 1] = side;
            counts[side] += 1;
            if side > largest {
                largest = side;
                corner = Some((x + 1 - side, y + 1 - side));
            }
        }
        std::mem::swap(&mut above, &mut here);
    }
    (1..largest).rev().for_each(|side| counts[side] += counts[side + 1]);
    let share = |side| counts[side] as f64 / ((width + 1 - side) * (height + 1 - side)) as f64;
    let (x, y) = corner.unzip();
    let spectrum = (1..=largest).map(share).collect();
    [json!({"side": largest, "x": x, "y": y}), json!(counts[1..=largest]), spectrum]
}

/// Panics unless the two have the same keys and whole numbers, and fractions within 1e-9.
pub fn assert_agree(found: &Value, expected: &Value, place: &str) {
    match (found, expected) {
        (Value::Object(found), Value::Object(expected)) => {
            assert!(found.keys().eq(expected.keys()), "{place}: {found:?}, not {expected:?}");
            for (key, expected) in expected {
                assert_agree(&found[key], expected, &format!("{place} {key}"));
            }
        }
        (Value::Array(found), Value::Array(expected)) => {
            assert_eq!(found.len(), expected.len(), "{place}");
            found.iter().zip(expected).for_each(|(a, b)| assert_agree(a, b, place));
        }
        _ if found.is_f64() && expected.is_f64() => {
            let a = found.as_f64().unwrap();
            let b = expected.as_f64().unwrap();
            assert!((a - b).abs() <= 1e-9 * b.abs().max(1.0), "{place}: {a}, not {b}");
        }
        _ => assert_eq!(found, expected, "{place}"),
    }
}

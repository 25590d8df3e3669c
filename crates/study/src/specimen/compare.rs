//! Comparing a record's measures with fresh ones.

use serde_json::{Map, Value, json};

/// Adds a sentence for each field under `name` that differs. A field that only one side has is no
/// fault, since releases differ in what they measure; a table or a list is one field.
pub fn disagreements(name: &str, recorded: &Value, measured: &Value, problems: &mut Vec<String>) {
    let is_table = |keys: &Map<String, Value>| keys.keys().all(|key| key.parse::<u64>().is_ok());
    match (recorded, measured) {
        (Value::Object(recorded), Value::Object(measured)) if !is_table(measured) => {
            for (key, value) in recorded {
                if let Some(fresh) = measured.get(key) {
                    disagreements(&format!("{name}.{key}"), value, fresh, problems);
                }
            }
        }
        _ if agree(recorded, measured) => {}
        (_, Value::Array(_) | Value::Object(_)) | (Value::Array(_) | Value::Object(_), _) => {
            problems.push(format!("`{name}` in the record differs from the puzzle's"));
        }
        _ => {
            problems.push(format!("`{name}` is {recorded} in the record, but measures {measured}"))
        }
    }
}

fn agree(recorded: &Value, measured: &Value) -> bool {
    match (recorded, measured) {
        (Value::Array(left), Value::Array(right)) => {
            left.len() == right.len() && left.iter().zip(right).all(|(a, b)| agree(a, b))
        }
        (Value::Object(left), Value::Object(right)) => {
            left.len() == right.len()
                && left.keys().all(|key| agree(&recorded[key], &measured[key]))
        }
        _ => match (recorded.as_f64(), measured.as_f64()) {
            (Some(left), Some(right)) if measured.is_f64() => {
                (left - right).abs() <= 1e-9 * right.abs().max(1.0)
            }
            (Some(left), Some(right)) => left == right,
            _ => recorded == measured,
        },
    }
}

/// A board's measures in the names and shapes of coil-levels.
pub fn as_coil_levels(stats: &Value) -> Value {
    let list = |key: &str| stats[key].as_array().into_iter().flatten();
    let square =
        |key: &str| json!(["x", "y", "side"].map(|part| stats[key][part].as_u64().unwrap_or(0)));
    let by_side = |key: &str| -> Map<_, _> {
        (1..)
            .zip(list(key))
            .map(|(side, count): (u64, _)| (side.to_string(), count.clone()))
            .collect()
    };
    let layer = |(distance, open): (usize, _)| json!({"distance": distance, "openFraction": open});
    let (symmetry, raw) = (&stats["symmetry"], &stats["symmetry_raw"]);
    json!({
        "width": stats["width"],
        "height": stats["height"],
        "openCells": stats["open"],
        "openFraction": stats["occupancy"],
        "degreeCounts": stats["degree_counts"],
        "isolatedWallFraction": stats["isolated_wall_fraction"],
        "interfacePerOpen": stats["interface_per_open"],
        "axisBias": stats["axis_bias"],
        "horizontalRuns": stats["horizontal_runs"],
        "verticalRuns": stats["vertical_runs"],
        "largestOpenSquare": square("largest_open_square"),
        "largestWallSquare": square("largest_wall_square"),
        "openSquareCounts": by_side("open_square_counts"),
        "wallSquareCounts": by_side("wall_square_counts"),
        "edgeLayers": list("edge_profile").enumerate().map(layer).collect::<Vec<_>>(),
        "tileDensity": {
            "min": stats["tile_min"], "max": stats["tile_max"], "variance": stats["tile_variance"],
        },
        "symmetry": {
            "mirrorX": symmetry["left_right"],
            "mirrorY": symmetry["top_bottom"],
            "rotate180": symmetry["half_turn"],
            "rawMirrorX": raw["left_right"],
            "rawMirrorY": raw["top_bottom"],
            "rawRotate180": raw["half_turn"],
        },
    })
}

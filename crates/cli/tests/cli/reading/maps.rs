//! Costs, NumPy arrays, Tiled's maps and ROS maps.

use std::io::Write;

use super::cases::{solve, solves};
use super::gzip;
use crate::support::Desk;

const ACROSS: &str = "--from 0,0 --to 2,0";

#[track_caller]
fn costs(text: impl AsRef<[u8]>, flags: &str, cost: f64) {
    assert_eq!(solve(text, flags).exits(0).json()["cost"].as_f64(), Some(cost));
}

fn npy(descr: &str, is_by_column: bool, shape: &str, values: &[u8]) -> Vec<u8> {
    let order = if is_by_column { "True" } else { "False" };
    let header = format!("{{'descr': '{descr}', 'fortran_order': {order}, 'shape': {shape}, }}\n");
    [b"\x93NUMPY\x01\x00", &(header.len() as u16).to_le_bytes()[..], header.as_bytes(), values]
        .concat()
}

#[test]
fn costs_are_read_from_tables_text_and_maps() {
    let flags = format!("--costs {ACROSS}");
    costs("1,2.5,1\n1,1,1\n", &flags, 3.5);
    costs("1;2,5;1\n1;1;1\n", &flags, 3.5);
    costs("1 12 1\n1 1 1\n", &flags, 4.0);
    costs("1 111 1\n1 2 1\n", &flags, 5.0);
    costs("1,2,3,4,5,6\n9,9,9,9,9,9\n", &flags, 5.0);
    costs("191\n111\n", &flags, 4.0);
    for wall in ["0", "-1", "inf", "#"] {
        costs(format!("1,{wall},1\n0.5,0.5,0.5\n"), &flags, 2.5);
    }
    costs("S,9,G\n1,1,1\n", "--costs", 4.0);
    costs("S~G\n.X.\n", "--cost ~=2.5", 3.5);
    costs("SmudG\n.....\n", "--cost m=1 --cost u=1 --cost d=2", 5.0);
    costs("STG\n...\n", "--cost T=9", 4.0);
    let map = |rows| format!("type octile\nheight 2\nwidth 3\nmap\n{rows}\n");
    costs(map(".W.\n.@."), &format!("--cost W=5 {ACROSS}"), 6.0);
    costs(map("AOA\nBBB"), &format!("--cost A=1 --cost B=2 --cost O=3 {ACROSS}"), 4.0);
    solve(map("AOA\nBBB"), &format!("--cost A=1 --cost B=2 {ACROSS}")).fails(3, &["'O'", "--cost"]);
}

#[test]
fn a_cost_that_is_no_number_is_refused_with_its_place() {
    solve("1,1,1\n1,NaN,1\n", "--costs").fails(3, &["line 2, column 2", "NaN"]);
    solve("1,1,1\n1,,1\n", "--costs").fails(3, &["line 2, column 2"]);
    let values: Vec<u8> =
        [1.0, 1.0, f32::NAN, 1.0].into_iter().flat_map(f32::to_le_bytes).collect();
    solve(npy("<f4", false, "(2, 2)", &values), "--costs").fails(3, &["0,1"]);
    solve("S.G\n", "--cost .=nan").exits(2);
    solve("+-+-+\n|S G|\n+-+-+\n", "--costs").fails(3, &["posts"]);
    solve("1,9,1\n1,1,1\n", ACROSS).fails(3, &["--costs"]);
}

#[test]
fn arrays_of_every_type_and_order_are_read() {
    let walls = [0u8, 1, 0, 0, 0, 0];
    let floats: Vec<u8> = walls.iter().flat_map(|&wall| f64::from(wall).to_le_bytes()).collect();
    let integers: Vec<u8> = walls.iter().flat_map(|&wall| i32::from(wall).to_be_bytes()).collect();
    solves(npy("|b1", false, "(2, 3)", &walls), ACROSS, 4, &[]);
    solves(npy("<f8", false, "(1, 2, 3)", &floats), ACROSS, 4, &[]);
    solves(npy(">i4", false, "(2, 3)", &integers), ACROSS, 4, &[]);
    solves(npy("|u1", true, "(2, 3)", &[0, 0, 1, 0, 0, 0]), ACROSS, 4, &[]);
    costs(npy("|i1", false, "(2, 3)", &[1, 0xff, 1, 2, 2, 2]), &format!("--costs {ACROSS}"), 7.0);
    solves(npy("|u1", false, "(40, 40)", &[0; 1600]), ACROSS, 2, &[]);
    solve(npy("|u1", false, "(2, 3)", &walls[..5]), "").fails(3, &["5 of its 3×2", "cut short"]);
    solve(npy("|u1", false, "(2, 2, 2)", &[0; 8]), "").fails(3, &["(2, 2, 2)"]);
    solve(npy("|O", false, "(2, 3)", &walls), "").fails(3, &["|O"]);
}

fn tmx(layers: &str) -> String {
    format!("<?xml version=\"1.0\"?>\n<map orientation=\"orthogonal\">\n{layers}\n</map>\n")
}

fn layer(name: &str, attributes: &str, data: &str) -> String {
    format!(
        "<layer name=\"{name}\" width=\"3\" height=\"2\"><data {attributes}>{data}</data></layer>"
    )
}

fn base64(bytes: &[u8]) -> String {
    let alphabet: Vec<char> =
        ('A'..='Z').chain('a'..='z').chain('0'..='9').chain(['+', '/']).collect();
    let encode = |three: &[u8]| {
        let bits =
            (0..3).fold(0, |bits, index| bits << 8 | usize::from(*three.get(index).unwrap_or(&0)));
        let digit = |index: usize| {
            if index <= three.len() { alphabet[bits >> (18 - 6 * index) & 63] } else { '=' }
        };
        [0, 1, 2, 3].map(digit)
    };
    bytes.chunks(3).flat_map(encode).collect()
}

#[test]
fn tiled_layers_are_read_in_every_encoding() {
    let bytes: Vec<u8> =
        [0, 0x8000_0011, 0, 0, 0, 0].into_iter().flat_map(u32::to_le_bytes).collect();
    let mut zlib = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::best());
    zlib.write_all(&bytes).unwrap();
    // A frame of 24 bytes, in one block that is stored as it is.
    let zstd = [&[0x28, 0xb5, 0x2f, 0xfd, 0x20, 24, 24 << 3 | 1, 0, 0], &bytes[..]].concat();
    let packed = |name, bytes: &[u8]| {
        layer("Walls", &format!("encoding=\"base64\" compression=\"{name}\""), &base64(bytes))
    };
    let chunks = "<chunk x=\"-3\" y=\"0\" width=\"3\" height=\"1\">0,17,0</chunk>\n\
        <chunk x=\"-3\" y=\"1\" width=\"3\" height=\"1\">0,0,0</chunk>";
    let layers = [
        layer("Walls", "", "<tile/><tile gid=\"17\"/><tile/><tile/><tile/><tile/>"),
        layer("Walls", "encoding=\"csv\"", chunks),
        packed("", &bytes),
        packed("gzip", &gzip(&bytes)),
        packed("zlib", &zlib.finish().unwrap()),
        packed("zstd", &zstd),
    ];
    let flags = format!("--wall-char 17 {ACROSS}");
    for layer in &layers {
        solves(tmx(layer), &flags, 4, &[]);
    }
    for data in
        ["[0, 17, 0, 0, 0, 0]", &format!("\"{}\", \"encoding\": \"base64\"", base64(&bytes))]
    {
        let layer = format!(r#"{{"type": "tilelayer", "width": 3, "height": 2, "data": {data}}}"#);
        let layers = format!(r#"[{{"type": "group", "layers": [{layer}]}}]"#);
        solves(format!(r#"{{"layers": {layers}, "orientation": "orthogonal"}}"#), &flags, 4, &[]);
    }
    let ground = layer("Ground", "encoding=\"csv\"", "1,1,1,1,1,1");
    let two = tmx(&format!("{ground}<group>{}</group>", layers[0]));
    solve(&two, ACROSS).fails(3, &["--layer", "\"Ground\", \"Walls\""]);
    solves(&two, &format!("--layer Walls {ACROSS}"), 4, &["every tile"]);
    solve(tmx(&layers[0]), ACROSS).fails(3, &["0, 17", "--wall-char"]);
    solve(two.replace("orthogonal", "isometric"), "").fails(3, &["isometric"]);
}

#[test]
fn a_tiled_map_past_the_limits_is_refused() {
    let entities = "<!DOCTYPE map [<!ENTITY tiles SYSTEM \"tiles.txt\">]>\n<map>&tiles;</map>";
    solve(entities, "").fails(3, &["entities"]);
    solve(tmx(&"<group>".repeat(100_000)), "").fails(3, &["64 deep"]);
    solve(r#"{"layers": ["#.repeat(100_000), "").fails(3, &["recursion limit"]);
    let bomb =
        layer("Walls", "encoding=\"base64\" compression=\"gzip\"", &base64(&gzip(&[0; 1 << 20])));
    solve(tmx(&bomb), "").fails(3, &["too many tiles"]);
    solve(tmx(&bomb.replace("\"3\"", "\"900000000\"")), "").fails(3, &["limit"]);
}

#[test]
fn a_ros_map_is_read_by_its_thresholds() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("maps")).unwrap();
    desk.write("maps/room.pgm", b"P5\n# saved\n3 3\n255\n\xfe\xcd\xfe\xfe\x00\xfe\xfe\xfe\xfe");
    let yaml = "image: room.pgm\nresolution: 0.05\norigin: [-1.0, -1.0, 0]\nnegate: 0\n\
        occupied_thresh: 0.65\nfree_thresh: 0.196 # the default\n";
    let solve = |yaml: &str| {
        desk.write("maps/room.yaml", yaml).run(&format!("solve maps/room.yaml -f json {ACROSS}"))
    };
    assert_eq!(solve(yaml).exits(0).json()["steps"], 6);
    solve(yaml).fails(0, &["neither free nor occupied"]);
    assert_eq!(solve(&yaml.replace("0.196", "0.25")).json()["steps"], 2);
    solve(&yaml.replace("0.196", "0.25")).fails(0, &["205"]);
    solve(&yaml.replace("negate: 0", "negate: true")).fails(2, &["inside a wall"]);
    solve(&yaml.replace("room.pgm", "lost.pgm")).fails(3, &["room.yaml", "lost.pgm"]);
    solve(&yaml.replace("room.pgm", ".")).fails(3, &["plain file"]);
    desk.pipe(yaml, "solve -").fails(3, &["room.pgm", "by its path"]);
}

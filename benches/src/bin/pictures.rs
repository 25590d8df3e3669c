//! Solving a photograph of 12 megapixels, beside decoding it and writing it as a PNG.
//!
//! Each argument is a picture of a maze whose ends are plain to see. It is resized to that many
//! pixels, and saved as a JPEG.

use std::error::Error;
use std::path::Path;

use daedal::Puzzle;
use daedal::save::{Extras, Format};
use daedal_benches::{best_of, in_child, peak_mib};
use image::imageops::FilterType;

const PIXELS: f64 = 12e6;
const RUNS: usize = 5;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result {
    let args: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, photograph] = &args[..]
        && flag == "--time"
    {
        let photograph = Path::new(photograph);
        let baseline = best_of(RUNS, || decode_and_write(photograph).expect("it is a picture"));
        let solving = best_of(RUNS, || solve(photograph).expect("its maze can be solved"));
        println!("{baseline} {solving} {}", peak_mib());
        return Ok(());
    }
    let folder = tempfile::tempdir()?;
    let photograph = folder.path().join("photograph.jpg");
    for file in &args {
        resize(file, &photograph)?;
        let [baseline, solving, mib] = in_child(&["--time", &photograph.to_string_lossy()])[..]
        else {
            return Err("a case prints three numbers".into());
        };
        let ratio = solving / baseline;
        println!("{file}: {solving:.2} s against {baseline:.2} s, {ratio:.1} times, {mib:.0} MiB");
    }
    Ok(())
}

fn resize(file: &str, photograph: &Path) -> Result {
    let picture = image::open(file)?;
    let sides = [picture.width(), picture.height()].map(f64::from);
    let scale = (PIXELS / (sides[0] * sides[1])).sqrt();
    let [width, height] = sides.map(|side| (side * scale) as u32);
    let resized = picture.resize_exact(width, height, FilterType::Triangle);
    Ok(resized.into_rgb8().save(photograph)?)
}

/// The baseline writes with the quickest compression, as daedal does.
fn decode_and_write(photograph: &Path) -> Result<Vec<u8>> {
    let picture = image::open(photograph)?.into_rgb8();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header()?.write_image_data(&picture)?;
    Ok(bytes)
}

fn solve(photograph: &Path) -> Result<Vec<u8>> {
    let puzzle = Puzzle::open(photograph)?;
    let solution = puzzle.solve()?.into_solution().ok_or("there is no route")?;
    let mut bytes = Vec::new();
    puzzle.write(Format::Png, Extras { solution: Some(&solution), stats: None }, &mut bytes)?;
    Ok(bytes)
}

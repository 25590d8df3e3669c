//! What each file format promises.

use std::time::Duration;

use daedal_draw::{
    Align, Colour, DrawError, Drawing, Face, Font, Frame, Gif, Shade, Style, write_pdf, write_png,
    write_svg, xy,
};
use daedal_grid::{Control, Grid, Limit, Point};
use daedal_maze::tiling::Shape;
use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;

use crate::{make, pixels, recipe, route, sized, solved};

#[test]
fn text_stays_text_in_svg() {
    let mut drawing = Drawing::new(xy(10.0, 10.0), Colour::WHITE);
    let font = Font { face: Face::Regular, size: 9.0, colour: Colour::hex(0) };
    drawing.write(font.text("</text><script>&\0", xy(0.0, 9.0), Align::Left));
    let mut svg = Vec::new();
    drawing.write_svg(&mut svg).unwrap();
    let svg = String::from_utf8(svg).unwrap();
    assert!(svg.contains(">&lt;/text&gt;&lt;script&gt;&amp; </text>"), "{svg}");
}

#[test]
fn colours_and_wall_width_are_as_asked() {
    let maze = make(&recipe(Shape::Square, 3, 0));
    let (wall_colour, background) = ("navy".parse().unwrap(), "transparent".parse().unwrap());
    for (cell, wall) in [(30, 7), (30, 1), (5, 2)] {
        let style = Style { wall_width: Some(wall), wall_colour, background, ..sized(cell) };
        let picture = pixels(&Frame::maze(&maze), &style);
        assert!(picture.pixels().all(|pixel| pixel.0 == [0, 0, 128, 255] || pixel.0[3] == 0));
        let top = picture.rows().find(|row| row.clone().any(|pixel| pixel.0[3] > 0)).unwrap();
        let left_wall = top.skip_while(|pixel| pixel.0[3] == 0).take_while(|pixel| pixel.0[3] > 0);
        assert_eq!(left_wall.count(), wall as usize);
    }
}

#[test]
fn what_cannot_be_drawn_is_refused_before_anything_is_written() {
    let board = Grid::new(4000, 4000).unwrap();
    let (frame, control, mut out) = (Frame::coil(&board), Control::default(), Vec::new());
    let mut png = |style| write_png(&frame, &style, &mut out, &control).unwrap_err();
    assert!(matches!(png(sized(0)), DrawError::CellSize { .. }));
    assert!(matches!(png(sized(1000)), DrawError::TooManyPixels { .. }));
    assert!(matches!(png(Style { wall_width: Some(4), ..sized(4) }), DrawError::WallWidth { .. }));
    for write in [write_svg, write_pdf] {
        let error = write(&frame, &Style::default(), &mut out, &control);
        assert!(matches!(error, Err(DrawError::TooManyCells { .. })));
    }
    assert!(out.is_empty());
    control.interrupt();
    let error = write_png(&frame, &Style::default(), &mut out, &control);
    assert!(matches!(error, Err(DrawError::Stopped(Limit::Interrupt))));
}

#[test]
fn a_race_ends_on_the_picture_that_its_last_frames_give_alone() {
    let maze = make(&recipe(Shape::Square, 5, 0));
    let film = |frames: &[Frame]| {
        let mut bytes = Vec::new();
        let mut gif = Gif::new(&mut bytes, &sized(12));
        for frame in frames {
            gif.add(&[(frame, "bfs\nnote"), (frame, "dfs")], Duration::from_millis(70)).unwrap();
        }
        gif.finish().unwrap();
        GifDecoder::new(std::io::Cursor::new(bytes))
            .unwrap()
            .into_frames()
            .collect_frames()
            .unwrap()
    };
    let mut frames = vec![Frame::maze(&maze); 2];
    let mut frame = Frame::maze(&maze);
    for point in route(&maze).into_iter().chain([Point::new(1, 1)]) {
        frame.shade(point, Shade::Visited);
        frames.push(frame.clone());
    }
    frames.push(solved(&maze));
    let (whole, alone) = (film(&frames), film(&[solved(&maze)]));
    assert_eq!(whole.len(), frames.len());
    assert_eq!(Duration::from(whole[3].delay()), Duration::from_millis(70));
    let gap = |a: &image::Frame| {
        a.buffer().iter().zip(alone[0].buffer().iter()).map(|(a, b)| a.abs_diff(*b)).max().unwrap()
    };
    assert!(gap(&whole[0]) > 150);
    assert!(gap(&whole[frames.len() - 1]) < 64, "only the palettes may differ");
}

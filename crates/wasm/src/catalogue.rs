//! What the Make screen offers to choose from, with small pictures.

use daedal::draw::{Colour, Corridors, EndPicture, Frame, Style};
use daedal::maze::{Shape, Silhouette};
use daedal::{Algorithm, Error, Recipe, Result};
use daedal_book::Language;
use serde::Serialize;
use serde_json::{Value, json};

use crate::bytes::Bytes;
use crate::scene;

#[derive(Serialize)]
pub struct Catalogue {
    algorithms: Vec<Value>,
    languages: Vec<Value>,
    looks: Vec<Icon>,
    pictures: Vec<Icon>,
}

#[derive(Serialize)]
pub struct Icon {
    name: &'static str,
    svg: String,
}

pub fn catalogue((): ()) -> Result<Catalogue> {
    let algorithm = |algorithm: &Algorithm| {
        let served = Shape::ALL.into_iter().filter(|&shape| algorithm.serves(shape));
        json!({ "name": algorithm.name(), "shapes": served.map(Shape::name).collect::<Vec<_>>() })
    };
    let language = |it: &Language| json!({ "code": it.name(), "name": it.own_name() });
    Ok(Catalogue {
        algorithms: Algorithm::ALL.iter().map(algorithm).collect(),
        languages: Language::ALL.iter().map(language).collect(),
        looks: Corridors::ALL.into_iter().map(look).collect::<Result<_>>()?,
        pictures: EndPicture::names().map(picture).collect::<Result<_>>()?,
    })
}

fn look(corridors: Corridors) -> Result<Icon> {
    let puzzle = Recipe::maze().size(3, 3).seed(2).make()?;
    let style = Style { corridors, background: Colour::CLEAR, ..Style::default() };
    Ok(Icon { name: corridors.name(), svg: scene::svg(&Frame::maze(puzzle.maze()?), &style)? })
}

fn picture(name: &'static str) -> Result<Icon> {
    let picture: EndPicture = serde_json::from_value(name.into()).map_err(Error::option)?;
    let style = Style { background: Colour::CLEAR, ..Style::default() };
    let svg = Bytes::written(|out| Ok(picture.drawing(64.0, &style).write_svg(out)?))?;
    Ok(Icon { name, svg: svg.into_text() })
}

/// Each built-in outline, as the rows of its mask. They take a moment, so the first maze does not
/// wait for them.
pub fn outlines((): ()) -> Result<Vec<Value>> {
    let outline = |it: Silhouette| json!({ "name": it.name(), "rows": it.mask() });
    Ok(Silhouette::ALL.into_iter().map(outline).collect())
}

//! A plain alphabet of thick capitals, made for holding corridors.
//!
//! A letter is five strokes high. It is written as lines of points, parted by spaces. Each point is
//! two hexadecimal digits, across and then down, which count half strokes.

use super::part::Place;
use crate::make::RecipeError;

/// These lengths are in strokes.
const LETTER_HEIGHT: f64 = 5.0;
const ACCENT_HEIGHT: f64 = 2.5;
const GAP: f64 = 1.0;

/// Each accent's lines, the letters that bear it, and the same letters without it.
const ACCENTS: [(&str, &str, &str); 8] = [
    ("1140", "ÁĆÉÍŃÓŚÚÝŹ", "ACEINOSUYZ"),
    ("0031", "ÀÈÌÒÙ", "AEIOU"),
    ("012041", "ÂÊÎÔÛ", "AEIOU"),
    ("002140", "ČĎĚĞŇŘŠŤŽ", "CDEGNRSTZ"),
    ("0001 4041", "ÄËÏÖÜŸ", "AEIOUY"),
    ("01103140", "ÃÑÕ", "ANO"),
    ("2021", "ÅİŻ", "AIZ"),
    ("2d2f1f", "ÇŞ", "CS"),
];

fn lines_of(letter: char) -> Option<&'static str> {
    Some(match letter {
        'A' => "080110506168 0464",
        'B' => "0454656758080050616354",
        'C' => "601001071868",
        'D' => "00406266480800",
        'E' => "60000868 0444",
        'F' => "600008 0444",
        'G' => "701001071878878444",
        'H' => "0008 6068 0464",
        'I' => "0040 2028 0848",
        'J' => "206067581807",
        'K' => "0008 602404 2468",
        'L' => "000868",
        'M' => "080055a0a8",
        'N' => "08008880",
        'O' => "206082866828060220",
        'P' => "08005061635404",
        'Q' => "206082866828060220 5588",
        'R' => "08005061635404 3468",
        'S' => "60100103145465675808",
        'T' => "0080 4048",
        'U' => "000718586760",
        'V' => "004880",
        'W' => "000853a8a0",
        'X' => "0088 8008",
        'Y' => "004480 4448",
        'Z' => "00600868",
        '0' => "105061675818070110",
        '1' => "012028 0848",
        '2' => "005061635414050868",
        '3' => "005061635465675808 2454",
        '4' => "000464 6068",
        '5' => "6000045465675808",
        '6' => "50100107185867655404",
        '7' => "006028",
        '8' => "105061635414030110 140507185867655414",
        '9' => "18586761501001031464",
        '-' => "0444",
        '\'' | '’' => "0002",
        '!' => "0004 0808",
        '.' => "0808",
        _ => return None,
    })
}

/// The strokes of some letters, measured in strokes from their top left.
#[derive(Default)]
pub struct Lettering {
    pub strokes: Vec<[Place; 2]>,
    pub width: f64,
    /// Where the middle of each gap between two letters lies.
    pub gaps: Vec<f64>,
}

impl Lettering {
    fn of_lines(lines: &str) -> Self {
        let mut lettering = Self::default();
        for line in lines.split(' ') {
            let halves: Vec<f64> =
                line.chars().flat_map(|it| it.to_digit(16)).map(f64::from).collect();
            let points: Vec<Place> =
                halves.chunks(2).map(|it| (it[0] / 2.0, it[1] / 2.0)).collect();
            lettering.strokes.extend(points.windows(2).map(|pair| [pair[0], pair[1]]));
            lettering.width = points.iter().fold(lettering.width, |most, at| most.max(at.0 + 1.0));
        }
        lettering
    }

    fn of_letter(letter: char) -> Result<Self, RecipeError> {
        let accented = ACCENTS.iter().find_map(|&(accent, letters, plain)| {
            let (_, plain) = letters.chars().zip(plain.chars()).find(|pair| pair.0 == letter)?;
            Some((plain, accent))
        });
        let lines = lines_of(accented.map_or(letter, |(plain, _)| plain));
        let mut lettering = Self::of_lines(lines.ok_or(RecipeError::Letter(letter))?);
        if let Some((_, accent)) = accented {
            let accent = Self::of_lines(accent);
            lettering.add(&accent, ((lettering.width - accent.width) / 2.0, -ACCENT_HEIGHT));
        }
        Ok(lettering)
    }

    pub fn of_word(word: &str) -> Result<Self, RecipeError> {
        let mut lettering = Self { width: -GAP, ..Self::default() };
        for letter in word.chars().flat_map(char::to_uppercase) {
            let letter = Self::of_letter(letter)?;
            if lettering.width > 0.0 {
                lettering.gaps.push(lettering.width + GAP / 2.0);
            }
            lettering.add(&letter, (lettering.width + GAP, 0.0));
            lettering.width += GAP + letter.width;
        }
        Ok(lettering)
    }

    pub fn add(&mut self, other: &Self, (left, top): Place) {
        let moved = |stroke: &[Place; 2]| stroke.map(|(x, y)| (x + left, y + top));
        self.strokes.extend(other.strokes.iter().map(moved));
    }

    /// The whole strokes that accents take above the letters, and that all of it takes below their tops.
    pub fn reach(&self) -> (f64, f64) {
        let heights = self.strokes.iter().flatten().map(|at| at.1);
        let top = heights.clone().fold(0.0, f64::min);
        let bottom = heights.fold(LETTER_HEIGHT - 1.0, f64::max);
        (-top.floor(), bottom.ceil() + 1.0)
    }
}

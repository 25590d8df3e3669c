//! Measures of a colour.

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// The brightness that the eye sees.
#[inline]
pub fn luma([red, green, blue]: Rgb) -> u8 {
    ((77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue)) >> 8) as u8
}

/// How far a colour is from grey.
#[inline]
pub fn chroma([red, green, blue]: Rgb) -> u8 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

/// The largest difference in any channel.
#[inline]
pub fn difference(a: Rgb, b: Rgb) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

/// Whether a colour is plainly no black, grey or white.
#[inline]
pub fn is_vivid(colour: Rgb) -> bool {
    chroma(colour) > 64
}

/// Whether a colour is the green of a start.
#[inline]
pub fn is_green([red, green, blue]: Rgb) -> bool {
    green.saturating_sub(red.max(blue)) > 64
}

/// Whether a colour is the red of a goal.
#[inline]
pub fn is_red([red, green, blue]: Rgb) -> bool {
    red.saturating_sub(green.max(blue)) > 64
}

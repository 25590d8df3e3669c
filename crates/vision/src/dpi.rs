//! The print resolution that a picture file states. The decoders do not report it.

use std::io::Cursor;

use image::ImageFormat;

const INCHES_IN_A_METRE: f64 = 1.0 / 0.0254;
const CENTIMETRES_IN_AN_INCH: f64 = 2.54;

/// Pixels to the inch, across and down.
pub fn of(bytes: &[u8], format: ImageFormat, exif: Option<&[u8]>) -> Option<[f64; 2]> {
    let stated = match format {
        ImageFormat::Png => of_png(bytes),
        ImageFormat::Jpeg => of_jfif(bytes),
        ImageFormat::Bmp => of_bmp(bytes),
        ImageFormat::Tiff => of_tiff(bytes),
        _ => None,
    };
    stated.or_else(|| of_tiff(exif?)).filter(|dpi| dpi.iter().all(|it| (2.0..1e6).contains(it)))
}

fn bytes_at<const N: usize>(bytes: &[u8], offset: usize) -> Option<[u8; N]> {
    bytes.get(offset..)?.first_chunk().copied()
}

fn of_png(bytes: &[u8]) -> Option<[f64; 2]> {
    let size = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?.info().pixel_dims?;
    let dpi = [size.xppu, size.yppu].map(|it| f64::from(it) / INCHES_IN_A_METRE);
    (size.unit == png::Unit::Meter).then_some(dpi)
}

fn of_jfif(bytes: &[u8]) -> Option<[f64; 2]> {
    let factor = match bytes.get(6..14)? {
        [b'J', b'F', b'I', b'F', 0, _, _, 1] => 1.0,
        [b'J', b'F', b'I', b'F', 0, _, _, 2] => CENTIMETRES_IN_AN_INCH,
        _ => return None,
    };
    let density = |offset| Some(f64::from(u16::from_be_bytes(bytes_at(bytes, offset)?)) * factor);
    Some([density(14)?, density(16)?])
}

fn of_bmp(bytes: &[u8]) -> Option<[f64; 2]> {
    let number = |offset| bytes_at(bytes, offset).map(u32::from_le_bytes);
    // The oldest and shortest header has no resolution.
    number(14).filter(|&header_length| header_length >= 40)?;
    Some([number(38)?, number(42)?].map(|it| f64::from(it) / INCHES_IN_A_METRE))
}

/// Reads the first directory of a TIFF file, which is also the form of EXIF data.
fn of_tiff(bytes: &[u8]) -> Option<[f64; 2]> {
    const X_RESOLUTION: u16 = 282;
    const Y_RESOLUTION: u16 = 283;
    const RESOLUTION_UNIT: u16 = 296;
    let is_big_endian = bytes.starts_with(b"MM");
    let short = |at| {
        bytes_at(bytes, at).map(if is_big_endian { u16::from_be_bytes } else { u16::from_le_bytes })
    };
    let long = |at| {
        bytes_at(bytes, at).map(if is_big_endian { u32::from_be_bytes } else { u32::from_le_bytes })
    };
    let directory = long(4)? as usize;
    let entries = (0..usize::from(short(directory)?)).map(|index| directory + 2 + 12 * index);
    let value_of = |tag| Some(entries.clone().find(|&entry| short(entry) == Some(tag))? + 8);
    let factor = match value_of(RESOLUTION_UNIT).and_then(short) {
        None | Some(2) => 1.0,
        Some(3) => CENTIMETRES_IN_AN_INCH,
        Some(_) => return None,
    };
    let resolution = |tag| {
        let fraction = long(value_of(tag)?)? as usize;
        Some(f64::from(long(fraction)?) / f64::from(long(fraction + 4)?) * factor)
    };
    Some([resolution(X_RESOLUTION)?, resolution(Y_RESOLUTION)?])
}

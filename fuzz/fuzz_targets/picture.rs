//! The search for a maze in a picture. The pixels are fuzzed, since the decoders are not ours.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [width, scale, bits @ ..] = bytes else { return };
    let (width, scale) = (u32::from(width % 64) + 1, u32::from(scale % 4) + 1);
    let height = bits.len() as u32 * 8 / width;
    let shade = |x: u32, y: u32| {
        let bit = (y / scale * width + x / scale) as usize;
        image::Luma([255 * (bits[bit / 8] >> (bit % 8) & 1)])
    };
    let picture = image::GrayImage::from_fn(width * scale, height * scale, shade);
    let mut file = std::io::Cursor::new(Vec::new());
    if picture.write_to(&mut file, image::ImageFormat::Bmp).is_ok() {
        daedal_fuzz::read_and_use(file.get_ref());
    }
});

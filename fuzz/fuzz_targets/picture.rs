//! The search for a maze in a picture. The pixels are fuzzed, since the decoders are not ours.

#![no_main]

const PALETTE: [[u8; 3]; 16] = [
    [0; 3],
    [255; 3],
    [190; 3],
    [220, 30, 30],
    [20, 170, 60],
    [40, 90, 220],
    [240, 220, 40],
    [255, 244, 200],
    [20, 30, 70],
    [40; 3],
    [80; 3],
    [120; 3],
    [160; 3],
    [210; 3],
    [230; 3],
    [245; 3],
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [width, scale, bits @ ..] = bytes else { return };
    // The bits of a pixel choose among the first 2, 4 or 16 colours.
    let depth: u32 = 1 << (scale / 4 % 3);
    let width = u32::from(width % 64) + 1;
    let scale = u32::from(scale % 4) + 1;
    let height = bits.len() as u32 * 8 / depth / width;
    let colour = |x: u32, y: u32| {
        let bit = (depth * (y / scale * width + x / scale)) as usize;
        image::Rgb(PALETTE[usize::from(bits[bit / 8] >> (bit % 8)) % (1 << depth)])
    };
    let picture = image::RgbImage::from_fn(width * scale, height * scale, colour);
    let mut file = std::io::Cursor::new(Vec::new());
    if picture.write_to(&mut file, image::ImageFormat::Bmp).is_ok() {
        daedal_fuzz::read_and_use(file.get_ref());
    }
});

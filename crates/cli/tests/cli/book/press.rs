//! The book of the docs, measured from its PDF files against KDP's rules.

use image::GrayImage;

use super::tool;
use crate::support::Desk;

/// Pixels to an inch. An eighth of an inch is then a whole number of them.
const DPI: f64 = 96.0;

/// The thinnest line and the smallest type, in points, in the pages of a PDF.
fn thinnest_and_smallest(desk: &Desk, file: &str) -> (f64, f64, String) {
    tool(desk, &format!("qpdf --qdf --object-streams=disable {file} plain.pdf"));
    let pdf = String::from_utf8_lossy(&std::fs::read(desk.path("plain.pdf")).unwrap()).into_owned();
    let mut thinnest = f64::MAX;
    let mut smallest = f64::MAX;
    for page in pdf.split("%% Contents for page").skip(1) {
        let words: Vec<_> = page.split("endstream").next().unwrap().split_whitespace().collect();
        // The magnification and the line width, for each state that `q` has saved.
        let mut states = vec![[1.0, 1.0]];
        for (index, &word) in words.iter().enumerate() {
            let operand = |back: usize| words[index - back].parse::<f64>().unwrap();
            let [scale, width] = *states.last().unwrap();
            match word {
                "q" => states.push([scale, width]),
                "Q" => drop(states.pop()),
                "cm" => states.last_mut().unwrap()[0] *= operand(6).hypot(operand(5)),
                "w" => states.last_mut().unwrap()[1] = operand(1),
                "S" | "s" | "B" | "b" | "B*" | "b*" => thinnest = thinnest.min(scale * width),
                "Tf" => smallest = smallest.min(scale * operand(1)),
                _ => {}
            }
        }
    }
    (thinnest, smallest, pdf)
}

/// The left, top, right and bottom edges, in inches, of the pixels that `is_ink` accepts.
fn extent(picture: &GrayImage, is_ink: impl Fn(u32, u8) -> bool) -> Option<[f64; 4]> {
    let ink = picture.enumerate_pixels().filter(|(x, _, shade)| is_ink(*x, shade[0]));
    let edges = ink.map(|(x, y, _)| [x, y, x + 1, y + 1]);
    let all = edges.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]);
    all.map(|edges| edges.map(|edge| f64::from(edge) / DPI))
}

#[test]
#[ignore = "needs qpdf and Poppler"]
fn the_book_of_the_docs_and_its_cover_keep_to_the_rules() {
    let docs = include_str!("../../../../../docs/books.md");
    let plan = docs.split("<<'END'\n").nth(1).unwrap().split("\nEND\n").next().unwrap();
    let desk = Desk::new();
    desk.write("plan.toml", plan).run("book plan.toml -o book.pdf --cover cover.pdf").ok();

    for file in ["book.pdf", "cover.pdf"] {
        let (thinnest, smallest, pdf) = thinnest_and_smallest(&desk, file);
        assert!((0.75..2.0).contains(&thinnest), "{file} has a line of {thinnest} points");
        assert!((7.0..20.0).contains(&smallest), "{file} has type of {smallest} points");
        for key in
            ["/Outlines", "/Info", "/Metadata", "/Annots", "/Encrypt", "/SMask", "/ca ", "/CA "]
        {
            assert!(!pdf.contains(key), "{file} has {key}");
        }
        assert_eq!(pdf.matches("/Type /FontDescriptor").count(), pdf.matches("/FontFile").count());
        assert_eq!(pdf.contains(" rg\n") || pdf.contains(" RG\n"), file == "cover.pdf");
    }

    tool(&desk, "pdftoppm -r 96 -gray -png book.pdf page");
    assert_eq!(tool(&desk, "qpdf --show-npages book.pdf"), "100\n");
    let mut blank_pages = 0;
    for number in 1..=100 {
        let page = image::open(desk.path(&format!("page-{number:03}.png"))).unwrap().into_luma8();
        assert_eq!(page.dimensions(), (6 * 96, 9 * 96));
        let Some([left, top, right, bottom]) = extent(&page, |_, shade| shade < 255) else {
            blank_pages += 1;
            continue;
        };
        let [inside, outside] =
            if number % 2 == 1 { [left, 6.0 - right] } else { [6.0 - right, left] };
        assert!(inside >= 0.375 && outside.min(top).min(9.0 - bottom) >= 0.25, "page {number}");
    }
    assert!(blank_pages <= 4);

    // Two covers of 6 inches, a spine of 100 × 0.002252, and an eighth of an inch all round.
    let size = tool(&desk, "pdfinfo cover.pdf");
    assert!(size.contains("898.214 x 666 pts") && size.contains("Pages:           1\n"), "{size}");
    let folds = [6.125, 6.3502];
    tool(&desk, "pdftoppm -r 96 -gray -png -singlefile cover.pdf cover");
    let cover = image::open(desk.path("cover.png")).unwrap().into_luma8();
    // The ground is dark, and all that lies on it is light. The last column is partly off the page.
    let lit_between = |from: f64, to: f64| {
        extent(&cover, |x, shade| shade > 128 && (from..to).contains(&(f64::from(x) / DPI)))
            .unwrap()
    };
    for (from, to) in [(0.125, folds[0]), (folds[1], 12.3502)] {
        let [left, top, right, bottom] = lit_between(from - 0.02, to + 0.02);
        assert!(left >= from + 0.24 && right <= to - 0.24 && top >= 0.365 && bottom <= 8.885);
    }
    let [left, _, right, _] = lit_between(folds[0], folds[1]);
    let pixel = DPI.recip();
    assert!(left >= folds[0] + 0.0625 - pixel && right <= folds[1] - 0.0625 + pixel);
    let barcode = image::imageops::crop_imm(&cover, 373, 738, 190, 113).to_image();
    assert!(barcode.iter().all(|&shade| shade == 255));
}

//! A puzzle for each pupil.

use std::collections::HashSet;

use super::{command, contents, tool};
use crate::support::Desk;

fn names_in(list: impl AsRef<[u8]>) -> Vec<String> {
    let puzzles = contents(Desk::new().write("class.csv", list), "--names class.csv --level 1");
    puzzles.iter().map(|puzzle| puzzle["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_class_list_is_read_as_people_and_spreadsheets_save_it() {
    let wanted = ["Zoë O’Neil", "Ben Li", "Ana Ruiz"];
    for list in [
        "Zoë O’Neil\nBen Li\n\nAna  Ruiz ",
        "Zoë O’Neil, Ben Li, Ana Ruiz",
        "Zoë O’Neil;\nBen Li;\nAna Ruiz",
        "1. Zoë O’Neil\r2. Ben Li\r3. Ana Ruiz\r",
        "\u{feff}Class 3B,,\r\n,,\r\nNo.,Pupil name,Born\r\n1,Zoë O’Neil,2018\r\n2,\"Ben Li\",2018\r\n3,Ana Ruiz,2019\r\n",
        "sep=;\nSurname;First name;Mark\nO’Neil;Zoë;1,5\nLi;Ben;2\nRuiz;Ana;2,5\nTotal;;6\n",
        "7\tZoë\tO’Neil\tzoe@example.org\n8\tBen\tLi\t\n9\tAna\tRuiz\t\n",
    ] {
        assert_eq!(names_in(list), wanted, "{list}");
    }
    assert_eq!(names_in(b"Tom &amp;\nBen\nAna\n"), ["Tom &amp;", "Ben", "Ana"]);
    assert_eq!(names_in(b"Zo\xeb O\x92Neil\r\nBen Li\r\nAna Ruiz\r\n"), wanted);
    let wide = "\u{feff}Name\r\nZoë O’Neil\r\nBen Li\r\nAna Ruiz".encode_utf16();
    assert_eq!(names_in(Vec::from_iter(wide.flat_map(u16::to_le_bytes))), wanted);
}

#[test]
fn a_list_whose_letters_are_in_doubt_is_refused() {
    let desk = Desk::new();
    // The first is 王芳 in GBK.
    for list in [&b"Ana\n\xcd\xf5\xb7\xbc\n"[..], b"Ana\n?????\n", b"PK\x03\x04\x14\0\0\0"] {
        desk.write("class.csv", list)
            .run("book --names class.csv -o b.pdf")
            .fails(3, &["class.csv", "CSV UTF-8"]);
    }
    desk.write("class.csv", "Name\n")
        .run("book --names class.csv -o b.pdf")
        .fails(3, &["no names"]);
}

#[test]
fn each_pupil_has_a_sheet_and_a_maze_of_their_own_and_keeps_it() {
    let desk = Desk::new();
    let flags = "--names class.csv --level 3 -s 1";
    let puzzles = contents(desk.write("class.csv", "Ana\nBen\nBen\nفاطمة\n"), flags);
    assert_eq!(puzzles.iter().map(command).collect::<HashSet<_>>().len(), 4);
    for (puzzle, page) in puzzles.iter().zip(1..) {
        assert_eq!([&puzzle["page"], &puzzle["level"]], [page, 3]);
        assert!((65..=80).contains(&puzzle["steps"].as_u64().unwrap()), "{puzzle}");
    }
    let joined = contents(desk.write("class.csv", "Abe\nAna\nBen\nBen\nفاطمة\n"), flags);
    assert!(joined[1..].iter().map(command).eq(puzzles.iter().map(command)));
}

#[test]
fn the_language_changes_the_words_and_no_puzzle() {
    let desk = Desk::new();
    let book = |language: &str| {
        let flags = "-n 4 --shape square,coil --max-size 6 --per-page 2 --paper a5 --contents -s 1";
        let puzzles = contents(&desk, &format!("{flags} --language {language}"));
        (
            Vec::from_iter(puzzles.iter().map(|it| command(it).to_owned())),
            std::fs::read(desk.path("b.pdf")).unwrap(),
        )
    };
    let english = book("en");
    for language in ["es", "fr", "de", "it", "pt", "nl", "pl", "ru", "ar"] {
        let (puzzles, pdf) = book(language);
        assert!(puzzles == english.0 && pdf != english.1, "{language}");
    }
}

#[test]
#[ignore = "needs Poppler"]
fn a_name_is_on_its_sheet_and_in_the_key() {
    let desk = Desk::new();
    contents(desk.write("class.csv", "Zoë\nДаша\n"), "--names class.csv --language de -s 1");
    let text = tool(&desk, "pdftotext b.pdf -");
    let pages: Vec<_> = text.split('\u{c}').collect();
    let has = |page: usize| ["Zoë", "Даша", "Lösungen"].map(|word| pages[page].contains(word));
    assert_eq!([has(0), has(1), has(2)], [[true, false, false], [false, true, false], [true; 3]]);
}

//! Reading the names of a class, as a person types them or a spreadsheet saves them.

use daedal::files::Input;
use daedal::{Error, Result};

/// A heading is looked for in this many rows, since a title may stand above it.
const MOST_TITLE_ROWS: usize = 10;

// Headings are compared in small letters, without spaces or punctuation.
const WHOLE_NAME: &str = "name names fullname student students studentname studentsname pupil pupils \
    pupilname pupilsname child children childname childsname learner learnername displayname nombre \
    nombrecompleto alumno alumna estudiante nom élève nomcomplet schüler schülerin nome alunno aluno \
    naam leerling imięinazwisko uczeń фио ученик الاسم اسمالطالب 姓名 名字 学生姓名 名前 氏名 なまえ";
const GIVEN_NAME: &str =
    "firstname first givenname forename studentfirstname prénom prenom vorname voornaam imię имя";
const FAMILY_NAME: &str = "lastname last familyname surname studentlastname apellido apellidos \
    nomdefamille nachname cognome sobrenome apelido achternaam nazwisko фамилия";

/// What Windows-1252 has for the bytes from 0x80 to 0x9F. Its other bytes are Unicode's numbers.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// The pupils of a class, in the order of the list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClassList {
    /// Two pupils may have the same name.
    pub names: Vec<String>,
    /// What had to be guessed.
    pub notes: Vec<String>,
}

type Row = Vec<String>;

/// Reads a name on each line, names with commas between, or a table with a column of names.
///
/// ```
/// let list = daedal_book::read_names(b"No.;First name;Surname\r\n1;Ana;Ruiz\r\n2;Ben;Okafor\r\n")?;
/// assert_eq!(list.names, ["Ana Ruiz", "Ben Okafor"]);
/// # Ok::<(), daedal::Error>(())
/// ```
pub fn read_names(file: &[u8]) -> Result<ClassList> {
    let mut notes = Vec::new();
    let text = decode(file, &mut notes)?;
    let mut rows = rows_of(&text)?;
    let heading = rows.iter().take(MOST_TITLE_ROWS).enumerate();
    let heading = heading.filter_map(|(index, row)| Some((index, named_columns(row)?))).next();
    let columns = match heading {
        Some((index, columns)) => {
            let heading = rows.drain(..=index).next_back();
            rows.retain(|row| Some(row) != heading.as_ref());
            columns
        }
        None if rows.len() == 1 => {
            rows = rows.concat().into_iter().map(|name| vec![name]).collect();
            vec![0]
        }
        None => guess_columns(&rows, &mut notes),
    };

    let mut names = Vec::new();
    for row in &rows {
        let parts = columns.iter().filter_map(|&column| row.get(column));
        let name = parts.flat_map(|part| part.split_whitespace()).collect::<Vec<_>>().join(" ");
        let is_total = row.iter().any(|cell| plain(cell) == "total");
        if is_wording(&name) && !is_total {
            names.push(name);
        } else {
            notes.push(format!("the row {:?} has no name, and is left out", row.join(", ")));
        }
    }
    if names.is_empty() {
        return Err(Error::content("it has no names; write one on each line"));
    }
    Ok(ClassList { names, notes })
}

fn decode(file: &[u8], notes: &mut Vec<String>) -> Result<String> {
    const REMEDY: &str = "in the spreadsheet, choose Save As and then \"CSV UTF-8\"";
    let bytes = Input::new(file)?.into_bytes()?;
    if bytes.contains(&0) {
        return Err(Error::content(format!("it is not text; {REMEDY}")));
    }
    let text = match String::from_utf8(bytes) {
        Ok(text) => text,
        // Western names have an accent here and there. Other alphabets have long runs of high bytes.
        Err(error) if error.as_bytes().split(u8::is_ascii).any(|run| run.len() > 2) => {
            return Err(Error::content(format!(
                "its letters are in an unknown encoding; {REMEDY}"
            )));
        }
        Err(error) => {
            notes.push(format!(
                "it is not UTF-8, so it is read as Western European; if a name is wrong, {REMEDY}"
            ));
            let special = |byte: u8| WINDOWS_1252.chars().nth(byte.checked_sub(0x80)?.into());
            error.as_bytes().iter().map(|&byte| special(byte).unwrap_or(byte.into())).collect()
        }
    };
    if text.contains("??") || text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(Error::content(format!("some letters were lost when it was saved; {REMEDY}")));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{1a}', '\u{feff}'], ""))
}

/// The rows that are not empty, each with its cells trimmed.
fn rows_of(text: &str) -> Result<Vec<Row>> {
    let is_kept = |line: &&str| !line.starts_with("sep=") && !line.starts_with("```");
    let text = text.lines().filter(is_kept).collect::<Vec<_>>().join("\n");
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator_in(&text) as u8)
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    for record in reader.records() {
        let record = record.map_err(Error::content)?;
        if record.iter().any(|cell| cell.lines().count() > 3) {
            return Err(Error::content("a quotation mark is opened and never closed"));
        }
        let row: Row = record.iter().map(|cell| without_marker(cell).to_owned()).collect();
        let is_comment = row[0].starts_with("# ");
        if !is_comment && row.iter().any(|cell| cell.chars().any(char::is_alphanumeric)) {
            rows.push(row);
        }
    }
    Ok(rows)
}

/// The separator that is on most lines. Of two on as many, a comma may be part of a name.
fn separator_in(text: &str) -> char {
    let lines = || text.lines().map(str::trim_end).filter(|line| !line.is_empty());
    let lines_with = |mark: char| text.lines().filter(|line| line.contains(mark)).count();
    // A semicolon or a bar that only ends a few of the lines separates nothing.
    let is_in_names = |mark: char| {
        [';', '|'].contains(&mark)
            && 2 * lines_with(mark) < lines().count()
            && lines().all(|line| !line.trim_end_matches(mark).contains(mark))
    };
    let marks = [',', '|', ';', '\t'].into_iter().filter(|&mark| !is_in_names(mark));
    marks.max_by_key(|&mark| lines_with(mark)).unwrap_or(',')
}

/// A cell without quotation marks round it, and without a list's bullet or number, as in `1. Ana`.
fn without_marker(cell: &str) -> &str {
    let cell = cell.trim();
    let cell = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell);
    let is_marker = |word: &str| {
        ["-", "*", "•"].contains(&word)
            || word.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u32>().is_ok())
    };
    cell.split_once(' ').filter(|(first, _)| is_marker(first)).map_or(cell, |(_, rest)| rest.trim())
}

fn plain(cell: &str) -> String {
    cell.to_lowercase().chars().filter(|letter| letter.is_alphabetic()).collect()
}

fn is_wording(cell: &str) -> bool {
    cell.chars().any(char::is_alphabetic) && !cell.contains('@')
}

/// The columns that make up a name, if `row` is a heading that names them.
fn named_columns(row: &Row) -> Option<Vec<usize>> {
    // The words are in order of preference, since "Student" may head a column of numbers.
    let find = |headings: &str| {
        let is = |heading, cell: &String| {
            plain(cell) == heading && !cell.contains(|it: char| it.is_ascii_digit())
        };
        headings.split(' ').find_map(|heading| row.iter().position(|cell| is(heading, cell)))
    };
    // Beside a given name, "Name" and "Nom" mean the family name; beside that, "Nombre" is given.
    match (find(GIVEN_NAME), find(FAMILY_NAME), find(WHOLE_NAME)) {
        (Some(given), Some(family), _) => Some(vec![given, family]),
        (Some(given), None, Some(other)) if ["name", "nom"].contains(&&*plain(&row[other])) => {
            Some(vec![given, other])
        }
        (None, Some(family), Some(given)) => Some(vec![given, family]),
        (given, family, whole) => whole.or(given).or(family).map(|column| vec![column]),
    }
}

/// In a table with no known heading, the first one or two columns of words that vary.
fn guess_columns(rows: &[Row], notes: &mut Vec<String>) -> Vec<usize> {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let has_names = |&column: &usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        let is_name =
            |cell: &&String| is_wording(cell) && !cell.contains(|it: char| it.is_ascii_digit());
        let mut names: Vec<_> = cells.filter(is_name).collect();
        names.sort();
        names.dedup();
        2 * names.len() > rows.len()
    };
    let mut columns: Vec<_> = (0..width).filter(has_names).take(2).collect();
    if columns.is_empty() {
        columns.push(0);
    }
    if rows.iter().any(|row| row.iter().filter(|cell| !cell.is_empty()).count() > 1) {
        let numbers: Vec<_> = columns.iter().map(|column| (column + 1).to_string()).collect();
        notes.push(format!(
            "no column is headed \"Name\", so every row is a pupil, named in column {}",
            numbers.join(" and ")
        ));
    }
    columns
}

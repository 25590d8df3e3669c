//! Faults in JSON, in words for the person who wrote it.
//!
//! `serde_json` describes a fault only as text, and in Rust's terms: "invalid type: map, expected
//! usize". So that text is reworded here.

/// The fault's place, if it has one, and its cause.
///
/// ```
/// let error = serde_json::from_str::<Vec<u32>>("[1, 2.5]").unwrap_err();
/// assert_eq!(
///     daedal_grid::json::explain(&error),
///     "line 1, column 7: expected a whole number, 0 or more, but found 2.5",
/// );
/// ```
pub fn explain(error: &serde_json::Error) -> String {
    let line = error.line();
    let column = error.column();
    let message = error.to_string();
    let place = format!(" at line {line} column {column}");
    let cause = if error.is_eof() {
        "the JSON ends too soon; is it cut short?".to_owned()
    } else {
        reword(message.strip_suffix(&place).unwrap_or(&message))
    };
    if line == 0 { cause } else { format!("line {line}, column {column}: {cause}") }
}

fn reword(message: &str) -> String {
    // This is said of text in the wrong quotes, and also of a number that stands for a name.
    if message == "expected value" {
        return "expected a value, such as text in double quotes".to_owned();
    }
    if let Some(key) = message.strip_prefix("missing field ") {
        return format!("the key {} is missing", quoted(key));
    }
    if let Some(key) = message.strip_prefix("duplicate field ") {
        return format!("the key {} is given twice", quoted(key));
    }
    let Some((fault, expected)) = message.rsplit_once(", expected ") else {
        return message.to_owned();
    };
    let expected = describe_expected(expected);
    match fault.splitn(3, ' ').collect::<Vec<_>>()[..] {
        ["invalid", "type:" | "value:", found] => {
            format!("expected {expected}, but found {}", describe_found(found))
        }
        ["invalid", "length", length] => {
            format!("expected {expected}, but found a list of {length}")
        }
        ["unknown", "variant" | "field", name] => {
            format!("expected {expected}, but found {}", quoted(name))
        }
        _ => message.to_owned(),
    }
}

/// A word in backticks would be taken for a setting, and respelt as its flag.
fn quoted(words: &str) -> String {
    words.replace('`', "\"")
}

fn describe_expected(expected: &str) -> String {
    let description = match expected {
        "u8" => "a whole number from 0 to 255",
        "u16" => "a whole number from 0 to 65535",
        "u32" | "u64" | "u128" | "usize" => "a whole number, 0 or more",
        "i8" | "i16" | "i32" | "i64" | "i128" | "isize" => "a whole number",
        "f32" | "f64" => "a number",
        "a boolean" => "true or false",
        "a string" | "a borrowed string" | "path string" => "text in quotes",
        "a sequence" => "a list",
        "a map" => "an object",
        _ if expected.starts_with("struct ") => "an object",
        _ if expected.starts_with("enum ") || expected.ends_with(" identifier") => "a name",
        _ => {
            let lists = ["an array of length ", "a tuple of size "];
            return match lists.iter().find_map(|list| expected.strip_prefix(list)) {
                Some(length) => format!("a list of {length} values"),
                None => quoted(expected),
            };
        }
    };
    description.to_owned()
}

fn describe_found(found: &str) -> &str {
    let types = ["string ", "integer ", "floating point ", "boolean "];
    match found {
        "sequence" => "a list",
        "map" => "an object",
        _ => {
            let value = types.iter().find_map(|name| found.strip_prefix(name));
            value.unwrap_or(found).trim_matches('`')
        }
    }
}

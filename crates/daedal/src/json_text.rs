//! Finding the JSON in a file as people save it: below a title, or between code fences.

use crate::files::Input;

/// Where a JSON object begins: at the top, or on a line of its own below a title or a code fence.
fn start(text: &[u8]) -> Option<usize> {
    let first = text.iter().position(|&byte| byte == b'{')?;
    let above = &text[..first];
    let rest = text[first + 1..].trim_ascii_start();
    let begins_line = matches!(above.last(), Some(b'\n' | b'\r'));
    // Two braces begin the rows of an array in C.
    let is_at_top = above.trim_ascii().is_empty() && !rest.starts_with(b"{");
    (is_at_top || begins_line && rest.starts_with(b"\"")).then_some(first)
}

impl Input<'_> {
    /// Whether the content is a JSON object.
    pub fn is_json(&self) -> bool {
        start(self.head()).is_some()
    }
}

/// The JSON of a file, without a title or code fences.
pub fn unwrapped(text: &[u8]) -> &[u8] {
    let text = match start(text) {
        // Blank lines stay, so that an error names the right line.
        Some(first) if !text[..first].trim_ascii().is_empty() => &text[first..],
        _ => text,
    };
    text.trim_ascii_end().strip_suffix(b"```").unwrap_or(text)
}

//! Data as a script, which is the only form in which a page opened from a file can load it.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

/// The script that hands `value` to the page.
pub fn write(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("the page's data has only text for keys");
    format!("daedal({json});\n")
}

/// The value that a script made by [`write`] carries, unless the script is damaged.
pub fn read<T: DeserializeOwned>(script: &str) -> Option<T> {
    serde_json::from_str(script.trim_end().strip_prefix("daedal(")?.strip_suffix(");")?).ok()
}

/// Twelve hexadecimal digits that stand for some text. Ids and versions have this form.
pub fn short_hash(text: &str) -> String {
    hex::encode(&Sha256::digest(text)[..6])
}

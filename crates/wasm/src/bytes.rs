//! Files and other bytes inside JSON.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use daedal::Result;
use serde::{Deserialize, Serialize};

/// Bytes, which JavaScript sees as a `Uint8Array`. In JSON they are `{"base64": "…"}`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(into = "Encoded", try_from = "Encoded")]
pub struct Bytes(pub Vec<u8>);

impl Bytes {
    /// All that `write` writes.
    pub fn written(write: impl FnOnce(&mut Vec<u8>) -> Result<()>) -> Result<Self> {
        let mut bytes = Vec::new();
        write(&mut bytes)?;
        Ok(Self(bytes))
    }

    /// The bytes of something that is known to be text, such as SVG.
    pub fn into_text(self) -> String {
        String::from_utf8_lossy(&self.0).into_owned()
    }
}

#[derive(Serialize, Deserialize)]
struct Encoded {
    base64: String,
}

impl From<Bytes> for Encoded {
    fn from(bytes: Bytes) -> Self {
        Self { base64: STANDARD.encode(bytes.0) }
    }
}

impl TryFrom<Encoded> for Bytes {
    type Error = base64::DecodeError;

    fn try_from(encoded: Encoded) -> Result<Self, Self::Error> {
        STANDARD.decode(encoded.base64).map(Self)
    }
}

//! The binary parts of a board, packed into text that a script can carry.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use daedal_maze::tiling::Spot;
use flate2::Compression;
use flate2::write::ZlibEncoder;

use crate::script;

/// A part up to this long travels inside the record, which spares a small board many files.
const MOST_INLINE: usize = 1 << 12;
/// Spots are stored in this fraction of a cell.
const SPOT_GRAIN: f64 = 64.0;

pub fn create(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::new(File::create(path)?);
    fill(&mut out)?;
    out.flush()
}

/// A part that has been compressed.
pub struct Packed(String);

impl Packed {
    pub fn of(bytes: &[u8]) -> io::Result<Self> {
        // Boards are close to noise, so the slower levels gain little.
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::new(2));
        packer.write_all(bytes)?;
        Ok(Self(BASE64_STANDARD.encode(packer.finish()?)))
    }

    /// Writes it as a script of its own.
    pub fn save(self, folder: &Path, name: &str) -> io::Result<()> {
        fs::write(folder.join(format!("{name}.js")), script::write(&self.0))
    }
}

/// The parts of one board. Each has a name, by which the page asks for it.
pub struct Parts<'a> {
    pub folder: &'a Path,
    /// Those that go into the record.
    pub inline: BTreeMap<String, String>,
}

impl<'a> Parts<'a> {
    pub fn new(folder: &'a Path) -> Self {
        Self { folder, inline: BTreeMap::new() }
    }

    pub fn add(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let packed = Packed::of(bytes)?;
        if packed.0.len() > MOST_INLINE {
            return packed.save(self.folder, name);
        }
        self.inline.insert(name.to_owned(), packed.0);
        Ok(())
    }

    /// Adds spots as the differences between them, which are small and so pack well.
    pub fn add_spots(
        &mut self,
        name: &str,
        spots: impl IntoIterator<Item = Spot>,
    ) -> io::Result<()> {
        let mut bytes = Vec::new();
        let mut last = [0; 2];
        for spot in spots {
            let next = [spot.x, spot.y].map(|value| (value * SPOT_GRAIN).round() as i32);
            bytes.extend(
                [0, 1].into_iter().flat_map(|axis| (next[axis] - last[axis]).to_le_bytes()),
            );
            last = next;
        }
        self.add(name, &bytes)
    }
}

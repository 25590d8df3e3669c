//! A file of candidates that have been made already, by a run that was stopped or by a shard.
//!
//! It only saves work. Whatever it lacks is made again, so it may skip candidates or end anywhere.
//!
//! After the header, each entry is its length and its CRC-32, four little-endian bytes each, and
//! then a candidate's number and the candidate, in the postcard format. Numbers rise.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Write};

use daedal::{Error, Result};

use super::record::Candidate;
use crate::folder::carry_on_after;

pub(crate) const JOURNAL_FILE: &str = "candidates.journal";
const HEADER_START: &str = "daedal candidates ";
const VERSION: u64 = 1;

fn header() -> String {
    format!("{HEADER_START}{VERSION}\n")
}

pub(crate) struct JournalReader<'a> {
    input: Box<dyn Read + Send + 'a>,
    /// The next entry's number, and its bytes.
    next: Option<u64>,
    entry: Vec<u8>,
    /// The bytes of the header and of the whole entries that have been read.
    length: u64,
}

impl<'a> JournalReader<'a> {
    pub fn new(input: impl Read + Send + 'a) -> Result<Self> {
        let mut input = BufReader::with_capacity(1 << 18, input);
        let mut line = Vec::new();
        io::BufRead::read_until(&mut input.by_ref().take(64), b'\n', &mut line)?;
        let line = String::from_utf8_lossy(&line);
        let mut reader = Self { input: Box::new(input), next: None, entry: Vec::new(), length: 0 };
        if line == header() {
            reader.length = line.len() as u64;
            reader.advance();
        } else if let Some(version) =
            line.strip_prefix(HEADER_START).filter(|_| line.ends_with('\n'))
        {
            return Err(Error::version("journal of candidates", version.trim(), VERSION));
        }
        Ok(reader)
    }

    /// The candidate with this number, if the journal has it. Numbers must be asked for in order.
    pub(super) fn take(&mut self, number: u64) -> Option<Candidate> {
        while self.next? < number {
            self.advance();
        }
        let (found, candidate): (u64, _) = postcard::from_bytes(&self.entry).ok()?;
        (found == number).then_some(candidate)
    }

    /// Reads the next entry. One that is cut short or damaged ends the journal.
    fn advance(&mut self) {
        self.next = self.read_entry();
        if self.next.is_some() {
            self.length += 8 + self.entry.len() as u64;
        }
    }

    fn read_entry(&mut self) -> Option<u64> {
        let mut words = [[0; 4]; 2];
        self.input.read_exact(words.as_flattened_mut()).ok()?;
        let [length, checksum] = words.map(u32::from_le_bytes);
        self.entry.clear();
        self.input.by_ref().take(length.into()).read_to_end(&mut self.entry).ok()?;
        let is_whole =
            self.entry.len() == length as usize && crc32fast::hash(&self.entry) == checksum;
        Some(postcard::take_from_bytes(&self.entry).ok().filter(|_| is_whole)?.0)
    }
}

pub(crate) struct JournalWriter<'a> {
    out: BufWriter<Box<dyn Write + 'a>>,
    /// The least number that may come next.
    next: u64,
    entry: Vec<u8>,
}

impl<'a> JournalWriter<'a> {
    pub fn new(out: impl Write + 'a) -> io::Result<Self> {
        let mut writer = Self::after(out, 0);
        writer.out.write_all(header().as_bytes())?;
        Ok(writer)
    }

    fn after(out: impl Write + 'a, next: u64) -> Self {
        Self { out: BufWriter::with_capacity(1 << 18, Box::new(out)), next, entry: Vec::new() }
    }

    /// Carries on a journal that is open for reading and writing, after cutting off any damaged end. Also
    /// gives the length of what it holds.
    pub fn resume(file: File) -> Result<(Self, u64)> {
        let mut reader = JournalReader::new(&file)?;
        let mut next = 0;
        while let Some(number) = reader.next {
            next = number + 1;
            reader.advance();
        }
        let length = reader.length;
        drop(reader);
        carry_on_after(&file, length)?;
        Ok((if length == 0 { Self::new(file)? } else { Self::after(file, next) }, length))
    }

    /// Adds a candidate, unless the journal has gone past its number.
    pub(super) fn add(&mut self, number: u64, candidate: &Candidate) -> io::Result<()> {
        if number < self.next {
            return Ok(());
        }
        self.next = number + 1;
        self.entry.clear();
        let entry = postcard::to_extend(&(number, candidate), std::mem::take(&mut self.entry));
        self.entry = entry.map_err(|error| io::Error::other(error.to_string()))?;
        let Ok(length) = u32::try_from(self.entry.len()) else { return Ok(()) };
        self.out.write_all(&length.to_le_bytes())?;
        self.out.write_all(&crc32fast::hash(&self.entry).to_le_bytes())?;
        self.out.write_all(&self.entry)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

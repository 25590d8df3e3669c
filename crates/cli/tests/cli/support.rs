//! Running the real program in a fresh folder.

use std::path::PathBuf;
use std::time::Duration;

use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_daedal");

/// A path in the folder of other people's files that `DAEDAL_DATA` names.
pub fn data(path: &str) -> PathBuf {
    let folder = std::env::var_os("DAEDAL_DATA").expect("DAEDAL_DATA names the data folder");
    PathBuf::from(folder).join(path)
}

/// An empty folder to run commands in.
pub struct Desk(tempfile::TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// What a folder holds, in order.
    pub fn names(&self, folder: &str) -> Vec<String> {
        let entries = std::fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Runs `daedal` with arguments quoted as in a shell.
    pub fn run(&self, args: &str) -> Run {
        self.pipe("", args)
    }

    pub fn pipe(&self, input: impl AsRef<[u8]>, args: &str) -> Run {
        let output = assert_cmd::Command::new(PROGRAM)
            .args(shlex::split(args).unwrap())
            .current_dir(self.0.path())
            .write_stdin(input.as_ref())
            .timeout(Duration::from_secs(300))
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        let (out, err) = (text(&output.stdout), text(&output.stderr));
        Run { args: args.to_owned(), status: output.status.code().unwrap_or(-1), out, err }
    }
}

/// Runs one command in a folder of its own.
pub fn daedal(args: &str) -> Run {
    Desk::new().run(args)
}

#[derive(Debug)]
pub struct Run {
    pub args: String,
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "daedal {}\n{}\n{}", self.args, self.out, self.err);
        self
    }

    /// The standard output of a run that succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        self.exits(0).out
    }

    /// The one document on standard output, whatever the status.
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    /// Asserts the status, and that standard error says each of `words`.
    #[track_caller]
    pub fn fails(self, status: i32, words: &[&str]) {
        let Self { err, args, .. } = self.exits(status);
        for word in words {
            assert!(err.contains(word), "daedal {args}: no `{word}` in: {err}");
        }
    }
}

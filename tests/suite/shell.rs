//! The real binary, run in a temporary folder.

use std::fs;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::machine::MACHINE_SETTINGS;

pub struct Folder(pub TempDir);

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{self:?}");
        self.out
    }

    /// Asserts a clean refusal that says `cause`.
    #[track_caller]
    pub fn refused(self, cause: &str) {
        assert!(
            self.status == 2 && self.out.is_empty() && self.err.contains(cause),
            "expected '{cause}' in {self:?}"
        );
    }
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        fs::write(self.path(name), content).unwrap();
        self.path(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        let mut names: Vec<String> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// `words` are separated by spaces.
    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridscope"));
        command.args(words.split_whitespace()).current_dir(&self.0);
        for name in MACHINE_SETTINGS {
            command.env_remove(name);
        }
        command
    }

    pub fn run(&self, words: &str) -> Ran {
        self.pipe(words, "")
    }

    pub fn pipe(&self, words: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_ref()).unwrap();
        file.rewind().unwrap();
        finish(self.command(words).stdin(file))
    }
}

/// The names of the commands, as `--help` lists them.
pub fn command_names() -> Vec<String> {
    let help = Folder::new().run("--help").ok();
    let (_, list) = help.split_once("Commands:\n").unwrap();
    let rows = list.lines().map_while(|row| row.split_whitespace().next());
    let names: Vec<String> = rows.map(str::to_owned).collect();
    assert!(names.len() >= 10, "{help}");
    names
}

pub fn finish(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran {
        status: output.status.code().unwrap_or(-1),
        out,
        err,
    }
}

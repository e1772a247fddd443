//! Where a map came from.

use std::path::{Path, PathBuf};

use crate::files::display_path;
use crate::gallery::{self, BuiltinMap};
use crate::messages::{Message, files as words};

#[derive(Clone, Debug)]
pub enum Origin {
    File(PathBuf),
    BuiltIn(&'static BuiltinMap),
    Stdin,
    /// Pasted, generated or new: it has a description, and no place.
    Unsaved(Message),
}

impl Origin {
    /// What a `MAP` argument stands for: `-`, a file, or else a built-in map.
    pub fn named(name: &Path) -> Self {
        if name == Path::new("-") {
            return Self::Stdin;
        }
        match gallery::find(&name.to_string_lossy()) {
            Some(builtin) if !name.exists() || name.is_dir() => Self::BuiltIn(builtin),
            _ => Self::File(name.to_owned()),
        }
    }

    /// As it stands in an error message.
    pub fn label(&self) -> Message {
        match self {
            Self::File(path) => Message::verbatim(display_path(path)),
            Self::BuiltIn(builtin) => Message::verbatim(builtin.name),
            Self::Stdin => words::STDIN,
            Self::Unsaved(description) => description.clone(),
        }
    }

    /// As it stands in a title: a file goes without its folder.
    pub fn name(&self) -> Message {
        match self.path().and_then(Path::file_name) {
            Some(name) => Message::verbatim(display_path(Path::new(name))),
            None => self.label(),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            _ => None,
        }
    }

    /// The mistake that a built-in map exposes, and opens beside.
    pub fn suggested_rival(&self) -> Option<&'static str> {
        match self {
            Self::BuiltIn(builtin) => builtin.rival,
            _ => None,
        }
    }
}

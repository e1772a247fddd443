//! Getting the map that a command is given.

use std::io::{self, IsTerminal};
use std::path::Path;

use super::output::print_note;
use crate::format::ReadOptions;
use crate::map::{Map, MapError};
use crate::messages::{Language, cli as words};

/// Reads a map for a command that prints, and passes on what the reader has to say.
pub fn read_map(name: &Path, options: ReadOptions, language: Language) -> Result<Map, MapError> {
    prompt_if_typed(name, language);
    let map = Map::load(name, options)?;
    for note in map.notes() {
        print_note(note, language);
    }
    Ok(map)
}

/// Says what we are waiting for, if the map is to come from the keyboard.
pub fn prompt_if_typed(name: &Path, language: Language) {
    if name == Path::new("-") && io::stdin().is_terminal() {
        print_note(words::TYPE_A_MAP, language);
    }
}

//! What the app asks of the world.

use std::path::PathBuf;

use super::bookmark::Bookmark;
use super::command::{Departure, SavePlan};
use super::opening::Opening;
use super::overwrite::Overwrite;
use crate::format::{Format, ReadOptions};
use crate::map::Map;
use crate::puzzle::{Draft, PuzzleSpec};

/// Something that only the event loop can do. No action reaches the app until its outcome has.
pub enum Effect {
    Quit,
    Suspend,
    Compute(Box<Computation>),
    Load(PathBuf),
    /// Open the file that the line names, or else the map that it is.
    OpenPastedLine(String),
    /// Read a watched map's file again.
    Reload(Box<Map>),
    List(PathBuf),
    /// Read a file, to show it in the browser.
    Preview(PathBuf),
    Save(SavePlan, Overwrite),
    Export(PathBuf, Overwrite),
    /// Read that puzzle's built-in lesson, in the user's language.
    Learn(&'static PuzzleSpec),
    /// Add a view to the end of a lesson's file, under that text.
    AddScene {
        path: PathBuf,
        text: String,
        view: Box<Bookmark>,
    },
}

/// Work that needs no file, but reads or writes a map's whole text. On a large map that takes longer
/// than a key may wait.
pub enum Computation {
    ReadPaste(String),
    ReadAs(Map, &'static Format),
    /// Make the prompt that asks for what the map lacks.
    Ask(Opening),
    /// Read the map again, with the answer to that prompt among its flags.
    ReadAnswered(Opening, ReadOptions),
    /// Work out the text that `draft` is saved as, in place of `saved`.
    PlanSave {
        saved: Map,
        draft: Draft,
        format: &'static Format,
        path: PathBuf,
        then: Option<Departure>,
    },
}

impl From<Computation> for Effect {
    fn from(computation: Computation) -> Self {
        Self::Compute(Box::new(computation))
    }
}

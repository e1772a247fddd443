//! What the app does once a dialog is answered.
//!
//! A task that takes several questions, such as a save, travels inside these commands. So a
//! cancelled dialog takes its task with it, and leaves nothing behind to be reset.

use std::path::PathBuf;
use std::sync::Arc;

use super::opening::Opening;
use super::overwrite::Overwrite;
use super::side::Side;
use super::target::Target;
use crate::format::{Format, ReadOptions};
use crate::grid::Size;
use crate::map::{Map, SavedText};
use crate::puzzle::{Algorithm, Generator, PuzzleSpec};

#[derive(Clone)]
pub enum DialogCommand {
    Cancel,
    /// An answer is kept as a flag would be, and like a flag it may change how the text is read.
    Reread(Box<Opening>, ReadOptions),
    Generate(&'static PuzzleSpec, &'static Generator),
    NewMap(&'static PuzzleSpec),
    Learn(&'static PuzzleSpec),

    GoTo(Target),
    SetAlgorithm(&'static Algorithm),
    SetRival(Option<&'static Algorithm>),
    ReadAs(&'static Format),
    AskProgram(Side),
    SetProgram(Side, PathBuf),
    Export(PathBuf, Overwrite),
    AskSceneText(PathBuf),
    AddScene(PathBuf, String),

    Resize(Size),
    SetNumbers(Vec<u64>),
    SetLiveAlgorithm(&'static Algorithm),
    /// Saves to the map's own file, and then goes.
    SaveThen(Departure),
    DiscardThen(Departure),
    AskFileName(&'static Format, Option<Departure>),
    /// Saves, after a question if that would drop something.
    Save(PathBuf, &'static Format, Option<Departure>),
    /// Saves whatever that drops, after a question if another file is in the way.
    SaveAnyway(SavePlan),
    /// Saves over whatever is in the way.
    Replace(SavePlan),
}

/// A step that would lose unsaved edits.
#[derive(Clone)]
pub enum Departure {
    Quit,
    LeaveEditor,
    Open(Box<Opening>),
}

#[derive(Clone)]
pub struct SavePlan {
    pub path: PathBuf,
    /// It is shared, since each answer of a menu has the plan.
    pub content: Arc<SavedText>,
    /// What the file will then hold.
    pub map: Box<Map>,
    /// Where the user was going when asked to save.
    pub then: Option<Departure>,
}

//! What the user can ask for, what the app asks of the world, and what it hears back.

use std::path::PathBuf;

use tui_input::InputRequest;

use crate::files::Fingerprint;
use crate::grid::{Direction, Pos};
use crate::map::{Map, MapError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back,
    On,
}

impl Way {
    /// One further in a ring of `len`.
    pub fn around(self, index: usize, len: usize) -> usize {
        (index + if self == Self::On { 1 } else { len.max(1) - 1 }) % len.max(1)
    }

    /// `by` further in a list of `len`, stopping at its ends.
    pub fn along(self, index: usize, by: usize, len: usize) -> usize {
        match self {
            Self::Back => index.saturating_sub(by),
            Self::On => (index + by).min(len.saturating_sub(1)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Quit,
    Suspend,
    Help,
    Back,
    Open,
    Edit,
    Generate,
    NewMap,
    Export,

    TogglePlay,
    Reverse,
    Step(Way),
    First,
    Last,
    AskStep,
    Seek(u64),
    Speed(Way),
    Milestone(Way),
    Fine,

    MoveCursor(Direction),
    /// A click on a cell.
    PointAt(Pos),
    Visit(Way),
    Pan(Direction),
    CentreOn(Pos),
    /// On is in. The cell, if there is one, stays where it is on the screen.
    Zoom(Way, Option<Pos>),
    Fit,
    Follow,
    Layer(Way),
    ChooseLayer(u32),
    NextPane,
    ToggleSide,
    ChooseAlgorithm,
    Compare,
    Difference,

    /// In a list: one row, or ten.
    Select(Way),
    Page(Way),
    NextPuzzle(Way),
    /// A click on a row.
    Pick(usize),
    Confirm,
    Complete,
    Type(char),
    EditText(InputRequest),

    PaintHere,
    /// The mouse goes down on a cell, with the brush or to erase; is dragged; comes up.
    BeginStroke {
        at: Pos,
        erase: bool,
    },
    StrokeTo(Pos),
    EndStroke,
    Erase,
    Brush(Way),
    ChooseBrush(u8),
    Grow(Direction),
    AskSize,
    /// The first or the second of the puzzle's numbers.
    Nudge(usize, Way),
    AskNumbers,
    Undo,
    Redo,
    Save,
    SaveAs,
}

/// What must be true of a file for a save to go ahead unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    Absent,
    /// It is as it was read, or gone.
    Unchanged(Fingerprint),
    None,
}

/// Something that only the event loop can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Quit,
    Suspend,
    Load(PathBuf),
    List(PathBuf),
    Save {
        path: PathBuf,
        text: String,
        guard: Guard,
    },
    Export {
        path: PathBuf,
        replace: bool,
    },
}

#[derive(Clone, Debug)]
pub struct DirEntry {
    pub name: String,
    pub path: PathBuf,
    pub is_dir: bool,
}

/// What came of an [`Effect`], or of watching a file.
#[derive(Clone, Debug)]
pub enum Outcome {
    Loaded(Result<Map, MapError>),
    /// The path given to [`Effect::Load`] is a folder.
    IsFolder,
    Listed(Result<Vec<DirEntry>, String>),
    Reloaded(Result<Map, MapError>),
    Saved {
        path: PathBuf,
        fingerprint: Fingerprint,
    },
    /// The guard did not hold, so nothing was written. The effect is the one that overrules it.
    InTheWay {
        why: String,
        insist: Effect,
    },
    Exported(String),
    Failed(String),
}

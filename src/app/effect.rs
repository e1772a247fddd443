//! What the app asks of the world, and what it hears back.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::lesson::Lesson;
use crate::files::Fingerprint;
use crate::follow::{Activity, Followed};
use crate::map::{Map, MapError};
use crate::messages::Message;
use crate::puzzle::{Draft, Judge, PuzzleSpec};

/// Something that only the event loop can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Quit,
    Suspend,
    Load(PathBuf),
    /// Open the file that the line names, or else the map that it is.
    OpenPastedLine(String),
    List(PathBuf),
    /// Read a file, to show it in the browser.
    Preview(PathBuf),
    Save {
        path: PathBuf,
        text: String,
        overwrite: Overwrite,
    },
    Export {
        path: PathBuf,
        overwrite: Overwrite,
    },
    /// Read that puzzle's built-in lesson, in the user's language.
    Learn(&'static PuzzleSpec),
    /// Add the view on show to the end of a lesson's file, under that text.
    AddScene {
        path: PathBuf,
        text: String,
    },
}

/// When a file that is in the way may be replaced without a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    Never,
    /// Only if it is still as it was read.
    IfUnchanged(Fingerprint),
    Always,
}

/// One program to follow on one map. Each is made once, so its address tells it from any other.
#[derive(Debug)]
pub struct FollowJob {
    pub path: PathBuf,
    pub judge: &'static Judge,
    pub draft: Draft,
}

/// What came of an [`Effect`], of a [`FollowJob`], or of watching a file.
#[derive(Debug)]
pub enum Outcome {
    Loaded(Result<Map, MapError>),
    /// The path given to [`Effect::Load`] is a folder.
    IsFolder,
    Listed(Result<Listing, FileError>),
    /// The map in the file, or why there is none to show.
    Previewed(Result<Map, Message>),
    Reloaded(Result<Map, MapError>),
    SourceChanged(PathBuf),
    /// With the whole seconds that the job has taken so far.
    Following(Arc<FollowJob>, Activity, u64),
    Followed(Arc<FollowJob>, Followed),
    Saved {
        path: PathBuf,
        fingerprint: Fingerprint,
    },
    SaveBlocked(Conflict),
    SaveFailed(FileError),
    Exported {
        path: PathBuf,
        note: Option<Message>,
    },
    ExportBlocked(Conflict),
    ExportFailed(Message),
    LessonRead(Result<Box<Lesson>, Message>),
    SceneAdded(Result<AddedScene, Message>),
}

#[derive(Debug)]
pub struct AddedScene {
    pub lesson: PathBuf,
    /// Counted from 1.
    pub number: usize,
    /// A map that was in no file has been saved beside the lesson.
    pub saved_map: Option<PathBuf>,
}

/// A file that was in the way, so that nothing was written.
#[derive(Clone, Debug)]
pub enum Conflict {
    Exists(PathBuf),
    Changed(PathBuf),
}

#[derive(Debug)]
pub struct FileError {
    pub path: PathBuf,
    pub error: io::Error,
}

#[derive(Clone, Debug, Default)]
pub struct Listing {
    /// Its whole path.
    pub folder: PathBuf,
    pub entries: Vec<DirEntry>,
}

#[derive(Clone, Debug)]
pub struct DirEntry {
    pub name: String,
    pub path: PathBuf,
    pub is_dir: bool,
}

//! What the app hears back from the world.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::command::SavePlan;
use super::effect::Computation;
use super::lesson::Lesson;
use super::opening::Opening;
use super::overlay::{Listing, Prompt};
use super::overwrite::Conflict;
use crate::follow::{Activity, FollowJob, Followed};
use crate::map::{Map, MapError};
use crate::messages::Message;

/// What came of an `Effect`, of a [`FollowJob`], or of watching a file.
pub enum Outcome {
    /// The user would not wait for it.
    Cancelled,
    Loaded(Result<Map, MapError>),
    /// The path that was to be loaded is a folder.
    IsFolder,
    /// A prompt for what a map lacks, if it lacks anything that can be asked for.
    Asked(Box<Opening>, Option<Box<Prompt>>),
    /// The map as it reads with the answer.
    Answered(Result<Box<Opening>, MapError>),
    Listed(Result<Listing, FileError>),
    /// The map in the file, or why there is none to show.
    Previewed(Result<Map, Message>),
    Reloaded(Result<Map, MapError>),
    SourceChanged(PathBuf),
    /// With the whole seconds that the job has taken so far.
    Following(Arc<FollowJob>, Activity, u64),
    Followed(Arc<FollowJob>, Followed),
    SavePlanned(SavePlan),
    /// Its path has `~` expanded.
    Saved(SavePlan),
    SaveBlocked(SavePlan, Conflict),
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

#[derive(Debug)]
pub struct FileError {
    pub path: PathBuf,
    pub error: io::Error,
}

impl Computation {
    pub fn run(self) -> Outcome {
        match self {
            Self::ReadPaste(text) => Outcome::Loaded(Map::pasted(&text)),
            Self::ReadAs(map, format) => Outcome::Loaded(map.read_as(format)),
            Self::Ask(opening) => {
                let prompt = Prompt::for_opening(&opening);
                Outcome::Asked(Box::new(opening), prompt.map(Box::new))
            }
            Self::ReadAnswered(opening, options) => {
                let map = opening.map.reread(options);
                Outcome::Answered(map.map(|map| Box::new(Opening { map, ..opening })))
            }
            Self::PlanSave {
                saved,
                draft,
                format,
                path,
                then,
            } => {
                let content = saved.text_of(&draft, format);
                Outcome::SavePlanned(SavePlan {
                    path,
                    map: Box::new(saved.as_saved(&draft, &content)),
                    content: Arc::new(content),
                    then,
                })
            }
        }
    }
}

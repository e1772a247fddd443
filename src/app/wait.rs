//! What the user is told while the outcome of an effect is slow to come.

use super::effect::{Computation, Effect};
use crate::files::display_path;
use crate::messages::{Message, app as words};

#[derive(Clone, Debug)]
pub struct Wait {
    /// What is being done.
    pub text: Message,
    /// A save and a new scene are seen through, since the user takes them as done.
    pub can_cancel: bool,
    /// A short wait gets only a line. A long one gets a box, and keys of its own.
    pub is_long: bool,
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Of an animation.
    Frames { done: usize, total: usize },
    /// The time so far, where nothing tells how much is left.
    Seconds(u64),
}

impl Wait {
    pub fn for_effect(effect: &Effect) -> Self {
        let (text, can_cancel) = match effect {
            Effect::Save(plan, _) => (words::saving(&display_path(&plan.path)), false),
            Effect::AddScene { path, .. } => (words::saving(&display_path(path)), false),
            Effect::Compute(computation) => match &**computation {
                Computation::PlanSave { path, .. } => (words::saving(&display_path(path)), false),
                _ => (words::READING_THE_MAP, true),
            },
            Effect::Export(path, _) => (words::exporting(&display_path(path)), true),
            Effect::Load(path) | Effect::List(path) | Effect::Preview(path) => {
                (words::reading(&display_path(path)), true)
            }
            Effect::Learn(_) => (words::READING_THE_LESSON, true),
            Effect::OpenPastedLine(_) | Effect::Reload(_) => (words::READING_THE_MAP, true),
            Effect::Quit | Effect::Suspend => (Message::default(), false),
        };
        Self {
            text,
            can_cancel,
            is_long: false,
            progress: Progress::Seconds(0),
        }
    }
}

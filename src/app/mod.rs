//! The state of the interactive program. It does no I/O and reads no clock.
//!
//! ```text
//! key ─ Keymap ─▶ Action ─ App::update ─▶ Effect ─ event loop ─▶ Outcome ─ App::receive
//! ```
//!
//! An [`App`] is a stack of [`Screen`]s with a stack of [`Overlay`]s over it. Each screen has a
//! folder, with its state and its own actions. A screen changes only itself; for anything more it
//! hands the app a `Request`, and a dialog that has been answered hands it a `DialogCommand`.
//! A lesson is no screen: it lies above whichever viewer is open, so all that viewer's keys work.

mod action;
mod bookmark;
mod camera;
mod command;
mod editor;
mod effect;
mod export_type;
mod file_name;
mod footprint;
mod gallery;
mod keymap;
mod learning;
mod lesson;
mod lesson_dialogs;
mod lesson_player;
mod line;
mod map_window;
mod metrics;
mod navigation;
mod notice;
mod opening;
mod outcome;
mod overlay;
mod overwrite;
mod receive;
mod request;
mod run_view;
mod saving;
mod screen;
mod side;
mod state;
mod target;
mod update;
mod viewer;
mod wait;
mod way;

pub use action::Action;
pub use bookmark::Bookmark;
pub use command::SavePlan;
pub use editor::{Editor, EditorAction, NEW_MAP_SIZE, PaletteEntry, Tool};
pub use effect::Effect;
pub use export_type::ExportType;
pub use gallery::{GENERATED_SIZE, Gallery, GalleryAction, GalleryEntry};
pub use keymap::{Binding, Group, Hint, Key, Keymap};
pub use lesson::{Lesson, LessonScene};
pub use lesson_player::LessonPlayer;
pub use map_window::{MapRoom, MapWindow, Zoom, ZoomStep};
pub use metrics::ViewMetrics;
pub use notice::Notice;
pub use opening::{Look, Opening, Start};
pub use outcome::{AddedScene, FileError, Outcome};
pub use overlay::{
    Browser, BrowserAction, DirEntry, HelpAction, Listing, Menu, MenuAction, MenuItem, Overlay,
    Pick, Pointer, Prompt, PromptAction,
};
pub use overwrite::{Conflict, Overwrite};
pub use run_view::RunView;
pub use screen::Screen;
pub use state::App;
pub use target::Target;
pub use viewer::{
    LookError, OpenError, OwnProgram, Prediction, Reveal, Runs, SidePanes, Tally, Viewer,
    ViewerAction,
};
pub use wait::{Progress, Wait};
pub use way::Way;
#[cfg(test)]
pub use {command::DialogCommand, overlay::Question};

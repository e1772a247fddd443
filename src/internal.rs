//! What the binary, the tests and the benchmarks need beyond the API.

pub use crate::app::{
    Action, AddedScene, App, Conflict, DirEntry, EditorAction, Effect, FileError, Key, Listing,
    Look, MapWindow, MenuAction, Outcome, Overlay, Screen, Start, Target, Viewer, ViewerAction,
    Wait, Zoom, ZoomStep,
};
pub use crate::cli::main;
pub use crate::export::text_of;
pub use crate::files::Fingerprint;
pub use crate::format::{Document, FORMATS, Format, ReadOptions, TileNames};
pub use crate::gallery::BUILTIN_MAPS;
pub use crate::grid::Order;
pub use crate::lesson::{builtin as builtin_lesson, open as open_lesson};
pub use crate::map::{Map, Origin, RunFlags};
pub use crate::messages::{Language, Message};
pub use crate::puzzle::{Draft, Judge, PUZZLES, RunConfig};
pub use crate::random::Random;
pub use crate::scene::{Divergence, Moment, Role, Run, Selection};
pub use crate::terminal::{Driver, Flow, Recovery, SLICE, SynchronizedBackend, guarded};
pub use crate::ui::{Scheme, Theme, measure};

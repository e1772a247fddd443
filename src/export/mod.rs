//! Files made from the viewer's own drawing, on an off-screen buffer: a text, a picture, or an
//! animation of the run.

mod animation;
mod cast;
mod error;
mod font;
mod frames;
mod gif;
mod job;
mod raster;
mod text;

pub use error::ExportError;
pub use frames::{FrameCount, Frames};
pub use job::{ExportJob, Frame};
pub use text::text_of;

//! Files made from the viewer's own drawing, on an off-screen buffer: a text, a picture, or an
//! animation of the run.

mod animation;
mod cast;
mod error;
mod font;
mod gif;
mod job;
mod raster;
mod text;

pub use animation::FrameCount;
pub use error::ExportError;
pub use job::ExportJob;
pub use text::text_of;

//! Lessons as files: from Markdown to scenes that are known to open, and from a view to a scene.
//!
//! A scene is parsed as the viewer's flags, and is never given to a shell. Of those flags only a
//! source file could start a program, and it is refused. None of them writes a file.

mod append;
mod builtin;
mod error;
mod read;
mod scene;

pub use append::append;
pub use builtin::builtin;
pub use error::LessonError;
pub use read::open;

//! The flags that open a map in the viewer. The command line has them, and so has a lesson's scene.

mod help;
mod look_flags;
mod map_flags;
mod misuse;
mod theme_flags;
mod values;
mod view_args;

pub use help::{print_help, translated};
pub use look_flags::LookFlags;
pub use map_flags::{MapFlags, ReadFlags};
pub use misuse::{misuse, misuse_with_usage};
pub use theme_flags::ThemeFlags;
pub use values::{StepRange, number_in, parse_screen, parse_seconds, parse_steps, parse_target};
pub use view_args::ViewArgs;

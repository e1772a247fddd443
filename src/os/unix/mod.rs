//! Linux, macOS and the other Unix systems.

mod fatal;
mod files;
mod interrupt;
mod meter;
mod orphans;
mod process;
mod signals;

pub use files::{FileStamp, copy_owner, file_size_limit};
pub use interrupt::Interrupt;
pub use orphans::Orphans;
pub use process::{
    MATHS_LIBRARY, ProcessGroup, allow_deep_recursion, deep_stack_for_linker, is_stack_overflow,
};
pub use signals::{
    SIGNALS_RESIZES, can_suspend, listen_for_signals, stop_until_resumed, suspend_job,
};

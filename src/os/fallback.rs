//! For systems without Unix's signals and owners. Each item does what little it
//! can; its namesake in `unix` says what it is for.

use std::fs::{File, Metadata};
use std::io;
use std::time::SystemTime;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileStamp {
    length: u64,
    modified: Option<SystemTime>,
}

impl FileStamp {
    pub fn of(metadata: &Metadata) -> Self {
        Self {
            length: metadata.len(),
            modified: metadata.modified().ok(),
        }
    }
}

pub fn copy_owner(_from: &Metadata, _to: &File) {}

pub fn file_size_limit() -> Option<u64> {
    None
}

#[derive(Debug)]
pub struct Interrupt;

impl Interrupt {
    pub fn catch() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn has_come(&self) -> bool {
        false
    }

    pub fn held_back<T>(&self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

pub struct Orphans;

impl Orphans {
    pub fn adopt() -> Self {
        Self
    }
}

pub const SIGNALS_RESIZES: bool = false;

pub fn listen_for_signals(
    _on_suspend: impl Fn() + Send + 'static,
    _on_resume: impl Fn() + Send + 'static,
    _on_resize: impl Fn() + Send + 'static,
    _before_exit: impl Fn() + Clone + Send + 'static,
) -> io::Result<()> {
    Ok(())
}

pub fn can_suspend() -> bool {
    false
}

pub fn suspend_job() -> bool {
    false
}

pub fn stop_until_resumed() {}

//! Reading files within a limit, and writing them so that nothing is ever half written.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::NamedTempFile;

use crate::format::MAX_INPUT;
use crate::messages::{Message, files as words, format::input_too_large};
use crate::os;
use crate::text::escaped;

/// As many symbolic links as Linux follows.
const MOST_LINKS: usize = 40;

/// A reason of our own inside an [`io::Error`], so that callers have one type to handle.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.english())]
pub struct Reason(pub Message);

/// Why we will not read or write a file, though the system might.
#[derive(Clone, Copy, Debug)]
enum Refusal {
    Directory,
    TooLarge,
    NotRegular,
    ReadOnly,
    TooManyLinks,
    SizeLimit,
}

impl Refusal {
    fn message(self) -> Message {
        match self {
            Self::Directory => words::IS_A_DIRECTORY,
            Self::TooLarge => input_too_large(MAX_INPUT >> 20),
            Self::NotRegular => words::NOT_REGULAR,
            Self::ReadOnly => words::READ_ONLY,
            Self::TooManyLinks => words::TOO_MANY_LINKS,
            Self::SizeLimit => words::OVER_SIZE_LIMIT,
        }
    }
}

impl From<Refusal> for io::Error {
    fn from(refusal: Refusal) -> Self {
        Self::other(Reason(refusal.message()))
    }
}

/// Tells whether a file still holds the bytes that were read or written. Times cannot: they
/// change with no edit, and an edit may leave them alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        Self(hasher.finish())
    }
}

/// A path, safe to print.
pub fn display_path(path: &Path) -> String {
    escaped(&path.to_string_lossy())
}

/// An error in words, without the number and the path that the system's own text may end with.
pub fn cause(error: &io::Error) -> Message {
    if let Some(Reason(message)) = error.get_ref().and_then(|inner| inner.downcast_ref()) {
        return message.clone();
    }
    let text = error.to_string();
    let text = escaped(text.split(" (os error").next().unwrap_or(&text));
    words::system_error(error.kind(), &text)
}

/// Reads a file that is small enough to be a map.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    if path.is_dir() {
        return Err(Refusal::Directory.into());
    }
    let file = File::open(path)?;
    read_limited(&file, file.metadata()?.len())
}

/// Like [`read`], but never waits on a pipe or a terminal.
pub fn read_regular(path: &Path) -> io::Result<Vec<u8>> {
    if !fs::metadata(path)?.is_file() {
        return Err(Refusal::NotRegular.into());
    }
    read(path)
}

pub fn read_stdin() -> io::Result<Vec<u8>> {
    read_limited(io::stdin().lock(), 0)
}

/// Stops one byte past the limit, however much more there is.
fn read_limited(source: impl Read, expected_length: u64) -> io::Result<Vec<u8>> {
    if expected_length > MAX_INPUT as u64 {
        return Err(Refusal::TooLarge.into());
    }
    let mut bytes = Vec::with_capacity(expected_length as usize + 1);
    source.take(MAX_INPUT as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_INPUT {
        return Err(Refusal::TooLarge.into());
    }
    Ok(bytes)
}

/// Writes beside the file and then renames, so that the file is either old or new. A symbolic
/// link stays a link, and the owner and the permissions stay as they were.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let target = link_target(path)?;
    let existing = fs::metadata(&target).ok();
    if let Some(metadata) = &existing {
        if !metadata.is_file() {
            return Err(Refusal::NotRegular.into());
        }
        // Renaming would get round the file's own protection.
        if metadata.permissions().readonly() {
            return Err(Refusal::ReadOnly.into());
        }
    }
    let temporary = temporary_beside(&target)?;
    let file = temporary.as_file();
    let mut out = BufWriter::new(WithinLimit::new(file));
    write(&mut out)?;
    out.flush()?;
    drop(out);
    if let Some(metadata) = existing {
        os::copy_owner(&metadata, file);
        file.set_permissions(metadata.permissions())?;
    }
    file.sync_all()?;
    temporary.persist(&target)?;
    Ok(())
}

/// Writes to the first of `stem.txt`, `stem-2.txt` and so on that does not exist.
pub fn write_new(folder: &Path, stem: &str, text: &str) -> io::Result<PathBuf> {
    let mut path = folder.join(format!("{stem}.txt"));
    let mut number = 1_u64;
    loop {
        match File::create_new(&path) {
            Ok(file) => {
                let written = WithinLimit::new(&file).write_all(text.as_bytes());
                if written.is_err() {
                    // A file that is cut off would pass for the whole.
                    let _ = fs::remove_file(&path);
                }
                return written.map(|()| path);
            }
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
            Err(_) => number += 1,
        }
        path = folder.join(format!("{stem}-{number}.txt"));
    }
}

/// Refuses to write past the system's limit on a file's size. The system would answer such a write
/// with a signal that ends the process.
struct WithinLimit<'a> {
    file: &'a File,
    room: u64,
}

impl<'a> WithinLimit<'a> {
    /// The file is empty.
    fn new(file: &'a File) -> Self {
        let room = os::file_size_limit().unwrap_or(u64::MAX);
        Self { file, room }
    }
}

impl Write for WithinLimit<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if bytes.len() as u64 > self.room {
            return Err(Refusal::SizeLimit.into());
        }
        let written = self.file.write(bytes)?;
        self.room -= written as u64;
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Whether two paths lead to one regular file, by whatever links.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    // The comparison opens both, which for a pipe could wait for ever.
    if !a.is_file() || !b.is_file() {
        return false;
    }
    // A file that may not be read can still be replaced.
    same_file::is_same_file(a, b)
        .unwrap_or_else(|_| fs::canonicalize(a).ok() == fs::canonicalize(b).ok())
}

/// Whether standard input comes from this regular file.
pub fn is_stdin(path: &Path) -> bool {
    if !path.is_file() {
        return false;
    }
    match (Handle::stdin(), Handle::from_path(path)) {
        (Ok(stdin), Ok(file)) => stdin == file,
        _ => false,
    }
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = path.parent().unwrap_or(Path::new("")).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(Refusal::TooManyLinks.into())
}

fn temporary_beside(target: &Path) -> io::Result<NamedTempFile> {
    let folder = target
        .parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    // We create it ourselves, so that it gets the usual permissions and not a temporary file's.
    tempfile::Builder::new()
        .prefix(".gridscope-")
        .make_in(folder, |path| File::create_new(path))
}

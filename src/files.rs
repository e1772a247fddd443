//! Reading maps from the file system, and writing files so that nothing is ever half written.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::format::{MAX_INPUT, ReadOptions};
use crate::gallery;
use crate::map::{Fingerprint, Map, Origin, shown};

/// The bytes that a `MAP` argument stands for: `-`, a file, or else a built-in map.
pub fn fetch(name: &Path) -> Result<(Origin, Vec<u8>), String> {
    if name == Path::new("-") {
        let bytes = read_limited(io::stdin().lock(), 0)
            .map_err(|error| format!("cannot read standard input: {}", cause(&error)))?;
        return Ok((Origin::Stdin, bytes));
    }
    match gallery::find(&name.to_string_lossy()) {
        Some(builtin) if !name.exists() || name.is_dir() => {
            Ok((Origin::BuiltIn(builtin), builtin.text.into()))
        }
        _ => Ok((Origin::File(name.to_owned()), read(name)?)),
    }
}

/// Reads a map that may later be saved or watched.
pub fn open(name: &Path, options: ReadOptions) -> Result<Map, String> {
    let (origin, bytes) = fetch(name)?;
    fingerprinted(origin, &bytes, options)
}

/// The same for a path, even one that is also the name of something else.
pub fn open_file(path: &Path, options: ReadOptions) -> Result<Map, String> {
    fingerprinted(Origin::File(path.to_owned()), &read(path)?, options)
}

fn fingerprinted(origin: Origin, bytes: &[u8], options: ReadOptions) -> Result<Map, String> {
    Ok(Map {
        fingerprint: Some(Fingerprint::of(bytes)),
        ..Map::read(origin, bytes, options)?
    })
}

pub fn read(path: &Path) -> Result<Vec<u8>, String> {
    if path.is_dir() {
        return Err(format!(
            "{}: this is a directory; expected a map file",
            shown(path)
        ));
    }
    let bytes = File::open(path).and_then(|file| read_limited(&file, file.metadata()?.len()));
    bytes.map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => {
            format!(
                "{}: no such file or built-in map; 'gridscope list' names those",
                shown(path)
            )
        }
        _ => format!("{}: {}", shown(path), cause(&error)),
    })
}

/// Stops one byte past the limit, however much more there is.
fn read_limited(source: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    let too_large = || {
        io::Error::other(format!(
            "the input is too large; expected at most {} MiB",
            MAX_INPUT >> 20
        ))
    };
    if expected > MAX_INPUT as u64 {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(expected as usize + 1);
    source.take(MAX_INPUT as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_INPUT {
        Err(too_large())
    } else {
        Ok(bytes)
    }
}

/// An error in words, without its number.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    crate::text::escaped(text.split(" (os error").next().unwrap_or(&text))
}

/// Writes beside the file and then renames, so that the file is either old or new. A symbolic
/// link stays a link, and the permissions stay as they were.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let target = link_target(path)?;
    let existing = fs::metadata(&target).ok();
    match &existing {
        Some(metadata) if !metadata.is_file() => {
            return Err(io::Error::other("it is not a regular file"));
        }
        // Renaming would get round the file's own protection.
        Some(metadata) if metadata.permissions().readonly() => {
            return Err(io::Error::other("the file is read-only"));
        }
        _ => {}
    }
    let temporary = temporary_beside(&target)?;
    let mut out = BufWriter::new(temporary.as_file());
    write(&mut out)?;
    out.flush()?;
    drop(out);
    if let Some(metadata) = existing {
        keep_owner(temporary.as_file(), &metadata);
        temporary
            .as_file()
            .set_permissions(metadata.permissions())?;
    }
    temporary.as_file().sync_all()?;
    temporary
        .persist(&target)
        .map(drop)
        .map_err(|error| error.error)
}

/// Writes to the first of `stem.txt`, `stem-2.txt` and so on that does not exist.
pub fn write_new(folder: &Path, stem: &str, text: &str) -> io::Result<PathBuf> {
    for n in 1.. {
        let path = folder.join(if n == 1 {
            format!("{stem}.txt")
        } else {
            format!("{stem}-{n}.txt")
        });
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            file => return file?.write_all(text.as_bytes()).map(|()| path),
        }
    }
    unreachable!("some name is free")
}

/// Whether two paths lead to one file, by whatever links.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    #[cfg(unix)]
    let identity = |path: &Path| {
        use std::os::unix::fs::MetadataExt;
        fs::metadata(path)
            .map(|metadata| (metadata.dev(), metadata.ino()))
            .ok()
    };
    #[cfg(not(unix))]
    let identity = |path: &Path| fs::canonicalize(path).ok();
    identity(a).is_some() && identity(a) == identity(b)
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..40 {
        match fs::read_link(&path) {
            Ok(target) => path = path.parent().unwrap_or(Path::new("")).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

fn temporary_beside(target: &Path) -> io::Result<NamedTempFile> {
    let folder = target
        .parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    // Made by hand so that a new file gets the usual permissions, not a temporary file's.
    tempfile::Builder::new()
        .prefix(".gridscope-")
        .make_in(folder, |path| File::create_new(path))
}

/// As far as the user is allowed to: a save by root must not take a file from its owner.
fn keep_owner(file: &File, old: &fs::Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(file, Some(old.uid()), Some(old.gid()))
            .or_else(|_| fchown(file, None, Some(old.gid())));
    }
    #[cfg(not(unix))]
    let _ = (file, old);
}

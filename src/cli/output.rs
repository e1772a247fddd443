//! Results go to standard output, and all else to standard error.

use std::io::{self, BufWriter, Write};

use crate::messages::{Language, Text};

const BUFFER_SIZE: usize = 64 << 10;

/// Writes results to standard output, in large pieces.
pub fn print<T, E: From<io::Error>>(
    write: impl FnOnce(&mut dyn Write) -> Result<T, E>,
) -> Result<T, E> {
    let mut out = BufWriter::with_capacity(BUFFER_SIZE, io::stdout().lock());
    let result = write(&mut out);
    out.flush()?;
    result
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn print_note(note: impl Text, language: Language) {
    let _ = writeln!(io::stderr(), "{}", note.in_language(language));
}

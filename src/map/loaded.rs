//! A map that has been read, and the ways to get one.

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

use super::error::{MapError, MapProblem};
use super::origin::Origin;
use super::source::Source;
use crate::files::{self, Fingerprint};
use crate::format::{Document, Format, ReadOptions};
use crate::gallery::BuiltinMap;
use crate::messages::{Message, files as words};
use crate::puzzle::{Draft, Judge, Puzzle, PuzzleSpec};

#[derive(Clone, Debug)]
pub struct Map {
    pub origin: Origin,
    /// With the flags applied.
    pub document: Document,
    pub options: ReadOptions,
    /// Of its file, where that may be saved or watched.
    pub fingerprint: Option<Fingerprint>,
    /// The text that it was read from, where that may be saved or read again.
    pub(super) source: Option<Arc<Source>>,
}

impl Map {
    /// A map that came from no text.
    pub fn new(origin: Origin, draft: Draft) -> Self {
        Self {
            origin,
            document: Document::of(draft),
            options: ReadOptions::default(),
            fingerprint: None,
            source: None,
        }
    }

    /// Reads a map from bytes that the caller already has.
    pub fn read(origin: Origin, bytes: &[u8], options: ReadOptions) -> Result<Self, MapError> {
        let mut map = Self::parse(origin, bytes, options)?;
        map.source = Some(Arc::new(Source::new(bytes, &map.document.draft.tiles)));
        Ok(map)
    }

    pub fn pasted(text: &str) -> Result<Self, MapError> {
        Self::read(
            Origin::Unsaved(words::PASTED),
            text.as_bytes(),
            ReadOptions::default(),
        )
    }

    /// The text that it was read from, if it has kept one.
    pub fn text(&self) -> Option<Vec<u8>> {
        Some(self.source.as_ref()?.text())
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        self.document.draft.size().cells() + self.source.as_deref().map_or(0, Source::bytes)
    }

    /// What it takes besides, for a moment, to save it or read it again: the old text and the new,
    /// and the maps that are read from both.
    pub fn bytes_to_rewrite(&self) -> usize {
        let cells = self.document.draft.size().cells();
        let text = self.source.as_deref().map_or(2 * cells, Source::text_len);
        3 * text + 2 * cells
    }

    /// The same text under other flags.
    pub fn reread(&self, options: ReadOptions) -> Result<Self, MapError> {
        let text = self.text().unwrap_or_default();
        Ok(Self {
            fingerprint: self.fingerprint,
            ..Self::read(self.origin.clone(), &text, options)?
        })
    }

    /// The same text in one of the other formats that read it.
    pub fn read_as(&self, format: &'static Format) -> Result<Self, MapError> {
        let mut map = self.reread(ReadOptions {
            format: Some(format),
            ..self.options.clone()
        })?;
        let mut others = self.document.other_formats.clone();
        others.push(self.document.format);
        others.retain(|&other| other != format);
        map.document.other_formats = others;
        Ok(map)
    }

    /// Where the user has said which puzzle is meant, a text that fits several is one of that.
    pub fn preferring(self, spec: &PuzzleSpec) -> Result<Self, MapError> {
        let mut formats = [self.document.format]
            .into_iter()
            .chain(self.document.other_formats.clone());
        match formats.find(|format| format.spec == spec) {
            Some(format) if !self.document.other_formats.is_empty() => self.read_as(format),
            _ => Ok(self),
        }
    }

    fn parse(origin: Origin, bytes: &[u8], options: ReadOptions) -> Result<Self, MapError> {
        let mut document = Document::read(bytes, &options)
            .map_err(|error| MapError::new(&origin, MapProblem::Text(error)))?;
        if document.doubt.is_none() {
            let applied = options.overrides.apply_to(&mut document.draft);
            applied.map_err(|error| MapError::new(&origin, MapProblem::Flag(error)))?;
        }
        Ok(Self {
            origin,
            document,
            options,
            fingerprint: None,
            source: None,
        })
    }

    /// Reads what a `MAP` argument names, for a command that will neither save nor watch it.
    pub fn load(name: &Path, options: ReadOptions) -> Result<Self, MapError> {
        let origin = Origin::named(name);
        let bytes = fetch(&origin)?;
        Self::parse(origin, &bytes, options)?.beyond_doubt()
    }

    /// Refuses a maze whose walls are unclear, for a command that cannot ask.
    pub fn beyond_doubt(self) -> Result<Self, MapError> {
        match self.document.doubt {
            Some(doubt) => Err(MapError::new(&self.origin, MapProblem::Text(doubt))),
            None => Ok(self),
        }
    }

    /// Like [`Map::load`], but takes the time to note the file's fingerprint.
    pub fn open(name: &Path, options: ReadOptions) -> Result<Self, MapError> {
        Self::with_fingerprint(Origin::named(name), options)
    }

    /// Like [`Map::open`] for a path, even one that is also the name of something else.
    pub fn open_file(path: &Path, options: ReadOptions) -> Result<Self, MapError> {
        Self::with_fingerprint(Origin::File(path.to_owned()), options)
    }

    /// What its file holds now. A text that has not changed is not read again.
    pub fn reload(&self) -> Result<Self, MapError> {
        let bytes = fetch(&self.origin)?;
        let fingerprint = Some(Fingerprint::of(&bytes));
        if fingerprint == self.fingerprint {
            return Ok(self.clone());
        }
        let map = Self::read(self.origin.clone(), &bytes, self.options.clone())?;
        Ok(Self { fingerprint, ..map })
    }

    fn with_fingerprint(origin: Origin, options: ReadOptions) -> Result<Self, MapError> {
        let bytes = fetch(&origin)?;
        let mut map = Self::read(origin, &bytes, options)?;
        map.fingerprint = Some(Fingerprint::of(&bytes));
        Ok(map)
    }

    pub fn spec(&self) -> &'static PuzzleSpec {
        self.document.draft.spec
    }

    pub fn judge(&self) -> Message {
        self.document.format.judge(&self.document.draft)
    }

    pub fn judge_of_programs(&self) -> &'static Judge {
        self.document.format.judge_of_programs()
    }

    pub fn build(&self) -> Result<Puzzle, MapError> {
        self.document
            .build()
            .map_err(|error| MapError::new(&self.origin, MapProblem::Text(error)))
    }

    /// What the reader has to say, a line each.
    pub fn notes(&self) -> impl Iterator<Item = Message> {
        let notes = self.document.notes.iter();
        notes.map(|note| words::about_file(&self.origin.label(), note))
    }
}

impl BuiltinMap {
    pub fn map(&'static self) -> Result<Map, MapError> {
        let text = self.text.as_bytes();
        Map::read(Origin::BuiltIn(self), text, ReadOptions::default())
    }
}

fn fetch(origin: &Origin) -> Result<Cow<'static, [u8]>, MapError> {
    let bytes = match origin {
        Origin::File(path) => files::read(path),
        Origin::Stdin => files::read_stdin(),
        Origin::BuiltIn(builtin) => return Ok(builtin.text.as_bytes().into()),
        Origin::Unsaved(_) => return Ok(Cow::default()),
    };
    let bytes = bytes.map_err(|error| MapError::new(origin, MapProblem::Io(error)))?;
    Ok(bytes.into())
}

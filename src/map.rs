//! A map in use: where it came from, what it holds, and the flags that it was read with.

use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};

use crate::format::{Document, ReadError, ReadOptions};
use crate::gallery::BuiltinMap;
use crate::grid::Order;
use crate::puzzle::Algorithm;
use crate::puzzle::{Draft, Puzzle, PuzzleSpec, RunConfig};
use crate::search::DEFAULT_MEMORY;
use crate::text::{escaped, shell_word};

#[derive(Clone, Debug)]
pub enum Origin {
    File(PathBuf),
    BuiltIn(&'static BuiltinMap),
    Stdin,
    /// Pasted, generated or new: it has a description, and no place.
    Unsaved(String),
}

impl Origin {
    /// As it stands in an error message.
    pub fn label(&self) -> String {
        match self {
            Self::File(path) => shown(path),
            Self::BuiltIn(builtin) => builtin.name.to_owned(),
            Self::Stdin => "<stdin>".to_owned(),
            Self::Unsaved(description) => description.clone(),
        }
    }

    /// As it stands in a title.
    pub fn name(&self) -> String {
        self.path()
            .and_then(Path::file_name)
            .map_or_else(|| self.label(), |name| shown(Path::new(name)))
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            _ => None,
        }
    }
}

/// A path, safe to print.
pub fn shown(path: &Path) -> String {
    escaped(&path.to_string_lossy())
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

#[derive(Clone, Debug)]
pub struct Map {
    pub origin: Origin,
    /// With the flags applied.
    pub document: Document,
    pub options: ReadOptions,
    /// Of its file, where that may be saved or watched.
    pub fingerprint: Option<Fingerprint>,
}

impl BuiltinMap {
    pub fn map(&'static self) -> Result<Map, String> {
        Map::read(
            Origin::BuiltIn(self),
            self.text.as_bytes(),
            ReadOptions::default(),
        )
    }
}

impl Map {
    /// Errors are whole messages, which begin with the map's name.
    pub fn read(origin: Origin, bytes: &[u8], options: ReadOptions) -> Result<Self, String> {
        let mut document =
            Document::read(bytes, &options).map_err(|error| located(&origin, &error))?;
        options
            .overrides
            .apply_to(&mut document.draft)
            .map_err(|why| format!("{}: {why}", origin.label()))?;
        Ok(Self {
            origin,
            document,
            options,
            fingerprint: None,
        })
    }

    pub fn unsaved(description: String, draft: Draft) -> Self {
        Self {
            origin: Origin::Unsaved(description),
            document: Document::of(draft),
            options: ReadOptions::default(),
            fingerprint: None,
        }
    }

    pub fn spec(&self) -> &'static PuzzleSpec {
        self.document.draft.spec
    }

    pub fn build(&self) -> Result<Puzzle, String> {
        self.document
            .build()
            .map_err(|error| located(&self.origin, &error))
    }

    /// What the reader has to say, a line each.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.document
            .notes
            .iter()
            .map(|note| format!("{}: {note}", self.origin.label()))
    }

    /// The command that opens it with these algorithms, if it has a name to open it by.
    pub fn command(&self, config: RunConfig, rival: Option<&Algorithm>) -> Option<String> {
        let name = match &self.origin {
            Origin::File(path) => shell_word(&path.to_string_lossy()),
            Origin::BuiltIn(builtin) => builtin.name.to_owned(),
            Origin::Stdin | Origin::Unsaved(_) => return None,
        };
        let usual = self.spec().default_config();
        let mut words = vec![format!("gridscope {name}")];
        words.extend(
            self.options
                .format
                .map(|format| format!("--format {}", format.name)),
        );
        words.extend(self.options.overrides.flags());
        let hides_comparison = matches!(self.origin, Origin::BuiltIn(builtin) if builtin.rival.is_some() && rival.is_none());
        words.extend(
            (config.algorithm != usual.algorithm || hides_comparison)
                .then(|| format!("--algorithm {}", config.algorithm.name)),
        );
        words.extend(rival.map(|rival| format!("--vs {}", rival.name)));
        words.extend((config.order != usual.order).then(|| format!("--order {}", config.order)));
        Some(words.join(" "))
    }
}

fn located(origin: &Origin, error: &ReadError) -> String {
    format!("{}:{error}", origin.label())
}

/// The algorithms that flags ask for, before the puzzle is known.
#[derive(Clone, Debug)]
pub struct RunFlags {
    pub algorithm: Option<String>,
    pub rival: Option<String>,
    pub order: Option<Order>,
    pub memory: usize,
}

impl Default for RunFlags {
    fn default() -> Self {
        Self {
            algorithm: None,
            rival: None,
            order: None,
            memory: DEFAULT_MEMORY,
        }
    }
}

impl RunFlags {
    /// The flags that would ask for these algorithms.
    pub fn of(config: RunConfig, rival: Option<&Algorithm>, spec: &'static PuzzleSpec) -> Self {
        let name = |algorithm: &Algorithm| algorithm.name.to_owned();
        Self {
            algorithm: Some(name(config.algorithm)),
            rival: rival.map(name),
            order: spec.order.and(Some(config.order)),
            memory: config.memory,
        }
    }

    pub fn config(
        &self,
        spec: &'static PuzzleSpec,
        default: &'static Algorithm,
    ) -> Result<RunConfig, String> {
        if self.order.is_some() && spec.order.is_none() {
            return Err(format!(
                "--order does not fit the {} puzzle, which tries no neighbours in turn",
                spec.name
            ));
        }
        let algorithm = self
            .algorithm
            .as_deref()
            .map_or(Ok(default), |name| spec.algorithm(name))
            .map_err(|error| error.to_string())?;
        let usual = spec.config(algorithm);
        Ok(RunConfig {
            order: self.order.unwrap_or(usual.order),
            memory: self.memory,
            ..usual
        })
    }

    /// A built-in map that exposes a mistake opens beside it, unless flags choose otherwise.
    pub fn rival(&self, map: &Map) -> Result<Option<&'static Algorithm>, String> {
        let suggested = match map.origin {
            Origin::BuiltIn(builtin) if self.algorithm.is_none() => builtin.rival,
            _ => None,
        };
        self.rival
            .as_deref()
            .or(suggested)
            .map(|name| {
                map.spec()
                    .algorithm(name)
                    .map_err(|error| error.to_string())
            })
            .transpose()
    }
}

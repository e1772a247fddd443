//! The rows of the gallery.

use crate::gallery::{BUILTIN_MAPS, BuiltinMap};
use crate::puzzle::PuzzleSpec;

#[derive(Clone, Copy, Debug)]
pub struct GalleryEntry {
    /// Beside a lesson, the preview plays its puzzle's first map.
    pub map: &'static BuiltinMap,
    pub is_lesson: bool,
}

impl GalleryEntry {
    /// For each puzzle its lesson, and then its maps.
    pub fn all() -> Vec<Self> {
        let mut entries = Vec::new();
        for maps in BUILTIN_MAPS.chunk_by(|a, b| a.spec == b.spec) {
            let entry = |is_lesson| move |map| Self { map, is_lesson };
            entries.extend(maps.first().map(entry(true)));
            entries.extend(maps.iter().map(entry(false)));
        }
        entries
    }

    pub fn first_of(spec: &PuzzleSpec) -> usize {
        let first = Self::all().iter().position(|entry| entry.map.spec == spec);
        first.unwrap_or(0)
    }
}

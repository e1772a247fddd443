//! The text that an edited map is saved as, and what that would change besides the edits.

use std::sync::Arc;

use super::loaded::Map;
use super::source::Source;
use crate::files::Fingerprint;
use crate::format::{self, Document, Format, ReadOptions};
use crate::messages::{Message, format as words};
use crate::puzzle::Draft;

#[derive(Clone, Debug)]
pub struct SavedText {
    pub text: String,
    pub format: &'static Format,
    /// The flags that it must be opened with.
    pub options: ReadOptions,
    /// What of the draft it cannot hold.
    pub losses: Vec<Message>,
    /// What goes wrong with the text that the map came from, if this replaces it.
    pub changes: Vec<Message>,
}

impl Map {
    /// `draft` in this map's own text where that can hold it, and else as a clean text.
    pub fn text_of(&self, draft: &Draft, format: &'static Format) -> SavedText {
        let source = self.text();
        if let Some(source) = &source
            && format == self.document.format
            && let Some(rewritten) = format::rewrite(source, &self.options, draft)
        {
            let changes = [
                (!rewritten.keeps_encoding).then_some(words::LOST_ENCODING),
                rewritten.has_stale_size.then_some(words::STALE_SIZE),
                rewritten.has_new_dots.then_some(words::NEW_DOTS),
            ];
            return SavedText {
                text: rewritten.text,
                format,
                options: rewritten.options,
                losses: Vec::new(),
                changes: changes.into_iter().flatten().collect(),
            };
        }
        let ending = format::line_ending(source.as_deref().unwrap_or_default());
        let clean_text = |draft: &Draft| format.write(draft).replace('\n', ending);
        let is_clean = |source: &[u8]| clean_text(&self.document.draft).as_bytes() == source;
        let layout = source.filter(|source| !is_clean(source));
        SavedText {
            text: clean_text(draft),
            format,
            options: ReadOptions {
                format: format.must_be_named(draft).then_some(format),
                overrides: format.flags_to_complete(draft),
                ..ReadOptions::default()
            },
            losses: format.losses(draft),
            changes: Vec::from_iter(layout.map(|_| words::LOST_LAYOUT)),
        }
    }

    /// This map once `content`, which is a text of `draft`, is in its file.
    pub fn as_saved(&self, draft: &Draft, content: &SavedText) -> Self {
        let text = content.text.as_bytes();
        let mut map = self.edited(draft);
        map.fingerprint = Some(Fingerprint::of(text));
        map.source = Some(Arc::new(Source::new(text, &draft.tiles)));
        map.options = content.options.clone();
        // The text may have other glyphs than the one before it had.
        if let Ok(document) = Document::read(text, &map.options) {
            map.document = document;
        }
        map.document.format = content.format;
        map.document.draft = Draft {
            objective: content.format.objective,
            ..draft.clone()
        };
        map
    }

    /// This map with another draft, of which the reader has said nothing.
    pub fn edited(&self, draft: &Draft) -> Self {
        let mut map = self.clone();
        map.document.notes.clear();
        if map.document.draft != *draft {
            map.document.other_formats.clear();
            map.document.draft = draft.clone();
        }
        map
    }
}

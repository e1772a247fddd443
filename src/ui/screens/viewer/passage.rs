//! A paragraph of the text under the maps.

use crate::messages::Message;
use crate::scene::Sentence;
use crate::ui::theme::Ink;

/// Sentences that begin on a line of their own.
pub struct Passage {
    pub sentences: Vec<Sentence>,
    pub ink: Ink,
    /// Whether it is about the first run, and about the second.
    pub sides: [bool; 2],
    /// Whether its first sentence shows even if that takes more rows than there are.
    pub is_needed: bool,
}

impl Passage {
    pub fn about_both(sentences: impl IntoIterator<Item = Sentence>, ink: Ink) -> Self {
        Self {
            sentences: sentences.into_iter().collect(),
            ink,
            sides: [true; 2],
            is_needed: false,
        }
    }

    pub fn text(&self) -> Message {
        Message::sentences(self.sentences.iter().map(|sentence| sentence.text.clone()))
    }

    pub fn introduce(&mut self, introduction: impl Fn(&Message) -> Message) {
        if let Some(first) = self.sentences.first_mut() {
            first.text = introduction(&first.text);
        }
    }
}

//! One way to take a text, and the flags that bear on it.

use std::ops::Range;

use super::spec::Format;
use crate::messages::Message;
use crate::puzzle::{Draft, Overrides};

/// What the flags say about a map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub format: Option<&'static Format>,
    pub overrides: Overrides,
}

/// A map, and which of a text's pieces it is made of.
pub struct Reading {
    pub format: &'static Format,
    pub draft: Draft,
    /// The indices of its header and its rows.
    pub used: Range<usize>,
    /// The index of its first row.
    pub first_row: usize,
    /// Whether separators had to be dropped, or an unlabelled line passed over.
    pub is_repaired: bool,
    /// What had to be decided on the way.
    pub notes: Vec<Message>,
}

impl Reading {
    /// Whether the flags fit it, and with them it has its start and its numbers.
    pub fn is_complete(&self, flags: &Overrides) -> bool {
        let draft = &self.draft;
        let has_start = draft.spec.start.is_none() || draft.start.or(flags.from).is_some();
        let has_numbers = draft.spec.parameters.iter().all(|parameter| {
            draft.numbers.get(parameter).is_some() || flags.numbers.get(parameter).is_some()
        });
        flags.misfit(draft.spec).is_none() && has_start && has_numbers
    }
}

//! The tag of each entry. Children follow their parents, so entries come in runs of one tag, and
//! each run's is kept once.

use std::ops::Range;

use super::ids::EntryId;
use crate::search::Tag;
use crate::storage::{BitList, PackedList};

/// Entries that follow one another, and have one tag.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TagRun {
    pub tag: Tag,
    pub entries: Range<EntryId>,
}

#[derive(Default)]
pub struct Tags {
    begins_run: BitList,
    of_runs: PackedList,
    latest: Option<Tag>,
    /// Each entry that set a bit which no tag had before, with the bits of all tags up to it.
    pooled: Vec<(EntryId, Tag)>,
    all_bits: Tag,
}

impl Tags {
    #[inline]
    pub(super) fn extend(&mut self, tags: impl Iterator<Item = Tag> + Clone) {
        if tags.clone().fold(self.all_bits, |all, tag| all | tag) != self.all_bits {
            for (entry, tag) in (self.begins_run.len()..).zip(tags.clone()) {
                if tag & !self.all_bits != 0 {
                    self.all_bits |= tag;
                    self.pooled.push((entry, self.all_bits));
                }
            }
        }
        let mut latest = self.latest;
        let marked = tags
            .clone()
            .map(move |tag| (tag, latest.replace(tag) != Some(tag)));
        self.begins_run
            .extend(marked.clone().map(|(_, begins)| begins));
        self.of_runs.extend_with_wanted(marked);
        self.latest = tags.last().or(self.latest);
    }

    #[inline]
    pub fn get(&self, entry: EntryId) -> Tag {
        self.of_runs.get(self.run_of(entry))
    }

    /// How many runs come before that of the entry.
    #[inline]
    pub fn run_of(&self, entry: EntryId) -> u32 {
        self.begins_run.count_before(entry + 1) - 1
    }

    /// The runs among some entries, the first and the last cut to them.
    pub fn runs(&self, entries: Range<EntryId>) -> impl Iterator<Item = TagRun> {
        let mut rest = entries;
        std::iter::from_fn(move || {
            let first = rest.next()?;
            rest.start = self.begins_run.first_in(rest.clone()).unwrap_or(rest.end);
            Some(TagRun {
                tag: self.get(first),
                entries: first..rest.start,
            })
        })
    }

    /// How many those are.
    pub fn count_runs(&self, entries: Range<EntryId>) -> u32 {
        if entries.is_empty() {
            return 0;
        }
        self.begins_run.count_in(entries.start + 1..entries.end) + 1
    }

    /// The bits of the tags of all entries before `end`, together.
    pub fn pooled(&self, end: EntryId) -> Tag {
        let latest = self.pooled.iter().rfind(|&&(entry, _)| entry < end);
        latest.map_or(0, |&(_, bits)| bits)
    }

    pub(super) fn bytes(&self) -> usize {
        self.begins_run.bytes() + self.of_runs.bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn the_runs_of_any_entries_are_those_of_a_plain_list() {
        let mut random = Random::new(0);
        let mut plain: Vec<Tag> = Vec::new();
        while plain.len() < 400 {
            let length = random.pick(&[1, 1, 2, 5, 150]);
            plain.extend(std::iter::repeat_n(random.below(4) as Tag, length));
        }
        let mut tags = Tags::default();
        plain
            .chunks(7)
            .for_each(|some| tags.extend(some.iter().copied()));
        for _ in 0..500 {
            let end = random.within(0..=plain.len());
            let start = random.within(0..=end);
            let entries = start as EntryId..end as EntryId;
            let expected: Vec<&[Tag]> = plain[start..end].chunk_by(|a, b| a == b).collect();
            let found = tags.runs(entries.clone());
            assert!(
                found
                    .map(|run| vec![run.tag; run.entries.len()])
                    .eq(expected.clone())
            );
            assert_eq!(tags.count_runs(entries.clone()) as usize, expected.len());
            assert!(
                entries
                    .into_iter()
                    .all(|it| tags.get(it) == plain[it as usize])
            );
        }
    }
}

//! A sample of everything that a picture has drawn.

use rustc_hash::FxHashSet;

use super::glyph::Glyph;
use crate::scene::Sign;

#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub sign: Sign,
    /// Where it stands among the looks of its sign, such as the ages of a wave.
    pub place: u8,
    pub glyph: Glyph,
}

#[derive(Debug, Default)]
pub struct Samples {
    list: Vec<Sample>,
    known: FxHashSet<(Sign, u8)>,
    /// Most cells are like the one before, which saves a look-up.
    latest: Option<(Sign, u8)>,
}

impl Samples {
    pub(super) fn note(&mut self, sign: Sign, place: u8, glyph: impl FnOnce() -> Glyph) {
        let key = (sign, place);
        if self.latest.replace(key) != Some(key) && self.known.insert(key) {
            let glyph = glyph();
            self.list.push(Sample { sign, place, glyph });
        }
    }

    /// Takes in those of another picture's samples whose sign is wanted.
    pub fn extend(&mut self, other: &Self, is_wanted: impl Fn(Sign) -> bool) {
        for sample in other.iter().filter(|sample| is_wanted(sample.sign)) {
            self.note(sample.sign, sample.place, || sample.glyph);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Sample> {
        self.list.iter()
    }
}

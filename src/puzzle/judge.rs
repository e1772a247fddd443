//! A judge: the limits that its maps keep to.

use super::{KINDS, Kind};
use crate::text::series;

pub struct Judge {
    /// The problem's number at Baekjoon Online Judge.
    pub number: u32,
    pub kind: &'static Kind,
}

impl std::fmt::Debug for Judge {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "BOJ {}", self.number)
    }
}

impl Judge {
    /// By its number, or by the name of its puzzle.
    pub fn named(name: &str) -> Result<&'static Self, String> {
        let judges = || KINDS.iter().flat_map(|kind| kind.judges);
        judges().find(|judge| judge.kind.name == name || judge.number.to_string() == name).ok_or_else(|| {
            let names =
                KINDS.iter().map(|kind| kind.name.to_owned()).chain(judges().map(|judge| judge.number.to_string()));
            format!("expected {}", series(names, "or"))
        })
    }
}

//! What a format is shown, and what it answers, when the reader asks whether some rows are its own.

use super::piece::Piece;
use super::place::Place;
use super::rows::{GlyphSet, Rows, Space};
use crate::messages::Message;
use crate::puzzle::{Overrides, PUZZLES, PuzzleSpec};

/// What is known of rows that have no header.
pub struct Clues {
    pub glyphs: GlyphSet,
    /// Whether the rows stood in quotes or brackets.
    pub are_listed: bool,
    /// Whether a flag gives a start or an exit.
    pub has_cell_flag: bool,
    /// The puzzle whose numbers the flags give. If they mix several, the last of them.
    flagged: Option<&'static PuzzleSpec>,
}

impl Clues {
    /// There is at least one row.
    pub fn new(rows: &[Piece<'_>], flags: &Overrides) -> Self {
        let is_flagged = |spec: &&PuzzleSpec| {
            let mut parameters = spec.parameters.iter();
            parameters.any(|parameter| flags.numbers.get(parameter).is_some())
        };
        Self {
            glyphs: Rows::new(rows, Space::Separator).glyphs(),
            are_listed: rows[0].is_listed,
            has_cell_flag: flags.from.is_some() || flags.to.is_some(),
            flagged: PUZZLES.into_iter().rfind(is_flagged),
        }
    }

    pub fn has_flag_of(&self, spec: &PuzzleSpec) -> bool {
        self.flagged == Some(spec)
    }
}

/// Why rows without a header may be in some format, from the weakest reason to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    None,
    /// They lack a start or have a stray tile, but an error in this format's terms would help.
    Resemblance,
    /// They have its start.
    Start,
    /// No other format writes rows with these glyphs.
    Alphabet,
    /// A flag gives one of its puzzle's numbers.
    Flag,
    /// So it does, and the glyphs are this format's rather than those of the puzzle's judge.
    FlagAndGlyphs,
}

/// What a format says of rows under a header that an earlier format has too.
pub enum Claim {
    NotMine,
    Mine,
    /// Both formats fit. The message names them, and says what this place means in each.
    Ambiguous(Place, Message),
}

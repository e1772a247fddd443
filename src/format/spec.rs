//! What there is to know about a format. `table` holds the formats themselves.

use std::fmt;
use std::ops::RangeInclusive;

use super::clues::{Claim, Clues, Evidence};
use super::rows::Census;
use crate::grid::Size;
use crate::messages::{Message, format as words};
use crate::puzzle::{Draft, Judge, Objective, Parameter, PuzzleSpec};

/// So many of a glyph are marks on a map. More are its ground.
pub const FEW: RangeInclusive<usize> = 1..=4;

pub const MINUS_ONE: &str = "-1";

/// A way to write one puzzle's maps as text.
pub struct Format {
    pub name: &'static str,
    pub about: &'static Message,
    /// What its text holds, for the help.
    pub input: &'static Message,
    /// Where its maps come from, unless that is one of the puzzle's judges.
    pub(super) judge: Option<&'static Message>,
    pub spec: &'static PuzzleSpec,
    /// `None` asks what the puzzle's own judge asks.
    pub objective: Option<&'static Objective>,
    pub(super) frame: Frame,
    pub(super) ends: Ends,
    /// Pairs of a glyph as written and the puzzle's own. A tile is saved as its first.
    pub(super) glyphs: &'static [&'static [u8; 2]],
    /// The tile that it writes as `-1`. Its cells then have blanks between them.
    pub(super) minus_one: Option<u8>,
    /// Whether every letter is a tile too, and stands for itself.
    pub(super) has_letters: bool,
    /// The last key that its judge sends.
    pub(super) last_key: u8,
    /// Whether the glyphs for one tile are kinds of it, and not mere spellings.
    pub(super) has_kinds: bool,
    /// The numbers that it does not write, since they are always the same.
    pub(super) implied: &'static [(&'static Parameter, u64)],
    /// For a format that is tried only after all the others have read the text: see `late`.
    pub(super) late: Option<Late>,
    /// Whether the judge's answer is a grid, which could be taken for more rows.
    pub(super) answer_is_grid: bool,
    /// A sentence for whoever gives a map with a second start.
    pub(super) second_start_hint: Option<&'static Message>,
    /// Why rows with no header may be in this format.
    pub(super) evidence: fn(&Clues<'_, '_>) -> Evidence,
    /// Whether the rows are in this format, though an earlier one has a header of the same length.
    /// The size is the one that the header gives.
    pub(super) claim: fn(&Clues<'_, '_>, Size) -> Claim,
    /// What to tell the user of a map that reads in this format, but may well be meant otherwise.
    pub(super) caution: fn(&Draft) -> Option<Message>,
}

/// How a late format knows its own rows. Named with `--format`, it reads more than these.
#[derive(Clone, Copy)]
pub(super) struct Late {
    /// Whether they have the shape that its judge gives them.
    pub has_its_shape: fn(&Clues<'_, '_>) -> bool,
    /// Whether rows of that shape, which it cannot read, were meant to be its own all the same.
    pub is_surely_meant: fn(&Clues<'_, '_>) -> bool,
}

/// What a format writes around its rows.
#[derive(Clone, Copy)]
pub(super) enum Frame {
    Bare,
    /// A header of numbers, line by line. The first two are the sides.
    Numbers(&'static [&'static [Field]]),
    Keywords(Keywords),
    /// The rows are strings in a list.
    Strings,
    /// The rows are lists of cells in a list, and a number may follow it.
    Lists(Option<Argument>),
}

/// A number that is passed to a method beside the rows, as in `k = 1`.
#[derive(Clone, Copy)]
pub(super) struct Argument {
    pub name: &'static str,
    pub parameter: &'static Parameter,
}

/// A number in a header.
#[derive(Clone, Copy)]
pub enum Field {
    Rows,
    Cols,
    /// Counted from 1. It comes just before [`Field::StartCol`].
    StartRow,
    StartCol,
    Number(&'static Parameter),
}

impl Field {
    pub(super) fn value(self, draft: &Draft) -> u64 {
        let from_one = |index: Option<usize>| index.map_or(0, |index| index as u64 + 1);
        match self {
            Self::Rows => draft.size().rows as u64,
            Self::Cols => draft.size().cols as u64,
            Self::StartRow => from_one(draft.start.map(|start| start.row)),
            Self::StartCol => from_one(draft.start.map(|start| start.col)),
            Self::Number(parameter) => draft.number(parameter).unwrap_or(0),
        }
    }
}

/// A header of four lines, each of which begins with words of its own.
#[derive(Clone, Copy)]
pub(super) struct Keywords {
    pub opening: &'static str,
    /// It stands before the number of rows.
    pub rows: &'static str,
    pub cols: &'static str,
    pub closing: &'static str,
}

/// Where a format's maps get their start and their exit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ends {
    InText,
    /// They go from the top left to the bottom right, and mark neither.
    Corners,
    FromFlags,
}

impl Format {
    /// A format of bare rows that is used only when it is named. The table adds the rest.
    pub(super) const fn new(
        name: &'static str,
        about: &'static Message,
        input: &'static Message,
        spec: &'static PuzzleSpec,
    ) -> Self {
        Self {
            name,
            about,
            input,
            judge: None,
            spec,
            objective: None,
            frame: Frame::Bare,
            ends: Ends::InText,
            glyphs: &[],
            minus_one: None,
            has_letters: false,
            last_key: b'z',
            has_kinds: false,
            implied: &[],
            late: None,
            answer_is_grid: false,
            second_start_hint: None,
            evidence: |_| Evidence::None,
            claim: |_, _| Claim::NotMine,
            caution: |_| None,
        }
    }

    /// Whose problem a map in this format is. Of several judges, its numbers choose one.
    pub fn judge(&self, draft: &Draft) -> Message {
        let allows = |judge: &&Judge| {
            let range = (judge.range)(draft.size());
            draft.numbers.iter().all(|(_, value)| value <= *range.end())
        };
        let mut judges = self.spec.judges.iter().filter(|it| it.format == self.name);
        let own = judges.clone().find(allows).or(judges.next_back());
        let name = self.judge.cloned().or(own.map(Judge::name));
        name.unwrap_or(words::NO_JUDGE)
    }

    /// The judge whose programs answer a map in this format: its own, or else the first that asks
    /// the same.
    pub fn judge_of_programs(&self) -> &'static Judge {
        let judges = self.spec.judges;
        let own = judges.iter().find(|it| it.format == self.name);
        let alike = judges.iter().find(|it| it.objective == self.objective);
        own.or(alike).unwrap_or(&judges[0])
    }

    /// The puzzle's own glyph for one of this format's.
    pub fn tile(&self, written: u8) -> Option<u8> {
        let pair = self.glyphs.iter().find(|pair| pair[0] == written);
        pair.map(|pair| pair[1]).or(self.letter(written))
    }

    /// The same, for a cell as it is written.
    pub(super) fn tile_of_cell(&self, cell: &str) -> Option<u8> {
        match *cell.as_bytes() {
            [glyph] => self.tile(glyph),
            _ => self.minus_one.filter(|_| cell == MINUS_ONE),
        }
    }

    /// How this format writes a tile, if it has it; or of `-1`, how that begins.
    pub fn written(&self, tile: u8) -> Option<u8> {
        let pair = self.glyphs.iter().find(|pair| pair[1] == tile);
        let minus = (self.minus_one == Some(tile)).then_some(b'-');
        pair.map(|pair| pair[0]).or(self.letter(tile)).or(minus)
    }

    /// Adds a cell to a row, from the glyph that [`Format::written`] gives.
    pub(super) fn push_cell(&self, written: char, row: &mut String) {
        match written {
            '-' if self.minus_one.is_some() => *row += MINUS_ONE,
            glyph => row.push(glyph),
        }
    }

    /// What it writes between two cells of a row.
    pub(super) fn between_cells(&self) -> &'static str {
        match self.frame {
            Frame::Lists(_) => ",",
            _ if self.minus_one.is_some() => " ",
            _ => "",
        }
    }

    pub(super) fn has_columns_first(&self) -> bool {
        matches!(self.fields().next(), Some(Field::Cols))
    }

    /// Whether its judge may send a map with this tile.
    pub fn is_judged_with(&self, tile: u8) -> bool {
        self.written(tile).is_some()
            && (self.letter(tile).is_none() || tile.to_ascii_lowercase() <= self.last_key)
    }

    fn letter(&self, glyph: u8) -> Option<u8> {
        (self.has_letters && glyph.is_ascii_alphabetic()).then_some(glyph)
    }

    /// Whether it has every tile of its puzzle, and room for every number.
    pub(super) fn holds_every_map(&self) -> bool {
        let has_tile = |&tile: &u8| self.written(tile).is_some();
        self.implied.is_empty() && self.spec.palette.iter().all(has_tile)
    }

    /// How it writes the empty cell.
    pub(super) fn floor(&self) -> char {
        char::from(self.written(self.spec.floor()).unwrap_or(b'.'))
    }

    /// Whether it reads the glyph, but saves its tile as another.
    pub(super) fn is_alias(&self, written: u8) -> bool {
        self.tile(written)
            .is_some_and(|tile| self.written(tile) != Some(written))
    }

    /// Whether rows with these glyphs could be meant as this format's, slips and all. Only then
    /// may an error speak of it.
    pub(super) fn is_near(&self, glyphs: &Census) -> bool {
        let cells = glyphs.count_where(|_| true);
        // Keys and doors are few, so a letter that fills the map is a wall or a floor.
        let is_ground = |glyph: u8| {
            self.letter(glyph).is_some() && glyphs.count(glyph) > (cells / 4).max(*FEW.end())
        };
        let unknown = glyphs.count_where(|glyph| self.tile(glyph).is_none() || is_ground(glyph));
        let count = |tile: Option<u8>| Some(glyphs.count(self.written(tile?)?));
        let has_its_marks = match count(self.spec.start) {
            None => true,
            Some(0) => {
                unknown == 0 && count(self.spec.exit).is_some_and(|exits| FEW.contains(&exits))
            }
            Some(starts) => FEW.contains(&starts),
        };
        self.late.is_none()
            && self.ends == Ends::InText
            && has_its_marks
            && unknown <= (cells / 5).max(1)
    }

    /// The numbers of its header, if that is made of numbers alone.
    pub(super) fn fields(&self) -> impl Iterator<Item = Field> + use<> {
        let lines = match self.frame {
            Frame::Numbers(lines) => lines,
            Frame::Bare | Frame::Keywords(_) | Frame::Strings | Frame::Lists(_) => &[],
        };
        lines.iter().flat_map(|line| line.iter().copied())
    }
}

impl fmt::Debug for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl PartialEq for Format {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Format {}

//! A maze's lines, and the blank ones among and round them, which may be rows too.

use std::ops::Range;

use super::glyphs;
use super::row_or_text::is_gap;
use crate::format::options::TileNames;
use crate::format::piece::{Piece, is_separator};
use crate::messages::{Message, format as words};

pub struct Lines<'r, 'a> {
    pub above: &'r [Piece<'a>],
    /// From the first row to the last.
    pub body: &'r [Piece<'a>],
    pub below: &'r [Piece<'a>],
    /// Those of the body that are not blank.
    pub rows: Vec<Piece<'a>>,
    pub named: &'r TileNames,
    /// If so, a blank is unlikely to be floor as well.
    pub has_visible_floor: bool,
}

impl<'r, 'a> Lines<'r, 'a> {
    pub fn new(pieces: &'r [Piece<'a>], body: Range<usize>, named: &'r TileNames) -> Self {
        let mut rows = pieces[body.clone()].to_vec();
        rows.retain(|row| !is_gap(row));
        // Once the walls are named, every other sign is floor.
        let is_sign = |c: char| named.wall.is_some() && !c.is_alphanumeric() && !is_separator(c);
        let is_floor = |c: char| (glyphs::is_visible_floor(c) || is_sign(c)) && !named.has(c);
        let mut lines = Self {
            above: &pieces[..body.start],
            below: &pieces[body.end..],
            body: &pieces[body],
            has_visible_floor: rows.iter().any(|row| row.text.contains(is_floor)),
            rows,
            named,
        };
        // Pacman's one dot is its exit.
        let is_pacman = lines.have('P') && lines.have('%');
        lines.has_visible_floor &= !is_pacman;
        lines
    }

    pub fn have(&self, glyph: char) -> bool {
        self.rows.iter().any(|row| row.text.contains(glyph))
    }

    /// Whether a blank could be floor.
    pub fn may_have_blank_floor(&self) -> bool {
        !self.has_visible_floor || self.rows.iter().any(|row| row.raw.trim().contains(' '))
    }

    /// Whether every row is as long as every other, blank space and all.
    pub fn are_a_rectangle(&self) -> bool {
        self.rows
            .iter()
            .all(|row| length(row) == length(&self.rows[0]))
    }

    /// Whether every row has a wall at each end.
    pub fn have_side_walls(&self) -> bool {
        let named = self.named.wall.as_deref().unwrap_or_default();
        let is_wall = |c: char| glyphs::may_be_wall(c) || named.contains(c);
        self.rows.iter().all(|row| {
            let text = row.raw.trim();
            text.len() > 2 && text.starts_with(is_wall) && text.ends_with(is_wall)
        })
    }

    /// The rows, and the blank lines between them that are rows of floor.
    pub fn with_inner_gaps(&self) -> Vec<Piece<'a>> {
        if self.rows[0].is_listed() {
            return self.rows.clone();
        }
        let longest = self.rows.iter().map(length).max();
        let is_full = |gap: &Piece<'_>| Some(length(gap)) == longest;
        let all_are_apart = self
            .rows
            .windows(2)
            .all(|pair| pair[1].line > pair[0].line + 1);
        let ends_with_gap = self
            .below
            .first()
            .is_some_and(|line| is_gap(line) && !is_full(line));
        let is_double_spaced =
            all_are_apart && (ends_with_gap || (self.rows.len() > 2 && self.have_side_walls()));

        let full_gaps_are_rows = self.may_have_blank_floor();
        // An editor may have trimmed a row of blanks.
        let all_gaps_are_rows = !self.has_visible_floor && !is_double_spaced;
        let is_row = |line: &&Piece<'_>| {
            !is_gap(line) || all_gaps_are_rows || (full_gaps_are_rows && is_full(line))
        };
        self.body.iter().filter(is_row).copied().collect()
    }

    /// `inner`, with at most `most` of the blank lines next to it that `is_row` accepts.
    pub fn with_outer_gaps(
        &self,
        inner: Vec<Piece<'a>>,
        most: usize,
        is_row: impl Fn(&Piece<'_>) -> bool,
    ) -> Vec<Piece<'a>> {
        let is_row = |line: &&Piece<'_>| is_gap(line) && is_row(line);
        let above = self
            .above
            .iter()
            .rev()
            .take_while(is_row)
            .take(most)
            .count();
        let below = self
            .below
            .iter()
            .take_while(is_row)
            .take(most - above)
            .count();
        [
            &self.above[self.above.len() - above..],
            &inner,
            &self.below[..below],
        ]
        .concat()
    }
}

/// In characters, blank space and all.
pub fn length(line: &Piece<'_>) -> usize {
    line.raw.chars().count()
}

/// Says so if a line that is shorter than a row of blanks would be is among the rows.
pub fn note_on_gaps(rows: &[Piece<'_>]) -> Option<Message> {
    let is_trimmed = |row: &&Piece<'_>| {
        is_gap(row) && row.raw.trim_matches(' ').is_empty() && length(row) < length(&rows[0])
    };
    Some(words::blank_line_read_as_row(
        rows.iter().find(is_trimmed)?.line,
    ))
}

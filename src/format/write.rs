//! A map as clean text, and what of it a format cannot hold.

use std::mem;

use super::document::Document;
use super::options::ReadOptions;
use super::spec::{Argument, Ends, Field, Format, Frame};
use crate::grid::Pos;
use crate::messages::{Message, format as words};
use crate::puzzle::{Draft, Overrides, Tile};
use crate::scene::Role;

impl Format {
    /// A tile that this format lacks is written as floor; [`Format::losses`] tells beforehand.
    pub fn write(&self, draft: &Draft) -> String {
        self.framed(self.rows(draft, |_| self.floor()), draft)
    }

    /// What a user's program is given. A cost that this format lacks stays what it is, or the
    /// program would be held to the answer for a map that it has never seen.
    pub fn input_for_program(&self, draft: &Draft) -> String {
        let stand_in = |tile| match (self.spec.tile)(tile).map(|tile| tile.look.role) {
            Some(Role::Ground { .. }) => char::from(tile),
            _ => self.floor(),
        };
        self.framed(self.rows(draft, stand_in), draft)
    }

    fn framed(&self, rows: Vec<String>, draft: &Draft) -> String {
        let mut lines = match self.frame {
            Frame::Strings => return format!("[\"{}\"]\n", rows.join("\",\"")),
            Frame::Lists(argument) => {
                let mut lines = vec![format!("[[{}]]", rows.join("],["))];
                let value = |it: Argument| Field::Number(it.parameter).value(draft).to_string();
                lines.extend(argument.map(value));
                return lines.join("\n") + "\n";
            }
            Frame::Bare => Vec::new(),
            Frame::Numbers(header) => header.iter().map(|line| header_line(line, draft)).collect(),
            Frame::Keywords(keywords) => vec![
                keywords.opening.to_owned(),
                format!("{} {}", keywords.rows, draft.size().rows),
                format!("{} {}", keywords.cols, draft.size().cols),
                keywords.closing.to_owned(),
            ],
        };
        lines.extend(rows);
        // An empty last item ends the last row too, with no second copy of a large text.
        lines.push(String::new());
        lines.join("\n")
    }

    fn rows(&self, draft: &Draft, stand_in: impl Fn(u8) -> char) -> Vec<String> {
        let size = draft.size();
        let glyphs: [char; 256] = std::array::from_fn(|tile| {
            self.written(tile as u8)
                .map_or_else(|| stand_in(tile as u8), char::from)
        });
        let glyph = |row, col| glyphs[usize::from(draft.glyph(Pos::new(row, col)))];
        let between_cells = self.between_cells();
        let row = |row| {
            let mut text = String::new();
            for col in 0..size.cols {
                text += if col > 0 { between_cells } else { "" };
                self.push_cell(glyph(row, col), &mut text);
            }
            text
        };
        (0..size.rows).map(row).collect()
    }

    /// What would be different after writing the draft and reading it back.
    pub fn losses(&'static self, draft: &Draft) -> Vec<Message> {
        let options = ReadOptions {
            format: Some(self),
            ..ReadOptions::default()
        };
        let back = match Document::read(self.write(draft).as_bytes(), &options) {
            Ok(Document {
                doubt: Some(error), ..
            }) => return vec![words::lost_everything(error.cause())],
            Ok(document) if document.draft.size() == draft.size() => document.draft,
            Ok(_) => return vec![words::LOST_ROWS],
            Err(error) => return vec![words::lost_everything(error.cause())],
        };
        let mut losses = Vec::new();
        for tile in changed_tiles(draft, &back) {
            losses.push(match tile.look.role {
                Role::Ground { .. } => words::lost_costs(self.name, self.floor()),
                _ => words::lost_tiles(&tile.name, self.name),
            });
        }
        for &(parameter, value) in self.implied {
            if draft.number(parameter) != Ok(value) {
                losses.push(words::lost_number(&parameter.meaning, value, self.name));
            }
        }
        losses
    }

    /// This format if a clean text of it holds all of the draft, and else one that holds any.
    pub fn or_lossless(&'static self, draft: &Draft) -> &'static Self {
        if self.losses(draft).is_empty() {
            self
        } else {
            Self::of_puzzle(draft.spec)
        }
    }

    /// The flags that a clean text of the draft needs, in a format that marks no start or exit.
    pub fn flags_to_complete(&self, draft: &Draft) -> Overrides {
        if self.ends != Ends::FromFlags {
            return Overrides::default();
        }
        let is_exit = |&pos: &Pos| Some(draft.tiles[pos]) == draft.spec.exit;
        Overrides {
            from: draft.start,
            to: draft.size().positions().find(is_exit),
            ..Overrides::default()
        }
    }

    /// Whether a clean text of the draft is taken for this format only when `--format` says so.
    pub fn must_be_named(&'static self, draft: &Draft) -> bool {
        let found = Document::read(self.write(draft).as_bytes(), &ReadOptions::default());
        !found.is_ok_and(|document| document.format == self)
    }
}

fn header_line(fields: &[Field], draft: &Draft) -> String {
    let numbers = fields.iter().map(|field| field.value(draft).to_string());
    numbers.collect::<Vec<_>>().join(" ")
}

/// One tile of each kind that `before` has where `after` has another.
fn changed_tiles(before: &Draft, after: &Draft) -> Vec<Tile> {
    let spec = before.spec;
    let moved_start = spec.start.filter(|_| before.start != after.start);
    let cells = before.tiles.cells().iter().zip(after.tiles.cells());
    let changed = cells.filter(|(old, new)| old != new).map(|(&old, _)| old);

    // Tiles that differ only in their emblem, such as two keys, are of one kind.
    let kind = |tile: &Tile| {
        (
            mem::discriminant(&tile.look.role),
            tile.look.mark.as_ref().map(mem::discriminant),
        )
    };
    let mut tiles: Vec<Tile> = Vec::new();
    for tile in moved_start.into_iter().chain(changed).filter_map(spec.tile) {
        if !tiles.iter().any(|known| kind(known) == kind(&tile)) {
            tiles.push(tile);
        }
    }
    tiles
}

//! A map as clean text, and what of it a format cannot hold.

use super::table::{Field, Quirk};
use super::{Document, Format, ReadOptions};
use crate::grid::Pos;
use crate::messages::Message;
use crate::puzzle::{Draft, Overrides};

impl Format {
    /// A tile that this format lacks is written as floor; [`Format::losses`] tells beforehand.
    pub fn write(&self, draft: &Draft) -> String {
        let (size, start) = (
            draft.size(),
            draft.start.map_or(Pos::default(), |start| {
                Pos::new(start.row + 1, start.col + 1)
            }),
        );
        let value = |field: &Field| match field {
            Field::Rows => size.rows.to_string(),
            Field::Cols => size.cols.to_string(),
            Field::StartRow => start.row.to_string(),
            Field::StartCol => start.col.to_string(),
            Field::Number(number) => draft.number(number).unwrap_or(0).to_string(),
        };
        let header: String = self
            .header
            .iter()
            .map(|line| line.iter().map(value).collect::<Vec<_>>().join(" ") + "\n")
            .collect();
        let floor = self.written(draft.spec.floor()).unwrap_or(b'.');
        let glyphs: [char; 256] =
            std::array::from_fn(|tile| char::from(self.written(tile as u8).unwrap_or(floor)));
        let row = |row: usize| {
            (0..size.cols)
                .map(|col| glyphs[usize::from(draft.glyph(Pos::new(row, col)))])
                .collect::<String>()
        };
        let rows: Vec<String> = (0..size.rows).map(row).collect();
        match self.quirk {
            Quirk::Listed => format!("[\"{}\"]\n", rows.join("\",\"")),
            Quirk::Octile => {
                format!(
                    "type octile\nheight {}\nwidth {}\nmap\n{}\n",
                    size.rows,
                    size.cols,
                    rows.join("\n")
                )
            }
            _ => format!("{header}{}\n", rows.join("\n")),
        }
    }

    /// What would be different after writing the draft and reading it back, as noun phrases.
    pub fn losses(&'static self, draft: &Draft) -> Vec<Message> {
        let options = ReadOptions {
            format: Some(self),
            ..ReadOptions::default()
        };
        let back = match Document::read(self.write(draft).as_bytes(), &options) {
            Ok(document) if document.draft.size() == draft.size() => document.draft,
            Ok(_) => return vec![Message::verbatim("some rows, which would read as text")],
            Err(error) => {
                return vec![Message::verbatim(format!(
                    "the means to open it again ({})",
                    error.message()
                ))];
            }
        };
        let mut lost: Vec<String> = (back.start != draft.start)
            .then(|| "start".to_owned())
            .into_iter()
            .collect();
        for (&ours, _) in draft
            .tiles
            .cells()
            .iter()
            .zip(back.tiles.cells())
            .filter(|(ours, theirs)| ours != theirs)
        {
            lost.extend(
                (draft.spec.tile)(ours)
                    .map(|tile| tile.name.to_string())
                    .filter(|name| !lost.contains(name)),
            );
        }
        lost.into_iter()
            .map(|name| {
                format!(
                    "the {name} tiles, which {} cannot hold as they are",
                    self.name
                )
            })
            .map(Message::verbatim)
            .collect()
    }

    /// The flags that a clean text of the draft needs, in a format that marks no start or exit.
    pub fn flags_to_complete(&self, draft: &Draft) -> Overrides {
        let exit = draft
            .size()
            .positions()
            .find(|&pos| Some(draft.tiles[pos]) == draft.spec.exit);
        match self.quirk {
            Quirk::Octile => Overrides {
                from: draft.start,
                to: exit,
                ..Overrides::default()
            },
            _ => Overrides::default(),
        }
    }

    /// Whether a clean text of the draft is taken for this format only when `--format` says so.
    pub fn must_be_named(&'static self, draft: &Draft) -> bool {
        !Document::read(self.write(draft).as_bytes(), &ReadOptions::default())
            .is_ok_and(|document| document.format == self)
    }
}

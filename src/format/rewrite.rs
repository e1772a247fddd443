//! Puts edits into the text that a map came from, so that all else in it stays: its own tiles,
//! its line endings, and whatever stands round the rows.

use std::ops::Range;

use super::document::{Document, with_reading};
use super::options::ReadOptions;
use super::piece::Piece;
use super::reading::Reading;
use super::rows::Cut;
use crate::grid::{Pos, Size};
use crate::puzzle::{Draft, Overrides};

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A text that holds an edited map.
pub struct Rewritten {
    pub text: String,
    /// The flags with which it reads as that map.
    pub options: ReadOptions,
    /// Whether the source was plain UTF-8. If not, the text differs from it beyond the edits.
    pub keeps_encoding: bool,
    /// Whether the map has a new size, and text round it that may still give the old one.
    pub has_stale_size: bool,
    /// Whether new floor is written as dots, though the text's own is blank.
    pub has_new_dots: bool,
}

/// `source` with its map changed to `draft`, if it can hold that. `options` are what it was read with.
pub fn rewrite(source: &[u8], options: &ReadOptions, draft: &Draft) -> Option<Rewritten> {
    let rewritten = with_reading(source, options, |text, unwrapped, reading| {
        let mark = if source.starts_with(BYTE_ORDER_MARK.as_bytes()) {
            BYTE_ORDER_MARK
        } else {
            ""
        };
        let keeps_encoding = source[mark.len()..] == *text.as_bytes();
        let has_stale_size = states_old_size(text, &reading, draft.size());
        let attempt = |writer: &RowWriter<'_, '_>, options: &ReadOptions| {
            let rewritten = Rewritten {
                text: mark.to_owned() + &patched(text, &unwrapped.asides, writer),
                options: options.clone(),
                keeps_encoding,
                has_stale_size,
                has_new_dots: writer.has_dots_for_blanks,
            };
            // The text may be in any shape, so nothing is promised that reading it back does not bear out.
            rewritten.holds(draft).then_some(rewritten)
        };
        let ways = ways_to_read(&reading, options);
        ways.iter().find_map(|(before, options)| {
            let writer = RowWriter::new(&reading, before, draft);
            attempt(&writer, options).or_else(|| attempt(&writer.with_dots_for_blanks()?, options))
        })
    });
    rewritten.ok()?
}

/// Each map that the text may be said to hold, and the flags that go with it, from the most wanted.
fn ways_to_read(reading: &Reading<'_>, options: &ReadOptions) -> Vec<(Draft, ReadOptions)> {
    let own = &reading.draft;
    let mut ways = Vec::new();
    // What the text left to flags stays with them, as long as it has not been edited.
    let mut flagged = own.clone();
    if !own.missing().is_empty() && options.overrides.apply_to(&mut flagged).is_ok() {
        ways.push((flagged, options.clone()));
    }
    let plain = ReadOptions {
        overrides: Overrides::default(),
        ..options.clone()
    };
    // A start or an exit that was pointed at may have a glyph of its own, which can be named.
    let glyph_for = |mark: Option<u8>| {
        let (glyph, _) = reading
            .own_tiles
            .iter()
            .find(|&&(_, tile)| Some(tile) == mark)?;
        Some(glyph.to_string())
    };
    let mut named = plain.clone();
    if options.overrides.from.is_some() {
        named.tiles.start = glyph_for(own.spec.start).or(named.tiles.start);
    }
    if options.overrides.to.is_some() {
        named.tiles.exit = glyph_for(own.spec.exit).or(named.tiles.exit);
    }
    let has_new_names = named.tiles != plain.tiles;
    // An edit may make the text one that an earlier format reads too.
    let in_its_format = ReadOptions {
        format: Some(reading.format),
        ..plain.clone()
    };
    ways.push((own.clone(), plain));
    ways.extend(has_new_names.then_some((own.clone(), named)));
    ways.extend(
        reading
            .format
            .late
            .is_some()
            .then_some((own.clone(), in_its_format)),
    );
    ways
}

impl Rewritten {
    fn holds(&self, draft: &Draft) -> bool {
        Document::read(self.text.as_bytes(), &self.options).is_ok_and(|mut back| {
            let is_applied = self.options.overrides.apply_to(&mut back.draft).is_ok();
            is_applied && back.doubt.is_none() && back.draft == *draft
        })
    }
}

/// Whether a side that has changed stands as a number outside the header and the rows, as in
/// `char m[2][3]`, or as the rule of a table.
fn states_old_size(text: &str, reading: &Reading<'_>, new: Size) -> bool {
    let old = reading.draft.size();
    let changed =
        [(old.rows, new.rows), (old.cols, new.cols)].map(|(old, new)| (old != new).then_some(old));
    let last = reading.last_row();
    let outside = [
        &text[..reading.top.offset()],
        &text[span_of(&last, last.text).end..],
    ];
    let mut numbers = outside
        .iter()
        .flat_map(|text| text.split(|c: char| !c.is_ascii_digit()));
    let has_rule = old.cols != new.cols
        && last.raw.contains('|')
        && reading.cut != Cut::Characters
        && text.contains('-');
    has_rule
        || numbers.any(|number| {
            number
                .parse()
                .is_ok_and(|number| changed.contains(&Some(number)))
        })
}

/// The text with the differences between the writer's two drafts, of which it holds the first.
fn patched(text: &str, asides: &[Piece<'_>], writer: &RowWriter<'_, '_>) -> String {
    let RowWriter {
        reading,
        before,
        after,
        ..
    } = *writer;
    let mut changes: Vec<(Range<usize>, String)> = Vec::new();
    for &(number, field) in &reading.header {
        if field.value(before) != field.value(after) {
            changes.push((
                span_of(&number, number.text),
                field.value(after).to_string(),
            ));
        }
    }
    let kept = reading.rows.len().min(after.size().rows);
    for (index, row) in reading.rows[..kept].iter().enumerate() {
        if writer.has_changed_row(index) {
            changes.push((span_of(row, row.text), writer.row(index, row)));
        }
    }

    let last = reading.last_row();
    let end_of = |row: &Piece<'_>| span_of(row, row.text).end;
    let between_rows = between_rows(text, asides, &reading.rows);
    let mut added = String::new();
    for index in kept..after.size().rows {
        added += &between_rows;
        added += &writer.row(index, &last);
    }
    changes.push((end_of(&reading.rows[kept - 1])..end_of(&last), added));

    // A number may stand below the rows.
    changes.sort_by_key(|(span, _)| span.start);
    let mut patched = String::with_capacity(text.len());
    let mut copied = 0;
    for (span, new) in changes {
        patched += &text[copied..span.start];
        patched += &new;
        copied = span.end;
    }
    patched + &text[copied..]
}

fn span_of(piece: &Piece<'_>, slice: &str) -> Range<usize> {
    let start = piece.offset_of(slice);
    start..start + slice.len()
}

/// What stands between two rows, without any comment.
fn between_rows(text: &str, asides: &[Piece<'_>], rows: &[Piece<'_>]) -> String {
    let between = |pair: &[Piece<'_>]| {
        span_of(&pair[0], pair[0].text).end..span_of(&pair[1], pair[1].text).start
    };
    let Some(mut span) = rows.windows(2).map(between).min_by_key(Range::len) else {
        return line_ending(text.as_bytes()).to_owned();
    };
    let mut kept = String::new();
    for aside in asides {
        let comment = span_of(aside, aside.raw);
        if span.start <= comment.start && comment.end <= span.end {
            kept += text[span.start..comment.start].trim_end_matches(' ');
            span.start = comment.end;
        }
    }
    kept + &text[span]
}

pub fn line_ending(text: &[u8]) -> &'static str {
    if memchr::memmem::find(text, b"\r\n").is_some() {
        "\r\n"
    } else {
        "\n"
    }
}

struct RowWriter<'r, 'a> {
    reading: &'r Reading<'a>,
    before: &'r Draft,
    after: &'r Draft,
    /// How the text first writes each tile.
    spellings: [Option<&'a str>; 256],
    between_cells: &'a str,
    has_dots_for_blanks: bool,
}

impl<'r, 'a> RowWriter<'r, 'a> {
    fn new(reading: &'r Reading<'a>, before: &'r Draft, after: &'r Draft) -> Self {
        let mut spellings = [None; 256];
        let mut between_cells = None;
        for (index, row) in reading.rows.iter().enumerate() {
            let mut end = None;
            for (col, cell) in reading.rows().cells(row).enumerate() {
                let pos = Pos::new(index, col);
                // A start or an exit that is not marked in the text is spelled as floor.
                let tile = reading.draft.glyph(pos);
                if reading.format.written(tile).is_some() {
                    spellings[usize::from(tile)].get_or_insert(cell);
                }
                let start = row.offset_of(cell) - row.offset_of(row.text);
                between_cells = between_cells.or(end.map(|end| &row.text[end..start]));
                end = Some(start + cell.len());
            }
        }
        let between_cells = between_cells.unwrap_or(if reading.cut == Cut::Characters {
            ""
        } else {
            " "
        });
        Self {
            reading,
            before,
            after,
            spellings,
            between_cells,
            has_dots_for_blanks: false,
        }
    }

    /// Blanks at the edge read back as a margin, but dots do not. `None` if the floor is not blank.
    fn with_dots_for_blanks(mut self) -> Option<Self> {
        let floor = &mut self.spellings[usize::from(self.after.spec.floor())];
        let is_blank = floor.replace(".")?.trim().is_empty();
        self.has_dots_for_blanks = true;
        is_blank.then_some(self)
    }

    /// Both drafts have that row.
    fn has_changed_row(&self, index: usize) -> bool {
        let start_in = |draft: &Draft| draft.start.filter(|start| start.row == index);
        self.before.tiles.row(index) != self.after.tiles.row(index)
            || start_in(self.before) != start_in(self.after)
    }

    /// Row number `index`, in the shape of `model`.
    fn row(&self, index: usize, model: &Piece<'a>) -> String {
        let cols = self.after.size().cols;
        let is_unchanged = |col: usize| {
            let pos = Pos::new(index, col);
            self.before.size().contains(pos) && self.before.glyph(pos) == self.after.glyph(pos)
        };
        let mut row = String::new();
        let mut copied = 0;
        let mut last_end = 0;
        let mut written = 0;
        for (col, cell) in self.reading.rows().cells(model).enumerate() {
            let start = model.offset_of(cell) - model.offset_of(model.text);
            last_end = start + cell.len();
            if col < cols {
                row += &model.text[copied..start];
                if is_unchanged(col) {
                    row += cell
                } else {
                    self.push_tile(Pos::new(index, col), &mut row)
                }
                copied = last_end;
                written += 1;
            }
        }
        // A row that stops short of the map's edge may stay so.
        if !(written..cols).all(is_unchanged) {
            for col in written..cols {
                row += if col > 0 { self.between_cells } else { "" };
                self.push_tile(Pos::new(index, col), &mut row);
            }
        }
        row + &model.text[last_end..]
    }

    fn push_tile(&self, pos: Pos, row: &mut String) {
        let format = self.reading.format;
        let tile = self.after.glyph(pos);
        let floor = self.spellings[usize::from(self.after.spec.floor())];
        match (
            self.spellings[usize::from(tile)],
            format.written(tile),
            floor,
        ) {
            (Some(own), _, _) | (None, None, Some(own)) => *row += own,
            (None, Some(usual), _) => format.push_cell(usual.into(), row),
            (None, None, None) => row.push(format.floor()),
        }
    }
}

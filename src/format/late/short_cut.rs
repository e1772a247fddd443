//! Reads a text of nothing but numbers, whose tiles show that no early format reads it, without
//! trying those formats.

use super::other_formats::first_of_the_late;
use super::reader::{fits, has_its_shape, late_formats, named};
use crate::format::clues::Clues;
use crate::format::options::ReadOptions;
use crate::format::piece::Piece;
use crate::format::reading::Reading;
use crate::format::spec::{Ends, Format};
use crate::format::{fixed, prose};
use crate::grid::Pos;

pub fn read<'a>(pieces: &[Piece<'a>], options: &ReadOptions) -> Option<Reading<'a>> {
    let lines = &pieces[..=pieces.iter().rposition(|piece| !piece.is_blank())?];
    let header_length = lines[0].numbers().map_or(0, |numbers| numbers.len());
    let rows = &lines[usize::from(header_length > 0)..];
    // A short row could be more of a header.
    let is_row = |row: &Piece<'_>| row.numbers().is_none() && prose::is_numbers(row.text);
    if *options != ReadOptions::default() || !rows.iter().all(is_row) {
        return None;
    }
    let clues = Clues::new(rows, &options.overrides).under_header(header_length);
    let may_fit = |format: &&Format| {
        let has_blocked_corner = format.ends == Ends::Corners && !clues.has_corners("0");
        !has_blocked_corner && has_its_shape(format, &clues)
    };
    let formats = late_formats().filter(may_fit);
    let readings = formats.filter_map(|format| fixed::read(lines, &named(format, options)).ok());
    let mut readings: Vec<_> = readings.filter(|it| fits(it, options)).collect();
    let first = (!readings.is_empty()).then(|| readings.remove(0))?;
    let is_whole = first.rows.len() == rows.len();
    (is_whole && is_foreign_to_early_formats(&first))
        .then(|| first_of_the_late(first, &readings, options))
}

fn is_foreign_to_early_formats(reading: &Reading<'_>) -> bool {
    let tiles = &reading.draft.tiles;
    let size = tiles.size();
    let count = |tile| memchr::memchr_iter(tile, tiles.cells()).count();
    match reading.header.len() {
        // A maze starts at its one 2. Labels of rows and columns could account for some digits.
        0 => {
            let labels = 8 * (size.rows + size.cols);
            count(b'2') > labels
                || (count(b'2') == 0 && count(b'0') + count(b'1') + labels < size.cells())
        }
        // BOJ 1194 has one 0, and BOJ 2178 a 1 in both corners.
        2 => {
            let has_ones_in_corners = [Pos::default(), size.last_cell()]
                .iter()
                .all(|&it| tiles[it] == b'1');
            let has_minus_one = reading.format.minus_one.is_some_and(|tile| count(tile) > 0);
            has_minus_one || (count(b'0') != 1 && !has_ones_in_corners)
        }
        // Bombs may be written as 0.
        _ => count(b'1') > 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::late::reader;
    use crate::format::wrappers::Unwrapped;
    use crate::random::Random;

    /// Rows of a few kinds of number, of which one may be rare, under a header or none.
    fn any_text(random: &mut Random) -> String {
        let kinds: &[&[&str]] = &[
            &["0"],
            &["1"],
            &["0", "1"],
            &["0", "0", "1", "-1"],
            &["1", "2", "9"],
            &["0", "9"],
        ];
        let (kinds, between) = (random.pick(kinds), random.pick(&["", " "]));
        let rows = random.pick(&[1, 2, 9, 60]);
        let cols = if between.is_empty() {
            260
        } else {
            random.pick(&[9, 60])
        };
        let mut cells: Vec<&str> = (0..rows * cols).map(|_| random.pick(kinds)).collect();
        for _ in 0..random.below(4) {
            let anywhere = random.below(cells.len());
            cells[random.pick(&[0, rows * cols - 1, anywhere])] =
                random.pick(&["0", "0", "1", "2", "3"]);
        }
        let headers = [
            String::new(),
            format!("{rows} {cols}\n"),
            format!("{cols} {rows}\n"),
            format!("{rows} {cols} 3\n"),
        ];
        let lines = cells.chunks(cols).map(|row| row.join(between) + "\n");
        headers[random.below(headers.len())].clone() + &lines.collect::<String>()
    }

    #[test]
    fn what_the_short_cut_reads_the_long_way_reads_alike() {
        let mut random = Random::new(0);
        let options = ReadOptions::default();
        let mut formats_read = Vec::new();
        for _ in 0..1500 {
            let text = any_text(&mut random);
            let pieces = Unwrapped::of(&text, &options.tiles).unwrap().pieces;
            if let Some(short) = read(&pieces, &options) {
                let long = reader::read(&text, &pieces, &options).unwrap();
                let facts = |it: &Reading<'_>| {
                    (
                        it.format,
                        it.draft.clone(),
                        it.other_formats.clone(),
                        it.notes.len(),
                    )
                };
                assert!(facts(&short) == facts(&long), "{text}");
                formats_read.push(short.format.name);
            }
        }
        formats_read.sort_unstable();
        formats_read.dedup();
        assert_eq!(
            formats_read,
            ["boj1261", "boj14442", "boj2206", "boj7576", "digits"]
        );
    }
}

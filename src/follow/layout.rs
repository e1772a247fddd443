//! Where a program's entries keep the row and the column. It is found by experiment, since names
//! mislead: `x` is as often the column as the row.

use rustc_hash::FxHashSet;

use crate::grid::{Pos, SignedPos, Size};

/// The cell is among an entry's first few numbers.
const MOST_FIELDS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Apart {
        row: usize,
        col: usize,
        /// The number of the first row and column.
        origin: i64,
    },
    /// One field holds `row * width + col`.
    Packed { field: usize, width: Width },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    OfTheMap,
    Fixed(i64),
}

/// The entries of one queue on one map.
pub struct Sample<'a> {
    pub size: Size,
    pub start: Pos,
    /// Those pushed before the first pop, and the first popped. One of them is the start.
    pub first: Vec<&'a str>,
    pub popped: Vec<&'a str>,
}

impl Layout {
    pub fn cell(self, entry: &str, size: Size) -> Option<SignedPos> {
        let field = |place| numbers(entry).nth(place).flatten();
        let (row, col) = match self {
            Self::Apart { row, col, origin } => (
                field(row)?.checked_sub(origin)?,
                field(col)?.checked_sub(origin)?,
            ),
            Self::Packed {
                field: place,
                width,
            } => {
                let width = match width {
                    Width::OfTheMap => size.cols as i64,
                    Width::Fixed(width) => width,
                };
                let packed = field(place)?;
                (packed.div_euclid(width), packed.rem_euclid(width))
            }
        };
        let narrow = |number: i64| number.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        Some(SignedPos {
            row: narrow(row),
            col: narrow(col),
        })
    }

    /// How the program would write a cell alone, with nothing before it.
    pub fn of_a_bare_cell(self) -> Self {
        match self {
            Self::Apart { row, col, origin } => Self::Apart {
                row: usize::from(row > col),
                col: usize::from(row < col),
                origin,
            },
            Self::Packed { width, .. } => Self::Packed { field: 0, width },
        }
    }

    /// The layout that begins at the start of every map, and ranges over most of their cells; and
    /// a score by which to compare it with another queue's.
    pub fn find(samples: &[Sample<'_>]) -> Option<(Self, i64)> {
        let scored = |layout: Self| {
            let scores = samples.iter().map(|sample| layout.score(sample));
            Some((layout, scores.sum::<Option<i64>>()?))
        };
        // One map could agree by chance.
        let [first, _, ..] = samples else { return None };
        let candidates = candidates(first).into_iter().rev();
        candidates
            .filter_map(scored)
            .max_by_key(|&(_, score)| score)
    }

    fn score(self, sample: &Sample<'_>) -> Option<i64> {
        let cell = |entry: &&str| self.cell(entry, sample.size);
        let start = SignedPos::from(sample.start);
        // Mixing the two up at the start is a bug like any other, and must not turn the picture.
        let swapped = SignedPos {
            row: start.col,
            col: start.row,
        };
        let begins_at = |wanted| sample.first.iter().any(|entry| cell(entry) == Some(wanted));
        // If it swaps them at each push instead, then its moves are leaps under either reading.
        let mut others = sample
            .popped
            .iter()
            .filter_map(cell)
            .filter(|&it| it != swapped);
        let is_swap_possible = matches!(self, Self::Apart { .. })
            && others.next().is_none_or(|next| next.distance(swapped) == 1);
        if !(begins_at(start) || (is_swap_possible && begins_at(swapped))) {
            return None;
        }
        let cells: FxHashSet<SignedPos> = sample.popped.iter().filter_map(cell).collect();
        let inside = cells
            .iter()
            .filter_map(|cell| cell.within(sample.size))
            .count() as i64;
        // A program that has no walls to hold it strays just as far under any layout.
        let outside = cells.len() as i64 - inside;
        Some(4 * inside - outside + 2 * i64::from(begins_at(start)))
    }
}

/// The likeliest first.
fn candidates(sample: &Sample<'_>) -> Vec<Layout> {
    let entry = sample.first.last().copied().unwrap_or_default();
    let fields: Vec<Option<i64>> = numbers(entry).take(MOST_FIELDS).collect();
    let mut layouts = Vec::new();
    for origin in [0, 1] {
        for row in 0..fields.len() {
            let others = (0..fields.len()).filter(|&col| col != row);
            layouts.extend(others.map(|col| Layout::Apart { row, col, origin }));
        }
    }
    for (field, value) in fields.iter().enumerate() {
        let rows = value.and_then(|value| value.checked_sub(sample.start.col as i64));
        let fixed = rows.and_then(|rows| rows.checked_div(sample.start.row as i64));
        // A start in the top left corner tells no width, but the cell below it does.
        let early = sample.popped.iter().take(3);
        let below = early.filter_map(|it| numbers(it).nth(field)?).max();
        let fixed = fixed.or(below.filter(|&it| it > sample.size.cols as i64));
        let widths = [
            Some(Width::OfTheMap),
            fixed.filter(|&it| it > 0).map(Width::Fixed),
        ];
        let widths = widths.into_iter().flatten();
        layouts.extend(widths.map(|width| Layout::Packed { field, width }));
    }
    layouts
}

/// What stands in an entry's text where a number could: `None` for a word such as `true`. Names of
/// fields, strings and sets are passed over, as they may be of any length.
pub fn numbers(entry: &str) -> impl Iterator<Item = Option<i64>> {
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || "_-.".contains(c);
    let mut rest = entry;
    std::iter::from_fn(move || {
        loop {
            let first = rest.chars().next()?;
            let length = match first {
                '\'' | '"' => rest[1..].find(first).map_or(rest.len(), |end| end + 2),
                '{' => rest.find('}').map_or(rest.len(), |end| end + 1),
                _ if is_in_word(first) => rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()),
                _ => first.len_utf8(),
            };
            let (word, after) = rest.split_at(length);
            rest = after;
            if is_in_word(first) && !after.starts_with(['=', '(']) {
                return Some(word.parse().ok());
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_strings_and_sets_take_no_place_among_the_numbers() {
        let found: Vec<_> =
            numbers("Node(keys={1, 2}, seen='a, 7', r=-1, [True, 20], inf)").collect();
        assert_eq!(found, [Some(-1), None, Some(20), None]);
    }

    fn layout_of(entry: impl Fn(usize, usize, usize) -> String) -> Option<Layout> {
        let maps = [
            (Size::new(3, 8), Pos::new(1, 2)),
            (Size::new(7, 4), Pos::new(3, 1)),
        ];
        let texts = maps.map(|(size, start)| {
            let cells = [start].into_iter().chain(size.positions());
            Vec::from_iter(cells.map(|pos| entry(pos.row, pos.col, size.cols)))
        });
        let sample = |place: usize| Sample {
            size: maps[place].0,
            start: maps[place].1,
            first: vec![&texts[place][0]],
            popped: texts[place].iter().map(String::as_str).collect(),
        };
        Layout::find(&[sample(0), sample(1)]).map(|(layout, _)| layout)
    }

    #[test]
    fn the_cell_is_found_in_any_order_counted_from_one_or_packed() {
        let apart = |row, col, origin| Some(Layout::Apart { row, col, origin });
        let packed = |field, width| Some(Layout::Packed { field, width });
        assert_eq!(
            layout_of(|r, c, _| format!("(0, {c}, {r})")),
            apart(2, 1, 0)
        );
        assert_eq!(
            layout_of(|r, c, _| format!("{}, {}", r + 1, c + 1)),
            apart(0, 1, 1)
        );
        assert_eq!(
            layout_of(|r, c, w| format!("{}", r * w + c)),
            packed(0, Width::OfTheMap)
        );
        assert_eq!(
            layout_of(|r, c, _| format!("5, {}", r << 10 | c)),
            packed(1, Width::Fixed(1024))
        );
        assert_eq!(layout_of(|r, c, _| format!("{}, 0", r + c)), None);
    }
}

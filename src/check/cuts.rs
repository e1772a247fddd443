//! The ways to make a map smaller or plainer, the boldest first.

use crate::grid::{Pos, Region, Size};
use crate::puzzle::{Draft, Parameter};

/// On a large map, at most this many bands of one width, or patches of one size, are tried.
const MOST_BANDS: usize = 32;
const MOST_PATCHES: usize = 400;

#[derive(Clone, Debug)]
pub enum Cut {
    /// The rows, or the columns, from `first` on. Fewer columns may need smaller budgets too.
    Band {
        columns: bool,
        first: usize,
        width: usize,
        lowered: Vec<&'static Parameter>,
    },
    Set(&'static Parameter, u64),
    Clear(Region),
    /// A key and its doors take another letter, or with `None` go altogether.
    Rename(u8, Option<u8>),
    MoveStart(Pos),
}

/// What a cut must lower, so that shrinking comes to an end: cells, numbers, tiles, the start.
pub fn weight(draft: &Draft) -> (usize, u64, usize, usize, Option<Pos>) {
    let ranks = || {
        draft
            .tiles
            .cells()
            .iter()
            .filter_map(|tile| draft.spec.palette.iter().position(|glyph| glyph == tile))
    };
    let numbers = draft.numbers.iter().map(|(_, value)| value).sum();
    (
        draft.size().cells(),
        numbers,
        ranks().filter(|&rank| rank > 0).count(),
        ranks().sum(),
        draft.start,
    )
}

pub fn all(draft: &Draft) -> Vec<Cut> {
    [
        bands(draft),
        numbers(draft),
        renamings(draft),
        patches(draft),
        start_moves(draft),
    ]
    .concat()
}

pub fn bands(draft: &Draft) -> Vec<Cut> {
    let (size, mut cuts) = (draft.size(), Vec::new());
    // Every subset of the numbers that limit sideways moves, the empty one first.
    let mut budgets = vec![Vec::new()];
    for &parameter in draft
        .spec
        .parameters
        .iter()
        .filter(|parameter| parameter.limits.is_some())
    {
        for mut subset in budgets.clone() {
            subset.push(parameter);
            budgets.push(subset);
        }
    }
    for shift in 1..=size.rows.max(size.cols).ilog2() {
        for (columns, length, ways) in [
            (false, size.rows, &budgets[..1]),
            (true, size.cols, &budgets[..]),
        ] {
            let width = length >> shift;
            let gaps = length
                .checked_div(width)
                .map_or(0, |fit| fit.min(MOST_BANDS));
            let mut firsts: Vec<usize> = (0..gaps)
                .map(|n| (length - width) * n / (gaps - 1))
                .collect();
            // The far end first: that leaves every other cell where it was.
            firsts.rotate_right(gaps.min(1));
            cuts.extend(ways.iter().flat_map(|lowered| {
                firsts.iter().map(move |&first| Cut::Band {
                    columns,
                    first,
                    width,
                    lowered: lowered.clone(),
                })
            }));
        }
    }
    cuts
}

fn numbers(draft: &Draft) -> Vec<Cut> {
    let smaller = |&number: &&'static Parameter| {
        let value = draft.number(number).unwrap_or(0);
        // Taking away powers of two keeps the place in a cycle of four seconds for as long as can be.
        let lowered = (0..u64::BITS)
            .rev()
            .filter_map(move |power| value.checked_sub(1 << power));
        [0, 4, 8]
            .map(|base| base + value % 4)
            .into_iter()
            .chain(lowered)
            .map(move |value| Cut::Set(number, value))
    };
    draft.spec.parameters.iter().flat_map(smaller).collect()
}

fn renamings(draft: &Draft) -> Vec<Cut> {
    let letters = draft
        .spec
        .palette
        .iter()
        .copied()
        .filter(u8::is_ascii_lowercase);
    let (used, free): (Vec<u8>, Vec<u8>) = letters.partition(|letter| {
        draft
            .tiles
            .cells()
            .iter()
            .any(|tile| tile.eq_ignore_ascii_case(letter))
    });
    used.into_iter()
        .flat_map(|letter| [None, free.first().copied()].map(|new| Cut::Rename(letter, new)))
        .collect()
}

fn patches(draft: &Draft) -> Vec<Cut> {
    let size = draft.size();
    let whole = Region {
        from: Pos::default(),
        to: Pos::new(size.rows, size.cols),
    };
    let sides = (0..=size.rows.max(size.cols).next_power_of_two().ilog2())
        .rev()
        .map(|shift| 1 << shift);
    let of_side = |side: usize| {
        let region = move |at: Pos| whole.block(at, side);
        let is_plain = |region: &Region| {
            region
                .positions()
                .all(|pos| draft.tiles[pos] == draft.spec.floor())
        };
        size.in_blocks(side)
            .positions()
            .map(region)
            .filter(|region| !is_plain(region))
            .take(MOST_PATCHES + 1)
            .collect()
    };
    sides
        .map(of_side)
        .take_while(|regions: &Vec<Region>| regions.len() <= MOST_PATCHES)
        .flatten()
        .map(Cut::Clear)
        .collect()
}

fn start_moves(draft: &Draft) -> Vec<Cut> {
    let places = |start: Pos| {
        [Pos::default()]
            .into_iter()
            .chain(draft.size().neighbours(start))
    };
    draft
        .start
        .into_iter()
        .flat_map(places)
        .map(Cut::MoveStart)
        .collect()
}

impl Cut {
    /// The result may be no lighter, or break the judge's limits.
    pub fn apply(&self, draft: &Draft) -> Draft {
        let (mut cut, spec) = (draft.clone(), draft.spec);
        match self.clone() {
            Self::Band {
                columns,
                first,
                width,
                lowered,
            } => {
                cut = without_band(draft, columns, first, width);
                for number in lowered {
                    cut.numbers.set(
                        number,
                        cut.number(number).unwrap_or(0).saturating_sub(width as u64),
                    );
                }
            }
            Self::Set(number, value) => cut.numbers.set(number, value),
            Self::Clear(region) => {
                let is_spared =
                    |pos: Pos| region.size().cells() > 1 && Some(draft.tiles[pos]) == spec.exit;
                region
                    .positions()
                    .filter(|&pos| !is_spared(pos))
                    .for_each(|pos| cut.tiles_mut()[pos] = spec.floor());
            }
            Self::Rename(old, new) => {
                for tile in cut
                    .tiles_mut()
                    .cells_mut()
                    .iter_mut()
                    .filter(|tile| tile.eq_ignore_ascii_case(&old))
                {
                    let is_door = tile.is_ascii_uppercase();
                    *tile = new.map_or(spec.floor(), |key| {
                        if is_door {
                            key.to_ascii_uppercase()
                        } else {
                            key
                        }
                    });
                }
            }
            Self::MoveStart(pos) => spec
                .start
                .into_iter()
                .for_each(|start| cut.paint(pos, start)),
        }
        cut
    }
}

/// A start or a last exit that the band takes with it moves to the nearest cell that remains.
fn without_band(draft: &Draft, columns: bool, first: usize, width: usize) -> Draft {
    let Size { rows, cols } = draft.size();
    let size = if columns {
        Size::new(rows, cols - width)
    } else {
        Size::new(rows - width, cols)
    };
    let along = |pos: Pos, change: &dyn Fn(usize) -> usize| match columns {
        true => Pos {
            col: change(pos.col),
            ..pos
        },
        false => Pos {
            row: change(pos.row),
            ..pos
        },
    };
    let mut cut = draft.rearranged(size, |pos| {
        along(pos, &|line| if line < first { line } else { line + width })
    });
    for glyph in [draft.spec.exit, draft.spec.start].into_iter().flatten() {
        let place = |draft: &Draft| {
            draft
                .size()
                .positions()
                .find(|&pos| draft.glyph(pos) == glyph)
        };
        if let (None, Some(old)) = (place(&cut), place(draft)) {
            cut.paint(size.clamp(along(old, &|_| first)), glyph);
        }
    }
    cut
}

//! The ways to make a map smaller or plainer, the boldest first.

use super::axis::Axis;
use crate::grid::{Pos, Region};
use crate::puzzle::{Draft, Parameter, PuzzleSpec};
use crate::scene::{Hue, Mark};

/// On a large map, at most this many bands of one width, or patches of one size, are tried.
const MOST_BANDS: usize = 32;
const MOST_PATCHES: usize = 400;

#[derive(Clone, Debug)]
pub enum Cut {
    Band(Band),
    Set(&'static Parameter, u64),
    Clear(Region),
    /// Each of the old glyphs becomes the new one in the same place, or floor if there is none.
    Replace {
        old: Vec<u8>,
        new: Vec<u8>,
    },
    MoveStart(Pos),
}

/// Some rows or columns next to each other, to be taken out.
#[derive(Clone, Debug)]
pub struct Band {
    axis: Axis,
    first: usize,
    width: usize,
    /// The budgets that fall by its width, since routes no longer have to cross it.
    lowered: Vec<&'static Parameter>,
}

/// What a cut must lower, so that shrinking comes to an end. The weightiest field comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight {
    cells: usize,
    sum_of_numbers: u64,
    filled_cells: usize,
    /// A tile weighs its place in the palette.
    sum_of_tiles: usize,
    start: Option<Pos>,
}

impl Weight {
    pub fn of(draft: &Draft) -> Self {
        let rank = |tile: &u8| draft.spec.palette.iter().position(|glyph| glyph == tile);
        let ranks = || draft.tiles.cells().iter().filter_map(rank);
        Self {
            cells: draft.size().cells(),
            sum_of_numbers: draft.numbers.iter().map(|(_, value)| value).sum(),
            filled_cells: ranks().filter(|&rank| rank > 0).count(),
            sum_of_tiles: ranks().sum(),
            start: draft.start,
        }
    }
}

pub fn all(draft: &Draft) -> Vec<Cut> {
    let kinds = [bands, smaller_numbers, replacements, patches, start_moves];
    kinds.iter().flat_map(|cuts_of| cuts_of(draft)).collect()
}

/// Halves of the map, then quarters, and so on down to single lines.
pub fn bands(draft: &Draft) -> Vec<Cut> {
    let size = draft.size();
    let mut cuts = Vec::new();
    for halvings in 1..=size.rows.max(size.cols).ilog2() {
        for axis in [Axis::Rows, Axis::Columns] {
            let width = axis.length(size) >> halvings;
            for lowered in subsets(&axis.budgets(draft.spec)) {
                for first in band_starts(axis.length(size), width) {
                    cuts.push(Cut::Band(Band {
                        axis,
                        first,
                        width,
                        lowered: lowered.clone(),
                    }));
                }
            }
        }
    }
    cuts
}

/// The empty one comes first.
fn subsets<T: Copy>(items: &[T]) -> Vec<Vec<T>> {
    let mut subsets = vec![Vec::new()];
    for &item in items {
        for mut subset in subsets.clone() {
            subset.push(item);
            subsets.push(subset);
        }
    }
    subsets
}

/// Evenly spread places for a band that is at most half of the length.
fn band_starts(length: usize, width: usize) -> Vec<usize> {
    let Some(fitting) = length.checked_div(width) else {
        return Vec::new();
    };
    let count = fitting.min(MOST_BANDS);
    let mut starts: Vec<usize> = (0..count)
        .map(|n| (length - width) * n / (count - 1))
        .collect();
    // The far end goes first, because cutting it leaves every other cell where it was.
    starts.rotate_right(1);
    starts
}

/// A number may count steps of something that repeats. So the values that keep its remainder by
/// four come first, and then it loses powers of two, from the largest.
fn smaller_numbers(draft: &Draft) -> Vec<Cut> {
    let mut cuts = Vec::new();
    for &parameter in draft.spec.parameters {
        let value = draft.number(parameter).unwrap_or(0);
        let small = [0, 4, 8].map(|base| base + value % 4);
        let lowered = (0..u64::BITS)
            .rev()
            .filter_map(|power| value.checked_sub(1 << power));
        for smaller in small.into_iter().chain(lowered) {
            cuts.push(Cut::Set(parameter, smaller));
        }
    }
    cuts
}

/// An item and its gates go altogether, or become the first such family that is not in use.
fn replacements(draft: &Draft) -> Vec<Cut> {
    let is_in_use = |family: &Vec<u8>| draft.tiles.cells().iter().any(|tile| family.contains(tile));
    let (used, unused): (Vec<_>, Vec<_>) = families(draft.spec).into_iter().partition(is_in_use);
    let spare = unused.into_iter().next().unwrap_or_default();
    let mut cuts = Vec::new();
    for old in used {
        for new in [Vec::new(), spare.clone()] {
            let old = old.clone();
            cuts.push(Cut::Replace { old, new });
        }
    }
    cuts
}

/// The glyphs of the palette's items and gates, grouped by the hue that ties them together.
fn families(spec: &PuzzleSpec) -> Vec<Vec<u8>> {
    let mut families: Vec<(Hue, Vec<u8>)> = Vec::new();
    for tile in spec.palette.iter().copied().filter_map(spec.tile) {
        let Some(Mark::Item(emblem) | Mark::Gate(emblem)) = tile.look.mark else {
            continue;
        };
        match families.iter_mut().find(|(hue, _)| *hue == emblem.hue) {
            Some((_, glyphs)) => glyphs.push(tile.glyph),
            None => families.push((emblem.hue, vec![tile.glyph])),
        }
    }
    families.into_iter().map(|(_, glyphs)| glyphs).collect()
}

/// Squares that hold something, from one that covers the map down to single cells.
fn patches(draft: &Draft) -> Vec<Cut> {
    let size = draft.size();
    let whole = Region {
        from: Pos::default(),
        to: Pos::new(size.rows, size.cols),
    };
    let is_filled = |pos: Pos| draft.tiles[pos] != draft.spec.floor();
    let mut cuts = Vec::new();
    let mut side = size.rows.max(size.cols).next_power_of_two();
    while side > 0 {
        let squares = size
            .in_blocks(side)
            .positions()
            .map(|at| whole.block(at, side));
        let filled: Vec<Region> = squares
            .filter(|square| square.positions().any(is_filled))
            .take(MOST_PATCHES + 1)
            .collect();
        if filled.len() > MOST_PATCHES {
            break;
        }
        cuts.extend(filled.into_iter().map(Cut::Clear));
        side /= 2;
    }
    cuts
}

fn start_moves(draft: &Draft) -> Vec<Cut> {
    let Some(start) = draft.start else {
        return Vec::new();
    };
    let corner = Pos::default();
    let places = [corner].into_iter().chain(draft.size().neighbours(start));
    places.map(Cut::MoveStart).collect()
}

impl Cut {
    /// The result may be no lighter, or break the judge's limits.
    pub fn apply(&self, draft: &Draft) -> Draft {
        let spec = draft.spec;
        let mut cut = draft.clone();
        match self {
            Self::Band(band) => cut = band.remove_from(draft),
            Self::Set(parameter, value) => cut.numbers.set(parameter, *value),
            Self::Clear(region) => {
                // A map needs an exit, so exits go only one at a time.
                let spares_exits = region.size().cells() > 1;
                for pos in region.positions() {
                    if !(spares_exits && Some(draft.tiles[pos]) == spec.exit) {
                        cut.tiles_mut()[pos] = spec.floor();
                    }
                }
            }
            Self::Replace { old, new } => {
                for tile in cut.tiles_mut().cells_mut() {
                    if let Some(index) = old.iter().position(|glyph| glyph == tile) {
                        *tile = new.get(index).copied().unwrap_or(spec.floor());
                    }
                }
            }
            Self::MoveStart(pos) => {
                if let Some(start) = spec.start {
                    cut.paint(*pos, start);
                }
            }
        }
        cut
    }
}

impl Band {
    fn remove_from(&self, draft: &Draft) -> Draft {
        let Self {
            axis, first, width, ..
        } = *self;
        let size = axis.with_length(draft.size(), axis.length(draft.size()) - width);
        let mut cut = draft.rearranged(size, |pos| {
            axis.map_line(pos, |line| if line < first { line } else { line + width })
        });
        // A start or a last exit that the band takes with it moves to the nearest cell left.
        for glyph in [draft.spec.exit, draft.spec.start].into_iter().flatten() {
            if find(&cut, glyph).is_none()
                && let Some(old) = find(draft, glyph)
            {
                cut.paint(size.clamp(axis.map_line(old, |_| first)), glyph);
            }
        }
        for budget in &self.lowered {
            let value = draft.number(budget).unwrap_or(0);
            cut.numbers.set(budget, value.saturating_sub(width as u64));
        }
        cut
    }
}

fn find(draft: &Draft, glyph: u8) -> Option<Pos> {
    let mut cells = draft.size().positions();
    cells.find(|&pos| draft.glyph(pos) == glyph)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::answers::input_of;
    use crate::format::{Document, ReadOptions};

    fn results(cuts_of: fn(&Draft) -> Vec<Cut>, text: &str) -> Vec<String> {
        let document = Document::read(text.as_bytes(), &ReadOptions::default());
        let draft = document.unwrap().draft;
        let cuts = cuts_of(&draft);
        cuts.iter()
            .map(|cut| input_of(&draft.spec.judges[0], &cut.apply(&draft)))
            .collect()
    }

    #[test]
    fn an_item_and_its_gates_go_or_change_together() {
        let cut = results(replacements, "1 5\n0cCC1");
        assert_eq!(cut, ["1 5\n0...1\n", "1 5\n0aAA1\n"]);
    }

    #[test]
    fn a_band_keeps_the_start_and_may_lower_the_budgets_that_cross_it() {
        let mut cut = results(bands, "1 2\n3 5\n20");
        cut.dedup();
        let expected = ["3 5", "2 5", "3 4", "2 4"].map(|budgets| format!("1 1\n{budgets}\n2\n"));
        assert_eq!(cut, expected);
    }
}

//! Maps that are like a given one: its mirror images, and small random changes to it.

use super::axis::Axis;
use crate::grid::{Pos, Size};
use crate::puzzle::Draft;
use crate::random::Random;

/// The map itself, then three reflections; some may be the same.
pub fn mirror_images(draft: &Draft) -> [Draft; 4] {
    let mut parameters = draft.spec.parameters.iter();
    // Where some moves have a budget, rows and columns do not play the same part.
    let reflect = if parameters.any(|parameter| parameter.limits.is_some()) {
        |draft| flipped(draft, Axis::Rows)
    } else {
        transposed
    };
    let mut reversed = flipped(draft, Axis::Columns);
    if draft.spec.is_corner_to_corner {
        // Half a turn only swaps the two ends.
        reversed = flipped(&reversed, Axis::Rows);
    }
    [
        draft.clone(),
        reversed.clone(),
        reflect(draft),
        reflect(&reversed),
    ]
}

/// With its rows or its columns in reverse order, and so with opposite budgets swapped.
fn flipped(draft: &Draft, axis: Axis) -> Draft {
    let last = axis.length(draft.size()) - 1;
    let mut image = draft.rearranged(draft.size(), |pos| axis.map_line(pos, |line| last - line));
    if let [one, other] = axis.budgets(draft.spec)[..] {
        image.numbers.set(one, draft.number(other).unwrap_or(0));
        image.numbers.set(other, draft.number(one).unwrap_or(0));
    }
    image
}

fn transposed(draft: &Draft) -> Draft {
    let size = Size::new(draft.size().cols, draft.size().rows);
    draft.rearranged(size, |pos| Pos::new(pos.col, pos.row))
}

/// The map with one tile, one number or the start changed. It may break a judge's limits.
pub fn nudged(draft: &Draft, random: &mut Random) -> Draft {
    let spec = draft.spec;
    let mut draft = draft.clone();
    let pos = random.pos(draft.size());
    match random.below(10) {
        0..2 if !spec.parameters.is_empty() => change_a_number(&mut draft, random),
        0..5 => swap_with_neighbour(&mut draft, pos, random),
        5..7 => draft.paint(pos, random.pick(spec.palette)),
        _ if draft.tiles[pos] == spec.floor() => draft.paint(pos, spec.palette[1]),
        _ => draft.paint(pos, spec.floor()),
    }
    draft
}

fn change_a_number(draft: &mut Draft, random: &mut Random) {
    let parameter = random.pick(draft.spec.parameters);
    let change = random.pick(&[-2, -1, 1, 2]);
    let value = draft.number(parameter).unwrap_or(0);
    draft
        .numbers
        .set(parameter, value.saturating_add_signed(change));
}

fn swap_with_neighbour(draft: &mut Draft, pos: Pos, random: &mut Random) {
    // The cell itself is among them, so that a map of one cell has something to pick.
    let near: Vec<Pos> = draft.size().neighbours(pos).chain([pos]).collect();
    let other = random.pick(&near);
    let here = draft.glyph(pos);
    let there = draft.glyph(other);
    draft.paint(pos, there);
    draft.paint(other, here);
}

/// The map with one row or one column there twice.
pub fn stretched(draft: &Draft, random: &mut Random) -> Draft {
    let cell = random.pos(draft.size());
    let axis = if random.chance(50) {
        Axis::Rows
    } else {
        Axis::Columns
    };
    let doubled = axis.line(cell);
    let size = axis.with_length(draft.size(), axis.length(draft.size()) + 1);
    draft.rearranged(size, |pos| {
        axis.map_line(pos, |line| if line > doubled { line - 1 } else { line })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::answers::right_output;
    use crate::puzzle::Judge;

    #[test]
    fn a_mirror_image_has_the_same_answer_up_to_order() {
        let sorted_answer = |draft: &Draft| {
            let mut glyphs: Vec<u8> = right_output(draft).into();
            glyphs.retain(|glyph| !glyph.is_ascii_whitespace());
            glyphs.sort_unstable();
            glyphs
        };
        for judge in Judge::all() {
            for &sketch in judge.test_maps.witnesses {
                let draft = judge.sketched(sketch);
                for image in mirror_images(&draft) {
                    assert_eq!(sorted_answer(&image), sorted_answer(&draft), "{sketch:?}");
                }
            }
        }
    }
}

//! Maps that are like a given one: its mirror images, and small random changes to it.

use crate::grid::{Direction, Pos, Size};
use crate::puzzle::Draft;
use crate::random::Random;

/// The map itself, then its reflections; some may be the same.
pub fn mirror_images(draft: &Draft) -> Vec<Draft> {
    let size = draft.size();
    let upside_down =
        |draft: &Draft| draft.rearranged(size, |pos| Pos::new(size.rows - 1 - pos.row, pos.col));
    let mut reversed = draft.rearranged(size, |pos| Pos::new(pos.row, size.cols - 1 - pos.col));
    let limit = |direction| {
        draft
            .spec
            .parameters
            .iter()
            .find(|parameter| parameter.limits == Some(direction))
    };
    let sides = limit(Direction::Left).zip(limit(Direction::Right));
    if let Some((left, right)) = sides {
        for (from, to) in [(left, right), (right, left)] {
            reversed
                .numbers
                .set(to, draft.numbers.get(from).unwrap_or(0));
        }
    }
    // Where sideways moves have a price, rows and columns do not play the same part.
    let has_sides = sides.is_some();
    let turned = |draft: &Draft| {
        draft.rearranged(Size::new(size.cols, size.rows), |pos| {
            Pos::new(pos.col, pos.row)
        })
    };
    let others = [draft, &reversed].map(|image| {
        if has_sides {
            upside_down(image)
        } else {
            turned(image)
        }
    });
    [draft.clone(), reversed]
        .into_iter()
        .chain(others)
        .collect()
}

/// The map with one tile, one number or the start changed. It may break a judge's limits.
pub fn nudged(draft: &Draft, random: &mut Random) -> Draft {
    let (mut draft, spec) = (draft.clone(), draft.spec);
    let pos = random.pos(draft.size());
    match random.below(10) {
        0 | 1 if !spec.parameters.is_empty() => {
            let number = random.pick(spec.parameters);
            let value = draft
                .number(number)
                .unwrap_or(0)
                .saturating_add_signed(random.pick(&[-2, -1, 1, 2]));
            draft.numbers.set(number, value);
        }
        0..5 => {
            let other = random.pick(
                &draft
                    .size()
                    .neighbours(pos)
                    .chain([pos])
                    .collect::<Vec<_>>(),
            );
            let (here, there) = (draft.glyph(pos), draft.glyph(other));
            draft.paint(pos, there);
            draft.paint(other, here);
        }
        5 | 6 => draft.paint(pos, random.pick(spec.palette)),
        _ => draft.paint(
            pos,
            spec.palette[usize::from(draft.tiles[pos] == spec.floor())],
        ),
    }
    draft
}

/// The map with one row or one column there twice.
pub fn stretched(draft: &Draft, random: &mut Random) -> Draft {
    let (size, twice) = (draft.size(), random.pos(draft.size()));
    let before = |line: usize, twice: usize| line - usize::from(line > twice);
    match random.chance(50) {
        true => draft.rearranged(
            Size {
                rows: size.rows + 1,
                ..size
            },
            |pos| Pos {
                row: before(pos.row, twice.row),
                ..pos
            },
        ),
        false => draft.rearranged(
            Size {
                cols: size.cols + 1,
                ..size
            },
            |pos| Pos {
                col: before(pos.col, twice.col),
                ..pos
            },
        ),
    }
}

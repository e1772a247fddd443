//! Seeded fields whose budgets reach some of the floor, but seldom all.

use super::KIND;
use crate::grid::Grid;
use crate::puzzle::{Draft, Number, Style, terrain};
use crate::random::Random;

pub static STYLES: [Style; 3] = [
    Style {
        name: "scatter",
        generate: |size, random| furnish(terrain::scatter(size, 28, random), random),
    },
    Style {
        name: "maze",
        generate: |size, random| furnish(terrain::maze(size, 20, random), random),
    },
    Style {
        name: "rooms",
        generate: |size, random| furnish(terrain::rooms(size, random), random),
    },
];

fn furnish(mut walls: Grid<bool>, random: &mut Random) -> Draft {
    let size = walls.size();
    let (start, _) = terrain::roomy_start(&mut walls, random);
    let tiles = KIND.tiles(&walls);
    let mut draft = Draft {
        start: Some(start),
        ..Draft::new(&KIND, tiles)
    };
    for (number, room) in [
        (Number::Left, start.col),
        (Number::Right, size.cols - 1 - start.col),
    ] {
        let budget = random.within(room * 2 / 3..=room) + size.cols / 8;
        draft.set_number(number, budget.min(size.cols - 1) as u64);
    }
    draft
}

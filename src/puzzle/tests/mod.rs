//! Seeded properties that hold for every algorithm of every search puzzle.

mod lookups;
mod programs;
mod quick;
mod routes;
mod slices;
mod sources;
mod spy;
mod verdicts;

use super::searching::SearchPuzzle;
use super::{Judge, Puzzle, RunConfig};
use crate::grid::{Order, Size};
use crate::random::Random;

trait Property {
    /// `context` says which map and algorithm these are, for when an assertion fails.
    fn check<P: SearchPuzzle>(&mut self, puzzle: &P, config: RunConfig, context: &str);
}

/// Checks a property on that many small random maps of each puzzle, with every algorithm.
fn for_every_search(maps: usize, property: &mut impl Property) {
    for_every_search_up_to(Size::new(7, 9), maps, property);
}

fn for_every_search_up_to(largest: Size, maps: usize, property: &mut impl Property) {
    let mut random = Random::new(0);
    let orders: Vec<Order> = Order::UDLR.and_the_rest().collect();
    for judge in Judge::all() {
        for _ in 0..maps {
            let size = Size::new(
                random.within(1..=largest.rows),
                random.within(2..=largest.cols),
            );
            let draft = judge.fitted((judge.test_maps.random)(judge, size, &mut random));
            let order = random.pick(&orders);
            let puzzle = draft.build().unwrap();
            let rows: Vec<_> = draft.tiles.rows().map(String::from_utf8_lossy).collect();
            for algorithm in judge.spec.algorithms() {
                let config = RunConfig {
                    order,
                    ..judge.spec.config(algorithm)
                };
                let context = format!(
                    "{} {order} from {:?} with {:?} on {rows:?}",
                    algorithm.name, draft.start, draft.numbers
                );
                match &puzzle {
                    Puzzle::Keys(maze) => property.check(maze, config, &context),
                    Puzzle::Budget(field) => property.check(field, config, &context),
                    Puzzle::Breach(fort) => property.check(fort, config, &context),
                    Puzzle::Spread(tray) => property.check(tray, config, &context),
                    Puzzle::Terrain(land) => property.check(land, config, &context),
                    Puzzle::Bombs(_) => {}
                }
            }
        }
    }
}

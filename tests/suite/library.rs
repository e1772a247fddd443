//! The documented API, as another crate sees it.

use gridscope::{Pos, Puzzle, Search, SearchState, budget, keys};
use proptest::prelude::*;

use crate::maps;

fn maze(text: &str) -> keys::Maze {
    let Ok(Puzzle::Keys(maze)) = gridscope::read(text) else {
        panic!("{text}")
    };
    maze
}

fn field(text: &str) -> budget::Field {
    let Ok(Puzzle::Budget(field)) = gridscope::read(text) else {
        panic!("{text}")
    };
    field
}

fn is_a_walk<S: SearchState>(route: &[S], from: Pos) -> bool {
    let is_one_move = |a: Pos, b: Pos| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1;
    route[0].pos() == from
        && route
            .windows(2)
            .all(|pair| is_one_move(pair[0].pos(), pair[1].pos()))
}

fn answer<S: SearchState>(search: Search<S>) -> Option<u64> {
    search.answer().unwrap().into()
}

proptest! {
    #![proptest_config(maps::seeded(200))]

    #[test]
    fn the_route_of_a_maze_is_legal_and_as_long_as_its_answer(text in maps::keys()) {
        let maze = maze(&text);
        let route = maze.bfs().route().unwrap();
        let moves = route.as_ref().map(|route| route.len() as u64 - 1);
        prop_assert_eq!(moves, answer(maze.bfs()));
        if let Some(route) = route {
            prop_assert!(is_a_walk(&route, maze.start()));
            prop_assert_eq!(maze.tiles()[route[route.len() - 1].pos], b'1');
            let mut held = 0;
            for state in route {
                match maze.tiles()[state.pos] {
                    key @ b'a'..=b'z' => held |= 1 << (key - b'a'),
                    door @ b'A'..=b'Z' => prop_assert!(held >> (door - b'A') & 1 == 1),
                    tile => prop_assert_ne!(tile, b'#'),
                }
                prop_assert_eq!(state.keys.bits(), held);
            }
        }
    }

    #[test]
    fn every_cell_within_the_budget_has_a_route_that_pays_its_way(text in maps::budget()) {
        let field = field(&text);
        let size = field.size();
        for search in [field.dominance(), field.zero_one()] {
            let cells = (0..size.rows * size.cols).map(|n| Pos::new(n / size.cols, n % size.cols));
            let mut reached = 0;
            for cell in cells {
                let Some(route) = search.route_to(cell).unwrap() else { continue };
                reached += 1;
                prop_assert!(is_a_walk(&route, field.start()));
                prop_assert_eq!(route[route.len() - 1].pos, cell);
                let (mut left, mut right) = field.budgets();
                for pair in route.windows(2) {
                    left -= u64::from(pair[1].pos.col < pair[0].pos.col);
                    right -= u64::from(pair[1].pos.col > pair[0].pos.col);
                    prop_assert!(!field.is_wall(pair[1].pos));
                    prop_assert_eq!((pair[1].left, pair[1].right), (left, right));
                }
            }
            prop_assert_eq!(Some(reached), answer(search));
        }
    }
}

#[test]
fn a_route_starts_from_the_beginning_however_far_the_search_has_gone() {
    let mut search = maze("1 4\na0A1\n").bfs();
    search.nth(2);
    assert_eq!(search.route().unwrap().unwrap().len(), 5);
    assert_eq!(search.count(), 2);
}

#[test]
fn running_out_of_memory_names_no_flag() {
    let search = maze("1 4\na0A1\n").bfs().with_memory_limit(1);
    let error = search.route().unwrap_err();
    assert_eq!(search.answer(), Err(error));
    assert_eq!(
        error.to_string(),
        "the search needs more than 1 byte of memory"
    );
}

#[test]
fn searches_and_frontiers_can_be_debugged() {
    let mut search = maze("1 3\n0.1\n").bfs();
    let frontier = format!("{:?}", search.next().unwrap());
    assert!(
        frontier.starts_with("[State { pos: Pos { row: 0, col: 0 }"),
        "{frontier}"
    );
    assert!(format!("{search:?}").starts_with("Search { status: Running, states: 1"));
}

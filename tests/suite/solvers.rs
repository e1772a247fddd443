//! Every algorithm against the naive references, step by step.

use std::collections::HashMap;

use gridscope::Puzzle;
use gridscope::internal::{Map, Order, RunConfig};
use proptest::prelude::*;
use serde_json::Value;

use crate::{maps, reference};

/// Each step's line of the trace, and what `solve` prints.
fn run(text: &str, algorithm: &str, order: Order) -> (Vec<Value>, String) {
    run_map(&maps::read(text), algorithm, order)
}

fn run_map(map: &Map, algorithm: &str, order: Order) -> (Vec<Value>, String) {
    let config = RunConfig {
        order,
        ..map.spec().config(map.spec().algorithm(algorithm).unwrap())
    };
    let puzzle = map.build().unwrap();
    let mut trace = Vec::new();
    let answer = puzzle.solvable().trace(config, &mut trace).unwrap();
    assert_eq!(
        puzzle.solvable().solve(config, &mut |_| {}).unwrap(),
        answer
    );
    (
        serde_json::Deserializer::from_slice(&trace)
            .into_iter()
            .map(Result::unwrap)
            .collect(),
        answer.text(),
    )
}

fn frontiers<T>(steps: &[Value], state: impl Fn(reference::Cell, &Value) -> T) -> Vec<Vec<T>> {
    let cell = |state: &Value| {
        ["row", "col"]
            .map(|axis| state[axis].as_u64().unwrap() as usize)
            .into()
    };
    steps
        .iter()
        .map(|step| {
            step["frontier"]
                .as_array()
                .unwrap()
                .iter()
                .map(|s| state(cell(s), s))
                .collect()
        })
        .collect()
}

fn mask(state: &Value) -> u32 {
    let keys = state["keys"].as_str().unwrap().bytes();
    keys.map(|key| 1 << (key - b'a')).sum()
}

proptest! {
    #![proptest_config(maps::seeded(400))]

    #[test]
    fn keys_searches_take_the_same_steps(text in maps::keys(), order in maps::order()) {
        for algorithm in ["bfs", "dfs", "greedy", "dijkstra", "astar", "forget-keys", "restart-on-key", "count-keys", "shared-keys"] {
            let (steps, answer) = run(&text, algorithm, order);
            let found = (frontiers(&steps, |cell, state| (cell, mask(state))), answer.trim().parse().unwrap());
            prop_assert_eq!(found, reference::keys::search(&text, algorithm, &order.to_string()), "{}", algorithm);
        }
    }

    #[test]
    fn strategies_collect_every_key_by_the_same_steps(text in maps::keys(), order in maps::order()) {
        let (size, rows) = text.split_once('\n').unwrap();
        let rows = rows.replace('1', ".");
        let listed = format!("{:?}", rows.replace('0', "@").lines().collect::<Vec<_>>());
        for strategy in reference::strategies::NAMES {
            let (steps, answer) = run(&listed, strategy, order);
            let found = (frontiers(&steps, |cell, state| (cell, mask(state))), answer.trim().parse().unwrap());
            prop_assert_eq!(found, reference::keys::search(&format!("{size}\n{rows}"), strategy, &order.to_string()), "{}", strategy);
        }
    }

    #[test]
    fn breach_searches_take_the_same_steps(text in maps::breach(), order in maps::order()) {
        let map = maps::read_as("boj14442", &text);
        for algorithm in map.spec().algorithms().iter().map(|it| it.name) {
            let (steps, answer) = run_map(&map, algorithm, order);
            let found = frontiers(&steps, |cell, state| (cell, state["broken"].as_u64().unwrap() as u32));
            let expected = reference::breach::search(&text, algorithm, &order.to_string());
            prop_assert_eq!((found, answer.trim().parse().unwrap()), expected, "{}", algorithm);
        }
    }

    #[test]
    fn spread_searches_take_the_same_steps(text in maps::spread(), order in maps::order()) {
        let map = maps::read_as("boj7576", &text);
        for algorithm in map.spec().algorithms().iter().map(|it| it.name) {
            let (steps, answer) = run_map(&map, algorithm, order);
            let found = (frontiers(&steps, |cell, _| cell), answer.trim().parse().unwrap());
            prop_assert_eq!(found, reference::spread::search(&text, algorithm, &order.to_string()), "{}", algorithm);
        }
    }

    #[test]
    fn terrain_searches_take_the_same_steps(text in maps::terrain(), order in maps::order()) {
        let map = maps::read_as("digits", &text);
        for algorithm in map.spec().algorithms().iter().map(|it| it.name) {
            let (steps, answer) = run_map(&map, algorithm, order);
            let found = frontiers(&steps, |cell, state| (cell, state["cost"].as_i64().unwrap()));
            let expected = reference::terrain::search(&text, algorithm, &order.to_string());
            prop_assert_eq!((found, answer.trim().parse().unwrap()), expected, "{}", algorithm);
        }
        prop_assert_eq!(run_map(&map, "astar", order).1, format!("{}\n", reference::terrain::least_cost(&text)));
    }

    #[test]
    fn budget_searches_take_the_same_steps(text in maps::budget(), order in maps::order()) {
        for algorithm in ["dominance", "visit-once", "column-sweep", "column-leap", "column-window", "swap-sides"] {
            let (steps, answer) = run(&text, algorithm, order);
            let (expected, count) = reference::budget::search(&text, algorithm, &order.to_string());
            prop_assert_eq!(answer, format!("{count}\n"), "{}", algorithm);
            let found = frontiers(&steps, |cell, s| (cell, s["left"].as_i64().unwrap(), s["right"].as_i64().unwrap()));
            // A window of columns keeps no budgets to compare.
            let blur = |(cell, left, right)| if algorithm == "column-window" { (cell, 0, 0) } else { (cell, left, right) };
            let [found, expected] = [found, expected]
                .map(|steps| steps.into_iter().map(|step| step.into_iter().map(blur).collect::<Vec<_>>()).collect::<Vec<_>>());
            prop_assert_eq!(found, expected, "{}", algorithm);
        }
    }

    #[test]
    fn one_sum_stands_for_every_pair_of_budgets(text in maps::budget(), order in maps::order()) {
        let cheapest = reference::budget::exhaustive(&text);
        prop_assert_eq!(run(&text, "dominance", order).1, format!("{}\n", cheapest.len()));
        let (steps, answer) = run(&text, "zero-one", order);
        prop_assert_eq!(answer, format!("{}\n", cheapest.len()));
        let found: Vec<_> = (0..).zip(frontiers(&steps, |cell, _| cell)).flat_map(|(k, step)| step.into_iter().map(move |cell| (cell, k))).collect();
        prop_assert_eq!(found.len(), cheapest.len());
        prop_assert_eq!(found.into_iter().collect::<HashMap<_, _>>(), cheapest);
    }

    #[test]
    fn bombs_show_the_same_grids(text in maps::bombs()) {
        for algorithm in ["simulate", "restart-cycle", "one-by-one", "stop-when-empty", "chain-reaction"] {
            let grid = |step: &Value| step["grid"].as_array().unwrap().iter().map(|row| format!("{}\n", row.as_str().unwrap())).collect();
            let grids: Vec<String> = run(&text, algorithm, Order::UDLR).0.iter().map(grid).collect();
            prop_assert_eq!(grids, reference::bombs::simulate(&text, algorithm), "{}", algorithm);
        }
    }

    #[test]
    fn planting_on_even_and_exploding_on_odd_seconds_is_the_same(text in maps::bombs()) {
        prop_assert_eq!(run(&text, "simulate", Order::UDLR).1, reference::bombs::by_parity(&text));
    }

    #[test]
    fn skipping_seconds_is_the_same_as_passing_them(text in maps::bombs(), skips in any::<[u8; 3]>()) {
        let Ok(Puzzle::Bombs(board)) = gridscope::read(&text) else { panic!("{text}") };
        let grids = reference::output("bombs", &text, "simulate", "");
        let mut ticks = board.simulate();
        let mut second = 0;
        prop_assert_eq!(board.simulate().last().unwrap().to_string(), grids);
        let grids = reference::bombs::simulate(&text, "simulate");
        for skip in skips.map(|skip| usize::from(skip % 20)) {
            prop_assert_eq!(ticks.nth(skip).map(|tick| tick.to_string()), grids.get(second + skip).cloned());
            second += skip + 1;
        }
    }
}

#[test]
fn a_search_is_lazy_and_fused_and_its_frontiers_stay_whole() {
    let Ok(Puzzle::Budget(field)) = gridscope::read("1 4\n0 3\n2000\n") else {
        panic!()
    };
    let mut search = field.dominance();
    let kept: Vec<_> = search.by_ref().collect();
    let columns: Vec<Vec<usize>> = kept
        .iter()
        .map(|step| step.iter().map(|state| state.pos.col).collect())
        .collect();
    assert_eq!(columns, [[0], [1], [2], [3]]);
    assert!(search.next().is_none() && search.next().is_none());

    // Run to its end, this would need 2^26 key sets.
    let Ok(Puzzle::Keys(maze)) = gridscope::read(crate::commands::open_floor_of_keys()) else {
        panic!()
    };
    assert_eq!(maze.bfs().nth(1).unwrap().len(), 2);
    assert!(maze.bfs().with_memory_limit(1 << 20).answer().is_err());
}

#[test]
fn a_key_set_takes_memory_only_for_the_part_of_the_map_that_it_has_reached() {
    let mut rows = vec![".".repeat(1000); 1000];
    rows[0].replace_range(..6, "0abcde");
    rows[1].replace_range(..6, "fghijk");
    rows[6].replace_range(6..7, "1");
    let Ok(Puzzle::Keys(maze)) = gridscope::read(format!("1000 1000\n{}\n", rows.join("\n")))
    else {
        panic!()
    };
    // A whole table is 125 kB, and hundreds of key sets occur.
    assert_eq!(maze.bfs().with_memory_limit(8 << 20).answer(), Ok(Some(12)));
}

#[test]
fn the_largest_numbers_do_not_overflow() {
    let most = 10u64.pow(18);
    for algorithm in ["dominance", "zero-one", "column-window"] {
        assert_eq!(
            run(
                &format!("2 3\n{most} {most}\n020\n010\n"),
                algorithm,
                Order::UDLR
            )
            .1,
            "5\n"
        );
    }
    let Ok(Puzzle::Bombs(board)) = gridscope::read(format!("1 4 {}\nO...\n", most - 1)) else {
        panic!()
    };
    assert_eq!(board.simulate().last().unwrap().to_string(), "..OO\n");
}

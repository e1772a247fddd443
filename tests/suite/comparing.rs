//! Two algorithms on one timeline.

use std::collections::HashSet;

use gridscope::internal::{BUILTIN_MAPS, Divergence, Moment, PUZZLES, RunConfig};
use proptest::prelude::*;

use crate::session::Session;
use crate::{maps, reference};

#[test]
fn the_gallery_exposes_every_mistake_and_opens_beside_it() {
    for (spec, mistake) in PUZZLES
        .iter()
        .flat_map(|spec| spec.mistakes().map(move |mistake| (spec, mistake.name)))
    {
        let builtin = BUILTIN_MAPS
            .iter()
            .find(|builtin| builtin.rival == Some(mistake))
            .expect(mistake);
        let order = spec.default_config().order.to_string();
        let [right, wrong] = [spec.default_algorithm().name, mistake]
            .map(|name| reference::output(spec.name, builtin.text, name, &order));
        assert_ne!(right, wrong, "{mistake}");
        let mut session = Session::view(builtin.name);
        session.resize(80, 24).shows(&format!("{mistake} (wrong)"));
        if session.press("d").text().contains("The cause:") {
            session.press("d");
        }
        session.shows("First difference");
        assert_eq!(
            session.press("End").text().matches(" answer ").count(),
            2,
            "{mistake}"
        );
    }
}

/// The first step at which the cells reached so far differ; failing that, the states.
fn first_difference<S: Copy + Eq + std::hash::Hash>(
    runs: [Vec<Vec<S>>; 2],
    cell: fn(S) -> reference::Cell,
) -> Option<u64> {
    let so_far = |run: usize, step: usize| {
        runs[run]
            .iter()
            .take(step + 1)
            .flatten()
            .map(|&s| cell(s))
            .collect::<HashSet<_>>()
    };
    let states = |run: usize, step: usize| {
        runs[run]
            .get(step)
            .into_iter()
            .flatten()
            .collect::<HashSet<_>>()
    };
    let steps = 0..runs[0].len().max(runs[1].len());
    let by_cells = steps
        .clone()
        .find(|&step| so_far(0, step) != so_far(1, step));
    by_cells
        .or_else(|| {
            steps
                .clone()
                .find(|&step| states(0, step) != states(1, step))
        })
        .map(|step| step as u64)
}

/// A step for each state, up to and including the first on an exit.
fn one_state_a_step(text: &str, algorithm: &str, order: &str) -> Vec<Vec<(reference::Cell, u32)>> {
    let rows: Vec<&[u8]> = text.lines().skip(1).map(str::as_bytes).collect();
    let mut steps = Vec::new();
    for state @ ((row, col), _) in reference::keys::search(text, algorithm, order).0.concat() {
        steps.push(vec![state]);
        if rows[row][col] == b'1' {
            break;
        }
    }
    steps
}

proptest! {
    #![proptest_config(maps::seeded(300))]

    #[test]
    fn beside_dfs_both_sides_count_expanded_states(text in maps::keys(), order in maps::order()) {
        let map = maps::read(&text);
        let config = |name| RunConfig {
            order,
            ..map.spec().config(map.spec().algorithm(name).unwrap())
        };
        let letters = order.to_string();
        for name in ["bfs", "forget-keys", "count-keys", "shared-keys", "restart-on-key", "dfs"] {
            let names = [name, "dfs"];
            let mut comparison = map.build().unwrap().solvable().comparison(names.map(config));
            comparison.record(1 << 20);
            for (side, name) in comparison.sides().into_iter().zip(names) {
                let end = Moment::at(side.progress().last.unwrap());
                let answer = reference::keys::search(&text, name, &letters).1;
                let shown = side.answer(end).unwrap();
                prop_assert_eq!(shown.english(), answer.to_string());
            }
            // A restart drops states that the reference lists, so they make no steps.
            if name == "restart-on-key" {
                continue;
            }
            let steps = names.map(|name| one_state_a_step(&text, name, &letters));
            let lengths = comparison.sides().map(|side| side.progress().end() as usize + 1);
            prop_assert_eq!(lengths, [steps[0].len(), steps[1].len()], "{}", name);
            let found = match comparison.divergence() {
                Divergence::At { step, .. } => Some(step),
                _ => None,
            };
            prop_assert_eq!(found, first_difference(steps, |state| state.0), "{}", name);
        }
    }

    #[test]
    fn the_first_difference_is_where_the_references_part(text in maps::any_puzzle(), order in maps::order()) {
        let map = maps::read(&text);
        let spec = map.spec();
        let letters = order.to_string();
        // The reference keeps no budgets for a window of columns, so its states cannot be compared.
        for mistake in spec.mistakes().filter(|mistake| mistake.name != "column-window") {
            let pair = [spec.default_algorithm(), mistake];
            let mut comparison = map.build().unwrap().solvable().comparison(pair.map(|algorithm| RunConfig { order, ..spec.config(algorithm) }));
            comparison.record(1 << 20);
            let expected = match spec.name {
                "keys" => first_difference(pair.map(|a| reference::keys::search(&text, a.name, &letters).0), |s| s.0),
                "budget" => first_difference(pair.map(|a| reference::budget::search(&text, a.name, &letters).0), |s| s.0),
                _ => {
                    let [ours, theirs] = pair.map(|a| reference::bombs::simulate(&text, a.name));
                    ours.iter().zip(&theirs).position(|(a, b)| a != b).map(|step| step as u64)
                }
            };
            let found = match comparison.divergence() {
                Divergence::At { step, .. } => Some(step),
                Divergence::Never { .. } => None,
                Divergence::Unknown => panic!("not recorded"),
            };
            prop_assert_eq!(found, expected, "{}", mistake.name);
        }
    }
}

#[test]
fn the_shorter_run_rests_and_the_cells_that_differ_are_marked() {
    let mut session = Session::compare("1 4\na0A1\n", "forget-keys");
    session
        .shows("step 0/4")
        .press("Right")
        .shows("answer -1")
        .missing("is wrong.")
        .press("d")
        .shows("step 2/4")
        .shows("The cause: only bfs has the state (0, 1) with key a.")
        .shows("That move in forget-keys: seen with no keys (step 0).")
        .shows("is wrong.")
        .press("d")
        .shows("step 3/4")
        .shows("1 cell differs");
    session
        .press("End")
        .shows("answer 4")
        .shows("answer -1")
        .shows("the answers and 2 cells differ");
}

#[test]
fn where_they_never_differ_a_map_is_offered_on_which_they_do() {
    let mut session = Session::view("1 3\n01a\n");
    session
        .press("c")
        .click("forget-keys")
        .press("d")
        .shows("never differ")
        .shows("dead-end")
        .press("Enter")
        .shows("forget-keys (wrong)");
    session.shows("gridscope  dead-end");
}

#[test]
fn the_map_that_is_offered_is_of_the_same_puzzle() {
    let offered = |map, rival| {
        let mut session = Session::compare(map, rival);
        session.press("d").shows("never differ");
        session.viewer().example().map(|builtin| builtin.name)
    };
    let terrain = "2 1\n00\n";
    assert_eq!(offered("1 2\n01\n", "astar"), Some("beeline"));
    assert_eq!(offered(terrain, "astar"), Some("marsh"));
    assert_eq!(offered(terrain, "dfs"), None);
}

#[test]
fn two_right_algorithms_compare_by_their_work_and_their_last_cells() {
    let mut session = Session::compare("two-ways", "zero-one");
    session
        .shows("Steps mean different things")
        .missing("wrong")
        .press("End")
        .shows("45 entries");
    assert_eq!(session.text().matches("answer 45").count(), 2);
}

//! The hidden state: layers, the inspector, fine steps, narration and events.

use gridscope::Pos;
use gridscope::internal::{Moment, RunFlags, Selection, ViewerAction};

use crate::maps;
use crate::session::Session;

fn point_at(row: usize, col: usize) -> ViewerAction {
    ViewerAction::Inspect(Pos::new(row, col))
}

fn inspect(text: &str, row: usize, col: usize) -> Session {
    let mut session = Session::view(text);
    session
        .resize(200, 50)
        .press("End")
        .driver
        .act(point_at(row, col));
    session
}

#[test]
fn a_key_opens_a_layer_that_tab_or_a_click_puts_on_the_main_map() {
    let mut session = Session::view("2 4\na0A1\n..#.\n");
    session
        .shows("bfs · all key sets")
        .press("]")
        .shows("Key a is taken at (0, 0): a new wave starts.");
    session
        .press("Tab")
        .shows("bfs · no keys")
        .press("Tab")
        .shows("bfs · key a")
        .press("Tab")
        .shows("bfs · all key sets");
    session.click("no keys 1 waiting").shows("bfs · no keys");
}

#[test]
fn of_many_layers_a_page_shows() {
    Session::view("six-keys")
        .finish_work()
        .press("End")
        .shows(" of 64")
        .press("BackTab")
        .shows("-64 of 64");
}

#[test]
fn events_lead_from_key_to_door_to_exit_and_back() {
    let mut session = Session::view("1 7\nf0.F..1\n");
    session
        .press("]")
        .shows("step 1/")
        .press("]")
        .shows("step 4/")
        .shows("Door F is passed at (0, 3) with key f.");
    session
        .press("]")
        .shows("answer 7")
        .press("]")
        .shows("no later event")
        .press("[")
        .shows("step 4/");
    Session::view("two-ways")
        .press("]")
        .shows("is entered again with");
    Session::view("one-bomb")
        .press("]")
        .shows("second 3/")
        .press("]")
        .shows("second 5/");
}

#[test]
fn the_inspector_lists_visits_and_tests_a_door_in_bits() {
    let mut session = inspect("1 6\n0beB.1\n", 0, 2);
    session
        .shows("(0, 2) key e · 1 visit")
        .shows("010010 & 000010 = 000010: not zero, and not 1");
    inspect("1 4\na0A1\n", 0, 1)
        .shows("2 visits")
        .shows("door A opens")
        .press("v")
        .shows("door A without its key");
    inspect("2 3\n0..\n#.1\n", 0, 1).shows("seen (step 0)");
}

#[test]
fn the_inspector_says_why_a_move_was_refused_or_a_cell_never_reached() {
    inspect("1 5\n0 1\n02001\n", 0, 1).shows("no left moves remaining");
    inspect("2 2\n1 1\n20\n00\n", 1, 0).shows("no better than before");
    inspect("1 5\n0 1\n02001\n", 0, 3).shows("needs L0 R2");
    inspect("1 4\n3 3\n2010\n", 0, 3).shows("walls");
    inspect("1 4\n0A.1\n", 0, 2).shows("every way to it passes");
}

#[test]
fn the_inspector_tells_a_bombs_story() {
    inspect("1 4 3\nO...\n", 0, 3)
        .shows("second 2")
        .shows("second 5");
    inspect("1 4 3\nO...\n", 0, 1).shows("(0, 0)");
}

#[test]
fn a_heat_map_shows_what_remains_of_one_budget() {
    let screen = Session::view("1 4\n1 7\n0200\n")
        .press("End Tab Tab s")
        .shows("dominance · R remaining")
        .text();
    let numbers = screen.lines().skip(2).flat_map(str::split_whitespace);
    let remaining: Vec<&str> = numbers
        .filter(|word| ["5", "6", "7"].contains(word))
        .collect();
    assert_eq!(remaining.len(), 4, "{screen}");
}

#[test]
fn fine_steps_pop_one_state_at_a_time_and_keep_the_place() {
    let mut session = Session::view("3 3\n...\n.0.\n..1\n");
    session
        .press("Right f")
        .shows("step 1/2")
        .shows("pop 0/4")
        .shows("Queue · 4 waiting");
    session
        .press("Right")
        .shows("step 1/2")
        .shows("pop 1/4")
        .shows("Queue · 5 waiting");
    session
        .press("Right Right Right")
        .shows("answer 2")
        .press("Left")
        .shows("pop 3/4")
        .press("f")
        .shows("step 1/2");
    Session::view("one-bomb")
        .go_to(2)
        .press("f Right")
        .shows("second 2/")
        .press("Right")
        .shows("second 3/");
}

#[test]
fn the_side_panes_can_be_switched_and_hidden_and_give_way_to_the_map() {
    let mut session = Session::view("detour");
    session
        .resize(80, 24)
        .shows("Key sets")
        .press("s")
        .missing("Key sets")
        .press("p")
        .shows("Key sets")
        .press("p")
        .missing("Key sets");
    session
        .shows("pop (cell, keys)")
        .press("s")
        .missing("pop (cell, keys)");
}

#[test]
fn a_mistake_is_labelled_with_its_flaw_and_its_fix() {
    let run_flags = RunFlags {
        algorithm: Some("count-keys".to_owned()),
        ..RunFlags::default()
    };
    Session::view_with("detour", &run_flags)
        .resize(200, 50)
        .shows("count-keys (wrong)")
        .shows("Mark by which keys");
}

fn with_algorithm(text: &str, algorithm: &str) -> Session {
    let run_flags = RunFlags {
        algorithm: Some(algorithm.to_owned()),
        ..RunFlags::default()
    };
    let mut session = Session::view_with(text, &run_flags);
    session.resize(200, 50);
    session
}

#[test]
fn dfs_shows_its_stack_and_says_that_its_route_need_not_be_the_shortest() {
    let mut session = with_algorithm("2 3\n0.1\n...\n", "dfs");
    session
        .shows("step 0/4")
        .shows("may not be the shortest")
        .missing("wrong")
        .shows("Stack · 2 waiting")
        .shows("Popped (0, 0): pushes 2 states (right, down).");
    session
        .press("End")
        .shows("answer 4")
        .shows("reached in 4 moves");
}

#[test]
fn a_fine_step_of_dfs_is_one_pop_or_one_push_and_a_stale_entry_makes_no_step() {
    let mut session = with_algorithm("2 4\n0.#1\n..#.\n", "dfs");
    session
        .shows("step 0/3")
        .press("f Right")
        .shows("1/2 of next")
        .shows("Popped (1, 0), 1 move along");
    session
        .press("Right")
        .shows("step 1/3")
        .shows("Pushed (1, 1), from (1, 0).");
    session
        .press("End")
        .shows("answer -1")
        .shows("Stack · 0 waiting")
        .shows("The stack is empty after 4 states");

    // The corner is pushed from the start, and again from below.
    let mut session = with_algorithm("2 4\n.0#1\n..##\n", "dfs");
    session.press("End").driver.act(point_at(0, 0));
    session
        .shows("2 entries")
        .shows("step 3 · from (1, 0)")
        .shows("stale · from (0, 1)");
    session.press("v").shows("newer entry for this state");
}

#[test]
fn a_cell_lost_to_a_restart_is_not_blamed_on_doors() {
    let said = last_words("1 7\n...0a.1\n", "restart-on-key", 0, 0);
    assert!(said.contains("the search ends first, at step 3"), "{said}");
    assert!(!said.contains("door"), "{said}");

    // Where a door does stand in the way, it is named.
    let said = last_words("1 9\n..A0..b.1\n", "restart-on-key", 0, 1);
    assert!(said.contains("stops at (0, 2): door A"), "{said}");
}

#[test]
fn a_state_that_is_never_popped_gets_no_verdicts() {
    let mut session = with_algorithm("1 5\n1.0..\n", "bfs");
    session
        .press("f Right Right")
        .shows("pop 1/2")
        .driver
        .act(point_at(0, 0));
    session
        .shows("The search ends before popping it.")
        .missing("seen with");
}

/// The inspector's lines for a cell at the end of a run, however the pane would wrap them.
fn last_words(text: &str, algorithm: &str, row: usize, col: usize) -> String {
    let map = maps::read(text);
    let config = map.spec().config(map.spec().algorithm(algorithm).unwrap());
    let mut run = map.build().unwrap().solvable().run(config);
    run.record(usize::MAX);
    let selection = Selection {
        cursor: Some(Pos::new(row, col)),
        ..Selection::default()
    };
    let notes = run.inspect(Moment::at(run.progress().end()), selection, 9);
    notes
        .notes
        .iter()
        .map(|note| format!("{}\n", note.text.english()))
        .collect()
}

#[test]
fn a_door_is_not_the_whole_reason_where_a_way_round_it_remains_or_a_mistake_loses_the_key() {
    for algorithm in ["bfs", "dfs"] {
        let said = last_words("3 3\n0A.\n...\n1..\n", algorithm, 0, 2);
        assert!(said.contains("the search ends at step 2, and"), "{said}");
    }
    let said = last_words("1 5\n1.A0a\n", "forget-keys", 0, 0);
    assert!(
        said.contains("forget-keys never brings key a to the door at (0, 2)"),
        "{said}"
    );
}

#[test]
fn a_door_tested_against_everyones_keys_says_so() {
    let said = last_words("1 6\na0.A.1\n", "shared-keys", 0, 3);
    assert!(
        said.contains("ALL_KEYS, not its own: 000001 & 000001"),
        "{said}"
    );
}

#[test]
fn a_cell_in_a_run_of_free_moves_comes_from_its_neighbour() {
    let text = "3 2\n1 1\n20\n00\n00\n";
    assert!(last_words(text, "zero-one", 2, 1).contains("from (1, 1)"));
    assert!(last_words(text, "zero-one", 0, 1).contains("↓ free, so pushed at once"));
    assert!(last_words(text, "column-sweep", 1, 0).contains("↓ free, so pushed at once"));
}

#[test]
fn fine_steps_show_the_last_expansion_before_the_stale_entries_under_it() {
    let mut session = with_algorithm("2 4\n0.#1\n..##\n", "dfs");
    session
        .press("End f Left")
        .shows("Popped (0, 1), 3 moves")
        .shows("Stack · 1 waiting");
}

#[test]
fn beside_dfs_the_narration_and_the_inspector_say_what_they_count() {
    let mut session = Session::compare("2 3\n0..\n#.1\n", "dfs");
    session
        .resize(200, 50)
        .go_to(3)
        .shows("bfs: Popped")
        .shows("4 expanded");
    session.driver.act(point_at(0, 2));
    session.shows("(pushed at step 0)");
}

#[test]
fn the_editor_says_that_the_answer_of_dfs_may_not_be_the_best() {
    with_algorithm("1 3\n0.1\n", "dfs")
        .press("e")
        .shows("dfs (any route)");
}

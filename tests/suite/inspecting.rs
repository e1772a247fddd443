//! The hidden state: layers, the inspector, fine steps, narration and events.

use gridscope::Pos;
use gridscope::internal::{RunFlags, ViewerAction};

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
        .shows("Key a taken at (0, 0): a new layer opens.");
    session
        .press("Tab")
        .shows("bfs · no keys")
        .press("Tab")
        .shows("bfs · a")
        .press("Tab")
        .shows("bfs · all key sets");
    session.click("no keys").shows("bfs · no keys");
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
        .shows("Door F passed at (0, 3) with key f.");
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
        .shows("010010 & 000010 = 000010: not zero, and not 1 either");
    inspect("1 4\na0A1\n", 0, 1)
        .shows("2 visits")
        .shows("door A opens")
        .press("v")
        .shows("door A without its key");
    inspect("2 3\n0..\n#.1\n", 0, 1).shows("seen with these keys (step 0)");
}

#[test]
fn the_inspector_says_why_a_move_was_refused_or_a_cell_never_reached() {
    inspect("1 5\n0 1\n02001\n", 0, 1).shows("no left moves remaining");
    inspect("2 2\n1 1\n20\n00\n", 1, 0).shows("no better than before");
    inspect("1 5\n0 1\n02001\n", 0, 3).shows("needs 0 left and 2 right");
    inspect("1 4\n3 3\n2010\n", 0, 3).shows("walls");
    inspect("1 4\n0A.1\n", 0, 2).shows("passes a door");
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
        .press("End Tab Tab")
        .shows("dominance · right remaining")
        .text();
    let digits = |line: &str| {
        line.chars()
            .take(70)
            .filter(char::is_ascii_digit)
            .collect::<String>()
    };
    assert_eq!(
        screen
            .lines()
            .skip(2)
            .take(28)
            .map(digits)
            .collect::<String>()
            .matches(['5', '6', '7'])
            .count(),
        4
    );
}

#[test]
fn fine_steps_pop_one_state_at_a_time_and_keep_the_place() {
    let mut session = Session::view("3 3\n...\n.0.\n..1\n");
    session
        .press("Right f")
        .shows("step 1/2")
        .shows("pop 0/4")
        .shows("Queue · 4 waiting")
        .shows("000000");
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
        .shows("need not be the shortest")
        .missing("wrong")
        .shows("Stack · 2 waiting")
        .shows("Popped (0, 0) with no keys: pushes 2 states (right, down).");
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
        .shows("part 1/2")
        .shows("Popped (1, 0) with no keys, 1 move along");
    session
        .press("Right")
        .shows("step 1/3")
        .shows("Pushed (1, 1) with no keys, from (1, 0).");
    session
        .press("End")
        .shows("answer -1")
        .shows("Stack · 0 waiting")
        .shows("The stack is empty after 4 states");

    // The corner is pushed from the start, and again from below.
    let mut session = with_algorithm("2 4\n.0#1\n..##\n", "dfs");
    session.press("End").driver.act(point_at(0, 0));
    session
        .shows("2 visits")
        .shows("step 3 · no keys · from (1, 0)")
        .shows("stale · no keys · from (0, 1)");
    session.press("v").shows("newer entry for this state");
}

#[test]
fn a_cell_lost_to_a_restart_is_not_blamed_on_doors() {
    let mut session = with_algorithm("1 7\n...0a.1\n", "restart-on-key");
    session.press("End").driver.act(point_at(0, 0));
    session
        .shows("the search ends first, at step 3")
        .missing("doors bar");

    // Where a door does stand in the way, it is named.
    let mut session = with_algorithm("1 9\n..A0..b.1\n", "restart-on-key");
    session.press("End").driver.act(point_at(0, 0));
    session
        .shows("the shortest way there stops at")
        .shows("door A without its key.");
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

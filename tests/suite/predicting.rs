//! Predict, then reveal.

use gridscope::internal::{BUILTIN_MAPS, RunFlags, Selection};
use gridscope::{Pos, Size};
use serde_json::Value;

use crate::session::Session;
use crate::shell::Folder;

fn under(name: &str, algorithm: &str) -> Session {
    let run_flags = RunFlags {
        algorithm: Some(algorithm.to_owned()),
        ..RunFlags::default()
    };
    let mut session = Session::view_with(name, &run_flags);
    session.finish_work().press("P");
    session
}

fn mark(session: &mut Session, pos: Pos) {
    session
        .press(":")
        .paste(format!("{},{}", pos.row, pos.col))
        .press("Enter m");
}

fn cells_of(size: Size) -> impl Iterator<Item = Pos> {
    (0..size.rows).flat_map(move |row| (0..size.cols).map(move |col| Pos::new(row, col)))
}

/// Every small built-in map, under every algorithm of its puzzle.
fn every_run() -> impl Iterator<Item = (&'static str, &'static str)> {
    let maps = BUILTIN_MAPS.iter().filter(|map| map.text.len() < 130);
    maps.flat_map(|map| {
        map.spec
            .algorithms()
            .into_iter()
            .map(|it| (map.name, it.name))
    })
}

/// The numbers that follow `step ` in a text.
fn steps_named(text: &str) -> impl Iterator<Item = u64> {
    let after = text.split("step ").skip(1);
    after.filter_map(|rest| {
        rest.split(|c: char| !c.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    })
}

#[test]
fn nothing_tells_what_comes() {
    let telling = [
        "will be",
        "Never",
        "never ripens",
        "When popped",
        "before popping",
        "is skipped",
        "not yet",
        "is wrong",
        "repeats",
        "route's wave",
        "top first",
        "next first",
        "/s\n",
    ];
    for (name, algorithm) in every_run() {
        let mut session = under(name, algorithm);
        let last = session.resize(160, 50).viewer().runs.progress().end();
        for step in [0, last / 3, last.saturating_sub(1)]
            .into_iter()
            .filter(|&it| it < last)
        {
            let mut text = session.go_to(step).shows(&format!(" {step}/?")).text();
            let side = session.viewer().first_side();
            for pos in cells_of(session.viewer().size()) {
                let selection = Selection {
                    cursor: Some(pos),
                    ..side.selection
                };
                let notes = side.run.inspect(side.at, selection, 9).notes;
                text.extend(notes.iter().map(|note| note.text.english()));
            }
            // The question names the next step.
            let text = text.replace(&format!("does step {}", step + 1), "");
            let told = telling.iter().find(|phrase| text.contains(**phrase));
            assert_eq!(told, None, "{name} {algorithm} {step}:\n{text}");
            assert!(
                steps_named(&text).all(|named| named <= step),
                "{name} {algorithm} {step}:\n{text}"
            );
        }
    }
}

#[test]
fn a_comparison_and_a_crowd_of_waves_tell_nothing_either() {
    let mut session = Session::view("dead-end");
    session
        .go_to(6)
        .shows("The cause")
        .shows("is wrong")
        .shows("≠");
    session
        .press("P")
        .missing("The cause")
        .missing("is wrong")
        .missing("≠");
    session
        .press("d")
        .shows("would tell what comes")
        .shows("step 6/?");
    session
        .press(":")
        .paste("0,6")
        .press("Enter")
        .shows("step 6/?");
    session.press("P").shows("The cause").shows("step 6/15");

    let mut session = Session::view("six-keys");
    session.finish_work().go_to(9).shows("the route's wave");
    session.press("P").missing("the route's wave");
    session
        .press("a Enter")
        .finish_work()
        .missing("the route's wave");
}

/// The cells that `trace` gives for a step, or for bombs those that are empty then.
fn traced(lines: &[Value], step: u64) -> Vec<Pos> {
    let line = &lines[step as usize + 1];
    let number = |value: &Value| value.as_u64().unwrap() as usize;
    let mut cells = Vec::new();
    for state in line["frontier"].as_array().into_iter().flatten() {
        cells.push(Pos::new(number(&state["row"]), number(&state["col"])));
    }
    for (row, text) in line["grid"].as_array().into_iter().flatten().enumerate() {
        let empty = text.as_str().unwrap().match_indices('.');
        cells.extend(empty.map(|(col, _)| Pos::new(row, col)));
    }
    cells.sort();
    cells.dedup();
    cells
}

#[test]
fn the_right_cells_are_the_traces_and_each_reason_agrees() {
    let for_a_right_cell = [
        "It is new",
        "is free.",
        "It was visited, but",
        "waited longest",
        "newest open",
        "has less than",
        "explodes.",
        "has stopped",
        ": taken",
        "set it off",
    ];
    let folder = Folder::new();
    for (name, algorithm) in every_run().filter(|&(name, _)| name != "billion") {
        let trace = folder
            .run(&format!("trace {name} --algorithm {algorithm}"))
            .ok();
        let lines: Vec<Value> = trace
            .lines()
            .map(|it| serde_json::from_str(it).unwrap())
            .collect();
        let session = under(name, algorithm);
        let viewer = session.viewer();
        let quiz = viewer.quiz().unwrap();
        let last = viewer.runs.progress().end();
        for asked in (0..last)
            .filter_map(|step| quiz.step_asked(step))
            .filter(|&it| it <= last)
        {
            let right: Vec<Pos> = quiz.cells(asked).positions().collect();
            assert_eq!(right, traced(&lines, asked), "{name} {algorithm} {asked}");
            for pos in cells_of(viewer.size()) {
                let why = quiz.why(asked, pos);
                let why = why.english();
                let says_yes = for_a_right_cell.iter().any(|it| why.contains(it));
                let is_either_way = why.contains("back to the first map");
                assert!(
                    says_yes == right.contains(&pos) || is_either_way,
                    "{name} {algorithm} {asked} {pos}: {why}"
                );
                // Only a restart drops a move that was taken.
                assert!(
                    !why.contains("restart") || algorithm == "restart-on-key",
                    "{name} {algorithm} {asked} {pos}: {why}"
                );
            }
        }
    }
}

#[test]
fn enter_reveals_hits_and_misses_with_reasons_and_keeps_the_score() {
    let mut session = under("dead-end", "bfs");
    session
        .shows("step 0/?")
        .shows("Which cells does step 1 enter?");
    session
        .press("h m h m l l l m m")
        .shows("2 marked")
        .shows("your mark");
    session
        .press("Enter")
        .shows("step 1/?")
        .shows("1 right, 1 missed, 1 wrong")
        .shows("score 1/3");
    session.shows("(2, 1) is wrong. No cell of the frontier was next to it.");
    session.shows("1/2 You missed (2, 4). It is new, and one move from (2, 3).");
    session.press("n");
    assert_eq!(session.viewer().selection.cursor, Some(Pos::new(2, 1)));

    // A mark begins the next question at once.
    session
        .press("m l l l l m Enter")
        .shows("All correct: 2 of 2")
        .shows("score 3/5");
    mark(&mut session, Pos::new(1, 5));
    session
        .press("Enter")
        .shows("(1, 5) is wrong. From (2, 5): door A without its key.");
    session
        .press("Home h m Enter")
        .shows("Only your first try")
        .shows("score 3/7");
    session
        .press("End")
        .shows("step 15/15")
        .shows("answer 15")
        .shows("nothing more to predict");
    session.press("Enter m").shows("score 3/7");
}

#[test]
fn marks_wait_for_their_step_and_esc_takes_them_off_before_it_stops() {
    let mut session = under("dead-end", "bfs");
    session
        .press("m Right")
        .missing("1 marked")
        .press("Left")
        .shows("1 marked");
    session.press("Esc").missing("1 marked").shows("step 0/?");
    session.press("Esc").shows("step 0/15");
}

#[test]
fn the_mouse_marks_and_a_drag_goes_on_as_it_began() {
    let mut session = under("dead-end", "bfs");
    session.resize(80, 24).press("s");
    let [key, door] = [" a ", "[A]"].map(|text| session.find(text));
    session.drag(key, door).shows("7 marked");
    assert_eq!(session.viewer().marks().last(), Some(Pos::new(1, 5)));
    session.drag(key, door).missing(" marked");
}

#[test]
fn it_skips_to_just_before_something_interesting() {
    let mut session = under("dead-end", "bfs");
    for (step, next) in [(2, "Blocked at door A"), (4, "Key a is taken")] {
        session
            .press("]")
            .shows(&format!("step {step}/?"))
            .missing(next);
        session.press("Right").shows(next).press("Left");
    }
    under("one-bomb", "simulate")
        .press("]")
        .shows("second 2/?")
        .shows("blast at second 3");
    under("two-rooms", "bfs")
        .press("]")
        .shows("step 4/?")
        .press("]")
        .shows("no later event");
}

#[test]
fn a_blast_may_clear_nothing() {
    let mut session = under("1 1 9\nO\n", "simulate");
    session
        .press("m Enter")
        .shows("second 3/?")
        .shows("All correct: 1 of 1");
    session
        .press("Enter Enter")
        .shows("second 5/?")
        .shows("there is no such cell");
}

#[test]
fn the_reason_for_a_wall_a_door_or_a_chain_is_its_rule() {
    under("spent-break", "bfs")
        .press("Enter")
        .shows("(1, 0). From (0, 0): taken: a wall, break 1 of 1.");
    under("dead-end", "bfs")
        .go_to(12)
        .press("Enter")
        .shows("From (2, 5): taken: door A opens.");
    under("dominoes", "chain-reaction")
        .press("Enter")
        .shows("a chain of blasts");
}

#[test]
fn a_heap_explains_its_choice() {
    let mut session = under("straight-over", "dijkstra");
    mark(session.go_to(4), Pos::new(1, 2));
    session
        .press("Enter")
        .shows("It has cost 3, but (1, 1) has cost 2.");
    mark(session.press("Home"), Pos::new(0, 1));
    session
        .press("Enter")
        .shows("All correct")
        .shows("(0, 1) is as good. A tie at cost 1: (1, 0) was pushed later");
}

#[test]
fn cells_too_small_to_tell_apart_are_not_marked() {
    let mut session = under("labyrinth", "bfs");
    session.resize(80, 14).press("m").shows("zoom in");
    assert_eq!(session.viewer().marks().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_program_is_put_away_and_comes_back() {
    let folder = Folder::new();
    let log = folder.write("a.log", "@push 2 3\n@pop 2 3\n@push 2 2\n@pop 2 2\n");
    let mut session = Session::compare("dead-end", log.to_str().unwrap());
    session.finish_following().shows("a.log");
    session.press("P").missing("a.log").shows("put away");
    session
        .press("Enter")
        .shows("2 missed")
        .press("P")
        .shows("a.log");
}

#[test]
fn the_flag_works_in_an_export_too() {
    let folder = Folder::new();
    folder.run("export detour --at 4 --predict -o a.txt").ok();
    assert!(folder.read("a.txt").contains("step 4/?"));
    folder
        .run("export detour --predict --fine 1 -o a.txt")
        .refused("--fine");
}

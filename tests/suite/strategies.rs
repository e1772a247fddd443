//! The strategies that take one state at a time, on the screen; and the three later puzzles.

use gridscope::Pos;
use gridscope::internal::{MapWindow, Message, Moment, Role, Run, RunFlags, Selection, Zoom};

use crate::session::{Session, map};

fn run(name: &str, algorithm: &str) -> Box<dyn Run> {
    let map = map(name);
    let config = map.spec().config(map.spec().algorithm(algorithm).unwrap());
    let mut run = map.build().unwrap().solvable().run(config);
    run.record(usize::MAX);
    run
}

fn alone(name: &str, algorithm: &str) -> Session {
    let run_flags = RunFlags {
        algorithm: Some(algorithm.to_owned()),
        ..RunFlags::default()
    };
    let mut session = Session::view_with(name, &run_flags);
    session.resize(160, 45).finish_work();
    session
}

#[test]
fn the_first_entry_of_the_pane_that_is_not_stale_is_the_next_to_be_expanded() {
    let mut stale = 0;
    for name in ["beeline", "detour", "four-walls", "hill"] {
        for strategy in ["dfs", "greedy", "dijkstra", "astar"] {
            let run = run(name, strategy);
            for step in 0..run.progress().end() {
                let rows = run.waiting(Moment::at(step), 1000).rows;
                let is_stale =
                    |row: &&Vec<Message>| row.last().is_some_and(|it| it.english() == "stale");
                let next = rows.iter().find(|row| !is_stale(row)).unwrap();
                let focus = run.focus(Moment::at(step + 1)).unwrap();
                assert_eq!(
                    format!("({}, {})", next[0].english(), next[1].english()),
                    focus.to_string(),
                    "{name} {strategy} {step}"
                );
                stale += rows.iter().filter(is_stale).count();
            }
        }
    }
    assert!(stale > 0);
}

#[test]
fn the_heap_shows_cost_and_estimate_and_the_legend_open_and_closed() {
    let mut session = alone("191\n113\n", "astar");
    session.go_to(1).shows("Heap · 2 waiting").shows(" open");
    session
        .shows("cost estimate sum")
        .shows("1    1    2        1   3");
    session
        .press("f Right")
        .shows("cost 2 + estimate 1 is the least sum");
    alone("hill", "astar").go_to(20).shows(" closed");
}

#[test]
fn a_race_ends_with_both_routes_and_the_work_of_each() {
    let mut session = Session::view("trap");
    session.resize(80, 24).finish_work().press("End");
    for (name, algorithm) in [("bfs", "dijkstra"), ("greedy", "greedy")] {
        let run = run("trap", algorithm);
        let moves = run.answer(Moment::at(run.progress().end())).unwrap();
        session.shows(&format!(
            "{name}: The exit at (4, 16) is reached in {} moves.",
            moves.english()
        ));
    }
    let expanded = run("trap", "greedy").progress().end() + 1;
    session
        .shows(&format!("{expanded} states expanded."))
        .missing("missing here");
}

#[test]
fn the_editors_live_answer_follows_any_strategy() {
    let mut session = Session::edit(map("trap"));
    session.shows("answer 24");
    session.press("^g").click("greedy").shows("answer 40");
    session.press("^g").click("astar").shows("answer 24");
}

#[test]
fn a_breach_route_marks_each_wall_that_it_breaks() {
    let mut session = alone("1 6 2\n010100\n", "bfs");
    session
        .press("End")
        .shows("Through 2 walls")
        .shows("1 to break 1")
        .shows("2 to break 2");
    Session::view("2 3\n010\n010\n")
        .press("Tab End")
        .shows("0 broken");
}

#[test]
fn each_source_has_its_colour_and_what_never_ripens_shows_at_any_zoom() {
    let role = |run: &dyn Run, zoom, pos| {
        let mut cells = MapWindow::whole(run.size(), zoom).cell_grid();
        run.paint(
            Moment::at(run.progress().end()),
            Selection::default(),
            &mut cells,
        );
        cells.view_at(pos).unwrap().role
    };
    let run = run("sealed-off", "bfs");
    let [left, right, lost] = [(1, 1), (1, 14), (2, 11)].map(|(row, col)| Pos::new(row, col));
    assert_ne!(
        role(&*run, Zoom::Large(2), left),
        role(&*run, Zoom::Large(2), right)
    );
    for zoom in [Zoom::Large(2), Zoom::Small(4)] {
        assert!(matches!(role(&*run, zoom, lost), Role::Figure(_)));
    }
}

#[test]
fn a_tray_with_nothing_ripe_has_one_empty_step() {
    for (text, answer) in [("[[1,1,0]]", "answer -1"), ("[[0,0]]", "answer 0")] {
        let mut session = Session::view(text);
        session.finish_work().shows("step 0/0").shows(answer);
        session
            .press("f Right l j p p Tab d c Enter d End Space")
            .wait(1.0)
            .shows("step 0/0");
    }
}

#[test]
fn a_push_onto_costly_ground_lights_the_line_that_pushes() {
    let mut session = alone("191\n113\n", "dijkstra");
    session.press("f Right Right").shows("Pushed");
    let text = session.text();
    let lit = |code| {
        text.lines()
            .any(|line| line.contains(code) && line.contains('▸'))
    };
    assert!(lit("best[next] = cost") && !lit("digit[next]"), "{text}");
}

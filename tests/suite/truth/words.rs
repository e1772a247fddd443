//! What the panes, the narration and the status line say.

use gridscope::internal::{BUILTIN_MAPS, Moment, RunFlags, Selection};

use super::{cases, some_moments};
use crate::session::Session;

#[test]
fn a_search_that_reaches_no_goal_ends_with_nothing_waiting() {
    let mut exhausted = 0;
    for case in cases().into_iter().filter(|case| case.puzzle != "bombs") {
        let mut session = case.alone();
        let screen = session.resize(200, 50).press("f End").text();
        assert!(!screen.contains("pop 0/"), "{case:?}\n{screen}");
        let says_empty = screen.contains(" is empty") || screen.contains("Nothing waits:");
        assert_eq!(says_empty, screen.contains("▸nothing waits?"), "{screen}");
        if says_empty {
            exhausted += 1;
            session.shows("· 0 waiting");
        }
    }
    assert!(exhausted > 50);
}

#[test]
fn fine_steps_pop_every_entry_that_waits_one_at_a_time() {
    for case in cases() {
        let run = case.run();
        let has_levels = run
            .work(Moment::at(0))
            .is_some_and(|it| !it.english().contains("expanded"));
        if !has_levels || case.algorithm == "restart-on-key" {
            continue;
        }
        let last = run.progress().end();
        let pops: u64 = (0..last).map(|step| run.parts(step)).sum();
        let waiting = run.waiting(Moment::at(last), usize::MAX).rows.len() as u64;
        // A run of one step has no fine steps.
        let is_whole = pops + waiting == run.progress().states || last == 0;
        assert!(is_whole, "{case:?}");
    }
}

#[test]
fn exactly_one_line_of_the_pseudocode_is_current() {
    for case in cases() {
        let run = case.run();
        for at in some_moments(run.as_ref()) {
            let current = run.code(at).iter().filter(|line| line.is_current).count();
            assert_eq!(current, 1, "{case:?} at {at:?}");
        }
    }
}

#[test]
fn the_pseudocode_is_what_the_lessons_teach() {
    for case in cases() {
        let run = case.run();
        let lines = run.code(Moment::at(0));
        let code: String = lines
            .iter()
            .map(|line| format!("{}\n", line.text.english()))
            .collect();
        // In C, `==` binds tighter than `&`.
        assert!(!code.contains("& bit =="), "{code}");
        let has_deque = ["deque", "to the front", "to the back"].map(|word| code.contains(word));
        assert_eq!(has_deque, [case.algorithm == "zero-one"; 3], "{code}");
        let mistakes = lines.iter().filter(|line| line.is_mistake).count();
        assert_eq!(mistakes, usize::from(run.info().flaw.is_some()), "{code}");
    }
}

#[test]
fn every_header_states_the_question_and_the_judge_and_the_help_the_rules() {
    for builtin in BUILTIN_MAPS {
        let mut session = Session::view(builtin.name);
        let screen = session.resize(80, 24).text();
        let header = screen.lines().next().unwrap();
        assert!(
            header.contains(builtin.name) && header.contains("? "),
            "{header}"
        );
        let map = builtin.map().unwrap();
        assert!(header.ends_with(map.judge().english()), "{header}");
        let has_judge = !["maze", "digits"].contains(&map.document.format.name);
        assert_eq!(header.contains(" BOJ "), has_judge, "{header}");
        session
            .press("?")
            .shows("The rules")
            .shows(&map.document.format.input.english()[..18])
            .shows("play or pause");
    }
    Session::view("billion").shows("BOJ 16919");
    Session::view("one-bomb").shows("BOJ 16918");
    Session::view("two-ways").shows("with L2 R9?");
    Session::view("[\"@.a\"]")
        .shows("every key?")
        .shows("LeetCode 864");
}

#[test]
fn a_maze_without_keys_never_speaks_of_keys_or_doors() {
    for (text, algorithm) in [
        ("S..\n.#.\n..E\n", "bfs"),
        ("2 3\n110\n011\n", "bfs"),
        ("S.#E\n", "dfs"),
    ] {
        let run_flags = RunFlags {
            algorithm: Some(algorithm.to_owned()),
            ..RunFlags::default()
        };
        let mut session = Session::view_with(text, &run_flags);
        session.resize(200, 50);
        for keys in [
            "", "Right", "l", "f Right", "Tab", "End", "c", "Esc a", "Esc ?",
        ] {
            let screen = session.press(keys).text().to_lowercase();
            for word in ["key", "door", "fedcba", "wrong"] {
                assert!(!screen.contains(word), "'{word}' is on:\n{screen}");
            }
        }
    }
}

#[test]
fn a_sentence_marks_every_cell_that_it_names() {
    for case in cases() {
        let run = case.run();
        for at in some_moments(run.as_ref()) {
            for sentence in run.narrate(at, Selection::default()) {
                let mut text = sentence.text.english().to_owned();
                for cell in &sentence.cells {
                    text = text.replace(&format!("({}, {})", cell.row, cell.col), "");
                }
                let names_more = text
                    .split('(')
                    .skip(1)
                    .any(|rest| rest.starts_with(char::is_numeric) && rest.contains(", "));
                assert!(!names_more, "{case:?} at {at:?}: {text}");
            }
        }
    }
}

#[test]
fn no_sentence_is_cut_off() {
    for case in cases() {
        for mut session in [case.alone(), case.compared()] {
            for (cols, rows) in [(80, 24), (100, 30)] {
                for keys in ["Home", "]", "]", "d", "f Right", "f End"] {
                    let screen = session.resize(cols, rows).press(keys).text();
                    let under_the_boxes = screen.rsplit('╯').next().unwrap();
                    let mut captions: Vec<_> = under_the_boxes
                        .lines()
                        .take_while(|line| !line.contains('‖'))
                        .collect();
                    captions.retain(|line| !line.is_empty());
                    let last = captions.last().unwrap();
                    assert!(
                        last.ends_with('.') || last.contains("Enter"),
                        "{case:?}\n{screen}"
                    );
                }
            }
        }
    }
}

#[test]
fn narration_tells_what_happens_and_seldom_repeats_itself() {
    for case in cases().into_iter().filter(|case| case.algorithm == "bfs") {
        let run = case.run();
        let told: Vec<String> = (0..=run.progress().end())
            .map(|step| {
                run.narrate(Moment::at(step), Selection::default())[0]
                    .text
                    .english()
                    .to_owned()
            })
            .collect();
        let longest = told.chunk_by(|a, b| a == b).map(<[_]>::len).max();
        assert!(longest <= Some(4), "{case:?}: {told:#?}");
    }
    Session::view("detour").go_to(21).shows("door");
}

#[test]
fn a_pop_takes_as_many_moves_as_its_sentence_names() {
    let mut pops = 0;
    for case in cases().into_iter().filter(|case| case.puzzle == "budget") {
        let run = case.run();
        for at in some_moments(run.as_ref()) {
            let sentence = run
                .narrate(at, Selection::default())
                .pop()
                .unwrap()
                .text
                .english()
                .to_owned();
            let Some((_, pushes)) = sentence.split_once(": pushes ") else {
                continue;
            };
            let named = ["up", "down", "left", "right"]
                .map(|way| pushes.matches(way).count())
                .iter()
                .sum::<usize>();
            let notes = run.moves(at).notes;
            let taken = notes
                .iter()
                .filter(|note| note.text.english().contains(") taken"))
                .count();
            let count: usize = pushes.split(' ').next().unwrap().parse().unwrap();
            assert_eq!(taken, named, "{case:?} at {at:?}: {sentence}");
            assert_eq!(count > named, pushes.contains("free moves"), "{sentence}");
            pops += 1;
        }
    }
    assert!(pops > 100);
}

#[test]
fn a_lone_state_in_a_lone_wave_is_counted_in_the_singular() {
    Session::view("1 4\n0aA1\n")
        .go_to(1)
        .shows("In all, 1 state in 1 wave.");
}

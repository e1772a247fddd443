//! What the panes, the narration and the status line say.

use gridscope::internal::Moment;

use super::{cases, some_moments};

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
        if case.puzzle == "bombs" || ["dfs", "restart-on-key"].contains(&case.algorithm) {
            continue;
        }
        let run = case.run();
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
            .map(|line| format!("{}\n", line.text))
            .collect();
        // In C, `==` binds tighter than `&`.
        assert!(!code.contains("& bit =="), "{code}");
        let has_deque = ["deque", "to the front", "to the back"].map(|word| code.contains(word));
        assert_eq!(has_deque, [case.algorithm == "zero-one"; 3], "{code}");
        let mistakes = lines.iter().filter(|line| line.is_mistake).count();
        assert_eq!(mistakes, usize::from(run.info().flaw.is_some()), "{code}");
    }
}

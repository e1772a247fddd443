//! What a comparison says of its two runs.

use gridscope::internal::{Divergence, MapWindow, Moment, Role, Zoom};

use super::{cases, positions};
use crate::session::Session;

#[test]
fn two_answers_that_differ_are_never_summed_up_as_no_difference() {
    let mut differing = 0;
    for case in cases() {
        let mut session = case.compared();
        session.press("End");
        let answers: Vec<_> = session
            .viewer()
            .sides()
            .iter()
            .map(|side| {
                side.run
                    .answer(side.at)
                    .map(|answer| answer.english().to_owned())
            })
            .collect();
        if answers[0] != answers[1] && case.puzzle != "bombs" {
            session
                .missing(" 0 cells differ  ")
                .missing("same cells")
                .missing("never differ");
            differing += 1;
        }
    }
    assert!(differing > 20);
}

#[test]
fn at_the_first_difference_two_grids_of_bombs_look_unlike_only_where_they_are_marked() {
    let mut compared = 0;
    for case in cases().into_iter().filter(|case| case.puzzle == "bombs") {
        let mut session = case.compared();
        let divergence = session.viewer().runs.comparison().unwrap().divergence();
        let Divergence::At { step, .. } = divergence else {
            continue;
        };
        let viewer = session.go_to(step).viewer();
        let window = MapWindow::whole(viewer.size(), Zoom::Large(2));
        let pictures: Vec<_> = viewer
            .sides()
            .into_iter()
            .map(|side| viewer.paint(side, window))
            .collect();
        for at in positions(viewer.size()) {
            let [first, rival] = [0, 1].map(|side| pictures[side].views()[at]);
            let is_lit = |role| role != Role::Floor;
            assert!(
                is_lit(first.role) == is_lit(rival.role) || rival.difference.is_some(),
                "{case:?} at {at:?}"
            );
        }
        compared += 1;
    }
    assert!(compared > 8);
}

#[test]
fn d_goes_to_the_cause_and_then_to_the_difference_and_the_diagnosis_waits() {
    let mut causes = 0;
    for case in cases() {
        let mut session = case.compared();
        let divergence = session.viewer().runs.comparison().unwrap().divergence();
        let Divergence::At {
            step,
            cause: Some(cause),
            ..
        } = divergence
        else {
            continue;
        };
        assert!(cause.step < step, "{case:?}");
        let flaw = session.viewer().runs.rival().unwrap().info().flaw.clone();
        let Some(flaw) = flaw
            .map(|flaw| flaw.why.english().to_owned())
            .filter(|_| cause.step > 0)
        else {
            continue;
        };
        session
            .resize(200, 50)
            .missing(&flaw)
            .press("d")
            .shows(&flaw);
        assert_eq!(session.viewer().playback.at, Moment::at(cause.step));
        assert_eq!(session.press("d").viewer().playback.at, Moment::at(step));
        causes += 1;
    }
    assert!(causes > 5);
}

#[test]
fn what_both_runs_have_to_say_is_said_once() {
    let mut session = Session::compare("detour", "count-keys");
    session
        .go_to(9)
        .shows("Both: The wave")
        .missing("count-keys: ");
}

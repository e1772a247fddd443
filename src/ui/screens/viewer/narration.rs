//! Chooses what the viewer says under its maps.

use super::passage::Passage;
use super::quiz_text::{question, result};
use crate::app::{OwnProgram, RunView, SidePanes, Viewer};
use crate::messages::{Message, ui as words};
use crate::scene::{Divergence, Readiness, Sentence};
use crate::ui::theme::Ink;

/// What happens at this step, unless there is something more urgent to say.
pub fn passages(viewer: &Viewer, divergence: Option<Divergence>) -> Vec<Passage> {
    let progress = viewer.runs.progress();
    let at = viewer.playback.at;
    let urgent = |text: Message, ink| vec![Passage::about_both([text.into()], ink)];
    if let Some(error) = &viewer.reload_error {
        return urgent(error.clone(), Ink::Bad);
    }
    if let Some(progress) = viewer.own_programs().find_map(OwnProgram::progress) {
        return urgent(progress, Ink::Active);
    }
    // Where the panes are hidden, what they would say of a program is said here.
    if viewer.side_panes == SidePanes::Hidden {
        if let Some(error) = viewer.own_programs().find_map(OwnProgram::error) {
            return urgent(error.clone(), Ink::Bad);
        }
        if let Some(fault) = viewer.fault().filter(|_| viewer.is_at_fault()) {
            let whole = Sentence::about(fault.explanation[0].cells.clone(), fault.text());
            return vec![Passage::about_both([whole], Ink::Strong)];
        }
    }
    if let Some(error) = viewer.out_of_memory()
        && at.step == progress.recorded
    {
        return urgent(words::stopped_for_memory(&error.message()), Ink::Bad);
    }
    if viewer.waiting_for.is_some() {
        return urgent(words::still_recording(progress.states), Ink::Text);
    }
    match viewer.readiness {
        Readiness::GatheringLayer(done) => {
            return urgent(words::gathering_layer(done.0), Ink::Text);
        }
        Readiness::TracingRoute(done) => return urgent(words::tracing_route(done.0), Ink::Text),
        Readiness::Ready => {}
    }
    if let Some(quiz) = viewer.quiz() {
        return match viewer.reveal() {
            Some(reveal) => result(viewer, quiz, reveal),
            None => question(viewer, quiz)
                .into_iter()
                .chain(narrations(viewer))
                .collect(),
        };
    }
    if let Some(Divergence::At {
        step,
        explanation,
        cause,
        ..
    }) = divergence
        && !viewer.playback.playing
        && at.parts_done() == 0
    {
        if step == at.step {
            return vec![Passage::about_both(explanation, Ink::Strong)];
        }
        if let Some(cause) = cause.filter(|cause| cause.step == at.step) {
            return vec![Passage::about_both(cause.explanation, Ink::Strong)];
        }
    }
    let mut passages = narrations(viewer);
    let hit = viewer.breakpoints_hit();
    if !hit.is_empty() {
        let text = words::breakpoints(&hit);
        passages[0].sentences.insert(0, Sentence::about(hit, text));
    }
    passages
}

/// A passage for each run. What two runs have to say alike is said once. Beside a user's program,
/// the other run is only there to be looked at.
fn narrations(viewer: &Viewer) -> Vec<Passage> {
    if let Some(side) = viewer.program_side() {
        let mut passage = narration(viewer, side);
        passage.introduce(|text| words::narration_of(&side.run.info().name, text));
        return vec![passage];
    }
    let sides = viewer.sides();
    let mut passages: Vec<_> = sides.iter().map(|&side| narration(viewer, side)).collect();
    if let [first, rival] = &passages[..]
        && first.text().english() == rival.text().english()
    {
        passages.truncate(1);
        passages[0].sides = [true; 2];
        passages[0].introduce(words::narration_of_both);
    } else if viewer.is_comparing() {
        for (passage, side) in passages.iter_mut().zip(sides) {
            passage.introduce(|text| words::narration_of(&side.run.info().name, text));
        }
    }
    passages
}

fn narration(viewer: &Viewer, side: RunView<'_>) -> Passage {
    let mut sentences = side.run.narrate(side.at, side.selection);
    if let Some(last) = viewer
        .runs
        .progress()
        .last
        .filter(|&last| side.at.step > last)
    {
        sentences.push(words::map_asks_for(&viewer.step_name(), last).into());
    }
    Passage {
        sentences,
        ink: Ink::Text,
        sides: [!side.is_rival, side.is_rival],
        is_needed: false,
    }
}

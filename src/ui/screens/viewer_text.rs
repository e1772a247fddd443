//! What the viewer says under its maps: the legend, the warnings and the narration.

use ratatui::text::Line;

use crate::app::{Notice, Viewer};
use crate::messages::{Message, ui as words};
use crate::scene::{Divergence, RecordingStatus, RunInfo, StepUnit};
use crate::ui::theme::{Ink, Theme};
use crate::ui::wrap::wrap;

/// What holds at every step: why a run's answer cannot be trusted, and that two runs do not keep
/// step. It is wrapped to `width`.
pub fn warnings(viewer: &Viewer, theme: Theme, width: u16) -> Vec<Line<'static>> {
    let mut infos: Vec<_> = viewer.runs.iter().map(|run| run.info()).collect();
    infos.dedup_by_key(|info| &info.name);
    warnings_about(&infos, theme, width)
}

fn warnings_about(infos: &[&RunInfo], theme: Theme, width: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for info in infos {
        let ink = if info.flaw.is_some() {
            Ink::Bad
        } else {
            Ink::Calm
        };
        if let Some(warning) = info.warning() {
            lines.extend(wrap(&warning, theme.style(ink), width));
        }
    }
    if let [first, rival] = infos
        && first.step_unit != rival.step_unit
    {
        let text = words::steps_differ(&first.step_unit.meaning(), &rival.step_unit.meaning());
        lines.extend(wrap(&text, theme.style(Ink::Bad), width));
    }
    lines
}

/// What happens at this step, unless there is something more urgent to say.
pub fn narration(viewer: &Viewer) -> Notice {
    let progress = viewer.runs.progress();
    let step = viewer.playback.at.step;
    if let Some(error) = &viewer.reload_error {
        return Notice::error(error.clone());
    }
    if let RecordingStatus::Stopped(error) = progress.status
        && step == progress.recorded
    {
        return Notice::error(words::stopped_for_memory(&error));
    }
    if viewer.waiting_for.is_some() {
        return Notice::info(words::still_recording(progress.states));
    }
    if let Some(explanation) = difference_here(viewer) {
        return Notice::info(explanation);
    }
    let side = viewer.first_side();
    let mut narration = side.run.narrate(side.at);
    let info = side.run.info();
    // Two runs that go one state at a time part at once, so it must be clear which one is meant.
    if viewer.is_comparing() && info.step_unit == StepUnit::Expansion {
        narration = words::narration_of(&info.name, &narration);
    }
    let mut sentences = vec![narration];
    if let Some(last) = progress.last.filter(|&last| side.at.step > last) {
        sentences.push(words::map_asks_for(&viewer.step_name(), last));
    }
    Notice::info(Message::sentences(sentences))
}

/// Why two runs differ, if the playhead rests on the step where they first do.
fn difference_here(viewer: &Viewer) -> Option<Message> {
    if viewer.playback.playing {
        return None;
    }
    match viewer.runs.comparison()?.divergence() {
        Divergence::At {
            step, explanation, ..
        } if step == viewer.playback.at.step => Some(explanation),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::StepUnit;
    use crate::ui::testing::viewer;

    #[test]
    fn a_mistake_is_warned_of_in_red_and_a_caveat_calmly() {
        let theme = Theme::COLOUR;
        let mistake = warnings(&viewer("neighbours", 0), theme, 200);
        assert_eq!(mistake[0].spans[0].style, theme.style(Ink::Bad));

        let info = RunInfo {
            name: "deep".to_owned(),
            step_unit: StepUnit::Move,
            flaw: None,
            caveat: Some(Message::verbatim("It may go the long way.")),
        };
        let calm = theme.span(Ink::Calm, "It may go the long way.");
        assert_eq!(warnings_about(&[&info], theme, 200), [Line::from(calm)]);
    }
}

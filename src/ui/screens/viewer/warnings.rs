//! The warnings that stand under the narration.

use ratatui::text::Line;

use crate::app::Viewer;
use crate::messages::ui as words;
use crate::scene::{Divergence, RunInfo};
use crate::ui::theme::{Ink, Theme};
use crate::ui::wrap::wrap;

/// In a lesson, why a mistake that runs alone is wrong is for the lesson to tell.
pub fn runs_to_warn_of(viewer: &Viewer) -> Vec<&RunInfo> {
    let mut infos: Vec<_> = viewer.runs.iter().map(|run| run.info()).collect();
    infos.dedup_by_key(|info| &info.name);
    infos.retain(|info| info.flaw.is_none() || !viewer.is_a_scene || viewer.is_comparing());
    infos
}

/// In a comparison, why a mistake is wrong is told only once the user can have seen it go wrong.
pub fn is_diagnosis_due(viewer: &Viewer, divergence: &Divergence) -> bool {
    let due = match divergence {
        Divergence::At { step, cause, .. } => {
            Some(cause.as_ref().map_or(*step, |cause| cause.step))
        }
        Divergence::Never { .. } => viewer.runs.progress().last,
        Divergence::Unknown => viewer.has_program().then_some(0),
    };
    due.is_some_and(|due| viewer.playback.at.step >= due)
}

/// Why a run's answer cannot be trusted, and that two runs do not keep step.
pub fn warnings(
    infos: &[&RunInfo],
    with_diagnosis: bool,
    theme: Theme,
    width: u16,
) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for info in infos
        .iter()
        .filter(|info| with_diagnosis || info.flaw.is_none())
    {
        let ink = if info.flaw.is_some() {
            Ink::Bad
        } else {
            Ink::Calm
        };
        if let Some(warning) = info.warning() {
            lines.extend(wrap(&warning, theme, ink, width));
        }
    }
    if let [first, rival] = infos
        && first.step_unit != rival.step_unit
    {
        let text = words::steps_differ(&first.step_unit.meaning(), &rival.step_unit.meaning());
        lines.extend(wrap(&text, theme, Ink::Calm, width));
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::Message;
    use crate::scene::StepUnit;
    use crate::ui::testing::viewer;

    #[test]
    fn a_mistake_is_warned_of_in_red_and_a_caveat_calmly() {
        let theme = Theme::COLOUR;
        let mistake = warnings(&runs_to_warn_of(&viewer("neighbours", 0)), true, theme, 200);
        assert_eq!(mistake[0].spans[0].style, theme.style(Ink::Bad));

        let info = RunInfo {
            name: "deep".to_owned(),
            step_unit: StepUnit::Move,
            flaw: None,
            caveat: Some(Message::verbatim("It may go the long way.")),
        };
        let calm = theme.span(Ink::Calm, "It may go the long way.");
        assert_eq!(warnings(&[&info], false, theme, 200), [Line::from(calm)]);
    }
}

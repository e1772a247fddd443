//! What the viewer says under its maps: the narration, and the warnings about its runs.

use ratatui::text::Line;

use super::passage::Passage;
use super::quiz_text::{question, result};
use crate::app::{OwnProgram, RunView, SidePanes, Viewer};
use crate::grid::Pos;
use crate::messages::{Message, ui as words};
use crate::scene::{Divergence, RecordingStatus, RunInfo, Sentence};
use crate::ui::geometry::saturate;
use crate::ui::theme::{Ink, Theme};
use crate::ui::wrap::wrap;

/// From this width up, one row holds a legend, and one a step's narration.
const WIDE: u16 = 140;

#[derive(Clone, Copy, Debug)]
pub struct CaptionRows {
    pub wrong_line: u16,
    pub legend: u16,
    /// For the warnings; or, while the user predicts, for the question and the misses.
    pub kept: u16,
    pub narration: u16,
}

impl CaptionRows {
    const PREDICTING: Self = Self {
        wrong_line: 0,
        legend: 1,
        kept: 1,
        narration: 3,
    };

    /// They are the same at every step, whether or not a warning is due yet.
    pub fn wanted(viewer: &Viewer, theme: Theme, width: u16) -> Self {
        if viewer.is_predicting() {
            return Self::PREDICTING;
        }
        let has_mistake = viewer.runs.iter().any(|run| run.info().flaw.is_some());
        let has_much_to_tell = viewer.has_layers() || viewer.is_comparing();
        let warnings = warnings(&infos(viewer), true, theme, width.saturating_sub(2));
        Self {
            wrong_line: u16::from(viewer.is_comparing() && has_mistake && !viewer.has_program()),
            legend: 1 + u16::from(has_much_to_tell && width < WIDE),
            kept: saturate(warnings.len()),
            narration: 1 + u16::from(
                viewer.is_comparing() || viewer.has_program() || (has_much_to_tell && width < WIDE),
            ),
        }
    }

    pub fn total(self) -> u16 {
        self.wrong_line + self.legend + self.kept + self.narration
    }

    /// One row each for the legend and the narration, and all the rest.
    pub fn least(self) -> u16 {
        self.wrong_line + self.kept + 2
    }

    /// Shares out fewer rows than are wanted, to the most needed first.
    pub fn within(self, mut rows: u16) -> Self {
        let mut take = |wanted: u16| {
            let taken = wanted.min(rows);
            rows -= taken;
            taken
        };
        let [narration, legend] = [take(1), take(1)];
        let [wrong_line, kept] = [take(self.wrong_line), take(self.kept)];
        Self {
            wrong_line,
            kept,
            legend: legend + take(self.legend - 1),
            narration: narration + take(self.narration - 1),
        }
    }
}

/// The text under the maps. It holds whole sentences, so its first may need more than its rows.
pub struct Captions {
    pub lines: Vec<Line<'static>>,
    /// For each run, the cells that those sentences name.
    pub named: [Vec<Pos>; 2],
}

impl Captions {
    pub fn new(viewer: &Viewer, theme: Theme, width: u16, rows: u16) -> Self {
        let divergence = viewer
            .runs
            .comparison()
            .filter(|_| !viewer.is_predicting())
            .map(|comparison| comparison.divergence());
        let is_due = divergence
            .as_ref()
            .is_none_or(|divergence| is_diagnosis_due(viewer, divergence));
        let mut warnings = warnings(&infos(viewer), is_due, theme, width);
        if warnings.len() >= usize::from(rows) || viewer.is_predicting() {
            warnings.clear();
        }
        let mut room = usize::from(rows) - warnings.len();
        let mut captions = Self {
            lines: Vec::new(),
            named: Default::default(),
        };
        let passages = passages(viewer, divergence);
        for (place, passage) in passages.iter().enumerate() {
            let lines_of = |count: usize| {
                let sentences = passage.sentences[..count]
                    .iter()
                    .map(|sentence| sentence.text.clone());
                wrap(&Message::sentences(sentences), theme, passage.ink, width)
            };
            let kept_for_later = passages.len() - place - 1;
            let fits = |count: &usize| match count {
                1 => place == 0 || passage.is_needed || lines_of(1).len() <= room,
                _ => lines_of(*count).len() + kept_for_later <= room,
            };
            let count = (1..=passage.sentences.len()).take_while(fits).count();
            let lines = lines_of(count);
            room = room.saturating_sub(lines.len());
            captions.lines.extend(lines);
            for (named, _) in captions
                .named
                .iter_mut()
                .zip(passage.sides)
                .filter(|&(_, is_about)| is_about)
            {
                named.extend(
                    passage.sentences[..count]
                        .iter()
                        .flat_map(|sentence| &sentence.cells),
                );
            }
        }
        // The warnings keep their place, however long the narration is.
        captions.lines.extend(vec![Line::default(); room]);
        captions.lines.extend(warnings);
        captions
    }
}

/// The runs that there may be a warning about.
fn infos(viewer: &Viewer) -> Vec<&RunInfo> {
    let mut infos: Vec<_> = viewer.runs.iter().map(|run| run.info()).collect();
    infos.dedup_by_key(|info| &info.name);
    infos.retain(|info| info.flaw.is_none() || !viewer.is_a_scene || viewer.is_comparing());
    infos
}

/// In a comparison, why a mistake is wrong is told only once the user can have seen it go wrong.
fn is_diagnosis_due(viewer: &Viewer, divergence: &Divergence) -> bool {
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
fn warnings(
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

/// What happens at this step, unless there is something more urgent to say.
fn passages(viewer: &Viewer, divergence: Option<Divergence>) -> Vec<Passage> {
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
    if let RecordingStatus::Stopped(error) = progress.status
        && at.step == progress.recorded
    {
        return urgent(words::stopped_for_memory(&error.message()), Ink::Bad);
    }
    if viewer.waiting_for.is_some() {
        return urgent(words::still_recording(progress.states), Ink::Text);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::StepUnit;
    use crate::ui::testing::viewer;

    #[test]
    fn a_mistake_is_warned_of_in_red_and_a_caveat_calmly() {
        let theme = Theme::COLOUR;
        let mistake = warnings(&infos(&viewer("neighbours", 0)), true, theme, 200);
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

    #[test]
    fn later_sentences_give_way_whole_and_take_their_cells_with_them() {
        let viewer = &viewer("detour", 5);
        let captions = |width| Captions::new(viewer, Theme::PLAIN, width, 1);
        assert_eq!(
            captions(50).lines[0].to_string(),
            "Key a is taken at (1, 1): a new wave starts."
        );
        assert_eq!(captions(50).named[0], [Pos::new(1, 1)]);
        assert!(captions(200).lines[0].width() > 50);
        assert_eq!(captions(30).lines.len(), 2);
    }
}

//! The viewer's keys. The rank of a hint says how much it matters in the state that the viewer is in.

use super::binding::{Binding, Group, Hint, bind, bind_ways};
use super::common::{bind_directions, help, quit, suspend};
use super::dispatch::{Keymap, Typing};
use super::key::*;
use crate::app::action::Action;
use crate::app::map_window::ZoomStep;
use crate::app::viewer::Viewer;
use crate::app::viewer::ViewerAction::*;
use crate::app::way::Way::{Backward, Forward};
use crate::messages::keymap as words;

// The ranks.
/// What this state is for.
const FIRST: u8 = 0;
const PLAYING: u8 = 1;
/// What only this state offers.
const HERE: u8 = 2;
const OFTEN: u8 = 3;
const SOMETIMES: u8 = 4;
const SELDOM: u8 = 5;

impl Keymap {
    pub fn of_viewer(viewer: &Viewer) -> Self {
        let groups = [
            Group::Predict.of(predict(viewer)),
            Group::Play.of(play(viewer)),
            Group::Inspect.of(inspect(viewer)),
            Group::Look.of(look(viewer)),
            Group::Compare.of(compare(viewer)),
            Group::Files.of(files(viewer)),
            general(viewer),
        ];
        let mut bindings: Vec<Binding> = Vec::new();
        for mut binding in groups.into_iter().flatten() {
            // While the user predicts, its keys take the place of others, and have the footer.
            if viewer.is_predicting() && binding.group != Group::Predict {
                let key = binding.shortcuts[0].key;
                if bindings
                    .iter()
                    .any(|earlier| earlier.shortcuts[0].key == key)
                {
                    continue;
                }
                if let Hint::IfRoom(..) = binding.hint {
                    binding.hint = Hint::Never;
                }
            }
            bindings.push(binding);
        }
        Self {
            bindings,
            typing: Typing::Nothing,
        }
    }

    /// The same keys, after a lesson's own.
    pub fn in_a_lesson(mut self) -> Self {
        let own = Group::Lesson.of([
            bind(PAGE_DOWN, Action::TurnPage(Forward), words::NEXT_SCENE).hint(FIRST, words::NEXT),
            bind(PAGE_UP, Action::TurnPage(Backward), words::PREVIOUS_SCENE)
                .hint(OFTEN, words::BACK),
        ]);
        self.bindings.splice(..0, own);
        self
    }
}

fn predict(viewer: &Viewer) -> Vec<Binding> {
    if !viewer.is_predicting() {
        return Vec::new();
    }
    let reveal = viewer.reveal();
    let has_misses = reveal.is_some_and(|reveal| reveal.misses.len() > 1);
    let is_asking = reveal.is_none() && viewer.step_asked().is_some();
    let enter = if is_asking {
        words::REVEAL
    } else {
        words::GO_ON
    };
    vec![
        bind_directions(['h', 'j', 'k', 'l'], MoveCursor, words::MOVE_THE_CURSOR).hint_if(
            is_asking,
            PLAYING,
            words::MOVE,
        ),
        bind('m', Mark, words::MARK_THE_CELL).hint_if(is_asking, PLAYING, words::MARK),
        bind(ENTER, Reveal, words::REVEAL_THEN_GO_ON).hint_if(
            is_asking || reveal.is_some(),
            FIRST,
            enter,
        ),
        bind('n', NextMiss(Forward), words::NEXT_MISS)
            .and('N', NextMiss(Backward))
            .hint_if(has_misses, PLAYING, words::MISS),
        bind_ways(['[', ']'], NextMilestone, words::SKIP_TO_AN_EVENT).hint(HERE, words::SKIP),
        bind('P', TogglePrediction, words::STOP_PREDICTING).hint(HERE, words::STOP),
    ]
}

fn play(viewer: &Viewer) -> Vec<Binding> {
    let playback = viewer.playback;
    let is_at_end = viewer.runs.progress().last == Some(playback.at.step);
    let play_or_pause = match (playback.playing, is_at_end) {
        (true, _) => words::PAUSE,
        (false, true) => words::REPLAY,
        (false, false) => words::PLAY,
    };
    let (fine_rank, fine) = match playback.at.part {
        Some(_) => (HERE, words::WHOLE_STEPS),
        None if viewer.has_program() && viewer.runs.parts(0) > 1 => (PLAYING, words::FINE),
        // A simulation is watched by the second, and a search is worth taking apart.
        None if viewer.runs.progress().period.is_some() => (SOMETIMES, words::FINE),
        None => (OFTEN, words::FINE),
    };
    let go_to_rank = if viewer.has_layers() {
        SOMETIMES
    } else {
        OFTEN
    };
    vec![
        bind(' ', TogglePlay, words::PLAY_OR_PAUSE).hint(PLAYING, play_or_pause),
        bind_ways([LEFT, RIGHT], Step, words::ONE_STEP).hint(PLAYING, words::STEP),
        bind('f', ToggleFineSteps, words::FINE_STEPS).hint(fine_rank, fine),
        bind(':', AskPlace, words::GO_TO_A_STEP).hint(go_to_rank, words::GO_TO),
        bind_ways(['[', ']'], NextMilestone, words::NEXT_EVENT).hint(SOMETIMES, words::EVENT),
        bind(HOME, First, words::FIRST_OR_LAST_STEP).and(END, Last),
        bind('+', ChangeSpeed(Forward), words::FASTER_OR_SLOWER)
            .and('-', ChangeSpeed(Backward))
            .hint(
                if playback.playing { HERE } else { SOMETIMES },
                words::SPEED,
            ),
        bind('P', TogglePrediction, words::START_PREDICTING).hint(SOMETIMES, words::PREDICT),
        bind('r', Reverse, words::PLAY_IN_REVERSE).hint(SELDOM, words::REVERSE),
    ]
}

fn inspect(viewer: &Viewer) -> Vec<Binding> {
    let is_open = viewer.selection.cursor.is_some();
    let (rank, label) = if is_open {
        (FIRST, words::MOVE)
    } else {
        (OFTEN, words::INSPECT)
    };
    vec![
        bind_directions(['h', 'j', 'k', 'l'], MoveCursor, words::MOVE_THE_INSPECTOR)
            .hint(rank, label),
        bind('b', ToggleBreakpoint, words::SET_A_BREAKPOINT).hint_if(is_open, FIRST, words::BREAK),
        bind('v', NextVisit(Forward), words::NEXT_VISIT)
            .and('V', NextVisit(Backward))
            .hint_if(is_open && viewer.has_layers(), HERE, words::VISIT),
    ]
}

fn look(viewer: &Viewer) -> Vec<Binding> {
    let is_zoomed = !viewer.camera.is_fitted();
    let is_large = viewer.size().rows.max(viewer.size().cols) > 50;
    // Under a program's source, its queue and its moves take turns.
    let pane_rank = if viewer.has_program() {
        HERE
    } else {
        SOMETIMES
    };
    let layer_rank = if viewer.selection.layer.is_some() {
        FIRST
    } else {
        HERE
    };
    vec![
        bind(TAB, NextLayer(Forward), words::NEXT_LAYER).hint_if(
            viewer.has_layers(),
            layer_rank,
            words::LAYER,
        ),
        bind(BACK_TAB, NextLayer(Backward), words::PREVIOUS_LAYER),
        bind('z', Zoom(ZoomStep::In), words::ZOOM_IN_OR_OUT)
            .and('x', Zoom(ZoomStep::Out))
            .hint(
                if is_zoomed || is_large {
                    HERE
                } else {
                    SOMETIMES
                },
                words::ZOOM,
            ),
        bind_directions(['H', 'J', 'K', 'L'], Pan, words::PAN).hint_if(
            is_zoomed,
            HERE,
            words::PAN_HINT,
        ),
        bind('0', Fit, words::FIT_THE_MAP).hint_if(is_zoomed, HERE, words::FIT),
        bind('F', ToggleFollow, words::FOLLOW_THE_FRONTIER).hint_if(is_zoomed, HERE, words::FOLLOW),
        bind('p', NextPane, words::NEXT_PANE).hint(pane_rank, words::PANE),
        bind_ways([UP, DOWN], ScrollSource, words::SCROLL_THE_SOURCE).hint_if(
            viewer.has_program(),
            SOMETIMES,
            words::SOURCE,
        ),
        bind('s', ToggleSidePanes, words::HIDE_THE_PANES),
    ]
}

fn compare(viewer: &Viewer) -> Vec<Binding> {
    let finding = viewer.runs.finding();
    let next = if finding.is_some() {
        words::FAULT
    } else if viewer.is_cause_next() {
        words::CAUSE
    } else {
        words::DIFFERENCE
    };
    vec![
        bind('c', AskRival, words::CHOOSE_A_RIVAL).hint(OFTEN, words::COMPARE),
        bind('d', GoToDifference, words::GO_TO_THE_DIFFERENCE).hint_if(
            finding.map_or(viewer.is_comparing(), |finding| finding.has_failed),
            FIRST,
            next,
        ),
        bind(ENTER, OpenExample, words::OPEN_THE_EXAMPLE).hint_if(
            viewer.example().is_some(),
            FIRST,
            words::EXAMPLE,
        ),
        bind('a', AskAlgorithm, words::CHOOSE_THE_ALGORITHM),
    ]
}

fn files(viewer: &Viewer) -> Vec<Binding> {
    let fits_several = !viewer.map.document.other_formats.is_empty();
    vec![
        bind('R', AskFormat, words::READ_IN_ANOTHER_FORMAT).hint_if(
            fits_several,
            FIRST,
            words::FORMAT,
        ),
        bind('e', Edit, words::EDIT_THIS_MAP).hint(SELDOM, words::EDIT),
        bind('o', Browse, words::OPEN_A_FILE).hint(SELDOM, words::OPEN),
        bind('E', Export, words::EXPORT_A_PICTURE).hint(SELDOM, words::EXPORT),
        bind('t', AddScene, words::ADD_TO_A_LESSON),
    ]
}

fn general(viewer: &Viewer) -> Vec<Binding> {
    let (rank, label) = match viewer.selection.cursor {
        _ if viewer.next_job().is_some() => (FIRST, words::CANCEL),
        Some(_) => (FIRST, words::CLOSE),
        None => (SOMETIMES, words::BACK),
    };
    let back = bind(ESC, Back, words::CLOSE_OR_GO_BACK).hint(rank, label);
    vec![back, suspend(), help(), quit()]
}

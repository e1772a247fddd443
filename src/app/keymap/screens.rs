//! The keys of the gallery, the viewer and the editor, the most useful first.

use crossterm::event::KeyCode;

use super::binding::{bind, bind_ways};
use super::common::{bind_directions, help, page, quit, quit_while_typing, select, suspend};
use super::dispatch::{Keymap, Typing};
use super::key::*;
use crate::app::editor::{EditorAction, Tool};
use crate::app::gallery::GalleryAction;
use crate::app::map_window::ZoomStep;
use crate::app::screen::Screen;
use crate::app::viewer::{Viewer, ViewerAction};
use crate::app::way::Way::{Backward, Forward};
use crate::grid::Direction;
use crate::messages::keymap as words;
use crate::puzzle::PuzzleSpec;

/// The keys that lower and raise a puzzle's first number, and its second.
const NUDGE_KEYS: [[char; 2]; 2] = [['[', ']'], ['{', '}']];

impl Keymap {
    pub fn of_screen(screen: &Screen) -> Self {
        match screen {
            Screen::Gallery(_) => Self::of_gallery(),
            Screen::Viewer(viewer) => Self::of_viewer(viewer),
            Screen::Editor(editor) => Self::of_editor(editor.draft.spec),
        }
    }

    pub(super) fn of_gallery() -> Self {
        use GalleryAction::*;

        let bindings = vec![
            bind(ENTER, Watch, words::WATCH_THE_MAP).hint(words::WATCH),
            select(Select),
            bind_ways([LEFT, RIGHT], NextPuzzle, words::NEXT_PUZZLE).hint(words::PUZZLE),
            bind('o', Browse, words::OPEN_A_FILE).hint(words::OPEN),
            bind('g', Generate, words::GENERATE_A_MAP).hint(words::GENERATE),
            bind('n', NewMap, words::DRAW_A_NEW_MAP).hint(words::NEW),
            bind('e', Edit, words::EDIT_THE_CHOSEN_MAP).hint(words::EDIT),
            bind(' ', TogglePreview, words::PAUSE_THE_PREVIEW).hint(words::REPLAY),
            bind(HOME, First, words::FIRST_OR_LAST_MAP).and(END, Last),
            bind_ways(['k', 'j'], Select, words::CHOOSE),
            page(Page),
            suspend(),
            help(),
            quit(),
        ];
        let typing = Typing::Nothing;
        Self { bindings, typing }
    }

    pub fn of_viewer(viewer: &Viewer) -> Self {
        use ViewerAction::*;

        let play_or_pause = if viewer.playback.playing {
            words::PAUSE
        } else {
            words::PLAY
        };
        let has_visits = viewer.selection.cursor.is_some() && viewer.has_layers();
        let bindings = vec![
            bind(' ', TogglePlay, words::PLAY_OR_PAUSE).hint(play_or_pause),
            bind_ways([LEFT, RIGHT], Step, words::ONE_STEP).hint(words::STEP),
            bind(ENTER, OpenExample, words::OPEN_THE_EXAMPLE)
                .hint_if(viewer.example().is_some(), words::EXAMPLE),
            bind('d', GoToDifference, words::GO_TO_THE_DIFFERENCE)
                .hint_if(viewer.is_comparing(), words::DIFFERENCE),
            bind('c', AskRival, words::CHOOSE_A_RIVAL).hint(words::COMPARE),
            bind('v', NextVisit(Forward), words::NEXT_VISIT)
                .and('V', NextVisit(Backward))
                .hint_if(has_visits, words::VISIT),
            bind('F', ToggleFollow, words::FOLLOW_THE_FRONTIER)
                .hint_if(!viewer.camera.is_fitted(), words::FOLLOW),
            bind(ESC, Back, words::CLOSE_OR_GO_BACK).hint(words::BACK),
            bind_directions(['h', 'j', 'k', 'l'], MoveCursor, words::MOVE_THE_INSPECTOR)
                .hint(words::INSPECT),
            bind_ways(['[', ']'], NextMilestone, words::NEXT_EVENT).hint(words::EVENT),
            bind('z', Zoom(ZoomStep::In), words::ZOOM_IN_OR_OUT)
                .and('x', Zoom(ZoomStep::Out))
                .hint(words::ZOOM),
            bind(TAB, NextLayer(Forward), words::NEXT_LAYER)
                .hint_if(viewer.has_layers(), words::LAYER),
            bind(':', AskStep, words::GO_TO_A_STEP).hint(words::GO_TO),
            bind('+', ChangeSpeed(Forward), words::FASTER_OR_SLOWER)
                .and('-', ChangeSpeed(Backward))
                .hint(words::SPEED),
            bind('f', ToggleFineSteps, words::FINE_STEPS).hint(words::FINE),
            bind('e', Edit, words::EDIT_THIS_MAP).hint(words::EDIT),
            bind('o', Browse, words::OPEN_A_FILE).hint(words::OPEN),
            bind('r', Reverse, words::PLAY_IN_REVERSE).hint(words::REVERSE),
            bind('E', Export, words::EXPORT_A_PICTURE).hint(words::EXPORT),
            bind(HOME, First, words::FIRST_OR_LAST_STEP).and(END, Last),
            bind_directions(['H', 'J', 'K', 'L'], Pan, words::PAN),
            bind('0', Fit, words::FIT_THE_MAP),
            bind(BACK_TAB, NextLayer(Backward), words::PREVIOUS_LAYER),
            bind('p', NextPane, words::NEXT_PANE).hint(words::PANE),
            bind('s', ToggleSidePanes, words::HIDE_THE_PANES),
            bind('a', AskAlgorithm, words::CHOOSE_THE_ALGORITHM),
            suspend(),
            help(),
            quit(),
        ];
        let typing = Typing::Nothing;
        Self { bindings, typing }
    }

    /// The keys for numbers are there only if the puzzle has some.
    pub(super) fn of_editor(spec: &'static PuzzleSpec) -> Self {
        use Direction::{Down, Left, Right, Up};
        use EditorAction::*;

        let mut bindings = vec![
            bind(ENTER, Play, words::PLAY_THIS_MAP).hint(words::PLAY),
            bind(Key::Ctrl('s'), Save, words::SAVE).hint(words::SAVE),
            bind(Key::Ctrl('z'), Undo, words::UNDO).hint(words::UNDO),
            bind(Key::Ctrl('r'), AskSize, words::TYPE_A_SIZE).hint(words::SIZE),
            bind(ESC, Leave, words::LEAVE_THE_EDITOR).hint(words::LEAVE),
        ];
        if !spec.parameters.is_empty() {
            let numbers = bind(Key::Ctrl('n'), AskNumbers, words::TYPE_THE_NUMBERS);
            bindings.push(numbers.hint(words::NUMBERS));
        }
        bindings.extend([
            bind(Key::Ctrl('y'), Redo, words::REDO).hint(words::REDO),
            bind_directions([LEFT, DOWN, UP, RIGHT], MoveCursor, words::MOVE_THEN_TYPE)
                .hint(words::MOVE),
            bind(' ', Apply(Tool::Brush), words::PAINT_WITH_THE_BRUSH).hint(words::PAINT),
            bind(TAB, NextBrush(Forward), words::NEXT_BRUSH).and(BACK_TAB, NextBrush(Backward)),
            bind(BACKSPACE, Apply(Tool::Eraser), words::ERASE).and(DELETE, Apply(Tool::Eraser)),
            bind(
                Key::Shift(KeyCode::Left),
                MoveEdge(Left),
                words::A_COLUMN_MORE,
            )
            .and(Key::Shift(KeyCode::Right), MoveEdge(Right)),
            bind(Key::Shift(KeyCode::Up), MoveEdge(Up), words::A_ROW_MORE)
                .and(Key::Shift(KeyCode::Down), MoveEdge(Down)),
        ]);
        for (&parameter, keys) in spec.parameters.iter().zip(NUDGE_KEYS) {
            let help = words::change_number(&parameter.meaning);
            bindings.push(bind_ways(keys, |way| Nudge(parameter, way), help));
        }
        bindings.extend([
            bind('+', Zoom(ZoomStep::In), words::ZOOM_IN_OR_OUT)
                .and('-', Zoom(ZoomStep::Out))
                .hint(words::ZOOM),
            bind(Key::Ctrl('a'), SaveAs, words::SAVE_UNDER_ANOTHER_NAME).hint(words::SAVE_AS),
            help(),
            quit_while_typing(),
        ]);
        let typing = Typing::Characters(|key| TypeTile(key).into());
        Self { bindings, typing }
    }
}

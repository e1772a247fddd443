//! The keys of the gallery and the editor.

use crossterm::event::KeyCode;

use super::binding::{Group, bind, bind_ways};
use super::common::{bind_directions, help, page, quit, quit_while_typing, select, suspend};
use super::dispatch::{Keymap, Typing};
use super::key::*;
use crate::app::editor::{EditorAction, Tool};
use crate::app::gallery::{Gallery, GalleryAction};
use crate::app::map_window::ZoomStep;
use crate::app::screen::Screen;
use crate::app::way::Way::{Backward, Forward};
use crate::grid::Direction;
use crate::messages::keymap as words;
use crate::puzzle::PuzzleSpec;

/// The keys that lower and raise a puzzle's first number, and its second.
const NUDGE_KEYS: [[char; 2]; 2] = [['[', ']'], ['{', '}']];

impl Keymap {
    pub fn of_screen(screen: &Screen) -> Self {
        match screen {
            Screen::Gallery(gallery) => Self::of_gallery(gallery),
            Screen::Viewer(viewer) => Self::of_viewer(viewer),
            Screen::Editor(editor) => Self::of_editor(editor.draft.spec),
        }
    }

    pub(super) fn of_gallery(gallery: &Gallery) -> Self {
        use GalleryAction::*;

        let enter = if gallery.entry().is_lesson {
            words::LEARN
        } else {
            words::WATCH
        };
        let choose = Group::Choose.of([
            bind(ENTER, Watch, words::WATCH_THE_MAP).hint(0, enter),
            select(Select),
            bind_ways([LEFT, RIGHT], NextPuzzle, words::NEXT_PUZZLE).hint(0, words::PUZZLE),
            bind(' ', TogglePreview, words::PAUSE_THE_PREVIEW).hint(2, words::REPLAY),
            bind(HOME, First, words::FIRST_OR_LAST_MAP).and(END, Last),
            bind_ways(['k', 'j'], Select, words::CHOOSE),
            page(Page),
        ]);
        let files = Group::Files.of([
            bind('o', Browse, words::OPEN_A_FILE).hint(1, words::OPEN),
            bind('g', Generate, words::GENERATE_A_MAP).hint(1, words::GENERATE),
            bind('n', NewMap, words::DRAW_A_NEW_MAP).hint(1, words::NEW),
            bind('e', Edit, words::EDIT_THE_CHOSEN_MAP).hint(1, words::EDIT),
        ]);
        let groups = [choose, files, vec![suspend(), help(), quit()]];
        Self {
            bindings: groups.into_iter().flatten().collect(),
            typing: Typing::Nothing,
        }
    }

    /// The keys for numbers are there only if the puzzle has some.
    pub(super) fn of_editor(spec: &'static PuzzleSpec) -> Self {
        use Direction::{Down, Left, Right, Up};
        use EditorAction::*;

        let mut draw = vec![
            bind_directions([LEFT, DOWN, UP, RIGHT], MoveCursor, words::MOVE_THEN_TYPE)
                .hint(5, words::MOVE),
            bind(' ', Apply(Tool::Brush), words::PAINT_WITH_THE_BRUSH).hint(5, words::PAINT),
            bind(TAB, NextBrush(Forward), words::NEXT_BRUSH).and(BACK_TAB, NextBrush(Backward)),
            bind(BACKSPACE, Apply(Tool::Eraser), words::ERASE).and(DELETE, Apply(Tool::Eraser)),
            bind(Key::Ctrl('z'), Undo, words::UNDO).hint(1, words::UNDO),
            bind(Key::Ctrl('y'), Redo, words::REDO).hint(4, words::REDO),
            bind(Key::Ctrl('r'), AskSize, words::TYPE_A_SIZE).hint(1, words::SIZE),
            bind(
                Key::Shift(KeyCode::Left),
                MoveEdge(Left),
                words::A_COLUMN_MORE,
            )
            .and(Key::Shift(KeyCode::Right), MoveEdge(Right)),
            bind(Key::Shift(KeyCode::Up), MoveEdge(Up), words::A_ROW_MORE)
                .and(Key::Shift(KeyCode::Down), MoveEdge(Down)),
        ];
        if !spec.parameters.is_empty() {
            let numbers = bind(Key::Ctrl('n'), AskNumbers, words::TYPE_THE_NUMBERS);
            draw.push(numbers.hint(3, words::NUMBERS));
        }
        for (&parameter, keys) in spec.parameters.iter().zip(NUDGE_KEYS) {
            let help = words::change_number(&parameter.meaning);
            draw.push(bind_ways(keys, |way| Nudge(parameter, way), help));
        }
        let look = Group::Look.of([
            bind(ENTER, Play, words::PLAY_THIS_MAP).hint(0, words::PLAY),
            bind(Key::Ctrl('g'), AskAlgorithm, words::CHOOSE_THE_ALGORITHM)
                .hint(4, words::ALGORITHM),
            bind('+', Zoom(ZoomStep::In), words::ZOOM_IN_OR_OUT)
                .and('-', Zoom(ZoomStep::Out))
                .hint(6, words::ZOOM),
        ]);
        let files = Group::Files.of([
            bind(Key::Ctrl('s'), Save, words::SAVE).hint(0, words::SAVE),
            bind(Key::Ctrl('a'), SaveAs, words::SAVE_UNDER_ANOTHER_NAME).hint(6, words::SAVE_AS),
        ]);
        let leave = bind(ESC, Leave, words::LEAVE_THE_EDITOR).hint(2, words::LEAVE);
        let groups = [
            Group::Draw.of(draw),
            look,
            files,
            vec![leave, help(), quit_while_typing()],
        ];
        Self {
            bindings: groups.into_iter().flatten().collect(),
            typing: Typing::Characters(|key| TypeTile(key).into()),
        }
    }
}

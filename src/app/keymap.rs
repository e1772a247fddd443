//! The one table of keys. Dispatch, the footer and the help are all made from it.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind};
use tui_input::InputRequest;

use super::Action::{self, *};
use super::Way::{self, On};
use super::key::*;
use crate::grid::Direction::{Down, Left, Right, Up};

/// Which keys are live.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Gallery,
    Viewer,
    Editor,
    Help,
    Menu,
    /// A prompt for digits, where letters still do what they do elsewhere.
    Digits,
    Prompt,
    Browser,
}

#[derive(Debug)]
pub struct Binding {
    pub keys: &'static [(Key, Action)],
    /// A word or two for the footer, which shows the earliest bindings that fit. Empty for none.
    pub hint: &'static str,
    pub help: &'static str,
}

const fn bind(keys: &'static [(Key, Action)], hint: &'static str, help: &'static str) -> Binding {
    Binding { keys, hint, help }
}

const BACK: Way = Way::Back;

const HELP: Binding = bind(&[(ch('?'), Help)], "help", "this help");
const QUIT: Binding = bind(&[(ch('q'), Quit)], "quit", "quit; Ctrl-C too");
const TYPING_HELP: Binding = bind(&[(Key::Plain(KeyCode::F(1)), Help)], "help", "this help");
const TYPING_QUIT: Binding = bind(&[(Key::Ctrl('c'), Quit)], "quit", "quit");
const SUSPEND: Binding = bind(&[(Key::Ctrl('z'), Suspend)], "", "suspend");
const SELECT: Binding = bind(
    &[(UP, Select(BACK)), (DOWN, Select(On))],
    "choose",
    "choose",
);
const PAGE: Binding = bind(
    &[
        (Key::Plain(KeyCode::PageUp), Page(BACK)),
        (Key::Plain(KeyCode::PageDown), Page(On)),
    ],
    "",
    "ten rows",
);
const CANCEL: Binding = bind(&[(ESC, Back)], "cancel", "cancel");
const ACCEPT: Binding = bind(&[(ENTER, Confirm)], "accept", "accept");
const OPEN: Binding = bind(&[(ch('o'), Open)], "open", "open a file; or paste a map");

const GALLERY: &[Binding] = &[
    bind(&[(ENTER, Confirm)], "watch", "watch the chosen map"),
    SELECT,
    bind(
        &[(LEFT, NextPuzzle(BACK)), (RIGHT, NextPuzzle(On))],
        "puzzle",
        "previous, next puzzle",
    ),
    OPEN,
    bind(&[(ch('g'), Generate)], "generate", "generate a random map"),
    bind(&[(ch('n'), NewMap)], "new", "draw a new map"),
    bind(&[(ch('e'), Edit)], "edit", "edit the chosen map"),
    bind(
        &[(ch(' '), TogglePlay)],
        "replay",
        "pause or replay the preview",
    ),
    bind(&[(HOME, First), (END, Last)], "", "first, last map"),
    bind(
        &[(ch('k'), Select(BACK)), (ch('j'), Select(On))],
        "",
        "choose",
    ),
    PAGE,
    SUSPEND,
    HELP,
    QUIT,
];

const VIEWER: &[Binding] = &[
    bind(&[(ch(' '), TogglePlay)], "play", "play or pause"),
    bind(
        &[(LEFT, Step(BACK)), (RIGHT, Step(On))],
        "step",
        "one step back, on",
    ),
    bind(&[(ENTER, Confirm)], "example", "open the example on offer"),
    bind(
        &[(ch('d'), Difference)],
        "difference",
        "go to the first difference",
    ),
    bind(&[(ch('c'), Compare)], "compare", "choose a rival algorithm"),
    bind(
        &[(ch('v'), Visit(On)), (ch('V'), Visit(BACK))],
        "visit",
        "older, newer visit to the cell",
    ),
    bind(&[(ch('F'), Follow)], "follow", "follow the frontier"),
    bind(&[(ESC, Back)], "back", "close, or go back"),
    bind(
        &[
            (ch('h'), MoveCursor(Left)),
            (ch('j'), MoveCursor(Down)),
            (ch('k'), MoveCursor(Up)),
            (ch('l'), MoveCursor(Right)),
        ],
        "inspect",
        "move the inspector; or click",
    ),
    bind(
        &[(ch('['), Milestone(BACK)), (ch(']'), Milestone(On))],
        "event",
        "previous, next event",
    ),
    bind(
        &[(ch('z'), Zoom(On, None)), (ch('x'), Zoom(BACK, None))],
        "zoom",
        "zoom in, out; or the wheel",
    ),
    bind(&[(TAB, Layer(On))], "layer", "next key set or heat map"),
    bind(
        &[(ch(':'), AskStep)],
        "go to",
        "go to a step; or drag the bar",
    ),
    bind(
        &[(ch('+'), Speed(On)), (ch('-'), Speed(BACK))],
        "speed",
        "faster, slower",
    ),
    bind(&[(ch('f'), Fine)], "fine", "fine steps: one pop at a time"),
    bind(&[(ch('e'), Edit)], "edit", "edit this map"),
    OPEN,
    bind(&[(ch('r'), Reverse)], "reverse", "play in reverse"),
    bind(
        &[(ch('E'), Export)],
        "export",
        "export a picture or the run",
    ),
    bind(&[(HOME, First), (END, Last)], "", "first, last step"),
    bind(
        &[
            (ch('H'), Pan(Left)),
            (ch('J'), Pan(Down)),
            (ch('K'), Pan(Up)),
            (ch('L'), Pan(Right)),
        ],
        "",
        "pan; or drag the map",
    ),
    bind(&[(ch('0'), Fit)], "", "fit the whole map"),
    bind(&[(BACK_TAB, Layer(BACK))], "", "previous key set"),
    bind(&[(ch('p'), NextPane)], "pane", "next side pane"),
    bind(&[(ch('s'), ToggleSide)], "", "hide or show the side panes"),
    bind(&[(ch('a'), ChooseAlgorithm)], "", "choose the algorithm"),
    SUSPEND,
    HELP,
    QUIT,
];

const EDITOR: &[Binding] = &[
    bind(&[(ENTER, Confirm)], "play", "play this map"),
    bind(&[(Key::Ctrl('s'), Save)], "save", "save"),
    bind(&[(Key::Ctrl('z'), Undo)], "undo", "undo"),
    bind(&[(Key::Ctrl('r'), AskSize)], "size", "type a new size"),
    bind(&[(ESC, Back)], "leave", "leave the editor"),
    bind(
        &[(Key::Ctrl('n'), AskNumbers)],
        "numbers",
        "type the budgets or seconds",
    ),
    bind(&[(Key::Ctrl('y'), Redo)], "redo", "redo"),
    bind(
        &[
            (LEFT, MoveCursor(Left)),
            (DOWN, MoveCursor(Down)),
            (UP, MoveCursor(Up)),
            (RIGHT, MoveCursor(Right)),
        ],
        "move",
        "move; then type a tile",
    ),
    bind(
        &[(ch(' '), PaintHere)],
        "paint",
        "paint with the brush; or drag",
    ),
    bind(
        &[(TAB, Brush(On)), (BACK_TAB, Brush(BACK))],
        "",
        "next, previous brush",
    ),
    bind(
        &[
            (Key::Plain(KeyCode::Backspace), Erase),
            (Key::Plain(KeyCode::Delete), Erase),
        ],
        "",
        "erase; or the right button",
    ),
    bind(
        &[
            (Key::Shift(KeyCode::Left), Grow(Left)),
            (Key::Shift(KeyCode::Right), Grow(Right)),
        ],
        "",
        "a column fewer, more",
    ),
    bind(
        &[
            (Key::Shift(KeyCode::Up), Grow(Up)),
            (Key::Shift(KeyCode::Down), Grow(Down)),
        ],
        "",
        "a row fewer, more",
    ),
    bind(
        &[(ch('['), Nudge(0, BACK)), (ch(']'), Nudge(0, On))],
        "",
        "left budget, or seconds",
    ),
    bind(
        &[(ch('{'), Nudge(1, BACK)), (ch('}'), Nudge(1, On))],
        "",
        "right budget",
    ),
    bind(
        &[(ch('+'), Zoom(On, None)), (ch('-'), Zoom(BACK, None))],
        "zoom",
        "zoom in, out; or the wheel",
    ),
    bind(
        &[(Key::Ctrl('a'), SaveAs)],
        "save as",
        "save under another name",
    ),
    HELP,
    TYPING_QUIT,
];

const HELP_KEYS: &[Binding] = &[
    bind(&[(ESC, Back)], "close", "close"),
    Binding {
        hint: "scroll",
        ..SELECT
    },
    PAGE,
    HELP,
    QUIT,
];
const MENU: &[Binding] = &[ACCEPT, SELECT, CANCEL, PAGE, HELP, QUIT];
const DIGITS: &[Binding] = &[ACCEPT, CANCEL, HELP, QUIT];
const PROMPT: &[Binding] = &[
    ACCEPT,
    CANCEL,
    bind(
        &[(Key::Ctrl('u'), EditText(InputRequest::DeleteLine))],
        "clear",
        "clear",
    ),
    TYPING_HELP,
    TYPING_QUIT,
];
const BROWSER: &[Binding] = &[
    bind(&[(ENTER, Confirm)], "open", "open"),
    SELECT,
    bind(&[(TAB, Complete)], "complete", "complete the name"),
    CANCEL,
    PAGE,
    TYPING_HELP,
    TYPING_QUIT,
];

impl Mode {
    /// The last two are always help and quit.
    pub fn bindings(self) -> &'static [Binding] {
        match self {
            Self::Gallery => GALLERY,
            Self::Viewer => VIEWER,
            Self::Editor => EDITOR,
            Self::Help => HELP_KEYS,
            Self::Menu => MENU,
            Self::Digits => DIGITS,
            Self::Prompt => PROMPT,
            Self::Browser => BROWSER,
        }
    }

    pub fn action(self, event: KeyEvent) -> Option<Action> {
        // Windows reports releases too.
        if event.kind == KeyEventKind::Release {
            return None;
        }
        let takes_text = matches!(self, Self::Prompt | Self::Browser);
        let key = Key::of(event, takes_text);
        let bound = self
            .bindings()
            .iter()
            .flat_map(|binding| binding.keys)
            .find(|&&(bound, _)| bound == key);
        bound.map(|&(_, action)| action).or(match key {
            Key::Ctrl('c') => Some(Quit),
            Key::Ctrl('z') => Some(Suspend),
            Key::Plain(KeyCode::F(1)) => Some(Help),
            Key::Plain(KeyCode::Char(c)) if !c.is_control() => Some(Type(c)),
            _ if takes_text || self == Self::Digits => text_editing(key).map(EditText),
            _ => None,
        })
    }
}

fn text_editing(key: Key) -> Option<InputRequest> {
    Some(match key {
        Key::Plain(KeyCode::Backspace) | Key::Ctrl('h') => InputRequest::DeletePrevChar,
        Key::Plain(KeyCode::Delete) => InputRequest::DeleteNextChar,
        LEFT => InputRequest::GoToPrevChar,
        RIGHT => InputRequest::GoToNextChar,
        HOME | Key::Ctrl('a') => InputRequest::GoToStart,
        END | Key::Ctrl('e') => InputRequest::GoToEnd,
        Key::Ctrl('u') => InputRequest::DeleteLine,
        Key::Ctrl('w') => InputRequest::DeletePrevWord,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyModifiers;

    use super::*;

    const MODES: [Mode; 8] = [
        Mode::Gallery,
        Mode::Viewer,
        Mode::Editor,
        Mode::Help,
        Mode::Menu,
        Mode::Digits,
        Mode::Prompt,
        Mode::Browser,
    ];

    #[test]
    fn no_key_is_bound_twice_and_help_and_quit_come_last() {
        for mode in MODES {
            let keys: Vec<Key> = mode
                .bindings()
                .iter()
                .flat_map(|binding| binding.keys)
                .map(|&(key, _)| key)
                .collect();
            assert!(
                keys.iter()
                    .enumerate()
                    .all(|(n, key)| !keys[..n].contains(key)),
                "{mode:?}"
            );
            assert!(
                mode.bindings()
                    .iter()
                    .rev()
                    .map(|binding| binding.hint)
                    .take(2)
                    .eq(["quit", "help"])
            );
        }
    }

    #[test]
    fn jamo_are_commands_except_in_a_file_name() {
        let key = KeyEvent::from(KeyCode::Char('ㅂ'));
        assert_eq!(Mode::Viewer.action(key), Some(Quit));
        assert_eq!(Mode::Browser.action(key), Some(Type('ㅂ')));
    }

    #[test]
    fn releases_do_nothing() {
        assert_eq!(
            Mode::Viewer.action(KeyEvent::new_with_kind(
                KeyCode::Char('q'),
                KeyModifiers::NONE,
                KeyEventKind::Release
            )),
            None
        );
    }

    #[test]
    fn the_manual_lists_every_binding() {
        let manual = [
            include_str!("../../docs/viewer.md"),
            include_str!("../../docs/editor.md"),
        ]
        .concat();
        for binding in [GALLERY, VIEWER, EDITOR].into_iter().flatten() {
            let keys: Vec<String> = binding
                .keys
                .iter()
                .map(|(key, _)| format!("`{}`", key.name()))
                .collect();
            let row = format!("| {} | {} |", keys.join(" "), binding.help);
            assert!(manual.contains(&row), "the manual lacks: {row}");
        }
    }
}

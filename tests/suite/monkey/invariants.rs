//! What must hold after every event, whatever came before.

use crossterm::event::Event;
use gridscope::internal::{
    App, Draft, EditorAction, Language, Overlay, Screen, Theme, Viewer, text_of,
};
use gridscope::{Pos, Size};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use unicode_width::UnicodeWidthStr;

use super::events::OWN_LETTERS;
use crate::session::{Session, ends_with_help_and_quit, is_hangul, key};

/// The stacks that can be, from the bottom up: `G`allery, `V`iewer and `E`ditor.
const SCREEN_STACKS: [&str; 8] = ["G", "GV", "GE", "GVE", "GEV", "GVEV", "E", "EV"];
/// The narrowest screen on which the footer's help and quit fit.
const FOOTER_WIDTH: u16 = 20;
/// The smallest screen on which a dialog has room for text.
const DIALOG_ROOM: Rect = Rect::new(0, 0, 10, 4);

pub fn check_state(app: &App) {
    let letter = |screen: &Screen| match screen {
        Screen::Gallery(_) => 'G',
        Screen::Viewer(_) => 'V',
        Screen::Editor(_) => 'E',
    };
    let stack: String = app.screens().map(letter).collect();
    assert!(SCREEN_STACKS.contains(&stack.as_str()), "{stack}");
    assert!(app.lesson().is_none() || stack == "GV", "{stack}");
    let are_help: Vec<bool> = app.overlays().iter().map(Overlay::is_help).collect();
    let is_at_most_a_dialog_under_the_help = matches!(are_help[..], [] | [_] | [false, true]);
    assert!(is_at_most_a_dialog_under_the_help, "{are_help:?}");

    if let Some(viewer) = app.viewer() {
        check_viewer(viewer);
    }
    if let Some(editor) = app.editor() {
        assert_inside(editor.cursor, editor.draft.size());
        assert_eq!(editor.is_dirty, editor.draft != editor.saved.document.draft);
    }
}

fn check_viewer(viewer: &Viewer) {
    let at = viewer.playback.at;
    assert!(at.step <= viewer.runs.progress().recorded, "{at:?}");
    assert!(at.parts_done() < viewer.runs.parts(at.step), "{at:?}");
    assert!(viewer.rival.is_none() || viewer.is_comparing());
    assert!(viewer.waiting_for.is_none() || viewer.is_recording() || viewer.next_job().is_some());
    if let Some(cursor) = viewer.selection.cursor {
        assert_inside(cursor, viewer.size());
    }
}

#[track_caller]
fn assert_inside(cursor: Pos, map: Size) {
    let is_inside = cursor.row < map.rows && cursor.col < map.cols;
    assert!(is_inside, "{cursor} is outside {map}");
}

pub fn check_frame(session: &mut Session) {
    let theme = session.driver.theme;
    let buffer = session.draw();
    let screen = buffer.area;
    check_characters(buffer, theme);
    check_footer(buffer, theme.language);

    for area in session.driver.targets.areas() {
        assert_eq!(area.intersection(screen), area, "a target is off screen");
    }
    let front = session.driver.app.overlays().last();
    let takes_text = matches!(front, Some(Overlay::Prompt(_) | Overlay::Browser(_)));
    let has_room = screen.union(DIALOG_ROOM) == screen;
    match session.cursor() {
        Some(cursor) => assert!(takes_text && screen.contains(cursor), "{cursor}"),
        None => assert!(!(takes_text && has_room), "no cursor:\n{}", session.text()),
    }
}

fn check_characters(buffer: &Buffer, theme: Theme) {
    let mut is_covered = false;
    for cell in &buffer.content {
        let symbol = cell.symbol();
        let is_text =
            !symbol.contains(|c: char| c.is_control() || c == '\u{202e}' || is_a_placeholder(c));
        let is_allowed = !theme.ascii
            || symbol.is_ascii()
            || OWN_LETTERS.contains(symbol)
            || (theme.language == Language::Korean && symbol.contains(is_hangul));
        let has_right_colours = match (cell.fg, cell.bg) {
            (Color::Indexed(16..), Color::Indexed(16..)) => theme.colour,
            (Color::Reset, Color::Reset) => !theme.colour || is_covered,
            _ => false,
        };
        let is_good = is_text && is_allowed && has_right_colours;
        assert!(is_good, "{cell:?} on:\n{}", text_of(buffer));
        // The cell after a wide character is never sent.
        is_covered = !symbol.is_ascii() && symbol.width() > 1;
    }
}

/// Each stands for a Korean particle, until its word is known.
fn is_a_placeholder(c: char) -> bool {
    ('\u{fdd0}'..='\u{fdef}').contains(&c)
}

fn check_footer(buffer: &Buffer, language: Language) {
    let Some(row) = buffer.area.rows().next_back() else {
        return;
    };
    let screen = text_of(buffer);
    let footer = screen.lines().last().unwrap_or_default();
    let is_whole = ends_with_help_and_quit(footer, language);
    assert!(is_whole || row.width < FOOTER_WIDTH, "{footer}");
}

/// What an event led to outside the app.
#[derive(Clone, Copy, Default)]
pub struct Consequences {
    pub has_quit: bool,
    pub has_saved: bool,
}

/// The editor as it was before an event.
pub struct Before {
    draft: Option<Draft>,
    was_dirty: bool,
    was_offered_to_discard: bool,
}

impl Before {
    pub fn of(app: &App) -> Self {
        let offers_to_discard = |overlay: &Overlay| match overlay {
            Overlay::Menu(menu) => menu.items.iter().any(|item| item.shortcut == Some('d')),
            Overlay::Help(_) | Overlay::Prompt(_) | Overlay::Browser(_) => false,
        };
        Self {
            draft: app.editor().map(|editor| editor.draft.clone()),
            was_dirty: app.editor().is_some_and(|editor| editor.is_dirty),
            was_offered_to_discard: app.overlays().iter().any(offers_to_discard),
        }
    }

    pub fn check_that_no_edit_is_lost(&self, app: &App, consequences: Consequences) {
        let has_left = app.editor().is_none() || consequences.has_quit;
        if self.was_dirty && has_left {
            assert!(consequences.has_saved || self.was_offered_to_discard);
        }
    }

    /// If a key has changed the draft, one undo takes that back, and one redo does it again.
    pub fn check_undo(&self, event: &Event, session: &mut Session) {
        let draft = |session: &Session| Some(session.driver.app.editor()?.draft.clone());
        let (Some(before), Some(after)) = (&self.draft, draft(session)) else {
            return;
        };
        // A save may change the goal, which is no edit.
        let is_key = matches!(event, Event::Key(_));
        if !is_key || after == *before || after.objective != before.objective {
            return;
        }
        let mut there_and_back = [EditorAction::Undo, EditorAction::Redo];
        if *event == key("^z") {
            there_and_back.reverse();
        }
        for (action, expected) in there_and_back.into_iter().zip([before, &after]) {
            session.driver.act(action);
            assert_eq!(draft(session).as_ref(), Some(expected), "{event:?}");
        }
    }
}

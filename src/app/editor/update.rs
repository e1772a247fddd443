//! How each of the editor's actions changes it.

use super::action::{EditorAction, Tool};
use super::dialogs::{algorithm_menu, file_name_prompt, numbers_prompt, size_prompt};
use super::state::Editor;
use crate::app::metrics::ViewMetrics;
use crate::app::notice::Notice;
use crate::app::request::Request;
use crate::app::way::Way;
use crate::grid::{Direction, MAX_SIDE, Size};
use crate::messages::{Message, app as words};
use crate::puzzle::Parameter;
use crate::scene::MAX_NUMBER;
use crate::text::escaped;

/// How many keys are suggested after one that types no tile.
const SUGGESTED_KEYS: usize = 6;

impl Editor {
    pub(in crate::app) fn update(
        &mut self,
        action: EditorAction,
        metrics: ViewMetrics,
    ) -> Option<Request> {
        use EditorAction::*;

        // Whatever else happens in the middle of a drag ends it, so that edits never overlap.
        if !matches!(action, StrokeTo(_)) {
            self.end_stroke();
        }
        let size = self.draft.size();
        let window = self.window(metrics.map_room);
        match action {
            MoveCursor(direction) => {
                self.cursor = size
                    .neighbour(self.cursor, direction)
                    .unwrap_or(self.cursor);
                self.camera.reveal(self.cursor, window);
            }
            TypeTile(key) => return self.type_tile(key),
            Apply(tool) => self.paint_at_cursor(self.glyph_of(tool)),
            NextBrush(way) => self.next_brush(way),
            ChooseBrush(glyph) => self.brush = glyph,

            BeginStroke(at, tool) => self.begin_stroke(size.clamp(at), self.glyph_of(tool)),
            StrokeTo(pos) => self.stroke_to(size.clamp(pos)),
            EndStroke => self.end_stroke(),

            MoveEdge(direction) => self.move_edge(direction),
            Nudge(parameter, way) => self.nudge(parameter, way),
            Undo if self.edits.has_forgotten => {
                return tell_unless(self.undo(), words::UNDO_ENDS_HERE);
            }
            Undo => return tell_unless(self.undo(), words::NOTHING_TO_UNDO),
            Redo => return tell_unless(self.redo(), words::NOTHING_TO_REDO),

            Zoom(step) => self.camera.zoom(step, self.cursor, window),
            ZoomAt(step, anchor) => self.camera.zoom(step, anchor, window),
            CentreOn(pos) => self.camera.centre_on(pos),

            AskSize => return Some(Request::ask(size_prompt(self))),
            AskNumbers => return Some(Request::ask(numbers_prompt(self))),
            AskAlgorithm => return Some(Request::ask(algorithm_menu(self))),
            Save => return Some(Request::SaveDraft),
            SaveAs => {
                let format = self.saved.document.format;
                return Some(Request::ask(file_name_prompt(self, format, None)));
            }
            Play => return Some(Request::PlayDraft),
            Leave => return Some(Request::LeaveEditor),
        }
        None
    }

    fn glyph_of(&self, tool: Tool) -> u8 {
        match tool {
            Tool::Brush => self.brush,
            Tool::Eraser => self.draft.spec.floor(),
        }
    }

    fn type_tile(&mut self, key: char) -> Option<Request> {
        let Some(glyph) = self.glyph_for(key) else {
            let keys = self.palette().into_iter().filter_map(|entry| entry.key);
            let keys: Vec<char> = keys.take(SUGGESTED_KEYS).collect();
            let error = words::no_such_tile(&escaped(&key.to_string()), &keys);
            return Some(Request::Notify(Notice::error(error)));
        };
        self.brush = glyph;
        self.paint_at_cursor(glyph);
        self.warning_on(glyph)
    }

    /// A tile that the file's judge forbids may be painted, but not without a word.
    fn warning_on(&self, glyph: u8) -> Option<Request> {
        let format = self.saved.document.format;
        let is_a_mark = [self.draft.spec.start, self.draft.spec.exit].contains(&Some(glyph));
        if is_a_mark || format.is_judged_with(glyph) {
            return None;
        }
        let warning = words::judge_forbids(&format.judge(&self.draft), glyph.into());
        Some(Request::Notify(Notice::error(warning)))
    }

    fn next_brush(&mut self, way: Way) {
        let palette = self.palette();
        let now = palette
            .iter()
            .position(|entry| entry.tile.glyph == self.brush);
        let next = way.around(now.unwrap_or(0), palette.len());
        self.brush = palette[next].tile.glyph;
    }

    fn move_edge(&mut self, direction: Direction) {
        let (down, right) = direction.delta();
        let moved = |side: usize, by: isize| side.saturating_add_signed(by).clamp(1, MAX_SIDE);
        let size = self.draft.size();
        self.resize(Size::new(moved(size.rows, down), moved(size.cols, right)));
    }

    fn nudge(&mut self, nudged: &Parameter, way: Way) {
        let mut values = Vec::new();
        for &parameter in self.draft.spec.parameters {
            let mut value = self.number(parameter);
            if parameter == nudged {
                value = way.choose(value.saturating_sub(1), (value + 1).min(MAX_NUMBER));
            }
            values.push(value);
        }
        self.set_numbers(&values);
    }
}

fn tell_unless(has_happened: bool, why_not: Message) -> Option<Request> {
    (!has_happened).then(|| Request::Notify(Notice::info(why_not)))
}

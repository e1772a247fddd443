//! The editor's state, and the edits that can be made to its draft.

use super::preview::Preview;
use super::undo::{Edit, UndoStack};
use crate::app::camera::Camera;
use crate::app::footprint::share_of_each;
use crate::app::line::line;
use crate::app::map_window::{MapRoom, MapWindow};
use crate::grid::{Pos, Size};
use crate::map::Map;
use crate::puzzle::{Algorithm, Draft, Parameter, RunConfig};

/// Two maps of this size fit side by side at 80x24.
pub const NEW_MAP_SIZE: Size = Size::new(11, 17);

pub struct Editor {
    /// The map as it was opened or last saved.
    pub saved: Map,
    pub draft: Draft,
    /// Whether the draft differs from what is saved.
    pub is_dirty: bool,
    pub config: RunConfig,
    /// What the draft is compared with when it is played.
    pub rival: Option<&'static Algorithm>,
    pub cursor: Pos,
    /// The glyph of the tile that is painted.
    pub brush: u8,
    pub preview: Preview,
    pub(super) camera: Camera,
    pub(super) edits: UndoStack,
    stroke: Option<Stroke>,
}

/// A drag in progress.
struct Stroke {
    last: Pos,
    glyph: u8,
    edit: Edit,
}

impl Editor {
    pub fn new(mut map: Map, config: RunConfig) -> Self {
        // A header must have its numbers, so a map that came without them starts with some.
        let draft = &mut map.document.draft;
        for &parameter in draft.spec.parameters {
            let initial = (parameter.initial)(draft.size());
            let value = draft.number(parameter).unwrap_or(initial);
            draft.numbers.set(parameter, value);
        }
        let mut editor = Self {
            draft: draft.clone(),
            brush: draft.spec.palette[1],
            saved: map,
            is_dirty: false,
            config,
            rival: None,
            cursor: Pos::default(),
            preview: Preview::default(),
            camera: Camera::default(),
            edits: UndoStack::default(),
            stroke: None,
        };
        editor.draft_changed();
        editor
    }

    /// The cells on show. Each must be large enough to point at, so a big map does not open whole.
    pub fn window(&self, room: MapRoom) -> MapWindow {
        let mut camera = self.camera;
        if camera.is_fitted() {
            camera.close_in(camera.window(self.draft.size(), room));
        }
        camera.window(self.draft.size(), room)
    }

    pub fn number(&self, parameter: &'static Parameter) -> u64 {
        self.draft.number(parameter).unwrap_or(0)
    }

    /// Solves about `states` more of the preview.
    pub(in crate::app) fn work(&mut self, states: usize) {
        self.preview
            .work(&self.draft, self.preview_config(), states);
    }

    fn preview_config(&self) -> RunConfig {
        RunConfig {
            memory: share_of_each(1, &self.saved, self.config.memory),
            ..self.config
        }
    }

    /// Makes room for the run of a screen that is about to cover this one.
    pub(in crate::app) fn make_room(&mut self) {
        self.preview.invalidate(&self.draft, self.preview_config());
    }

    /// `values` are in the order of the puzzle's parameters.
    pub(in crate::app) fn set_numbers(&mut self, values: &[u64]) {
        let edit = Edit::beginning(&self.draft);
        self.draft = self.draft.clone().with_numbers(values);
        self.edits.push(edit, &self.draft);
        self.draft_changed();
    }

    pub(in crate::app) fn set_algorithm(&mut self, algorithm: &'static Algorithm) {
        self.config.algorithm = algorithm;
        self.rival.take_if(|rival| *rival == algorithm);
        self.preview.invalidate(&self.draft, self.preview_config());
    }

    pub(in crate::app) fn resize(&mut self, size: Size) {
        let edit = Edit::resizing(&mut self.draft, size);
        self.edits.push(edit, &self.draft);
        self.draft_changed();
    }

    /// Takes note that the draft is now on disk, as that map.
    pub(in crate::app) fn mark_saved(&mut self, map: Map) {
        self.saved = map;
        self.is_dirty = false;
        if self.draft != self.saved.document.draft {
            self.draft_changed();
        }
    }

    /// Tells whether there was anything to undo.
    pub(super) fn undo(&mut self) -> bool {
        let has_undone = self.edits.undo(&mut self.draft);
        if has_undone {
            self.draft_changed();
        }
        has_undone
    }

    /// Tells whether there was anything to redo.
    pub(super) fn redo(&mut self) -> bool {
        let has_redone = self.edits.redo(&mut self.draft);
        if has_redone {
            self.draft_changed();
        }
        has_redone
    }

    pub(super) fn paint_at_cursor(&mut self, glyph: u8) {
        self.begin_stroke(self.cursor, glyph);
        self.end_stroke();
    }

    pub(super) fn begin_stroke(&mut self, at: Pos, glyph: u8) {
        self.stroke = Some(Stroke {
            last: at,
            glyph,
            edit: Edit::beginning(&self.draft),
        });
        self.stroke_to(at);
    }

    pub(super) fn stroke_to(&mut self, to: Pos) {
        let Some(stroke) = &mut self.stroke else {
            return;
        };
        // A start that is dragged along must not flatten what it passes over.
        let is_start = self.draft.spec.start == Some(stroke.glyph);
        let from = if is_start { to } else { stroke.last };
        for pos in line(from, to) {
            stroke.edit.paint(&mut self.draft, pos, stroke.glyph);
        }
        stroke.last = to;
        self.cursor = to;
        self.draft_changed();
    }

    pub(super) fn end_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.edits.push(stroke.edit, &self.draft);
        }
    }

    fn draft_changed(&mut self) {
        // The goal goes with the format, which a save may have changed and an undo must not.
        self.draft.objective = self.saved.document.draft.objective;
        self.cursor = self.draft.size().clamp(self.cursor);
        self.is_dirty = self.draft != self.saved.document.draft;
        self.preview.invalidate(&self.draft, self.preview_config());
    }
}

//! The editor's screen: the map as painted, how its run ends, the palette and the numbers.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::{Editor, EditorAction, MapRoom, MapWindow, Way};
use crate::grid::{Direction, Size};
use crate::messages::{Message, ui as words};
use crate::scene::{Note, Tone};
use crate::ui::geometry::{Page, WIDE, centred, halves, inside, last_row, padded, size_of};
use crate::ui::targets::{ClickTarget, ClickTargets, MapPlacement};
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::{
    ButtonRow, FramedMap, Header, Legend, MapView, Palette, Samples, answer_badge, draft_cells,
    draw_clipped, panel, right_title, run_name,
};

pub struct EditorLayout {
    header: Rect,
    draft: Rect,
    result: Rect,
    palette: Rect,
    pub numbers: Rect,
}

impl EditorLayout {
    pub fn new(screen: Rect) -> Self {
        let Page { header, body, .. } = Page::new(screen);
        let palette_rows = 1 + u16::from(screen.width < WIDE && screen.height >= 16);
        let [boxes, palette, numbers] =
            Layout::vertical([Fill(1), Length(palette_rows), Length(1)]).areas(body);
        let [draft, result] = halves(boxes);
        Self {
            header,
            draft,
            result,
            palette,
            numbers,
        }
    }

    pub fn map_room(&self, editor: &Editor) -> MapRoom {
        MapRoom::fitting(editor.draft.size(), size_of(inside(self.draft)))
    }
}

pub struct EditorView<'a> {
    pub editor: &'a Editor,
    pub theme: Theme,
}

/// A number between two arrows.
struct Stepper {
    name: Message,
    value: u64,
    less: EditorAction,
    ask: EditorAction,
    more: EditorAction,
}

impl EditorView<'_> {
    fn draft_title(&self, window: MapWindow) -> Vec<Span<'static>> {
        let Self { editor, theme } = *self;
        let mut title = vec![
            theme.span(Ink::Strong, words::EDITOR),
            theme.after_dot(Ink::Faint, editor.saved.document.format.name),
        ];
        if let Some(tile) = (editor.draft.spec.tile)(editor.draft.glyph(editor.cursor)) {
            let place = words::tile_at(editor.cursor, &tile.name);
            title.push(theme.after_dot(Ink::Faint, place));
        }
        if window.region.size() != editor.draft.size() {
            title.push(theme.after_dot(Ink::Faint, words::ZOOMED_IN));
        }
        title
    }

    /// Draws a map in the middle of a panel. The mouse can paint on either of the editor's two.
    fn render_paintable(
        &self,
        view: MapView<'_>,
        panel: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets,
    ) -> Samples {
        let window = view.window;
        let map = FramedMap {
            view,
            map: self.editor.draft.size(),
            is_border_free: false,
        };
        let mut samples = Samples::default();
        map.render(panel, buf, &mut samples);
        let area = map.picture(panel);
        targets.add(area, ClickTarget::EditorMap(MapPlacement { area, window }));
        samples
    }

    fn render_result(
        &self,
        window: MapWindow,
        area: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets,
    ) {
        let Self { editor, theme } = *self;
        let info = editor.config.algorithm.info();
        let mut title = run_name(&info, theme);
        // The editor has no row for the whole caveat.
        if info.caveat.is_some() {
            title.push(theme.span(Ink::Calm, format!(" {}", theme.text(words::CAVEAT_LABEL))));
        }
        panel(theme, title, area)
            .title(right_title([self.answer()], area))
            .render(area, buf);
        if let Some(side) = editor.preview.last_step() {
            let mut cells = window.cell_grid();
            side.run.paint(side.at, side.selection, &mut cells);
            let samples =
                self.render_paintable(MapView::new(&cells, window, theme), area, buf, targets);
            let mut legend = Legend::new(theme);
            legend.add(side, &samples);
            legend.render(padded(last_row(area)), buf);
        } else if !editor.preview.missing.is_empty() {
            let parts: Vec<_> = editor
                .preview
                .missing
                .iter()
                .map(|part| part.name())
                .collect();
            let text = theme.span(Ink::Bad, words::map_lacks(&parts));
            let place = centred(inside(area), Size::new(1, text.width()));
            draw_clipped(&text.into(), place, buf, theme);
        }
    }

    fn answer(&self) -> Span<'static> {
        let Self { editor, theme } = *self;

        match editor.preview.answer() {
            Some(answer) => answer_badge(&answer, &editor.config.algorithm.info(), theme),
            None if editor.preview.is_busy() => theme.badge(Ink::Faint, words::ANSWER_TO_COME),
            None if editor.preview.missing.is_empty() => {
                theme.badge(Ink::Bad, words::ANSWER_TOO_LARGE)
            }
            None => theme.badge(Ink::Faint, words::NO_ANSWER),
        }
    }

    /// The size, and then the puzzle's own numbers.
    fn steppers(&self) -> Vec<Stepper> {
        let size = self.editor.draft.size();
        let side = |name, length: usize, less, more| Stepper {
            name,
            value: length as u64,
            less: EditorAction::MoveEdge(less),
            ask: EditorAction::AskSize,
            more: EditorAction::MoveEdge(more),
        };
        let mut steppers = vec![
            side(words::ROWS, size.rows, Direction::Up, Direction::Down),
            side(words::COLUMNS, size.cols, Direction::Left, Direction::Right),
        ];
        for &parameter in self.editor.draft.spec.parameters {
            steppers.push(Stepper {
                name: Message::verbatim(parameter.name),
                value: self.editor.number(parameter),
                less: EditorAction::Nudge(parameter, Way::Backward),
                ask: EditorAction::AskNumbers,
                more: EditorAction::Nudge(parameter, Way::Forward),
            });
        }
        steppers
    }

    fn numbers(&self) -> ButtonRow {
        let mut row = ButtonRow::new(self.theme);
        for stepper in self.steppers() {
            row.text(Ink::Faint, stepper.name);
            row.button(Ink::Accent, " ◀ ", stepper.less);
            row.button(Ink::Strong, stepper.value.to_string(), stepper.ask);
            row.button(Ink::Accent, " ▶  ", stepper.more);
        }
        row
    }
}

impl StatefulWidget for &EditorView<'_> {
    type State = ClickTargets;

    fn render(self, screen: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let EditorView { editor, theme } = *self;
        let layout = EditorLayout::new(screen);
        let unsaved = editor.is_dirty.then_some(words::UNSAVED);
        let header = Header {
            name: editor.saved.origin.name(),
            question: editor
                .preview
                .brief
                .clone()
                .map_or(editor.draft.spec.title.clone(), |brief| brief.question),
            judge: Note::new(
                Tone::Faint,
                editor.saved.document.format.judge(&editor.draft),
            ),
            size: editor.draft.size(),
            details: unsaved.as_slice(),
            back: EditorAction::Leave.into(),
            theme,
        };
        header.render(layout.header, buf, targets);

        let window = editor.window(layout.map_room(editor));
        panel(theme, self.draft_title(window), layout.draft).render(layout.draft, buf);
        let cells = draft_cells(&editor.draft, window);
        let draft = MapView {
            cursor: Some(editor.cursor),
            ..MapView::new(&cells, window, theme)
        };
        self.render_paintable(draft, layout.draft, buf, targets);
        self.render_result(window, layout.result, buf, targets);

        let palette = Palette {
            entries: &editor.palette(),
            brush: editor.brush,
            theme,
        };
        palette.render(padded(layout.palette), buf, targets);
        self.numbers().render(padded(layout.numbers), buf, targets);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::testing::{PLAIN, draw_clickable, viewer};

    #[test]
    fn each_of_the_puzzles_numbers_stands_between_two_buttons() {
        let viewer = viewer("lopsided", 0);
        let editor = &Editor::new(viewer.map, viewer.config);
        let theme = PLAIN;
        let drawn = draw_clickable(&EditorView { editor, theme }, 80, 24);
        let numbers = " rows ◀ 5 ▶  columns ◀ 9 ▶  left ◀ 1 ▶  right ◀ 4 ▶";
        assert_eq!(drawn.rows()[22], numbers);
        let more = EditorAction::Nudge(editor.draft.spec.parameters[1], Way::Forward);
        assert_eq!(drawn.button_at(50, 22), Some(more.into()));
    }
}

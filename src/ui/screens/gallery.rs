//! The gallery's screen: the puzzles, their maps, and a preview of the chosen one.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Tabs, Widget};

use crate::app::{Gallery, GalleryAction, GalleryEntry, MapWindow, Viewer, Zoom};
use crate::gallery::BuiltinMap;
use crate::messages::{Message, lesson, ui as words};
use crate::puzzle::PUZZLES;
use crate::text::pad;
use crate::ui::geometry::{Page, WIDE, halves, inside, last_row, padded, saturate, size_of};
use crate::ui::targets::ClickTargets;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::{ChoiceList, ChoiceRow, Legend, RunPanel, draw_clipped, panel};

const NAME_WIDTH: usize = 14;

pub struct GalleryLayout {
    header: Rect,
    tabs: Rect,
    list: Rect,
    preview: Rect,
    question: Rect,
    pub about: Rect,
}

impl GalleryLayout {
    pub fn new(screen: Rect) -> Self {
        let Page { header, body, .. } = Page::new(screen);
        let [tabs, boxes, question, about] =
            Layout::vertical([Length(1), Fill(1), Length(1), Length(1)]).areas(body);
        let list_width = if screen.width >= WIDE { 36 } else { 22 };
        let [list, preview] = Layout::horizontal([Length(list_width), Fill(1)]).areas(boxes);
        Self {
            header,
            tabs,
            list,
            preview,
            question,
            about,
        }
    }
}

pub struct GalleryView<'a> {
    pub gallery: &'a Gallery,
    pub theme: Theme,
}

impl GalleryView<'_> {
    fn render_line(&self, line: impl Into<Line<'static>>, area: Rect, buf: &mut Buffer) {
        draw_clipped(&line.into(), area, buf, self.theme);
    }

    fn render_tabs(&self, tabs: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let theme = self.theme;
        let chosen = self.gallery.entry().map.spec;
        let titles = PUZZLES.map(|spec| theme.badge(Ink::Text, spec.name));
        let widths = titles.iter().map(|title| saturate(title.width()));
        let mut x = tabs.x;
        for (spec, width) in PUZZLES.into_iter().zip(widths) {
            if spec != chosen {
                let tab = Rect { x, width, ..tabs }.intersection(tabs);
                targets.add_button(tab, GalleryAction::Pick(GalleryEntry::first_of(spec)));
            }
            // Each tab is followed by a divider of one column.
            x += width + 1;
        }
        Tabs::new(titles)
            .select(PUZZLES.iter().position(|&spec| spec == chosen))
            .highlight_style(theme.style(Ink::Selected))
            .padding("", "")
            .divider(" ")
            .render(tabs, buf);
    }

    fn render_list(&self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let theme = self.theme;
        panel(theme, [theme.span(Ink::Strong, words::MAPS)], area).render(area, buf);
        targets.add_wheel(inside(area), GalleryAction::Select);

        let list_area = padded(inside(area));
        let mut rows = Vec::new();
        let mut selected = None;
        let entries = GalleryEntry::all();
        for (index, &entry) in entries.iter().enumerate() {
            for heading in headings_above(entry, entries[..index].last()) {
                let line = theme.span(Ink::Accent, heading).into();
                rows.push(ChoiceRow { line, action: None });
            }
            if index == self.gallery.selected {
                selected = Some(rows.len());
            }
            rows.push(self.row(index, entry, list_area.width));
        }
        let list = ChoiceList {
            rows: &rows,
            selected,
            panel: area,
            theme,
        };
        list.render(list_area, buf, targets);
    }

    /// A map's name is followed by the mistake that it shows, if that fits whole.
    fn row(&self, index: usize, entry: GalleryEntry, width: u16) -> ChoiceRow {
        let builtin = entry.map;
        let (ink, name) = if entry.is_lesson {
            (Ink::Active, self.theme.text(lesson::IN_THE_GALLERY))
        } else {
            (Ink::Text, builtin.name.to_owned())
        };
        let name = pad(name, NAME_WIDTH);
        let mut line = Line::from(if index == self.gallery.selected {
            self.theme.span(Ink::Selected, format!("▸ {name}"))
        } else {
            self.theme.span(ink, format!("  {name}"))
        });
        if let Some(rival) = builtin.rival {
            let rival = self.theme.span(Ink::Faint, format!(" {rival}"));
            if line.width() + rival.width() <= usize::from(width) {
                line.push_span(rival);
            }
        }
        let action = Some(GalleryAction::Pick(index).into());
        ChoiceRow { line, action }
    }

    fn render_preview(
        &self,
        viewer: &Viewer,
        area: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets,
    ) {
        let theme = self.theme;
        let sides = viewer.sides();
        let boxes = if viewer.is_comparing() {
            halves(area).to_vec()
        } else {
            vec![area]
        };
        let zoom = Zoom::fitting(viewer.size(), size_of(inside(boxes[0])));
        let mut legend = Legend::new(theme);
        for (side, area) in sides.into_iter().zip(boxes) {
            let panel = RunPanel {
                viewer,
                side,
                window: MapWindow::whole(viewer.size(), zoom),
                named: &[],
                is_border_free: false,
                theme,
            };
            // The preview is one large button, so the map's own targets are dropped.
            legend.add(side, &panel.draw(area, buf, &mut ClickTargets::default()));
        }
        legend.render(padded(last_row(area)), buf);
        targets.add_button(area, GalleryAction::Watch);
        targets.add_wheel(area, GalleryAction::Select);
    }
}

/// A puzzle's maps stand under its name. Those that show mistakes have a heading of their own, and
/// so have those that show strategies.
fn headings_above(entry: GalleryEntry, previous: Option<&GalleryEntry>) -> Vec<Message> {
    let builtin = entry.map;
    let puzzle = builtin.spec.name;
    let Some(previous) = previous.map(|entry| entry.map) else {
        return vec![Message::verbatim(puzzle)];
    };
    let shows_a_mistake = |map: &BuiltinMap| Some(map.rival_algorithm()?.flaw.is_some());
    match shows_a_mistake(builtin) {
        _ if previous.spec != builtin.spec => vec![Message::default(), Message::verbatim(puzzle)],
        same if same == shows_a_mistake(previous) => Vec::new(),
        Some(true) => vec![words::gone_wrong(puzzle)],
        Some(false) | None => vec![words::strategies(puzzle)],
    }
}

impl StatefulWidget for &GalleryView<'_> {
    type State = ClickTargets;

    fn render(self, screen: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let theme = self.theme;
        let layout = GalleryLayout::new(screen);
        let header: Vec<Span<'_>> = vec![
            theme.span(Ink::Accent, words::PROGRAM),
            theme.span(Ink::Faint, format!("  {}", theme.text(words::TAGLINE))),
        ];
        self.render_line(header, padded(layout.header), buf);
        self.render_tabs(padded(layout.tabs), buf, targets);
        self.render_list(layout.list, buf, targets);
        if let Some(preview) = &self.gallery.preview {
            self.render_preview(preview, layout.preview, buf, targets);
            let question = words::judge_asks(&preview.map.judge(), &preview.brief().question);
            self.render_line(
                theme.span(Ink::Faint, question),
                padded(layout.question),
                buf,
            );
        }
        let GalleryEntry { map, is_lesson } = self.gallery.entry();
        let about = if is_lesson {
            lesson::about(&map.spec.title)
        } else {
            map.about.clone()
        };
        self.render_line(theme.span(Ink::Strong, about), padded(layout.about), buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::testing::{PLAIN, draw_clickable};

    #[test]
    fn another_puzzles_tab_leads_to_its_first_map_and_the_preview_opens() {
        let gallery = &Gallery::default();
        let theme = PLAIN;
        let drawn = draw_clickable(&GalleryView { gallery, theme }, 80, 24);
        let second_tab = drawn.rows()[1].find(PUZZLES[1].name).unwrap();
        let pick = GalleryAction::Pick(GalleryEntry::first_of(PUZZLES[1]));
        assert_eq!(drawn.button_at(saturate(second_tab), 1), Some(pick.into()));
        assert_eq!(drawn.button_at(2, 1), None);
        assert_eq!(drawn.button_at(50, 10), Some(GalleryAction::Watch.into()));
    }
}

//! A run's layers, as small maps.

use ratatui::text::{Line, Span};

use super::run_labels::tinted;
use super::thumbnails::Thumbnails;
use super::tiling::TileShape;
use crate::app::{Action, RunView, ViewerAction};
use crate::messages::{Message, ui as words};
use crate::scene::{CellGrid, Layer, LayerId, LayerList, LayerStatus, Layers};
use crate::ui::theme::{Ink, Theme};

pub struct LayerThumbnails<'a> {
    side: RunView<'a>,
    layers: &'a dyn Layers,
    list: Box<dyn LayerList + 'a>,
    theme: Theme,
}

impl<'a> LayerThumbnails<'a> {
    pub fn of(side: RunView<'a>, theme: Theme) -> Option<Self> {
        let layers = side.run.layers()?;
        Some(Self {
            side,
            layers,
            list: layers.list(side.at),
            theme,
        })
    }

    fn is_chosen(&self, layer: &Layer) -> bool {
        self.side.selection.layer == Some(layer.id)
    }
}

impl Thumbnails for LayerThumbnails<'_> {
    fn title(&self) -> Message {
        self.layers.title()
    }

    fn shape(&self) -> TileShape {
        TileShape::of_layers(self.side.run.size(), self.layers)
    }

    fn count(&self) -> usize {
        self.list.count()
    }

    fn current(&self) -> usize {
        let index_of = |layer: Option<LayerId>| self.list.index_of(layer?);
        let chosen = index_of(self.side.selection.layer);
        chosen
            .or_else(|| index_of(self.layers.most_telling(self.side.at)))
            .unwrap_or(0)
    }

    fn captions(&self, index: usize) -> Vec<Line<'static>> {
        let theme = self.theme;
        let layer = &self.list.get(index);
        let mut name = tinted(self.layers.name(layer.id), theme);
        if self.is_chosen(layer) {
            name.style = theme.style(Ink::Selected);
        }
        let statuses = match layer.status {
            None => vec![],
            Some(LayerStatus::NotYet) => vec![(Ink::Faint, words::NOT_YET)],
            Some(LayerStatus::Idle) => vec![(Ink::Faint, words::NONE_WAITING)],
            Some(LayerStatus::Waiting(states)) => {
                vec![
                    (Ink::Active, words::waiting(states)),
                    (Ink::Active, Message::verbatim(states)),
                ]
            }
        };
        let with_status = |(ink, status): (Ink, Message)| {
            Line::from(vec![
                name.clone(),
                theme.span(ink, format!(" {}", theme.text(status))),
            ])
        };
        let mut captions: Vec<_> = statuses.into_iter().map(with_status).collect();
        captions.push(name.into());
        captions
    }

    fn paint(&self, index: usize, cells: &mut CellGrid) {
        self.layers
            .paint_thumbnail(self.side.at, self.list.get(index).id, cells);
    }

    fn on_click(&self, index: usize) -> Option<Action> {
        // The layer is chosen among the first run's, and the rival follows.
        (!self.side.is_rival).then(|| ViewerAction::ToggleLayer(self.list.get(index).id).into())
    }

    fn arrow(&self, index: usize) -> Option<Span<'static>> {
        let (from, item) = self.list.get(index).entrance?;
        let arrow = self
            .theme
            .span(Ink::Hue(item.hue), format!("─{}─▶", item.letter));
        (from == self.list.get(index - 1).id).then_some(arrow)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::testing::{Drawn, PLAIN, draw, viewer};
    use crate::ui::widgets::ThumbnailGrid;

    fn pane(side: RunView<'_>, width: u16) -> Drawn {
        let grid = ThumbnailGrid {
            thumbnails: LayerThumbnails::of(side, PLAIN).unwrap(),
            theme: PLAIN,
        };
        let mut drawn = draw("", width, 8);
        grid.draw(drawn.buffer.area, &mut drawn.buffer, &mut drawn.targets);
        drawn
    }

    #[test]
    fn it_shows_the_page_of_the_chosen_layer_and_each_map_is_a_button() {
        let viewer = viewer("six-keys", 14);
        let mut side = viewer.first_side();
        let layers = side.run.layers().unwrap().list(side.at);
        side.selection.layer = Some(layers.get(3).id);
        let drawn = pane(side, 38);
        assert_eq!(drawn.rows()[0], "╭ Key sets · 3-4 of 13 ──────────────╮");
        let toggle = |index: usize| Some(ViewerAction::ToggleLayer(layers.get(index).id).into());
        assert_eq!(drawn.button_at(2, 3), toggle(2));
        assert_eq!(drawn.button_at(25, 3), toggle(3));
    }

    #[test]
    fn a_copy_says_how_it_stands_and_lacks_the_keys_and_doors_that_it_has_no_use_for() {
        let viewer = viewer("detour", 32);
        let rows = pane(viewer.first_side(), 80).rows();
        let words: Vec<&str> = rows[1]
            .split("  ")
            .map(str::trim)
            .filter(|words| words.len() > 4)
            .collect();
        assert_eq!(
            words,
            ["no keys none waiting", "key a 5 waiting", "keys ab not yet"]
        );
        let pictures = rows[2..].concat();
        assert!(pictures.contains("─a─▶") && pictures.contains("─b─▶"));
        assert_eq!(
            ['A', 'B'].map(|door| pictures.matches(door).count()),
            [1, 2]
        );
    }
}

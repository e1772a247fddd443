//! The layers of a search, and which of them the main map is about.

use super::brush::Brush;
use super::layer_list::TagLayerList;
use super::painter::{LayerKind, Painter};
use super::run::SearchRun;
use super::sketch::Sketch;
use crate::history::Snapshot;
use crate::messages::{Message, search as words};
use crate::scene::{
    CellGrid, Hue, Layer, LayerId, LayerList, Layers, Mark, Moment, Role, TintedText,
};

/// What `--layer` calls the picture of how often each cell is entered.
const ENTRIES_FLAG: &str = "entries";

/// What a picture is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Each cell has the colour of the newest wave to have reached it.
    AllWaves,
    /// One wave of a crowd, over a quiet picture of the rest.
    Followed(LayerId),
    /// One wave, and nothing of the others.
    Chosen(LayerId),
    /// The answer's route, over a quiet picture of all waves.
    Route,
    Heat(LayerId),
    /// How often each cell has been entered.
    Entries,
}

impl Subject {
    /// The tag of the only states that are shown.
    pub fn layer(self) -> Option<LayerId> {
        match self {
            Self::Followed(tag) | Self::Chosen(tag) => Some(tag),
            Self::AllWaves | Self::Route | Self::Heat(_) | Self::Entries => None,
        }
    }
}

impl<P: Painter> SearchRun<P> {
    pub(super) fn subject(&self, snapshot: &Snapshot<'_>, chosen: Option<LayerId>) -> Subject {
        match (chosen, self.heat_maps()) {
            (Some(layer), Some(count)) if layer < count => Subject::Heat(layer),
            (Some(_), Some(_)) => Subject::Entries,
            (Some(layer), None) => Subject::Chosen(layer),
            _ if snapshot.goal().is_some() && self.has_several_waves() => Subject::Route,
            _ => self
                .followed(snapshot)
                .map_or(Subject::AllWaves, Subject::Followed),
        }
    }

    pub(super) fn has_several_waves(&self) -> bool {
        self.tag_layers
            .as_ref()
            .is_some_and(|layers| layers.all().len() > 1)
    }

    /// How many there are, if the puzzle's layers are of that kind.
    pub(super) fn heat_maps(&self) -> Option<u32> {
        match self.puzzle.layering()?.kind {
            LayerKind::Heat(count) => Some(count),
            LayerKind::ByTag => None,
        }
    }

    fn followed(&self, snapshot: &Snapshot<'_>) -> Option<LayerId> {
        let entries = self.history().entries();
        let trail = self.trail.as_ref().filter(|_| !self.hides_future)?;
        let arrival = trail.arrival_before(snapshot.end())?;
        trail.is_complete(entries).then(|| entries.tag(arrival))
    }
}

impl<P: Painter> Layers for SearchRun<P> {
    fn title(&self) -> Message {
        let layering = self.puzzle.layering();
        layering.map(|layering| layering.title).unwrap_or_default()
    }

    fn name_of_default(&self, at: Moment) -> TintedText {
        let plain = |text| TintedText {
            hue: Hue::Plain,
            text,
        };
        match self.subject(&self.snapshot(at), None) {
            Subject::Route => plain(words::THE_ROUTE),
            Subject::Followed(layer) => {
                let TintedText { hue, text } = self.name(layer);
                let text = match self.history().goal() {
                    Some(_) => words::wave_of_the_route(&text),
                    None => words::wave_to_the_last_state(&text),
                };
                TintedText { hue, text }
            }
            _ => {
                let layering = self.puzzle.layering();
                plain(
                    layering
                        .map(|layering| layering.name_of_all)
                        .unwrap_or_default(),
                )
            }
        }
    }

    fn name(&self, layer: LayerId) -> TintedText {
        TintedText {
            hue: self
                .tag_layers
                .as_ref()
                .map_or(Hue::Plain, |layers| layers.hue(layer)),
            text: if self.heat_maps() == Some(layer) {
                words::TIMES_ENTERED
            } else {
                self.puzzle.layer_name(layer)
            },
        }
    }

    fn flag_value(&self, layer: LayerId) -> String {
        if self.heat_maps() == Some(layer) {
            ENTRIES_FLAG.to_owned()
        } else {
            self.puzzle.layer_flag(layer)
        }
    }

    fn find(&self, flag_value: &str) -> Option<LayerId> {
        let entries = self.heat_maps().filter(|_| flag_value == ENTRIES_FLAG);
        entries.or_else(|| self.puzzle.find_layer(flag_value))
    }

    fn list(&self, at: Moment) -> Box<dyn LayerList + '_> {
        let Some(layers) = &self.tag_layers else {
            let heat_map = |id| Layer {
                id,
                status: None,
                entrance: None,
            };
            return Box::new(Vec::from_iter((0..self.count() as LayerId).map(heat_map)));
        };
        let snapshot = &self.snapshot(at);
        let mut list = TagLayerList::new(layers, snapshot, self.followed(snapshot));
        if self.hides_future {
            list.hide_future();
        }
        Box::new(list)
    }

    fn most_telling(&self, at: Moment) -> Option<LayerId> {
        let snapshot = &self.snapshot(at);
        let newest = self
            .tag_layers
            .as_ref()?
            .opened_by(0..snapshot.end())
            .last()?;
        Some(self.followed(snapshot).unwrap_or(newest.tag))
    }

    fn count(&self) -> usize {
        match &self.tag_layers {
            Some(layers) => layers.all().len(),
            None => self.heat_maps().map_or(0, |count| count as usize + 1),
        }
    }

    fn has(&self, layer: LayerId) -> bool {
        match &self.tag_layers {
            Some(layers) => layers.get(layer).is_some(),
            None => (layer as usize) < self.count(),
        }
    }

    fn finest_block(&self) -> usize {
        match self.tag_layers {
            Some(_) => Sketch::block_for(self.history().entries().size()),
            None => 1,
        }
    }

    fn paint_thumbnail(&self, at: Moment, layer: LayerId, cell_grid: &mut CellGrid) {
        let snapshot = &self.snapshot(at);
        let mut brush = Brush {
            cell_grid,
            snapshot,
        };
        brush.walls(self.puzzle.drawn_walls(), &self.wall_density);
        let Some(layers) = &self.tag_layers else {
            self.paint_waves(self.subject(snapshot, Some(layer)), &mut brush);
            return self.landmarks.paint(&self.puzzle, |_| true, cell_grid);
        };
        let sketch = layers.sketch(self.history().entries(), layer);
        let firsts = brush.first_entries(|region| sketch.earliest(region));
        brush.reached(&firsts, |_| Role::reached(layers.hue(layer)), Role::Wall);
        if snapshot.shows_frontier() {
            self.paint_frontier(Some(layer), &firsts, &mut brush);
        }
        // In blocks of cells, two shades of the wave keep the shape of the walls.
        if cell_grid.block() > 1 {
            cell_grid.for_each(|_, view| {
                if let (Role::Reached { age, .. }, 0) = (&mut view.role, view.thin) {
                    *age = 1;
                }
            });
        }
        let matters = |&mark: &Mark| !self.puzzle.is_spent(mark, layer);
        self.landmarks.paint(&self.puzzle, matters, cell_grid);
    }
}

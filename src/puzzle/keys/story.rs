//! How a search of a maze is pictured.

use super::bfs::Held;
use super::key_set::key_letter;
use super::layers::LayerLog;
use super::log::FirstsLog;
use super::{Goal, KeySet, Mark, Maze, Rule, State};
use crate::grid::{BitGrid, Order, Pos};
use crate::messages::Message;
use crate::puzzle::RunConfig;
use crate::scene::{CellView, Hue, Label, Layer, LegendEntry, Milestone, Role, Selection};
use crate::search::Search;
use crate::timeline::{History, Painter, Record, StateId, Story, Window};

/// Zoomed out, a maze with more landmarks than this shows a sample of each sort.
const MOST_LANDMARKS: usize = 4096;

pub struct KeysStory {
    pub(super) maze: Maze,
    pub(super) rule: Rule,
    pub(super) config: RunConfig,
    landmarks: Vec<(Pos, Mark)>,
    pub(super) layers: LayerLog,
    pub(super) firsts: FirstsLog,
}

impl KeysStory {
    pub fn new(maze: Maze, config: RunConfig) -> Self {
        Self {
            rule: Rule::of(config.algorithm),
            config,
            landmarks: landmarks(&maze),
            layers: LayerLog::new(maze.size()),
            firsts: FirstsLog::default(),
            maze,
        }
    }

    fn paint_marks(&self, painter: &mut Painter<'_>) {
        if painter.cell_grid.block() == 1 {
            painter
                .cell_grid
                .for_each(|region, view| view.mark = self.maze.mark(region.from).map(Mark::look));
        } else {
            self.landmarks
                .iter()
                .for_each(|&(pos, mark)| painter.mark(pos, mark.look()));
        }
        painter.mark(self.maze.start, Mark::Start.look());
    }

    /// Whether `step` is the lone state from which `restart-on-key` starts afresh.
    pub(super) fn restarts_at(&self, history: &History, step: u64) -> bool {
        self.rule == Rule::RestartOnKey
            && step > 0
            && !self.layers.opened_by(history.level(step)).is_empty()
    }
}

pub fn keys_of(history: &History, state: StateId) -> KeySet {
    KeySet(history.tag(state))
}

/// Doors first and exits last, so that where several share a spot the most telling shows.
fn landmarks(maze: &Maze) -> Vec<(Pos, Mark)> {
    let stride = maze.landmarks.count().div_ceil(MOST_LANDMARKS).max(1);
    let mut sorts: [(usize, Vec<(Pos, Mark)>); 3] = Default::default();
    for (pos, mark) in maze
        .landmarks
        .positions()
        .filter_map(|pos| Some((pos, maze.mark(pos)?)))
    {
        let (seen, kept) = &mut sorts[match mark {
            Mark::Door(_) => 0,
            Mark::Key(_) => 1,
            Mark::Exit | Mark::Start => 2,
        }];
        if *seen < MOST_LANDMARKS / 16 || *seen % stride == 0 {
            kept.push((pos, mark));
        }
        *seen += 1;
    }
    sorts.into_iter().flat_map(|(_, kept)| kept).collect()
}

impl Story for KeysStory {
    type State = State;
    const NOUN: &'static str = "state";
    const LAYERS: &'static str = "Key sets";
    const ALL_LAYERS: &'static str = "all key sets";

    fn order(&self) -> Order {
        self.config.order
    }

    fn walls(&self) -> &BitGrid {
        &self.maze.walls
    }

    fn search(&self) -> Search<State> {
        self.maze.search(self.rule, self.config.order)
    }

    fn survey(&self) -> Search<State> {
        self.maze.bare().bfs()
    }

    fn note(&mut self, state: StateId, step: u64, pos: Pos, held: Held, _first_visit: bool) {
        self.layers.note(state, pos, held);
        if state == 0 || self.maze.landmarks.get(pos) {
            self.firsts.note(&self.maze, state, step, pos, held.keys);
        }
    }

    fn bytes(&self) -> usize {
        self.layers.bytes()
    }

    fn milestones(&self) -> &[Milestone] {
        &self.firsts.milestones
    }

    fn pops(&self, history: &History, step: u64) -> u32 {
        let level = history.level(step);
        let restarter = self
            .restarts_at(history, step + 1)
            .then(|| history.parent(level.end))
            .flatten();
        restarter.map_or(level.end, |last| last + 1) - level.start
    }

    fn paint(&self, record: &Record, selection: Selection, painter: &mut Painter<'_>) {
        let (history, end) = (&record.history, painter.window.end());
        let detail = selection.layer.and_then(|layer| self.layers.detail(layer));
        let keys = selection.layer.map(|layer| self.layers.keys(layer));
        let shown = |state| keys.is_none_or(|keys| keys == keys_of(history, state));
        painter.reached(
            |region| detail.unwrap_or(history.first_visits()).within(region),
            |_| Role::Reached(Role::OLDEST),
        );
        if !painter.finished {
            painter.wake(shown);
            painter.frontier(shown, |_| Role::Frontier);
        }
        let latest = |pos| match detail {
            Some(detail) => detail.at(pos).filter(|&state| state < end),
            None => history.visits(pos, end).next(),
        };
        painter.labels(latest, |state| self.label(history, state));
        self.paint_marks(painter);
    }

    fn paint_thumbnail(&self, record: &Record, layer: u32, painter: &mut Painter<'_>) {
        let keys = self.layers.keys(layer);
        painter.reached(
            |region| self.layers.earliest_in_sketch(layer, region),
            |_| Role::Reached(3),
        );
        painter.frontier(
            |state| keys_of(&record.history, state) == keys,
            |_| Role::Frontier,
        );
    }

    fn prepare(&mut self, history: &History, layer: Option<u32>) {
        self.layers.prepare(history, layer);
    }

    fn legend(&self, _record: &Record, _lens: Selection, finished: bool) -> Vec<LegendEntry> {
        let mut legend = match (finished, self.firsts.goal) {
            (false, _) => vec![
                LegendEntry::roles(&[Role::Frontier], Message::verbatim("frontier")),
                LegendEntry::roles(
                    &[Role::Reached(0), Role::Reached(Role::OLDEST)],
                    Message::verbatim("reached"),
                ),
            ],
            (true, None) => vec![LegendEntry::roles(
                &[Role::Reached(Role::OLDEST)],
                Message::verbatim("reached"),
            )],
            (true, Some(_)) => vec![
                LegendEntry::roles(&[Role::Route], Message::verbatim("route")),
                LegendEntry::roles(&[Role::Retraced], Message::verbatim("both ways")),
                LegendEntry::roles(&[Role::Reached(Role::OLDEST)], Message::verbatim("reached")),
            ],
        };
        legend.push(LegendEntry::roles(&[Role::Wall], Message::verbatim("wall")));
        legend.push(LegendEntry::view(
            CellView::marked(Mark::Start.look()),
            Message::verbatim("start"),
        ));
        legend.extend((self.maze.goal != Goal::EveryKey).then(|| {
            LegendEntry::view(
                CellView::marked(Mark::Exit.look()),
                Message::verbatim("exit"),
            )
        }));
        legend.extend(self.maze.keys.keys().next().map(|key| {
            LegendEntry::view(
                CellView::marked(Mark::Key(key).look()),
                Message::verbatim("key"),
            )
        }));
        legend.extend(self.maze.doors.keys().next().map(|key| {
            LegendEntry::view(
                CellView::marked(Mark::Door(key).look()),
                Message::verbatim("door"),
            )
        }));
        legend.push(LegendEntry::numbers(Message::verbatim("numbers: moves")));
        legend
    }

    fn label(&self, history: &History, state: StateId) -> Label {
        Label::Number(Label::digits(history.step_of(state)))
    }

    fn goal(&self) -> Option<StateId> {
        self.firsts.goal
    }

    fn turning_point(&self, history: &History, state: StateId, parent: StateId) -> Option<Hue> {
        KeySet(history.tag(state) & !history.tag(parent))
            .keys()
            .next()
            .map(Hue::Series)
    }

    fn layers(&self, history: &History, window: &Window) -> Vec<Layer> {
        self.layers.list(history, window)
    }

    fn layer_name(&self, layer: u32) -> Vec<(Hue, String)> {
        match self.layers.keys(layer) {
            KeySet(0) => vec![(Hue::Plain, "no keys".to_owned())],
            keys => keys
                .keys()
                .map(|key| (Hue::Series(key), key_letter(key).to_string()))
                .collect(),
        }
    }

    fn in_layer(&self, history: &History, state: StateId, layer: u32) -> bool {
        keys_of(history, state) == self.layers.keys(layer)
    }

    fn identity(&self, history: &History, state: StateId) -> [u64; 2] {
        [history.tag(state).into(), 0]
    }
}

//! How a search of a maze is pictured and told.

use super::bfs::Held;
use super::key_set::{door_letter, key_letter};
use super::layers::LayerLog;
use super::log::FirstsLog;
use super::{Goal, KeySet, Maze, Rule, State};
use crate::grid::{BitGrid, Order, Pos};
use crate::puzzle::Method;
use crate::scene::{Algorithm, Event, Hue, Label, Layer, Layering, LegendEntry, Lens, Mark, Role, Spot};
use crate::search::Search;
use crate::text::count;
use crate::timeline::{Act, History, Move, Painter, Record, StateId, Story, Verdict, Window};

/// Zoomed out, a maze with more landmarks than this shows a sample of each sort.
const MOST_LANDMARKS: usize = 4096;

pub struct KeysStory {
    maze: Maze,
    rule: Rule,
    order: Order,
    landmarks: Vec<(Pos, Mark)>,
    layers: LayerLog,
    firsts: FirstsLog,
}

impl KeysStory {
    pub fn new(maze: Maze, method: Method) -> Self {
        Self {
            rule: Rule::of(method.algorithm),
            order: method.order,
            landmarks: landmarks(&maze),
            layers: LayerLog::new(maze.size()),
            firsts: FirstsLog::default(),
            maze,
        }
    }

    /// How many bits to print: the judge's six, or more if the map has later letters.
    fn mask_width(&self) -> usize {
        (32 - (self.maze.keys.bits() | self.maze.doors.bits()).leading_zeros() as usize).max(6)
    }

    fn paint_marks(&self, painter: &mut Painter<'_>) {
        if painter.canvas.block() == 1 {
            painter.canvas.for_each(|region, spot| spot.mark = self.maze.mark(region.from));
        } else {
            self.landmarks.iter().for_each(|&(pos, mark)| painter.mark(pos, mark));
        }
        painter.mark(self.maze.start, Mark::Start);
    }

    /// The mask that a door is tested against in this move.
    fn keys_at_door(&self, history: &History, attempt: Move) -> KeySet {
        self.rule.at_door(keys_of(history, attempt.from), self.firsts.keys_taken(attempt.tried_at))
    }

    /// The earlier visit that this algorithm takes for the same state.
    fn blocker(&self, history: &History, attempt: Move) -> Option<StateId> {
        let keys = match (keys_of(history, attempt.from), self.maze.mark(attempt.to)) {
            (keys, Some(Mark::Key(key))) => keys.with(key),
            (keys, _) => keys,
        };
        history
            .visits(attempt.to, attempt.tried_at)
            .find(|&visit| self.rule.table(keys_of(history, visit)) == self.rule.table(keys))
    }

    /// Whether `step` is the lone state from which `restart-on-key` starts afresh.
    fn restarts_at(&self, history: &History, step: u64) -> bool {
        self.rule == Rule::RestartOnKey && step > 0 && !self.layers.opened_by(history.level(step)).is_empty()
    }
}

fn keys_of(history: &History, state: StateId) -> KeySet {
    KeySet(history.tag(state))
}

/// Doors first and exits last, so that where several share a spot the most telling shows.
fn landmarks(maze: &Maze) -> Vec<(Pos, Mark)> {
    let stride = maze.landmarks.count().div_ceil(MOST_LANDMARKS).max(1);
    let mut sorts: [(usize, Vec<(Pos, Mark)>); 3] = Default::default();
    for (pos, mark) in maze.landmarks.positions().filter_map(|pos| Some((pos, maze.mark(pos)?))) {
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
    const LAYERING: Layering = Layering { title: "Key sets", all: "all key sets" };

    fn algorithm(&self) -> &'static Algorithm {
        self.rule.algorithm()
    }

    fn order(&self) -> Order {
        self.order
    }

    fn walls(&self) -> &BitGrid {
        &self.maze.walls
    }

    fn search(&self) -> Search<State> {
        self.maze.search(self.rule, self.order)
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

    fn events(&self) -> &[Event] {
        &self.firsts.events
    }

    fn pops(&self, history: &History, step: u64) -> u32 {
        let level = history.level(step);
        let restarter = self.restarts_at(history, step + 1).then(|| history.parent(level.end)).flatten();
        restarter.map_or(level.end, |last| last + 1) - level.start
    }

    fn paint(&self, record: &Record, lens: Lens, painter: &mut Painter<'_>) {
        let (history, end) = (&record.history, painter.window.end());
        let detail = lens.layer.and_then(|layer| self.layers.detail(layer));
        let keys = lens.layer.map(|layer| self.layers.keys(layer));
        let shown = |state| keys.is_none_or(|keys| keys == keys_of(history, state));
        painter
            .reached(|region| detail.unwrap_or(history.first_visits()).within(region), |_| Role::Reached(Role::OLDEST));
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
        painter.reached(|region| self.layers.earliest_in_sketch(layer, region), |_| Role::Reached(3));
        painter.frontier(|state| keys_of(&record.history, state) == keys, |_| Role::Frontier);
    }

    fn prepare(&mut self, history: &History, layer: Option<u32>) {
        self.layers.prepare(history, layer);
    }

    fn legend(&self, _record: &Record, _lens: Lens, finished: bool) -> Vec<LegendEntry> {
        let mut legend = match (finished, self.firsts.goal) {
            (false, _) => vec![
                LegendEntry::roles(&[Role::Frontier], "frontier"),
                LegendEntry::roles(&[Role::Reached(0), Role::Reached(Role::OLDEST)], "reached"),
            ],
            (true, None) => vec![LegendEntry::roles(&[Role::Reached(Role::OLDEST)], "reached")],
            (true, Some(_)) => vec![
                LegendEntry::roles(&[Role::Route], "route"),
                LegendEntry::roles(&[Role::Retraced], "both ways"),
                LegendEntry::roles(&[Role::Reached(Role::OLDEST)], "reached"),
            ],
        };
        legend.push(LegendEntry::roles(&[Role::Wall], "wall"));
        legend.push(LegendEntry::spot(Spot::marked(Mark::Start), "start"));
        legend.extend((self.maze.goal != Goal::EveryKey).then(|| LegendEntry::spot(Spot::marked(Mark::Exit), "exit")));
        legend.extend(self.maze.keys.keys().next().map(|key| LegendEntry::spot(Spot::marked(Mark::Key(key)), "key")));
        legend
            .extend(self.maze.doors.keys().next().map(|key| LegendEntry::spot(Spot::marked(Mark::Door(key)), "door")));
        legend.push(LegendEntry::words("numbers: moves"));
        legend
    }

    fn label(&self, history: &History, state: StateId) -> Label {
        Label::Number(Label::digits(history.step_of(state)))
    }

    fn goal(&self) -> Option<StateId> {
        self.firsts.goal
    }

    fn turning_point(&self, history: &History, state: StateId, parent: StateId) -> Option<Hue> {
        KeySet(history.tag(state) & !history.tag(parent)).keys().next().map(Hue::Key)
    }

    fn layers(&self, history: &History, window: &Window) -> Vec<Layer> {
        self.layers.list(history, window)
    }

    fn layer_name(&self, layer: u32) -> Vec<(Hue, String)> {
        match self.layers.keys(layer) {
            KeySet(0) => vec![(Hue::Plain, "no keys".to_owned())],
            keys => keys.keys().map(|key| (Hue::Key(key), key_letter(key).to_string())).collect(),
        }
    }

    fn in_layer(&self, history: &History, state: StateId, layer: u32) -> bool {
        keys_of(history, state) == self.layers.keys(layer)
    }

    fn highlight(&self, history: &History, window: &Window) -> Option<String> {
        let pushed = window.pushed.start.max(1)..window.pushed.end.max(1);
        let firsts = self.firsts.among(pushed.clone()).map(|(state, mark)| match mark {
            Mark::Key(key) if self.rule == Rule::RestartOnKey => {
                format!("Key {} taken at {}: every other state is dropped.", key_letter(key), history.pos(state))
            }
            Mark::Key(key) => format!("Key {} taken at {}: a new layer opens.", key_letter(key), history.pos(state)),
            Mark::Door(key) => {
                format!(
                    "Door {} passed at {} with {}.",
                    door_letter(key),
                    history.pos(state),
                    keys_of(history, state).in_words()
                )
            }
            Mark::Start | Mark::Exit => String::new(),
        });
        let sentences: Vec<String> = firsts.collect();
        match self.layers.opened_by(pushed) {
            _ if !sentences.is_empty() => Some(sentences.join(" ")),
            [] => None,
            [(keys, state)] => Some(format!(
                "At {} a state comes to hold {}: a new layer opens.",
                history.pos(*state),
                keys.in_words()
            )),
            several => Some(format!("{} new layers open, as states take keys that they lacked.", several.len())),
        }
    }

    fn narrate(&self, history: &History, step: u64) -> String {
        match (step, history.level(step).len()) {
            (0, _) => format!("The search starts at {} with {}.", self.maze.start, keys_of(history, 0).in_words()),
            (_, 1) => format!("1 state is first reached in {}.", count(step, "move")),
            (_, states) => format!("{states} states are first reached in {}.", count(step, "move")),
        }
    }

    fn conclude(&self, record: &Record) -> String {
        let history = &record.history;
        let moves = count(history.steps() - 1, "move");
        match (self.firsts.goal, self.maze.goal) {
            (Some(_), Goal::EveryKey) => format!("Every key is held after {moves}."),
            (Some(state), Goal::Exit) => {
                format!(
                    "The exit at {} is reached in {moves}, with {}.",
                    history.pos(state),
                    keys_of(history, state).in_words()
                )
            }
            (Some(_), Goal::ExitCountingCells) => {
                format!("The exit is reached in {moves}; this judge counts the start's cell too.")
            }
            (None, Goal::EveryKey) => format!("The queue runs dry after {moves}, and no state holds every key."),
            (None, _) => format!("The queue runs dry after {moves}, and no exit was reached."),
        }
    }

    fn holds(&self, history: &History, state: StateId) -> String {
        keys_of(history, state).in_words()
    }

    fn identity(&self, history: &History, state: StateId) -> [u64; 2] {
        [history.tag(state).into(), 0]
    }

    fn queue_heading(&self) -> String {
        let letters: String = (0..self.mask_width() as u8).rev().map(key_letter).collect();
        format!("{letters}  keys")
    }

    fn queue_row(&self, history: &History, state: StateId) -> String {
        let keys = keys_of(history, state);
        format!("{:0width$b}  {keys}", keys.bits(), width = self.mask_width())
    }

    fn code(&self) -> Vec<(&'static str, Act, bool)> {
        self.rule.code(self.maze.goal)
    }

    fn tile_name(&self, pos: Pos) -> String {
        match self.maze.mark(pos) {
            Some(Mark::Key(key)) => format!("key {}", key_letter(key)),
            Some(Mark::Door(key)) => format!("door {}", door_letter(key)),
            Some(Mark::Exit) => "exit".to_owned(),
            _ if pos == self.maze.start => "start".to_owned(),
            _ => "floor".to_owned(),
        }
    }

    fn refusal(&self, history: &History, attempt: Move) -> Verdict {
        match self.maze.mark(attempt.to) {
            Some(Mark::Door(key)) if !self.keys_at_door(history, attempt).has(key) => Verdict::Barred,
            _ if self.restarts_at(history, history.step_of(attempt.from) + 1)
                && self.blocker(history, attempt).is_none() =>
            {
                Verdict::Dropped
            }
            _ => Verdict::Seen,
        }
    }

    fn explain(&self, history: &History, attempt: Move, verdict: Verdict) -> (String, Option<String>) {
        let tile = self.tile_name(attempt.to);
        let reason = match (verdict, self.maze.mark(attempt.to)) {
            (Verdict::Taken(child), _) if history.tag(child) != history.tag(attempt.from) => {
                format!("taken, and {tile} with it")
            }
            (Verdict::Taken(_), Some(Mark::Door(_))) => format!("taken: {tile} opens"),
            (Verdict::Taken(_), _) => "taken".to_owned(),
            (Verdict::Barred, _) => format!("{tile} without its key"),
            (Verdict::Dropped, _) => "dropped by the restart".to_owned(),
            _ => match self.blocker(history, attempt).map(|visit| (history.step_of(visit), keys_of(history, visit))) {
                Some((step, keys)) if keys == keys_of(history, attempt.from) => {
                    format!("seen with these keys (step {step})")
                }
                Some((step, keys)) => format!("seen with {} (step {step})", keys.in_words()),
                None => "seen".to_owned(),
            },
        };
        let Some(Mark::Door(key)) = self.maze.mark(attempt.to) else { return (reason, None) };
        let (mask, bit, width) = (self.keys_at_door(history, attempt).bits(), 1u32 << key, self.mask_width());
        let moral = match mask & bit {
            0 => "zero",
            1 => "not zero",
            _ => "not zero, and not 1 either",
        };
        (reason, Some(format!("{mask:0width$b} & {bit:0width$b} = {:0width$b}: {moral}", mask & bit)))
    }

    fn why_unreached(&self, record: &Record, _pos: Pos, survey_step: u32) -> String {
        let last = record.history.steps() - 1;
        match (self.firsts.goal, self.rule) {
            (Some(_), _) if u64::from(survey_step) > last => {
                format!("it is at least {} away, and the search ends at step {last}.", count(survey_step, "move"))
            }
            (Some(_), _) => format!("doors bar the short ways, and the search ends at step {last}."),
            (None, Rule::Bfs) => "every way to it passes a door whose key no route can bring.".to_owned(),
            (None, _) => format!("{} never brings the right key to the doors on the way.", self.algorithm().name),
        }
    }
}

//! A recorded search as a [`Run`]: the part of showing it that is the same for every puzzle.

use super::inspector::Inspector;
use super::recorder::Recorder;
use super::{History, Painter, Story, Window};
use crate::grid::{Density, Pos, Size};
use crate::scene::{
    Algorithm, CellGrid, Code, CodeLine, Hue, Layer, Layering, LegendEntry, Milestone, Moment,
    Note, Queue, Role, Run, RunProgress, Selection,
};
use crate::text::count;

pub struct Replay<T: Story> {
    recorder: Recorder<T>,
    wall_density: Density,
}

impl<T: Story> Replay<T> {
    pub fn new(story: T, memory: usize) -> Self {
        Self {
            wall_density: Density::of(story.walls()),
            recorder: Recorder::new(story, memory),
        }
    }

    pub(super) fn story(&self) -> &T {
        &self.recorder.story
    }

    pub(super) fn history(&self) -> &History {
        &self.recorder.record.history
    }

    fn window(&self, at: Moment) -> Window {
        self.history()
            .window(at, |step| self.story().pops(self.history(), step))
    }

    fn finished(&self, at: Moment) -> bool {
        self.progress().last == Some(at.step)
    }

    fn inspector<'a>(&'a self, at: Moment, window: &'a Window) -> Inspector<'a, T> {
        Inspector {
            story: self.story(),
            record: &self.recorder.record,
            window,
            finished: self.finished(at),
        }
    }

    fn painter<'a>(
        &'a self,
        at: Moment,
        window: &'a Window,
        cell_grid: &'a mut CellGrid,
    ) -> Painter<'a> {
        let mut painter = Painter::new(cell_grid, self.history(), window, self.finished(at));
        painter.walls(self.story().walls(), &self.wall_density);
        painter
    }
}

impl<T: Story> Run for Replay<T> {
    fn size(&self) -> Size {
        self.history().size()
    }

    fn algorithm(&self) -> &'static Algorithm {
        self.story().algorithm()
    }

    fn record(&mut self, work: usize) {
        self.recorder.record(work);
    }

    fn progress(&self) -> RunProgress {
        self.recorder.progress()
    }

    fn prepare(&mut self, layer: Option<u32>) {
        self.recorder
            .story
            .prepare(&self.recorder.record.history, layer);
    }

    fn parts(&self, step: u64) -> u64 {
        if step < self.progress().recorded {
            self.story().pops(self.history(), step).into()
        } else {
            1
        }
    }

    fn part_name(&self, at: Moment) -> String {
        format!(
            "pop {}/{}",
            at.parts_done(),
            self.history().level(at.step).len()
        )
    }

    fn paint(&self, at: Moment, selection: Selection, cell_grid: &mut CellGrid) {
        let (story, history, window) = (self.story(), self.history(), self.window(at));
        let mut painter = self.painter(at, &window, cell_grid);
        story.paint(&self.recorder.record, selection, &mut painter);
        let goal = story.goal().filter(|_| painter.finished);
        if let Some(state) = self.inspector(at, &window).chosen(selection).or(goal) {
            painter.route(
                state,
                |state, parent| story.turning_point(history, state, parent),
                |state| story.label(history, state),
            );
        }
        if at.part.is_some() && !painter.finished {
            painter.popped(|state| {
                selection
                    .layer
                    .is_none_or(|layer| story.in_layer(history, state, layer))
            });
        }
    }

    fn legend(&self, at: Moment, selection: Selection) -> Vec<LegendEntry> {
        let mut legend = self
            .story()
            .legend(&self.recorder.record, selection, self.finished(at));
        if selection.cursor.is_some() && legend.iter().all(|entry| entry.meaning != "route") {
            legend.insert(1, LegendEntry::roles(&[Role::Route], "route"));
        }
        if at.part.is_some() && !self.finished(at) {
            legend.insert(1, LegendEntry::roles(&[Role::Popped], "popped"));
        }
        legend
    }

    fn focus(&self, at: Moment) -> Option<Pos> {
        let window = self.window(at);
        let goal = self.story().goal().filter(|_| self.finished(at));
        let popped = at.part.and(window.popped.clone().next());
        // The first state of each step descends from an early state of the step before, so
        // following it gives a steady path, where the middle of a ring would stand still.
        Some(
            self.history()
                .pos(goal.or(popped).unwrap_or(window.waiting.start)),
        )
    }

    fn narrate(&self, at: Moment) -> String {
        let (story, history, window) = (self.story(), self.history(), self.window(at));
        if self.finished(at) {
            return story.conclude(&self.recorder.record);
        }
        match story.highlight(history, &window) {
            Some(highlight) => highlight,
            None if at.part.is_some() && !window.popped.is_empty() => {
                self.inspector(at, &window).narrate_pop()
            }
            None => story.narrate(history, at.step),
        }
    }

    fn answer(&self, at: Moment) -> Option<String> {
        self.finished(at).then(|| {
            self.recorder
                .record
                .answer
                .map_or("-1".to_owned(), |answer| answer.to_string())
        })
    }

    fn work(&self, at: Moment) -> Option<String> {
        Some(count(self.window(at).end(), T::NOUN))
    }

    fn milestone_from(&self, step: u64) -> Option<Milestone> {
        let milestones = self.story().milestones();
        milestones
            .get(milestones.partition_point(|milestone| milestone.step < step))
            .copied()
    }

    fn milestone_before(&self, step: u64) -> Option<Milestone> {
        let milestones = self.story().milestones();
        milestones[..milestones.partition_point(|milestone| milestone.step < step)]
            .last()
            .copied()
    }

    fn layering(&self) -> Option<Layering> {
        Some(T::LAYERING)
    }

    fn layers(&self, at: Moment) -> Vec<Layer> {
        self.story().layers(self.history(), &self.window(at))
    }

    fn layer_name(&self, layer: u32) -> Vec<(Hue, String)> {
        self.story().layer_name(layer)
    }

    fn paint_thumbnail(&self, at: Moment, layer: u32, cell_grid: &mut CellGrid) {
        self.story().paint_thumbnail(
            &self.recorder.record,
            layer,
            &mut self.painter(at, &self.window(at), cell_grid),
        );
    }

    fn inspect(&self, at: Moment, selection: Selection, rows: usize) -> Vec<Note> {
        self.inspector(at, &self.window(at)).notes(selection, rows)
    }

    fn visits(&self, at: Moment, selection: Selection) -> usize {
        self.inspector(at, &self.window(at))
            .visits(selection)
            .count()
    }

    fn queue(&self, at: Moment, rows: usize) -> Queue {
        let waiting = self.window(at).waiting;
        let row = |state| {
            let pos = self.history().pos(state);
            format!(
                "{:>4}{:>5}  {}",
                pos.row,
                pos.col,
                self.story().queue_row(self.history(), state)
            )
        };
        Queue {
            title: format!("Queue · {} waiting", waiting.len()),
            heading: format!(" row  col  {}", self.story().queue_heading()),
            rows: waiting.take(rows).map(row).collect(),
        }
    }

    fn code(&self, at: Moment) -> Code {
        let at_work = self.inspector(at, &self.window(at)).acts();
        self.story()
            .code()
            .into_iter()
            .map(|(text, act, wrong)| CodeLine {
                text,
                at_work: at_work(act),
                wrong,
            })
            .collect()
    }
}

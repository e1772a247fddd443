//! A recorded search as a [`Run`]: the part of showing it that is the same for every puzzle.

use super::inspector::Inspector;
use super::recorder::Recorder;
use super::{History, Painter, Story, Window};
use crate::grid::{Density, Pos, Size};
use crate::messages::Message;
use crate::puzzle::RunConfig;
use crate::scene::{
    CellGrid, CodeLine, Column, Explanation, Layer, LayerId, Layers, LegendEntry, Milestone,
    Moment, Note, Picture, Recording, Role, RunInfo, RunProgress, Selection, TintedText,
    WaitingList,
};
use crate::text::count;

pub struct Replay<T: Story> {
    info: RunInfo,
    recorder: Recorder<T>,
    wall_density: Density,
}

impl<T: Story> Replay<T> {
    pub fn new(story: T, config: RunConfig) -> Self {
        Self {
            wall_density: Density::of(story.walls()),
            info: config.algorithm.info(),
            recorder: Recorder::new(story, config.memory),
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

impl<T: Story> Recording for Replay<T> {
    fn info(&self) -> &RunInfo {
        &self.info
    }

    fn record(&mut self, work: usize) {
        self.recorder.record(work);
    }

    fn progress(&self) -> RunProgress {
        self.recorder.progress()
    }

    fn parts(&self, step: u64) -> u64 {
        if step < self.progress().recorded {
            self.story().pops(self.history(), step).into()
        } else {
            1
        }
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
}

impl<T: Story> Picture for Replay<T> {
    fn size(&self) -> Size {
        self.history().size()
    }

    fn prepare(&mut self, layer: Option<u32>) {
        self.recorder
            .story
            .prepare(&self.recorder.record.history, layer);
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

    fn legend(&self, at: Moment, selection: Selection) -> Vec<LegendEntry> {
        let mut legend = self
            .story()
            .legend(&self.recorder.record, selection, self.finished(at));
        if selection.cursor.is_some()
            && legend
                .iter()
                .all(|entry| entry.samples != [crate::scene::CellView::of(Role::Route)])
        {
            legend.insert(
                1,
                LegendEntry::roles(&[Role::Route], Message::verbatim("route")),
            );
        }
        if at.part.is_some() && !self.finished(at) {
            legend.insert(
                1,
                LegendEntry::roles(&[Role::Popped], Message::verbatim("popped")),
            );
        }
        legend
    }

    fn layers(&self) -> Option<&dyn Layers> {
        Some(self)
    }
}

impl<T: Story> Layers for Replay<T> {
    fn title(&self) -> Message {
        Message::verbatim(T::LAYERS)
    }

    fn name_of_all(&self) -> Message {
        Message::verbatim(T::ALL_LAYERS)
    }

    fn name(&self, layer: LayerId) -> Vec<TintedText> {
        self.story()
            .layer_name(layer)
            .into_iter()
            .map(|(hue, text)| TintedText {
                hue,
                text: Message::verbatim(text),
            })
            .collect()
    }

    fn list(&self, at: Moment) -> Vec<Layer> {
        self.story().layers(self.history(), &self.window(at))
    }

    fn has(&self, layer: LayerId) -> bool {
        self.list(Moment::at(self.progress().recorded))
            .iter()
            .any(|other| other.id == layer)
    }

    fn paint_thumbnail(&self, at: Moment, layer: LayerId, cell_grid: &mut CellGrid) {
        self.story().paint_thumbnail(
            &self.recorder.record,
            layer,
            &mut self.painter(at, &self.window(at), cell_grid),
        );
    }
}

impl<T: Story> Explanation for Replay<T> {
    fn narrate(&self, at: Moment) -> Message {
        let (story, history, window) = (self.story(), self.history(), self.window(at));
        if self.finished(at) {
            return Message::verbatim(story.conclude(&self.recorder.record));
        }
        Message::verbatim(match story.highlight(history, &window) {
            Some(highlight) => highlight,
            None if at.part.is_some() && !window.popped.is_empty() => {
                self.inspector(at, &window).narrate_pop()
            }
            None => story.narrate(history, at.step),
        })
    }

    fn inspect(&self, at: Moment, selection: Selection, rows: usize) -> Vec<Note> {
        self.inspector(at, &self.window(at)).notes(selection, rows)
    }

    fn visits(&self, at: Moment, selection: Selection) -> usize {
        self.inspector(at, &self.window(at))
            .visits(selection)
            .count()
    }

    fn part_name(&self, at: Moment) -> Message {
        Message::verbatim(format!(
            "pop {}/{}",
            at.parts_done(),
            self.history().level(at.step).len()
        ))
    }

    fn answer(&self, at: Moment) -> Option<Message> {
        self.finished(at).then(|| {
            self.recorder
                .record
                .answer
                .map_or(Message::verbatim(-1), Message::verbatim)
        })
    }

    fn work(&self, at: Moment) -> Option<Message> {
        Some(Message::verbatim(count(self.window(at).end(), T::NOUN)))
    }

    fn waiting(&self, at: Moment, rows: usize) -> WaitingList {
        let waiting = self.window(at).waiting;
        let row = |state| {
            let pos = self.history().pos(state);
            vec![
                Message::verbatim(pos.row),
                Message::verbatim(pos.col),
                Message::verbatim(format!(
                    " {}",
                    self.story().queue_row(self.history(), state)
                )),
            ]
        };
        let mut columns = Column::of_position().to_vec();
        columns.push(Column::left(
            Message::verbatim(format!(" {}", self.story().queue_heading())),
            0,
        ));
        WaitingList {
            title: Message::verbatim(format!("Queue · {} waiting", waiting.len())),
            columns,
            rows: waiting.take(rows).map(row).collect(),
        }
    }

    fn code(&self, at: Moment) -> Vec<CodeLine> {
        let at_work = self.inspector(at, &self.window(at)).acts();
        self.story()
            .code()
            .into_iter()
            .map(|(text, act, is_mistake)| CodeLine {
                text: Message::verbatim(text),
                is_at_work: at_work(act),
                is_mistake,
            })
            .collect()
    }
}

//! Cuts a program's transcript into steps, and tells it to a history as any search would.
//!
//! A fine step is one event. A step is a level, for a program that expands its entries level by
//! level; for any other, it is one expansion.

use std::sync::Arc;

use crate::audit::{EventId, Replay};
use crate::grid::Pos;
use crate::history::{Clock, EntryId, History, Source, SourceStatus};
use crate::scene::Moment;
use crate::search::{Allowance, OutOfMemory, RawState, Rules};

/// What a history is told. Its ids are not the transcript's, since it is not told of every entry.
#[derive(Clone, Copy, Debug)]
enum Call {
    Start { row: u16, col: u16, tag: u32 },
    Push { row: u16, col: u16, tag: u32 },
    Pop(EntryId),
    Discard(EntryId),
    EndLevel,
    Goal(EntryId),
}

pub struct Timeline {
    pub clock: Clock,
    calls: Arc<Vec<Call>>,
    /// For each entry of the history, the transcript's. A start that the program lacks has none.
    shown: Vec<Option<EntryId>>,
    /// For each entry of the history, and for each of its pops, the events done by then.
    pushed_after: Vec<EventId>,
    popped_after: Vec<EventId>,
    /// The events before the first pop.
    opening: EventId,
    /// The events done at the end of each step.
    step_ends: Vec<EventId>,
}

impl Timeline {
    /// `goal` is the entry whose route is to be drawn at the end.
    pub fn new<R: Rules>(replay: &Replay<R>, goal: Option<EntryId>) -> Self {
        let transcript = &replay.transcript;
        let is_shown = shown_entries(replay);
        let generations = generations(replay);
        let pops: Vec<_> = (transcript.pops.iter())
            .filter(|pop| is_shown[pop.entry as usize])
            .collect();
        let generation_of = |entry: EntryId| generations[entry as usize];
        let end = transcript.events.len() as EventId;
        let is_by_levels = pops.is_sorted_by_key(|pop| generation_of(pop.entry));
        let mut script = Script {
            replay,
            is_shown: &is_shown,
            calls: Vec::new(),
            ids: Vec::new(),
            discards_told: 0,
            timeline: Self {
                clock: if is_by_levels {
                    Clock::Levels
                } else {
                    Clock::Expansions
                },
                calls: Arc::default(),
                shown: Vec::new(),
                pushed_after: Vec::new(),
                popped_after: Vec::new(),
                opening: pops.first().map_or(end, |pop| pop.at),
                step_ends: Vec::new(),
            },
        };

        let mut previous = None;
        for pop in pops {
            script.tell_all_before(pop.at);
            let generation = Some(generation_of(pop.entry));
            let ends_a_step = if is_by_levels {
                generation != previous
            } else {
                previous.is_some()
            };
            if ends_a_step {
                script.end_step(pop.at);
            }
            previous = generation;
            script.tell_removal(Call::Pop, pop.entry, pop.at);
        }
        script.tell_all_before(end);
        let goal = goal.and_then(|goal| script.ids[goal as usize]);
        script.calls.extend(goal.map(Call::Goal));
        script.end_step(end);
        Self {
            calls: Arc::new(script.calls),
            ..script.timeline
        }
    }

    pub fn source(&self) -> Box<dyn Source> {
        Box::new(ScriptSource {
            calls: Arc::clone(&self.calls),
            told: 0,
        })
    }

    /// The transcript's id for one of the history's.
    pub fn entry(&self, in_history: EntryId) -> Option<EntryId> {
        self.shown[in_history as usize]
    }

    /// How many events have happened at a moment.
    pub fn events_done(&self, at: Moment) -> EventId {
        match at.part {
            Some(part) => self.fine_start(at.step) + part as EventId,
            None => self.step_ends[at.step as usize],
        }
    }

    /// The history's pushes and pops after that many events.
    pub fn counts(&self, events: EventId) -> (EntryId, u32) {
        let count = |moments: &[EventId]| moments.partition_point(|&it| it <= events) as u32;
        (count(&self.pushed_after), count(&self.popped_after))
    }

    /// How many fine steps lead from `step` to the next.
    pub fn parts(&self, step: u64) -> u64 {
        let next = self.step_ends.get(step as usize + 1);
        next.map_or(1, |next| (next - self.fine_start(step)).into())
    }

    /// The moment at which that event has just happened.
    pub fn moment_of(&self, event: EventId) -> Moment {
        let done = event + 1;
        let ended = self.step_ends.partition_point(|&end| end <= done);
        let step = ended.saturating_sub(1) as u64;
        let part = done.saturating_sub(self.fine_start(step));
        let part = u64::from(part).min(self.parts(step) - 1);
        Moment {
            step,
            part: Some(part),
        }
    }

    /// Where steps are expansions, step 0 is the first. Its events could not be stepped through
    /// unless the fine steps began before it.
    fn fine_start(&self, step: u64) -> EventId {
        match step {
            0 => self.opening,
            _ => self.step_ends[step as usize],
        }
    }
}

/// No picture has room for an entry off the map. And walls that a program pushes only to drop them
/// would look like walls that it enters.
fn shown_entries<R: Rules>(replay: &Replay<R>) -> Vec<bool> {
    let tests_late = replay.tests_when_popping();
    let is_shown = |entry| replay.pos(entry).is_some() && (replay.is_legal(entry) || !tests_late);
    replay.transcript.entry_ids().map(is_shown).collect()
}

/// How many pops lie on each entry's route.
fn generations<R>(replay: &Replay<R>) -> Vec<u32> {
    let mut generations: Vec<u32> = Vec::new();
    for entry in &replay.transcript.entries {
        generations.push(entry.parent.map_or(0, |it| generations[it as usize] + 1));
    }
    generations
}

/// A timeline that is being written.
struct Script<'a, R> {
    replay: &'a Replay<R>,
    is_shown: &'a [bool],
    timeline: Timeline,
    calls: Vec<Call>,
    /// The history's id for each of the transcript's entries so far.
    ids: Vec<Option<EntryId>>,
    discards_told: usize,
}

impl<R: Rules> Script<'_, R> {
    /// A history takes the entry that left last for the parent of a push, so the discards of an
    /// expansion wait until its pushes are told.
    fn tell_all_before(&mut self, event: EventId) {
        let transcript = &self.replay.transcript;
        for entry in self.ids.len() as EntryId..transcript.pushed_before(event) {
            self.tell_push(entry);
        }
        if let (None, Some(&start)) = (self.timeline.shown.first(), self.replay.starts.first()) {
            self.add(start, None, true);
        }
        while let Some(discard) = transcript.discards.get(self.discards_told)
            && discard.at < event
        {
            self.tell_removal(Call::Discard, discard.entry, event);
            self.discards_told += 1;
        }
    }

    fn tell_push(&mut self, entry: EntryId) {
        let is_shown = self.is_shown[entry as usize];
        let id = self.timeline.shown.len() as EntryId;
        self.ids.push(is_shown.then_some(id));
        if is_shown {
            let parent = self.replay.transcript.entry(entry).parent;
            let has_parent = parent.is_some_and(|parent| self.is_shown[parent as usize]);
            self.add(self.replay.state(entry), Some(entry), !has_parent);
        }
    }

    fn add(&mut self, state: RawState, entry: Option<EntryId>, is_start: bool) {
        let (row, col, tag) = (state.pos.row as u16, state.pos.col as u16, state.tag);
        self.calls.push(if is_start {
            Call::Start { row, col, tag }
        } else {
            Call::Push { row, col, tag }
        });
        // The first entry is there from the beginning, since a picture needs one.
        let pushed = entry.filter(|_| !self.timeline.shown.is_empty());
        let after = pushed.map_or(0, |it| self.replay.transcript.entry(it).pushed_at + 1);
        self.timeline.pushed_after.push(after);
        self.timeline.shown.push(entry);
    }

    fn tell_removal(&mut self, call: fn(EntryId) -> Call, entry: EntryId, event: EventId) {
        if let Some(id) = self.ids[entry as usize] {
            self.calls.push(call(id));
            self.timeline.popped_after.push(event + 1);
        }
    }

    fn end_step(&mut self, events: EventId) {
        self.calls.push(Call::EndLevel);
        self.timeline.step_ends.push(events);
    }
}

struct ScriptSource {
    calls: Arc<Vec<Call>>,
    told: usize,
}

impl Source for ScriptSource {
    fn report(
        &mut self,
        history: &mut History,
        batch: usize,
        _memory: Allowance,
    ) -> Result<SourceStatus, OutOfMemory> {
        let state = |row: u16, col: u16, tag| RawState {
            pos: Pos::new(row.into(), col.into()),
            tag,
        };
        for &call in self.calls[self.told..].iter().take(2 * batch) {
            match call {
                Call::Start { row, col, tag } => history.push_start(state(row, col, tag)),
                Call::Push { row, col, tag } => history.push(state(row, col, tag)),
                Call::Pop(entry) => history.pop(entry),
                Call::Discard(entry) => history.pop_stale(entry),
                Call::EndLevel => history.end_level(),
                Call::Goal(entry) => history.set_goal(entry),
            }
            self.told += 1;
        }
        Ok(if self.told == self.calls.len() {
            // The answer is what the program printed, which is no business of the history.
            SourceStatus::Ended(None)
        } else {
            SourceStatus::Running
        })
    }

    fn bytes(&self) -> usize {
        0
    }
}

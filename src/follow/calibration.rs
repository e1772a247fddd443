//! Learns from a few small maps how to read a probed program: which of its lists are the search's
//! queues, where an entry keeps its cell, and which lines deal with which move.

use super::error::Obstacle;
use super::layout::{Layout, Sample, numbers};
use super::loose_fields::LooseFields;
use super::probe::{Access, Detail, EntryReport, ProbeReport, ProbedRun, QueueSet, read_reports};
use crate::audit::{Item, Line, MoveLines, Report, TranscribeError, Transcriber, Transcript};
use crate::grid::{Direction, Pos, SignedPos};
use crate::program_run::ObservedSearch;
use crate::puzzle::{Audit, Draft};
use crate::scene::SourceFile;

/// A small map, and what the probed program did on it with every queue watched.
pub struct Trial {
    pub draft: Draft,
    pub run: ProbedRun,
}

impl Trial {
    /// Such a map has one.
    fn start(&self) -> Pos {
        self.draft.setting().first_start()
    }
}

#[derive(Clone, Copy)]
pub struct Reading {
    pub queues: QueueSet,
    loose_fields: Option<LooseFields>,
    layout: Layout,
    /// The line of a loop whose variables hold a neighbouring cell, if it has one.
    loop_over_cells: Option<Line>,
    detail: Detail,
}

pub struct Calibration {
    pub reading: Reading,
    pub move_lines: MoveLines,
}

impl Reading {
    /// The transcript as far as the reports make sense, and why they then do not.
    pub fn transcribe(
        self,
        run: &ProbedRun,
        draft: &Draft,
    ) -> (Transcript, Option<TranscribeError>) {
        let mut transcriber = Transcriber::new(&draft.setting());
        let opening = (self.detail == Detail::QueuesOnly).then_some(Report::ConditionsEnd);
        let joined = self.loose_fields.map(|fields| fields.join(&run.reports));
        let reports = read_reports(joined.as_ref().unwrap_or(&run.reports))
            .filter_map(|report| self.read(report, draft));
        let mut reports = (opening.into_iter().chain(reports))
            .chain(run.may_lack_its_end().then_some(Report::Cut));
        let error = reports.find_map(|report| transcriber.add(report).err());
        (transcriber.finish(), error)
    }

    fn read<'a>(self, report: ProbeReport<'a>, draft: &Draft) -> Option<Report<'a>> {
        match report {
            ProbeReport::Flow(report) => Some(report),
            ProbeReport::TurnWith(line, value) => {
                let turn = if self.loop_over_cells == Some(line) {
                    let cell = self.layout.of_a_bare_cell().cell(value, draft.size());
                    cell.map(Report::TurnTo)
                } else {
                    direction_of(value).map(Report::TurnBy)
                };
                turn.or(Some(Report::Turn))
            }
            ProbeReport::Clear(line, queue) => {
                self.queues.has(queue).then_some(Report::Clear(line))
            }
            ProbeReport::Entry(entry) if !self.queues.has(entry.queue) => None,
            ProbeReport::Entry(entry) => {
                // What has no cell is no entry: a marker between two levels, say.
                let item = Item {
                    cell: self.layout.cell(entry.text, draft.size())?,
                    text: entry.text,
                    line: Some(entry.line),
                };
                Some(match entry.access {
                    Access::Push => Report::Push(item),
                    Access::Pop => Report::Pop(item),
                    Access::Look => Report::Look(item),
                })
            }
        }
    }

    /// How much of a search this reading makes of the trials: how many entries are expanded that
    /// lie next to the one that pushed them; and then whether any such entry is pushed at all.
    fn score(self, trials: &[Trial]) -> (usize, bool) {
        let mut score = (0, false);
        for trial in trials {
            let (transcript, _) = self.transcribe(&trial.run, &trial.draft);
            for id in transcript.entry_ids() {
                let entry = transcript.entry(id);
                let from = entry.parent.map(|parent| transcript.entry(parent).cell);
                if from.is_some_and(|from| {
                    from.col == entry.cell.col || from.distance(entry.cell) == 1
                }) {
                    score = (score.0 + usize::from(transcript.is_expanded(id)), true);
                }
            }
        }
        score
    }
}

pub fn calibrate(mut trials: Vec<Trial>, detail: Detail) -> Result<Calibration, Obstacle> {
    let obstacle = match calibrate_whole_entries(&trials, detail) {
        Err(obstacle @ Obstacle::NoCell { .. }) => obstacle,
        other => return other,
    };
    let fields = LooseFields::find(&trials[0].run.reports).ok_or(obstacle)?;
    for trial in &mut trials {
        trial.run.reports = fields.join(&trial.run.reports);
    }
    let mut calibration = calibrate_whole_entries(&trials, detail)?;
    calibration.reading.queues = fields.queues;
    calibration.reading.loose_fields = Some(fields);
    Ok(calibration)
}

fn calibrate_whole_entries(trials: &[Trial], detail: Detail) -> Result<Calibration, Obstacle> {
    let samples: Vec<Vec<Sample<'_>>> = (0..=QueueSet::LAST)
        .map(|queue| {
            trials
                .iter()
                .filter_map(|trial| sample_of(trial, queue))
                .collect()
        })
        .collect();
    let found = (0..).zip(&samples);
    let found = found.filter_map(|(queue, samples)| Some((queue, Layout::find(samples)?)));
    let Some((main, (layout, _))) = found.max_by_key(|&(_, (_, score))| score) else {
        return Err(no_cell(&samples).unwrap_or(Obstacle::NoQueue(trials[0].run.outcome.clone())));
    };

    let layout = upright(layout, main, trials);
    let mut reading = Reading {
        queues: QueueSet::NONE.with(main),
        loose_fields: None,
        layout,
        loop_over_cells: loop_over_cells(&trials[0], layout),
        detail,
    };
    // A search may keep a second queue, for the next level or for the moves that cost more.
    let entry = samples[usize::from(main)][0].first[0];
    let mut best = reading.score(trials);
    for queue in queues_of_the_same_shape(trials, entry) {
        let queues = reading.queues.with(queue);
        let wider = Reading { queues, ..reading };
        let score = wider.score(trials);
        if score > best {
            (reading, best) = (wider, score);
        }
    }
    study(reading, trials)
}

/// A start on the diagonal does not tell the row from the column, and a program that mixes up its
/// bounds ranges further if they are read the wrong way round. But then it walks through walls.
fn upright(layout: Layout, queue: u8, trials: &[Trial]) -> Layout {
    let Layout::Apart { row, col, origin } = layout else {
        return layout;
    };
    let turned = Layout::Apart {
        row: col,
        col: row,
        origin,
    };
    let meets_a_wall = |layout: Layout| {
        trials.iter().any(|trial| {
            let (draft, size) = (&trial.draft, trial.draft.size());
            let entries = entries_of(trial).filter(|entry| entry.queue == queue);
            let mut cells = entries.filter_map(|entry| layout.cell(entry.text, size)?.within(size));
            cells.any(|pos| draft.tiles[pos] == draft.spec.obstacle())
        })
    };
    let is_on_the_diagonal = |trial: &Trial| {
        let start = trial.start();
        start.row == start.col
    };
    let is_turned =
        trials.iter().all(is_on_the_diagonal) && meets_a_wall(layout) && !meets_a_wall(turned);
    if is_turned { turned } else { layout }
}

fn loop_over_cells(trial: &Trial, layout: Layout) -> Option<Line> {
    let start = SignedPos::from(trial.start());
    let cell = |value| layout.of_a_bare_cell().cell(value, trial.draft.size());
    read_reports(&trial.run.reports).find_map(|report| match report {
        ProbeReport::TurnWith(line, value) => (cell(value)?.distance(start) == 1).then_some(line),
        _ => None,
    })
}

/// A name for a value such as `(0, -1)`. Which move it really stands for is learnt from the pushes.
fn direction_of(value: &str) -> Option<Direction> {
    let mut parts = numbers(value).map(|number| i32::try_from(number?).ok());
    let (row, col) = (parts.next()??, parts.next()??);
    SignedPos { row: 0, col: 0 }.direction_to(SignedPos { row, col })
}

/// It quotes the queue that is popped most, which is the likeliest to be the search's.
fn no_cell(samples: &[Vec<Sample<'_>>]) -> Option<Obstacle> {
    let of_first_map = samples.iter().filter_map(|samples| samples.first());
    let busiest = of_first_map.max_by_key(|sample| sample.popped.len())?;
    Some(Obstacle::NoCell {
        first: (*busiest.popped.first()?).to_owned(),
        start: busiest.start,
    })
}

/// `None` if that queue is never popped; unless it holds one entry, as it does if the search's loop
/// never begins.
fn sample_of(trial: &Trial, wanted: u8) -> Option<Sample<'_>> {
    let mut sample = Sample {
        size: trial.draft.size(),
        start: trial.start(),
        first: Vec::new(),
        popped: Vec::new(),
    };
    for entry in entries_of(trial).filter(|entry| entry.queue == wanted) {
        if sample.popped.is_empty() {
            sample.first.push(entry.text);
        }
        if entry.access != Access::Push {
            sample.popped.push(entry.text);
        }
    }
    (!sample.popped.is_empty() || sample.first.len() == 1).then_some(sample)
}

fn entries_of(trial: &Trial) -> impl Iterator<Item = EntryReport<'_>> {
    read_reports(&trial.run.reports).filter_map(|report| match report {
        ProbeReport::Entry(entry) => Some(entry),
        _ => None,
    })
}

/// Those that are given entries with as many numbers as this one has.
fn queues_of_the_same_shape(trials: &[Trial], entry: &str) -> Vec<u8> {
    let count = numbers(entry).count();
    let entries = trials.iter().flat_map(entries_of);
    let alike = entries.filter(|other| numbers(other.text).count() == count);
    let queues = alike.fold(QueueSet::NONE, |queues, it| queues.with(it.queue));
    (0..=QueueSet::LAST)
        .filter(|&queue| queues.has(queue))
        .collect()
}

/// Wherever the program prints the right answer, its transcript should hold that answer. If it
/// never does, then the transcript is not the whole search.
fn study(reading: Reading, trials: &[Trial]) -> Result<Calibration, Obstacle> {
    let mut move_lines = MoveLines::default();
    let mut is_explained = Vec::new();
    for trial in trials {
        let (transcript, error) = reading.transcribe(&trial.run, &trial.draft);
        if let Some(error @ TranscribeError::NewSearch(_)) = error {
            return Err(Obstacle::NotOneSearch(error));
        }
        move_lines.study(&transcript);
        if let (Ok(puzzle), None, false) = (trial.draft.build(), error, transcript.is_cut)
            && let Audit::OfSearch(search) = puzzle.solvable().audit()
        {
            let audited = search.audit(ObservedSearch {
                file: SourceFile::default(),
                transcript,
                move_lines: MoveLines::default(),
                outcome: trial.run.outcome.clone(),
                objection: None,
            });
            let finding = audited.finding();
            is_explained.extend((!finding.has_failed).then_some(!finding.has_unseen_work));
        }
    }
    if !is_explained.is_empty() && !is_explained.contains(&true) {
        return Err(Obstacle::UnseenWork);
    }
    Ok(Calibration {
        reading,
        move_lines,
    })
}

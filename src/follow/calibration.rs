//! Learns from a few small maps how to read a probed program: which of its lists are the search's
//! queues, where an entry keeps its cell, and which lines deal with which move.

use super::decoder::Decoder;
use super::error::Obstacle;
use super::layout::{Layout, Sample, numbers};
use super::loose_fields::LooseFields;
use super::probe::{Access, Detail, EntryReport, ProbeReport, ProbedRun, QueueSet, read_reports};
use crate::audit::{Line, MoveLines, TranscribeError};
use crate::grid::{Pos, SignedPos};
use crate::program_run::ObservedSearch;
use crate::puzzle::{Audit, Draft};
use crate::scene::SourceFile;

/// A small map, and what the probed program did on it with every queue watched.
pub struct TrialRun {
    pub draft: Draft,
    pub run: ProbedRun,
}

impl TrialRun {
    /// Such a map has one.
    fn start(&self) -> Pos {
        self.draft.setting().first_start()
    }
}

pub struct Calibration {
    pub decoder: Decoder,
    pub move_lines: MoveLines,
}

pub fn calibrate(mut trials: Vec<TrialRun>, detail: Detail) -> Result<Calibration, Obstacle> {
    let obstacle = match calibrate_whole_entries(&trials, detail) {
        Err(obstacle @ Obstacle::NoCell { .. }) => obstacle,
        other => return other,
    };
    let fields = LooseFields::find(&trials[0].run.reports).ok_or(obstacle)?;
    for trial in &mut trials {
        trial.run.reports = fields.join(&trial.run.reports);
    }
    let mut calibration = calibrate_whole_entries(&trials, detail)?;
    calibration.decoder.queues = fields.queues;
    calibration.decoder.loose_fields = Some(fields);
    Ok(calibration)
}

fn calibrate_whole_entries(trials: &[TrialRun], detail: Detail) -> Result<Calibration, Obstacle> {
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

    let layout = swapped_if_needed(layout, main, trials);
    let mut decoder = Decoder {
        queues: QueueSet::NONE.with(main),
        loose_fields: None,
        layout,
        loop_over_cells: loop_over_cells(&trials[0], layout),
        detail,
    };
    // A search may keep a second queue, for the next level or for the moves that cost more.
    let entry = samples[usize::from(main)][0].first[0];
    let mut best = score(decoder, trials);
    for queue in queues_of_the_same_shape(trials, entry) {
        let queues = decoder.queues.with(queue);
        let wider = Decoder { queues, ..decoder };
        let wider_score = score(wider, trials);
        if wider_score > best {
            decoder = wider;
            best = wider_score;
        }
    }
    study(decoder, trials)
}

/// How much of a search a decoder makes of the trials. The weightier field comes first.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// The expanded entries that lie next to the one that pushed them, or in its column.
    expanded_moves: usize,
    /// Whether any such entry is pushed at all.
    has_pushed_a_move: bool,
}

fn score(decoder: Decoder, trials: &[TrialRun]) -> Score {
    let mut score = Score::default();
    for trial in trials {
        let (transcript, _) = decoder.transcribe(&trial.run, &trial.draft);
        for id in transcript.entry_ids() {
            let entry = transcript.entry(id);
            let from = entry.parent.map(|parent| transcript.entry(parent).cell);
            if from.is_some_and(|from| from.col == entry.cell.col || from.distance(entry.cell) == 1)
            {
                score.expanded_moves += usize::from(transcript.is_expanded(id));
                score.has_pushed_a_move = true;
            }
        }
    }
    score
}

/// A start on the diagonal does not tell the row from the column, and a program that mixes up its
/// bounds ranges further if they are read the wrong way round. But then it walks through walls.
fn swapped_if_needed(layout: Layout, queue: u8, trials: &[TrialRun]) -> Layout {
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
    let is_on_the_diagonal = |trial: &TrialRun| {
        let start = trial.start();
        start.row == start.col
    };
    let is_turned =
        trials.iter().all(is_on_the_diagonal) && meets_a_wall(layout) && !meets_a_wall(turned);
    if is_turned { turned } else { layout }
}

fn loop_over_cells(trial: &TrialRun, layout: Layout) -> Option<Line> {
    let start = SignedPos::from(trial.start());
    let cell = |value| layout.of_a_bare_cell().cell(value, trial.draft.size());
    read_reports(&trial.run.reports).find_map(|report| match report {
        ProbeReport::TurnWith(line, value) => (cell(value)?.distance(start) == 1).then_some(line),
        _ => None,
    })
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
fn sample_of(trial: &TrialRun, wanted: u8) -> Option<Sample<'_>> {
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

fn entries_of(trial: &TrialRun) -> impl Iterator<Item = EntryReport<'_>> {
    read_reports(&trial.run.reports).filter_map(|report| match report {
        ProbeReport::Entry(entry) => Some(entry),
        _ => None,
    })
}

/// Those that are given entries with as many numbers as this one has.
fn queues_of_the_same_shape(trials: &[TrialRun], entry: &str) -> Vec<u8> {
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
fn study(decoder: Decoder, trials: &[TrialRun]) -> Result<Calibration, Obstacle> {
    let mut move_lines = MoveLines::default();
    let mut is_explained = Vec::new();
    for trial in trials {
        let (transcript, error) = decoder.transcribe(&trial.run, &trial.draft);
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
        decoder,
        move_lines,
    })
}

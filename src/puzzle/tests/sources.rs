//! A history takes its pops and pushes from any source, and shows every moment of them.

use std::collections::{BTreeSet, HashSet};

use super::{Property, for_every_search};
use crate::grid::{Direction, Order, Pos, Region, Size};
use crate::history::{Clock, EntryId, History, Recorder, Source, SourceStatus, built_in_source};
use crate::puzzle::searching::SearchPuzzle;
use crate::puzzle::{Draft, Puzzle, RunConfig, keys};
use crate::scene::{
    CellGrid, Comparison, Divergence, Explanation, Moment, Recording, Run, RunInfo, Selection,
    StepUnit,
};
use crate::search::{Allowance, DEFAULT_MEMORY, OutOfMemory, RawState, Strategy};
use crate::search_run::{SearchComparison, SearchRun};

const SIZE: Size = Size::new(5, 7);

/// A search of an open floor that is none of ours: a heap that prefers the rightmost cell, with
/// two starts, and a third that it thinks of later.
#[derive(Default)]
struct Rightmost {
    heap: BTreeSet<(usize, EntryId)>,
    seen: HashSet<Pos>,
}

const STARTS: [Pos; 3] = [Pos::new(0, 0), Pos::new(4, 3), Pos::new(2, 0)];

impl Rightmost {
    fn offer(&mut self, history: &mut History, pos: Pos, push: fn(&mut History, RawState)) {
        if self.seen.insert(pos) {
            self.heap.insert((pos.col, history.entries().len()));
            push(history, RawState { pos, tag: 0 });
        }
    }
}

impl Source for Rightmost {
    fn report(
        &mut self,
        history: &mut History,
        _batch: usize,
        _memory: Allowance,
    ) -> Result<SourceStatus, OutOfMemory> {
        let starts = if history.step_count() < 3 {
            &STARTS[..2]
        } else {
            &STARTS
        };
        for &start in starts {
            self.offer(history, start, History::push_start);
        }
        let Some((_, entry)) = self.heap.pop_last() else {
            return Ok(SourceStatus::Ended(Some(99)));
        };
        history.pop(entry);
        let from = history.entries().pos(entry);
        for direction in Direction::ALL {
            if let Some(pos) = SIZE.neighbour(from, direction) {
                self.offer(history, pos, History::push);
            }
        }
        Ok(SourceStatus::Running)
    }

    fn bytes(&self) -> usize {
        0
    }
}

#[test]
fn a_heap_with_several_starts_is_recorded_and_compared_like_any_search() {
    let mut draft = Draft::blank(&keys::SPEC, SIZE);
    draft.paint(STARTS[0], b'0');
    draft.paint(Pos::new(4, 6), b'1');
    let Ok(Puzzle::Keys(maze)) = draft.build() else {
        panic!()
    };
    let (rules, _) = maze.rules(keys::SPEC.default_algorithm());
    let run = |name: &str, source| {
        let info = RunInfo {
            name: name.to_owned(),
            step_unit: StepUnit::Expansion,
            flaw: None,
            caveat: None,
        };
        let recorder = Recorder::new(rules.clone(), source, Clock::Expansions, DEFAULT_MEMORY);
        SearchRun::new(info, recorder, Strategy::Queue, Order::UDLR)
    };

    let mut heap = run("main.cpp", Box::<Rightmost>::default());
    heap.record(usize::MAX);
    let history = heap.history();
    let entries = history.entries();
    assert_eq!(history.step_count(), SIZE.cells() as u64);
    assert_eq!(entries.pos(history.listed_entry(0)), STARTS[1]);
    let roots = (0..entries.len()).filter(|&entry| history.parent(entry).is_none());
    assert!(roots.map(|entry| entries.pos(entry)).eq(STARTS));
    for entry in 0..entries.len() {
        assert_eq!(
            history.depth(entry) + 1,
            history.lineage(entry).count() as u64
        );
        if let Some(parent) = history.parent(entry) {
            assert!(
                SIZE.neighbours(entries.pos(entry))
                    .any(|pos| pos == entries.pos(parent))
            );
            assert!(history.listing_step(parent) < history.listing_step(entry));
        }
    }
    assert_eq!(heap.answer(Moment::at(34)).unwrap().english(), "99");
    show_every_moment(&mut heap, "the heap");

    let bfs = run(
        "bfs",
        built_in_source(rules.clone(), Strategy::Queue, Order::UDLR),
    );
    let mut comparison = SearchComparison::new([heap, bfs]);
    comparison.record(usize::MAX);
    let Divergence::At {
        step: 0,
        explanation,
        ..
    } = comparison.divergence()
    else {
        panic!()
    };
    assert!(
        explanation[0]
            .text
            .english()
            .to_owned()
            .starts_with("First difference: main.cpp reaches (4, 3); bfs only at")
    );
    assert_eq!(comparison.differing(0), Some(2));
}

/// Every moment, whole and fine, can be painted and told, and lists as much as it says waits.
fn show_every_moment(run: &mut dyn Run, context: &str) {
    run.record(usize::MAX);
    let size = run.size();
    let whole = Region {
        from: Pos::default(),
        to: Pos::new(size.rows, size.cols),
    };
    for step in 0..=run.progress().end() {
        for part in (0..run.parts(step)).map(Some).chain([None]) {
            let at = Moment { step, part };
            let cursor = Some(size.pos((step + at.parts_done()) as usize * 7 % size.cells()));
            let selection = Selection {
                cursor,
                ..Selection::default()
            };
            let mut cell_grid = CellGrid::new(whole, 1, 4);
            run.paint(at, selection, &mut cell_grid);
            let waiting = run.waiting(at, usize::MAX);
            let count = format!(" {} waiting", waiting.rows.len());
            assert!(waiting.title.english().contains(&count), "{at:?} {context}");
            assert!(!run.narrate(at, selection).is_empty(), "{at:?} {context}");
            assert!(
                !run.inspect(at, selection, 3).notes.is_empty(),
                "{at:?} {context}"
            );
            assert!(
                run.code(at).iter().any(|line| line.is_current),
                "{at:?} {context}"
            );
            assert!(run.focus(at).is_some(), "{at:?} {context}");
        }
    }
}

struct EveryMoment;

impl Property for EveryMoment {
    fn check<P: SearchPuzzle>(&mut self, puzzle: &P, config: RunConfig, context: &str) {
        let (rules, strategy) = puzzle.rules(config.algorithm);
        for clock in [Clock::Levels, Clock::Expansions] {
            if clock == Clock::Expansions || !strategy.takes_one_state_at_a_time() {
                let source = built_in_source(rules.clone(), strategy, config.order);
                let recorder = Recorder::new(rules.clone(), source, clock, config.memory);
                let mut run =
                    SearchRun::new(config.algorithm.info(), recorder, strategy, config.order);
                show_every_moment(&mut run, context);
            }
        }
    }
}

#[test]
fn every_moment_of_every_search_can_be_shown_under_either_clock() {
    for_every_search(25, &mut EveryMoment);
}

//! What the inspector says of a move or a cell is what the solver did.

use std::collections::{BTreeSet, HashMap};

use super::spy::{Question, Spy};
use super::{Property, for_every_search};
use crate::grid::{Direction, Grid};
use crate::history::{Clock, EntryId, Fate, Recorder, built_in_source};
use crate::puzzle::RunConfig;
use crate::puzzle::layouts::{self, UNREACHED};
use crate::puzzle::searching::SearchPuzzle;
use crate::scene::Recording;
use crate::search::{Priority, RawState, Search, Strategy};
use crate::search_run::{Blockage, Painter, SearchRun, Verdict};

/// A finished run, and all that its solver asked the rules.
struct Evidence<'a, P: Painter> {
    run: SearchRun<P>,
    rules: P,
    strategy: Strategy,
    questions: HashMap<(RawState, Direction), Question>,
    context: &'a str,
}

/// The names of the verdicts, fates and obstacles met, to show that the maps call for them all.
#[derive(Default)]
struct Verdicts(BTreeSet<String>);

impl Verdicts {
    fn note(&mut self, outcome: impl std::fmt::Debug) {
        let text = format!("{outcome:?}");
        self.0
            .extend(text.split([' ', '(']).next().map(str::to_owned));
    }
}

impl Property for Verdicts {
    fn check<P: SearchPuzzle>(&mut self, puzzle: &P, config: RunConfig, context: &str) {
        let (rules, strategy) = puzzle.rules(config.algorithm);
        for clock in [Clock::Levels, Clock::Expansions] {
            if clock == Clock::Levels && strategy.takes_one_state_at_a_time() {
                continue;
            }
            let spy = Spy::on(rules.clone());
            let source = built_in_source(spy.clone(), strategy, config.order);
            let recorder = Recorder::new(rules.clone(), source, clock, config.memory);
            let mut run = SearchRun::new(config.algorithm.info(), recorder, strategy, config.order);
            run.record(usize::MAX);
            let keyed = |question: Question| ((question.0.from, question.0.direction), question);
            let evidence = Evidence {
                run,
                rules: rules.clone(),
                strategy,
                questions: spy.questions().into_iter().map(keyed).collect(),
                context,
            };
            evidence.check_fates(self);
            evidence.check_unreached_cells(self);
        }
    }
}

impl<P: Painter> Evidence<'_, P> {
    fn check_fates(&self, met: &mut Verdicts) {
        let history = self.run.history();
        let mut unexplained = self.questions.clone();
        for entry in 0..history.entries().len() {
            met.note(history.fate(entry));
            if history.fate(entry) == Fate::Expanded {
                self.check_moves(entry, met);
                for direction in Direction::ALL {
                    unexplained.remove(&(history.entries().state(entry), direction));
                }
            }
        }
        assert!(
            unexplained.is_empty(),
            "moves out of an entry said not to be expanded: {}",
            self.context
        );
    }

    fn check_moves(&self, from: EntryId, met: &mut Verdicts) {
        let history = self.run.history();
        let entries = history.entries();
        let state = entries.state(from);
        for judged in self.run.moves_from(from) {
            met.note(judged.verdict);
            let context = format!("{judged:?} out of {state:?}: {}", self.context);
            let to = entries.size().neighbour(state.pos, judged.direction);
            let asked = self.questions.get(&(state, judged.direction));
            let child = (0..entries.len()).find(|&entry| {
                history.parent(entry) == Some(from) && Some(entries.pos(entry)) == to
            });
            let Some(attempt) = judged.attempt else {
                let expected = match to {
                    None => Verdict::Edge,
                    Some(to) if self.rules.walls().get(to) => Verdict::Wall,
                    Some(_) => Verdict::NotTried,
                };
                assert_eq!(
                    (judged.verdict, asked, child),
                    (expected, None, None),
                    "{context}"
                );
                continue;
            };

            let outcome = match asked {
                Some(&(tried, outcome)) => {
                    // Free moves are taken ahead of their turn, when another amount may be pooled.
                    assert!(attempt == tried || self.rules.has_free_moves(), "{context}");
                    outcome
                }
                None => {
                    // It asks nothing about a free move, or a cell that it has entered.
                    assert_eq!(self.strategy, Strategy::ZeroOne, "{context}");
                    assert!(entries.first_visits().at(attempt.to).is_some(), "{context}");
                    self.rules.try_move(attempt).ok()
                }
            };
            let offered = outcome.map(|tag| RawState {
                pos: attempt.to,
                tag,
            });
            match judged.verdict {
                Verdict::Taken(entry) => assert_eq!(
                    (child, offered),
                    (Some(entry), Some(entries.state(entry))),
                    "{context}"
                ),
                Verdict::TakenAtOnce(entry) => {
                    assert!(
                        self.rules.is_free(judged.direction) && entry > from,
                        "{context}"
                    );
                    // A start has no parent, and is that of its own column.
                    assert_eq!(
                        history.parent(entry),
                        history.parent(from).or(Some(from)),
                        "{context}"
                    );
                    assert_eq!(offered, Some(entries.state(entry)), "{context}");
                }
                Verdict::Refused(_) => assert_eq!((child, offered), (None, None), "{context}"),
                Verdict::Seen {
                    offered: said,
                    earlier,
                } => {
                    assert_eq!((child, offered), (None, Some(said)), "{context}");
                    assert!(self.blocks(earlier, said, from), "{context}");
                }
                Verdict::Dropped => {
                    assert!(child.is_none() && offered.is_some(), "{context}");
                    assert!(self.restarts_before_the_next_level(from), "{context}");
                }
                Verdict::Edge | Verdict::Wall | Verdict::NotTried => panic!("{context}"),
            }
        }
    }

    /// Whether `earlier` is a reason for this strategy not to push what `from` offers.
    fn blocks(&self, earlier: EntryId, offered: RawState, from: EntryId) -> bool {
        let history = self.run.history();
        let state = history.entries().state(earlier);
        let is_alike = state.pos == offered.pos
            && self.rules.class(state.tag) == self.rules.class(offered.tag);
        let came_first = earlier < history.pushed_by(from).start;
        is_alike
            && came_first
            && match self.strategy {
                Strategy::ReenteringQueue => state.tag <= offered.tag,
                Strategy::Stack => {
                    history.fate(earlier) == Fate::Expanded
                        && history.listing_step(earlier) < history.listing_step(from)
                }
                Strategy::Heap(Priority::Cost | Priority::CostPlusEstimate) => {
                    let moves = |entry| history.depth(entry) as u32;
                    self.rules.cost(state, moves(earlier))
                        <= self.rules.cost(offered, moves(from) + 1)
                }
                _ => true,
            }
    }

    fn restarts_before_the_next_level(&self, from: EntryId) -> bool {
        let history = self.run.history();
        let mut level = (from..history.entries().len())
            .take_while(|&entry| history.depth(entry) == history.depth(from));
        self.strategy == Strategy::RestartingQueue
            && level.any(|entry| history.causes_restart(entry))
    }

    fn check_unreached_cells(&self, met: &mut Verdicts) {
        let history = self.run.history();
        let size = history.entries().size();
        let is_reached = |pos| history.entries().first_visits().at(pos).is_some();
        let mut distances = Grid::filled(size, UNREACHED);
        for start in self.rules.starts() {
            let own = layouts::distances(size, start.pos, |pos| self.rules.walls().get(pos));
            distances = Grid::from_fn(size, |pos| distances[pos].min(own[pos]));
        }
        for pos in size.positions().filter(|&pos| !is_reached(pos)) {
            let context = format!("{pos}: {}", self.context);
            let is_cut_off = distances[pos] == UNREACHED;
            assert_eq!(self.run.distance(pos).is_none(), is_cut_off, "{context}");
            if is_cut_off || self.rules.has_free_moves() {
                continue;
            }
            assert_eq!(self.run.distance(pos), Some(distances[pos]), "{context}");
            let obstacle = self.run.obstacle(pos).expect(&context);
            met.note(obstacle.blockage);
            assert!(
                is_reached(obstacle.from) && !is_reached(obstacle.to),
                "{context}"
            );
            assert_eq!(
                distances[obstacle.from] + 1,
                distances[obstacle.to],
                "{context}"
            );
            let was_allowed = self.questions.values().any(|(tried, outcome)| {
                tried.from.pos == obstacle.from && tried.to == obstacle.to && outcome.is_some()
            });
            assert!(
                match obstacle.blockage {
                    Blockage::Refused(_) => !was_allowed,
                    Blockage::Dropped => self.strategy == Strategy::RestartingQueue,
                    Blockage::SearchEnds => history.goal().is_some(),
                },
                "{obstacle:?} {context}"
            );
        }
    }
}

#[test]
fn every_verdict_is_what_the_solver_did() {
    let mut verdicts = Verdicts::default();
    for_every_search(120, &mut verdicts);
    let all = "Dropped Edge Expanded Goal NotTried Refused SearchEnds \
 Seen Stale Taken TakenAtOnce Waits Wall";
    assert!(verdicts.0.iter().eq(all.split(' ')), "{:?}", verdicts.0);
}

struct ShortCut;

impl Property for ShortCut {
    fn check<P: SearchPuzzle>(&mut self, puzzle: &P, config: RunConfig, context: &str) {
        let (rules, strategy) = puzzle.rules(config.algorithm);
        let mut plain = Search::new(Spy::on(rules.clone()), strategy, config.order);
        let mut tuned = Search::new(rules, strategy, config.order);
        for frontier in plain.by_ref() {
            let other = tuned.next().expect(context);
            assert!(frontier.iter().eq(other.iter()), "{context}");
        }
        assert!(tuned.next().is_none(), "{context}");
        assert_eq!(plain.answer(), tuned.answer(), "{context}");
    }
}

#[test]
fn the_short_cut_on_plain_floor_changes_no_step() {
    for_every_search(300, &mut ShortCut);
}

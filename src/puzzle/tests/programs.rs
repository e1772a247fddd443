//! Made-up programs, told to the audit as a probe would tell them.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use crate::audit::{Item, Line, MoveLines, Outcome, Report, Setting, Transcriber, Transcript};
use crate::grid::{Direction, Order, Region, SignedPos, Size};
use crate::program_run::{AuditedProgram, ObservedSearch};
use crate::puzzle::searching::SearchPuzzle;
use crate::puzzle::{Audit, Draft, Judge, Puzzle};
use crate::random::Random;
use crate::scene::{CellGrid, FaultKind, Moment, Selection, SourceFile};
use crate::search::{Aim, DEFAULT_MEMORY, Move, RawState, Rules, Summary};

const fn line(number: u16) -> Line {
    Line::new(number).unwrap()
}

const WHILE: Line = line(1);
const POP: Line = line(2);
const FOR: Line = line(3);
const RULES_TEST: Line = line(4);
const BUGGY_TEST: Line = line(5);
const VISITED_TEST: Line = line(6);
const PUSH: Line = line(7);
const GIVE_UP: Line = line(8);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bug {
    /// It never enters this cell.
    Shuns(SignedPos),
    /// It takes this wall for floor.
    Enters(SignedPos),
    StopsAfter(usize),
    AddsOne,
}

/// A search that pushes whatever is better than all that it has pushed there, so that it is right
/// whichever end of its queue it uses.
struct Program {
    order: Order,
    is_stack: bool,
    bug: Option<Bug>,
}

impl Program {
    fn run<R: Rules>(&self, rules: &R) -> (Transcript, i64) {
        let start = rules.starts().next().unwrap();
        let mut transcriber = Transcriber::new(&Setting {
            starts: vec![start.pos],
            has_costs: R::HAS_COSTS,
        });
        let mut tell = |report: Report<'_>| transcriber.add(report).unwrap();
        let mut pushed = vec![(start, 0)];
        let mut queue = VecDeque::from([(start, 0)]);
        for pops in 0.. {
            tell(Report::Turn);
            tell(Report::Test(WHILE, !queue.is_empty()));
            let next = if self.is_stack {
                queue.pop_back()
            } else {
                queue.pop_front()
            };
            let Some((from, moves)) = next else { break };
            if self.bug == Some(Bug::StopsAfter(pops)) {
                tell(Report::Break(GIVE_UP));
                pushed.retain(|entry| *entry != (from, moves) && !queue.contains(entry));
                break;
            }
            tell(Report::Pop(item(&format!("{from:?} {moves}"), from, POP)));
            tell(Report::LoopBegins(FOR));
            for direction in self.order.directions() {
                tell(Report::Turn);
                let to = self.try_move(rules, from, direction);
                tell(Report::Test(RULES_TEST, to.is_some()));
                let Some(to) = to.filter(|_| !rules.is_goal(from)) else {
                    continue;
                };
                let is_shunned = self.bug == Some(Bug::Shuns(to.pos.into()));
                tell(Report::Test(BUGGY_TEST, is_shunned));
                if is_shunned {
                    continue;
                }
                let is_seen = pushed.iter().any(|&(other, its_moves): &(RawState, u64)| {
                    other.pos == to.pos
                        && rules.is_as_good(other.tag, to.tag)
                        && (its_moves <= moves + 1 || R::AIM != Aim::Goal)
                });
                tell(Report::Test(VISITED_TEST, is_seen));
                if !is_seen {
                    tell(Report::Push(item(
                        &format!("{to:?} {}", moves + 1),
                        to,
                        PUSH,
                    )));
                    pushed.push((to, moves + 1));
                    queue.push_back((to, moves + 1));
                }
            }
            tell(Report::LoopEnds);
        }
        tell(Report::LoopEnds);

        let goals = pushed.iter().filter(|(state, _)| rules.is_goal(*state));
        let cells: std::collections::HashSet<_> = pushed.iter().map(|(it, _)| it.pos).collect();
        let answer = rules.answer(Summary {
            cost_to_goal: goals.map(|&(_, moves)| moves).min(),
            distinct_states: cells.len() as u64,
            farthest: 0,
        });
        let extra = u64::from(self.bug == Some(Bug::AddsOne));
        (
            transcriber.finish(),
            answer.map_or(-1, |it| (it + extra) as i64),
        )
    }

    fn try_move(
        &self,
        rules: &impl Rules,
        from: RawState,
        direction: Direction,
    ) -> Option<RawState> {
        let to = rules.walls().size().neighbour(from.pos, direction)?;
        let is_open = !rules.walls().get(to) || self.bug == Some(Bug::Enters(to.into()));
        let pooled = from.tag;
        let tag = rules
            .try_move(Move {
                from,
                direction,
                to,
                pooled,
            })
            .ok()?;
        is_open.then_some(RawState { pos: to, tag })
    }

    fn run_on(&self, draft: &Draft) -> (Transcript, i64) {
        let algorithm = draft.spec.default_algorithm();
        match draft.build().unwrap() {
            Puzzle::Keys(maze) => self.run(&maze.rules(algorithm).0),
            Puzzle::Budget(field) => self.run(&field.rules(algorithm).0),
            Puzzle::Breach(fort) => self.run(&fort.rules(algorithm).0),
            Puzzle::Spread(tray) => self.run(&tray.rules(algorithm).0),
            Puzzle::Terrain(land) => self.run(&land.rules(algorithm).0),
            Puzzle::Bombs(_) => unreachable!(),
        }
    }
}

fn item(text: &str, state: RawState, line: Line) -> Item<'_> {
    let (cell, line) = (state.pos.into(), Some(line));
    Item { cell, text, line }
}

fn any_search_map(random: &mut Random) -> Draft {
    let judge = Judge::named(random.pick(&["keys", "budget"])).unwrap();
    let size = Size::new(random.within(1..=5), random.within(2..=6));
    judge.fitted((judge.test_maps.random)(judge, size, random))
}

fn audit(
    draft: &Draft,
    transcript: Transcript,
    mut move_lines: MoveLines,
    outcome: Outcome,
) -> Arc<dyn AuditedProgram> {
    let puzzle = draft.build().unwrap();
    let Audit::OfSearch(search) = puzzle.solvable().audit() else {
        unreachable!()
    };
    move_lines.study(&transcript);
    search.audit(ObservedSearch {
        file: SourceFile::default(),
        transcript,
        move_lines,
        outcome,
        objection: None,
    })
}

#[test]
fn a_right_search_has_no_fault_and_each_bug_gets_its_kind_and_line() {
    let mut random = Random::new(0);
    let orders: Vec<Order> = Order::UDLR.and_the_rest().collect();
    let mut kinds_found = Vec::new();
    for _ in 0..3000 {
        let draft = any_search_map(&mut random);
        let mut program = Program {
            order: random.pick(&orders),
            is_stack: random.chance(30),
            bug: None,
        };
        let mut move_lines = MoveLines::default();
        let open_room = Draft {
            start: Some(Size::new(3, 3).centre()),
            ..Draft::blank(&crate::budget::SPEC, Size::new(3, 3)).with_numbers(&[1, 1])
        };
        move_lines.study(&program.run_on(&open_room).0);
        let context = format!("{draft:?}");

        // Without its answer, the search itself must be found right.
        let (transcript, right) = program.run_on(&draft);
        let audited = audit(&draft, transcript, move_lines.clone(), Outcome::Unknown);
        assert!(audited.finding().fault.is_none(), "{context}");

        let cell = random.pos(draft.size()).into();
        let bug = random.pick(&[
            Bug::Shuns(cell),
            Bug::Enters(cell),
            Bug::StopsAfter(2),
            Bug::AddsOne,
        ]);
        program.bug = Some(bug);
        let (transcript, printed) = program.run_on(&draft);
        let audited = audit(
            &draft,
            transcript,
            move_lines,
            Outcome::Printed(printed.to_string()),
        );
        let found = audited
            .finding()
            .fault
            .as_ref()
            .map(|it| (it.kind, it.line, it.to));
        let blames = |line: Line| Some(usize::from(line.get()));
        let expected = match bug {
            Bug::Shuns(cell) => (FaultKind::MissedMove, blames(BUGGY_TEST), Some(cell)),
            Bug::Enters(cell) => (FaultKind::IllegalMove, blames(PUSH), Some(cell)),
            Bug::StopsAfter(_) => (FaultKind::StoppedEarly, blames(GIVE_UP), None),
            Bug::AddsOne => (FaultKind::WrongReport, None, None),
        };
        assert_eq!(
            found,
            (printed != right).then_some(expected),
            "{bug:?} {context}"
        );
        kinds_found.extend(found.map(|(kind, ..)| kind.name()));
    }
    kinds_found.sort_unstable();
    kinds_found.dedup();
    assert_eq!(kinds_found.len(), 4);
}

/// Reports in no sensible order, on cells on and off the map.
fn any_transcript(draft: &Draft, random: &mut Random) -> Transcript {
    let start = SignedPos::from(draft.setting().first_start());
    let mut transcriber = Transcriber::new(&draft.setting());
    let mut cells = vec![start];
    for _ in 0..random.below(80) {
        let mut cell = random.pick(&cells);
        let some_line = line(random.within(1..=9) as u16);
        let choice = random.below(20);
        if choice < 6 {
            cell = transcriber
                .so_far()
                .last_popped()
                .map_or(cell, |it| transcriber.so_far().entry(it).cell);
            for _ in 0..random.pick(&[0, 1, 1, 1, 1, 2]) {
                cell = cell.moved(random.pick(&Direction::ALL));
            }
            cells.push(cell);
        }
        let item = Item {
            cell,
            text: random.pick(&["a", "b"]),
            line: Some(some_line),
        };
        let _ = transcriber.add(match choice {
            0..6 => Report::Push(item),
            6..11 => Report::Pop(item),
            11 => Report::Look(item),
            12 => Report::Test(some_line, random.chance(50)),
            13 => Report::Jump(some_line),
            14 => Report::LoopBegins(some_line),
            15 => Report::TurnTo(cell),
            16 | 17 => Report::LoopEnds,
            18 => Report::Clear(some_line),
            _ => random.pick(&[
                Report::Break(some_line),
                Report::Crash(some_line),
                Report::ConditionsEnd,
            ]),
        });
    }
    transcriber.finish()
}

#[test]
fn any_transcript_can_be_shown_at_every_moment_and_its_fault_is_one_of_them() {
    let mut random = Random::new(1);
    for _ in 0..1500 {
        let draft = any_search_map(&mut random);
        let transcript = any_transcript(&draft, &mut random);
        let outcome = match random.below(5) {
            0 => Outcome::Unknown,
            1 => Outcome::TooSlow(Duration::ZERO),
            2 => Outcome::Crashed {
                status: Default::default(),
                errors: String::new(),
            },
            _ => Outcome::Printed(
                random
                    .pick(&["-1", "1", "3", "x", "-9223372036854775808"])
                    .into(),
            ),
        };
        let audited = audit(&draft, transcript, MoveLines::default(), outcome);
        audited.trace(&mut Vec::new()).unwrap();
        let mut run = Arc::clone(&audited).run(DEFAULT_MEMORY);
        run.record(usize::MAX);

        let mut moments = Vec::new();
        for step in 0..=run.progress().last.unwrap() {
            moments.push(Moment::at(step));
            moments.extend((0..run.parts(step)).map(|part| Moment {
                step,
                part: Some(part),
            }));
        }
        let fault = audited.finding().fault.as_ref();
        assert!(fault.is_none_or(|fault| moments.contains(&fault.at)));
        for at in moments {
            let cursor = Some(random.pos(draft.size()));
            let selection = Selection {
                cursor,
                ..Selection::default()
            };
            let whole = Region {
                from: Default::default(),
                to: crate::Pos::new(draft.size().rows, draft.size().cols),
            };
            run.paint(at, selection, &mut CellGrid::new(whole, 1, 4));
            assert!(!run.narrate(at, selection).is_empty() && !run.moves(at).notes.is_empty());
            assert!(run.waiting(at, 3).rows.len() <= 3 && run.source(at).is_some());
            assert!(!run.inspect(at, selection, 3).notes.is_empty());
            assert!(run.focus(at).is_none_or(|pos| draft.size().contains(pos)));
        }
    }
}

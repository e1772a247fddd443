//! First in, first out: breadth-first search, a whole level at a time.

use super::bit_set::BitSet;
use super::memory::{Allowance, OutOfMemory};
use super::mover::{Heading, Mover};
use super::rules::{Rules, Summary};
use super::step::{MOST_GROWTH_AT_ONCE, Node, Previous, StepReport, Stepper};
use super::visited::Visited;

/// The classic ways to misuse a queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misuse {
    /// When a move changes the tag, drop all that waits and go on from that one state.
    Restart,
    /// Repeat a free move at once, as far as it goes, but push those states to the back.
    Sweep,
    /// The same, but go on past marked cells, as far as a wall.
    Leap,
}

fn pushes_runs(misuse: Option<Misuse>) -> bool {
    matches!(misuse, Some(Misuse::Sweep | Misuse::Leap))
}

pub struct Queue<R, V> {
    mover: Mover<R>,
    visited: V,
    misuse: Option<Misuse>,
    /// The cells from which some move is for the rules to decide.
    near_special: BitSet,
    step: u64,
    farthest: u64,
    pushes: u64,
    cost_to_goal: Option<u32>,
}

impl<R: Rules, V: Visited> Queue<R, V> {
    pub fn new(mover: Mover<R>, misuse: Option<Misuse>) -> Self {
        let special = mover.rules.special_cells();
        Self {
            near_special: special
                .map(|cells| mover.index.with_border(&cells.spread()))
                .unwrap_or_default(),
            visited: V::new(&mover.walls),
            mover,
            misuse,
            step: 0,
            farthest: 0,
            pushes: 0,
            cost_to_goal: None,
        }
    }

    #[inline(always)]
    fn expand_each(
        &mut self,
        part: Previous<'_>,
        misuse: Option<Misuse>,
        out: &mut Vec<Node>,
        report: &mut StepReport,
        memory: Allowance,
    ) -> Result<usize, OutOfMemory> {
        let too_large = self.visited.bytes() + MOST_GROWTH_AT_ONCE;
        for (expanded, (number, &node)) in (1..).zip(part.numbered()) {
            if !pushes_runs(misuse) && self.is_on_plain_floor(node) {
                self.expand_on_plain_floor(node, number, out);
                continue;
            }
            self.try_moves(node, number, misuse, out, report);
            if report.has_restarted {
                break;
            }
            // A move to a new class takes a new table.
            let bytes = self.visited.bytes();
            memory.check(bytes)?;
            if bytes >= too_large {
                return Ok(expanded);
            }
        }
        Ok(part.nodes.len())
    }

    #[inline]
    fn is_on_plain_floor(&self, node: Node) -> bool {
        // Rules that have no special cells say so at compile time, and then none of this remains.
        self.mover.rules.special_cells().is_some() && !self.near_special.has(node.cell as usize)
    }

    /// Among plain floor and walls, the whole rule comes down to one test a move. A property
    /// test holds this short cut to [`Self::try_moves`].
    #[inline(always)]
    fn expand_on_plain_floor(&mut self, from: Node, parent: u32, out: &mut Vec<Node>) {
        for heading in self.mover.headings {
            let cell = heading.beyond(from.cell);
            let next = Node {
                cell,
                parent,
                ..from
            };
            if self.visited.enter(next) {
                out.push(next);
            }
        }
    }

    /// A processor cannot guess which moves are taken, and each wrong guess costs more than a move.
    /// So this writes down every move, and counts only those that are. The first pass only reads,
    /// so that it waits for many cells of a large map at once. The same property test holds it.
    fn expand_without_branching(&mut self, part: Previous<'_>, out: &mut Vec<Node>) {
        let first = out.len();
        out.resize(first + 4 * part.nodes.len(), Node::default());
        let offers = &mut out[first..];
        let mut offered = 0;
        for (parent, &from) in part.numbered() {
            for heading in self.mover.headings {
                if let Some(tag) = self.mover.ask_rules(from, heading) {
                    let cell = heading.beyond(from.cell);
                    let next = Node {
                        cell,
                        tag,
                        parent,
                        ..from
                    };
                    offers[offered] = next;
                    offered += usize::from(self.visited.may_enter(next));
                }
            }
        }
        // Several may offer the same state.
        let mut taken = 0;
        for place in 0..offered {
            let next = offers[place];
            offers[taken] = next;
            taken += usize::from(self.visited.enter(next));
        }
        out.truncate(first + taken);
    }

    /// Tries the four moves of a state, unless one of them restarts the search.
    #[inline(always)]
    fn try_moves(
        &mut self,
        from: Node,
        parent: u32,
        misuse: Option<Misuse>,
        out: &mut Vec<Node>,
        report: &mut StepReport,
    ) {
        for heading in self.mover.headings {
            if pushes_runs(misuse) && self.mover.rules.is_free(heading.direction) {
                self.push_run(from, parent, heading, out, report);
                continue;
            }
            let Some(next) = self.enter(from, parent, heading) else {
                continue;
            };
            // Once a goal waits at the front, nothing can take its turn away.
            let may_restart = misuse == Some(Misuse::Restart) && self.cost_to_goal.is_none();
            if may_restart && next.tag != from.tag {
                // The new tag has a table of its own, so the old marks are as good as dropped.
                out.clear();
                *report = StepReport {
                    goal: None,
                    has_restarted: true,
                };
                self.push(next, out, report);
                return;
            }
            self.push(next, out, report);
        }
    }

    /// Repeats a free move, and pushes each state on the way.
    fn push_run(
        &mut self,
        from: Node,
        parent: u32,
        heading: Heading,
        out: &mut Vec<Node>,
        report: &mut StepReport,
    ) {
        let mut last = from;
        while self.mover.try_move(last, heading).is_some() {
            match self.enter(last, parent, heading) {
                Some(next) => self.push(next, out, report),
                None if self.misuse == Some(Misuse::Leap) => {}
                None => break,
            }
            last.cell = heading.beyond(last.cell);
        }
    }

    /// The state that a move leads to, if it is allowed and has not been visited.
    #[inline]
    fn enter(&mut self, from: Node, parent: u32, heading: Heading) -> Option<Node> {
        let tag = self.mover.try_move(from, heading)?;
        let class = self.mover.rules.class(tag);
        let table = if class == self.mover.rules.class(from.tag) {
            from.table
        } else {
            self.visited.table(class)
        };
        let next = Node {
            cell: heading.beyond(from.cell),
            tag,
            parent,
            table,
        };
        self.visited.enter(next).then_some(next)
    }

    #[inline]
    fn push(&mut self, node: Node, out: &mut Vec<Node>, report: &mut StepReport) {
        self.mover.note_push(node.tag);
        if report.goal.is_none() && self.mover.is_goal(node) {
            report.goal = Some(out.len());
        }
        out.push(node);
    }
}

impl<R: Rules, V: Visited> Stepper for Queue<R, V> {
    fn start(&mut self, out: &mut Vec<Node>, report: &mut StepReport) {
        // There may be millions, so they are made in place.
        out.extend(self.mover.starts());
        out.retain_mut(|start| {
            start.table = self.visited.table(self.mover.rules.class(start.tag));
            self.visited.enter(*start)
        });
        for start in out.iter() {
            self.mover.note_push(start.tag);
        }
        report.goal = out.iter().position(|&start| self.mover.is_goal(start));
    }

    fn expand(
        &mut self,
        part: Previous<'_>,
        out: &mut Vec<Node>,
        report: &mut StepReport,
        memory: Allowance,
    ) -> Result<usize, OutOfMemory> {
        // With a constant here, the compiler leaves the mistakes out of the right search's loop.
        match self.misuse {
            None if R::IGNORES_CELLS => {
                self.expand_without_branching(part, out);
                Ok(part.nodes.len())
            }
            None => self.expand_each(part, None, out, report, memory),
            misuse => self.expand_each(part, misuse, out, report, memory),
        }
    }

    fn end_step(&mut self, nodes: &[Node], report: &mut StepReport) {
        if let Some(place) = report.goal {
            let cost = self.mover.cost(nodes[place], self.step as u32);
            self.cost_to_goal.get_or_insert(cost);
        }
        if !nodes.is_empty() {
            self.farthest = self.step;
        }
        self.step += 1;
        self.pushes += nodes.len() as u64;
    }

    fn answer(&self) -> Option<u64> {
        self.mover.rules.answer(Summary {
            cost_to_goal: self.cost_to_goal.map(u64::from),
            distinct_states: self.pushes - self.visited.reentries(),
            farthest: self.farthest,
        })
    }

    fn bytes(&self) -> usize {
        self.visited.bytes()
    }
}

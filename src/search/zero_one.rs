//! 0-1 breadth-first search, where moves along one axis are free and a cell is entered once.
//!
//! A deque would put the free moves at its front, to be taken next. Taking them at once, a whole
//! line of cells at a time, comes to the same and needs no deque.

use super::bit_set::BitSet;
use super::memory::{Allowance, OutOfMemory};
use super::mover::{Heading, Mover};
use super::rules::{Rules, Summary};
use super::step::{Node, Previous, StepReport, Stepper};

pub struct ZeroOne<R> {
    mover: Mover<R>,
    paid: [Heading; 2],
    free: [Heading; 2],
    /// Walls, and the cells entered.
    closed: BitSet,
    step: u64,
    summary: Summary,
}

impl<R: Rules> ZeroOne<R> {
    pub fn new(mover: Mover<R>) -> Self {
        let mut headings = mover.headings;
        headings.sort_by_key(|heading| mover.rules.is_free(heading.direction));
        Self {
            paid: [headings[0], headings[1]],
            free: [headings[2], headings[3]],
            closed: mover.walls.clone(),
            mover,
            step: 0,
            summary: Summary::default(),
        }
    }

    /// Makes a paid move onto an open cell, if the rules allow it.
    // Most moves lead to closed cells. Inlined, the rules' sums would be done for those too.
    #[inline(never)]
    fn cross(&mut self, from: &Node, parent: u32, heading: Heading, out: &mut Vec<Node>) {
        let Some(tag) = self.mover.ask_rules(*from, heading) else {
            return;
        };
        let cell = heading.beyond(from.cell);
        let next = Node {
            cell,
            tag,
            parent,
            ..*from
        };
        self.closed.insert(cell as usize);
        out.push(next);
        self.slide(next, parent, out);
    }

    /// Pushes every cell that free moves lead to from `entry`, as children of `parent`.
    #[inline(always)]
    fn slide(&mut self, entry: Node, parent: u32, out: &mut Vec<Node>) {
        self.mover.note_push(entry.tag);
        for heading in self.free {
            let mut cell = heading.beyond(entry.cell);
            while self.closed.insert(cell as usize) {
                out.push(Node {
                    cell,
                    parent,
                    ..entry
                });
                cell = heading.beyond(cell);
            }
        }
    }
}

impl<R: Rules> Stepper for ZeroOne<R> {
    fn start(&mut self, out: &mut Vec<Node>, _report: &mut StepReport) {
        let starts: Vec<Node> = self.mover.starts().collect();
        for start in starts {
            if self.closed.insert(start.cell as usize) {
                let number = out.len() as u32;
                out.push(start);
                self.slide(start, number, out);
            }
        }
    }

    fn expand(
        &mut self,
        part: Previous<'_>,
        out: &mut Vec<Node>,
        _report: &mut StepReport,
        _memory: Allowance,
    ) -> Result<usize, OutOfMemory> {
        let paid = self.paid;
        for (parent, from) in part.numbered() {
            for heading in paid {
                if !self.closed.has(heading.beyond(from.cell) as usize) {
                    self.cross(from, parent, heading, out);
                }
            }
        }
        Ok(part.nodes.len())
    }

    fn end_step(&mut self, nodes: &[Node], report: &mut StepReport) {
        report.goal = nodes.iter().position(|&node| self.mover.is_goal(node));
        if report.goal.is_some() {
            self.summary.cost_to_goal.get_or_insert(self.step);
        }
        self.summary.distinct_states += nodes.len() as u64;
        self.step += 1;
    }

    fn answer(&self) -> Option<u64> {
        self.mover.rules.answer(self.summary)
    }

    fn bytes(&self) -> usize {
        self.closed.bytes()
    }
}

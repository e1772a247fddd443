//! The first-in, first-out search: `dominance`, and the mistakes that are variations on it.

use super::field::{Budget, Spent};
use super::{Field, Rule};
use crate::grid::{Direction, Order};
use crate::search::{Allowance, Expand, Lattice, Marks, Node, OutOfMemory};

pub struct Fifo {
    rule: Rule,
    budget: Budget,
    start: u32,
    moves: [(Direction, u32); 4],
    walls: Marks,
    /// For each cell, the merit of its best arrival; 0 before the first.
    best: Vec<u32>,
    reached: u64,
}

impl Fifo {
    pub fn new(field: &Field, lattice: Lattice, rule: Rule, order: Order) -> Self {
        Self {
            rule,
            budget: rule.budget(field.budget),
            start: lattice.cell(field.start),
            moves: order
                .directions()
                .map(|direction| (direction, lattice.offset(direction))),
            walls: lattice.marks(&field.walls),
            best: vec![0; lattice.len()],
            reached: 0,
        }
    }

    /// Records an arrival, and tells whether it beats all before it.
    fn enter(&mut self, cell: u32, spent: Spent) -> bool {
        // Merit rises with the budget that remains. Where all arrivals rank alike, the first wins.
        let merit = if self.rule.enters_again() {
            !(spent.left + spent.right)
        } else {
            1
        };
        if self.walls.has(cell as usize) || self.best[cell as usize] >= merit {
            return false;
        }
        self.reached += u64::from(self.best[cell as usize] == 0);
        self.best[cell as usize] = merit;
        true
    }
}

impl Expand<Spent> for Fifo {
    fn seed(&mut self, out: &mut Vec<Node<Spent>>) {
        self.enter(self.start, Spent::default());
        out.push(Node {
            cell: self.start,
            ..Node::default()
        });
    }

    fn expand(
        &mut self,
        level: &[Node<Spent>],
        first: u32,
        out: &mut Vec<Node<Spent>>,
        _: Allowance,
    ) -> Result<(), OutOfMemory> {
        for (n, node) in level.iter().enumerate() {
            let parent = first.wrapping_add(n as u32);
            for (direction, offset) in self.moves {
                let Some(spent) = self.rule.pay(node.carry, direction, self.budget) else {
                    continue;
                };
                let sweeps = self.rule == Rule::ColumnSweep && direction.is_vertical();
                let mut cell = node.cell.wrapping_add(offset);
                while self.enter(cell, spent) {
                    out.push(Node {
                        cell,
                        parent,
                        carry: spent,
                    });
                    if !sweeps {
                        break;
                    }
                    cell = cell.wrapping_add(offset);
                }
            }
        }
        Ok(())
    }

    fn answer(&self, _last_step: u64) -> Option<u64> {
        Some(self.reached)
    }

    fn bytes(&self) -> usize {
        self.walls.bytes() + size_of_val(self.best.as_slice())
    }
}

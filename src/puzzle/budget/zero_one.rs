//! 0-1 breadth-first search. A deque would put the free moves at its front, to be taken next;
//! taking them at once, a whole run of a column at a time, comes to the same and needs no deque.

use super::Field;
use super::field::{Budget, Spent};
use crate::grid::{Direction, Order};
use crate::search::{Allowance, Expand, Lattice, Marks, Node, OutOfMemory};

pub struct ZeroOne {
    budget: Budget,
    start: u32,
    sideways: [(Direction, u32); 2],
    vertical: [u32; 2],
    /// Walls, and the cells entered.
    closed: Marks,
    reached: u64,
}

impl ZeroOne {
    pub fn new(field: &Field, lattice: Lattice, order: Order) -> Self {
        let mut directions = order.directions();
        directions.sort_by_key(|direction| direction.is_vertical());
        let [a, b, c, d] = directions.map(|direction| (direction, lattice.offset(direction)));
        Self {
            budget: field.budget,
            start: lattice.cell(field.start),
            sideways: [a, b],
            vertical: [c.1, d.1],
            closed: lattice.marks(&field.walls),
            reached: 0,
        }
    }

    /// Pushes `entry`, which is open, and every cell that free moves lead to from there.
    fn fill_run(&mut self, entry: Node<Spent>, out: &mut Vec<Node<Spent>>) {
        self.closed.insert(entry.cell as usize);
        out.push(entry);
        for offset in self.vertical {
            let mut cell = entry.cell.wrapping_add(offset);
            while self.closed.insert(cell as usize) {
                out.push(Node { cell, ..entry });
                cell = cell.wrapping_add(offset);
            }
        }
    }
}

impl Expand<Spent> for ZeroOne {
    fn seed(&mut self, out: &mut Vec<Node<Spent>>) {
        self.fill_run(
            Node {
                cell: self.start,
                ..Node::default()
            },
            out,
        );
        self.reached = out.len() as u64;
    }

    fn expand(
        &mut self,
        level: &[Node<Spent>],
        first: u32,
        out: &mut Vec<Node<Spent>>,
        _: Allowance,
    ) -> Result<(), OutOfMemory> {
        for (n, node) in level.iter().enumerate() {
            for (direction, offset) in self.sideways {
                let cell = node.cell.wrapping_add(offset);
                if !self.closed.has(cell as usize)
                    && let Some(carry) = node.carry.after(direction, self.budget)
                {
                    self.fill_run(
                        Node {
                            cell,
                            parent: first + n as u32,
                            carry,
                        },
                        out,
                    );
                }
            }
        }
        self.reached += out.len() as u64;
        Ok(())
    }

    fn answer(&self, _last_step: u64) -> Option<u64> {
        Some(self.reached)
    }

    fn bytes(&self) -> usize {
        self.closed.bytes()
    }
}

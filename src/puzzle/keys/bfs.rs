//! Breadth-first search over (cell, key set).

use std::collections::HashMap;
use std::ops::ControlFlow;

use super::Mark;
use super::{Goal, KeySet, Maze, Rule};
use crate::grid::{Order, Pos};
use crate::search::{self, Allowance, Expand, Lattice, Marks, Node, OutOfMemory, Search};

/// A cell, and the keys held on arriving there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct State {
    /// The cell.
    pub pos: Pos,
    /// On a key's cell, that key is among them.
    pub keys: KeySet,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Held {
    pub keys: KeySet,
    /// The key set's number, counted in the order in which the sets occur.
    pub layer: u32,
}

#[doc(hidden)]
impl search::State for State {
    type Carry = Held;
    type Context = ();

    fn unpack(pos: Pos, held: Held, (): ()) -> Self {
        Self {
            pos,
            keys: held.keys,
        }
    }

    fn tag(held: Held) -> u32 {
        held.keys.bits()
    }
}

impl Maze {
    /// The search, step by step: step k holds the states first reached in k moves, with
    /// neighbours tried left, up, right, down. It ends with the first step that holds a goal.
    pub fn bfs(&self) -> Search<State> {
        self.search(Rule::Bfs, Order::LURD)
    }

    pub(super) fn search(&self, rule: Rule, order: Order) -> Search<State> {
        let lattice = Lattice::new(self.size());
        let bfs = Bfs {
            maze: self.clone(),
            rule,
            lattice,
            offsets: lattice.offsets(order),
            walls: lattice.marks(&self.walls),
            near_landmark: lattice.marks(&self.landmarks.spread()),
            seen: Marks::default(),
            tables: HashMap::new(),
            layers: HashMap::new(),
            table_of_layer: Vec::new(),
            pooled: KeySet::default(),
            found_goal: false,
        };
        Search::new(bfs, lattice, ())
    }
}

impl Search<State> {
    /// Runs what is left of the search, and gives the judge's answer: `None` for -1.
    ///
    /// # Errors
    /// If the search outgrew its memory limit.
    pub fn answer(mut self) -> Result<Option<u64>, OutOfMemory> {
        self.finish()
    }
}

/// A generous figure for a key set's entries in the two hash maps and the list.
const BYTES_PER_LAYER: usize = 80;

struct Bfs {
    maze: Maze,
    rule: Rule,
    lattice: Lattice,
    offsets: [u32; 4],
    walls: Marks,
    near_landmark: Marks,
    /// One table after another, each begun as a copy of `walls` when its key set first occurs:
    /// 26 keys cost only the sets that do.
    seen: Marks,
    /// From [`Rule::table`] to where that table begins in `seen`.
    tables: HashMap<u32, usize>,
    layers: HashMap<KeySet, u32>,
    table_of_layer: Vec<usize>,
    /// Every key that any state has taken.
    pooled: KeySet,
    found_goal: bool,
}

impl Bfs {
    /// Marks `cell` for a key set that the state has just come to hold. `None` if it was marked.
    fn enter_layer(&mut self, cell: u32, keys: KeySet) -> Option<Held> {
        let table = *self
            .tables
            .entry(self.rule.table(keys))
            .or_insert_with(|| self.seen.append(&self.walls));
        self.seen.insert(table + cell as usize).then(|| {
            self.pooled = KeySet(self.pooled.bits() | keys.bits());
            let layer = *self.layers.entry(keys).or_insert_with(|| {
                self.table_of_layer.push(table);
                self.table_of_layer.len() as u32 - 1
            });
            Held { keys, layer }
        })
    }

    /// The whole rule for one move. `None` if the move pushes nothing.
    fn try_move(&mut self, held: Held, cell: u32) -> Option<Held> {
        if self.walls.has(cell as usize) {
            return None;
        }
        match self.maze.mark(self.lattice.pos(cell)) {
            Some(Mark::Door(key)) if !self.rule.at_door(held.keys, self.pooled).has(key) => None,
            Some(Mark::Key(key)) if !held.keys.has(key) => {
                self.enter_layer(cell, held.keys.with(key))
            }
            _ => self
                .seen
                .insert(self.table_of_layer[held.layer as usize] + cell as usize)
                .then_some(held),
        }
    }

    /// Tries the four moves of a state beside a key, a door or an exit. Breaks to end the step.
    fn expand_with_care(
        &mut self,
        node: Node<Held>,
        parent: u32,
        out: &mut Vec<Node<Held>>,
    ) -> ControlFlow<()> {
        for cell in self.offsets.map(|offset| node.cell.wrapping_add(offset)) {
            let Some(held) = self.try_move(node.carry, cell) else {
                continue;
            };
            let is_goal = self.maze.is_goal(self.lattice.pos(cell), held.keys);
            if self.rule == Rule::RestartOnKey && held.keys != node.carry.keys {
                // The new key set has a table of its own, so the marks are as good as dropped.
                *out = vec![Node {
                    cell,
                    parent,
                    carry: held,
                }];
                self.found_goal = is_goal;
                return ControlFlow::Break(());
            }
            out.push(Node {
                cell,
                parent,
                carry: held,
            });
            self.found_goal |= is_goal;
        }
        ControlFlow::Continue(())
    }
}

impl Expand<Held> for Bfs {
    fn seed(&mut self, out: &mut Vec<Node<Held>>) {
        let (start, cell) = (self.maze.start, self.lattice.cell(self.maze.start));
        let keys = match self.maze.mark(start) {
            Some(Mark::Key(key)) => KeySet::default().with(key),
            _ => KeySet::default(),
        };
        out.extend(self.enter_layer(cell, keys).map(|carry| Node {
            cell,
            parent: 0,
            carry,
        }));
        self.found_goal = self.maze.is_goal(start, keys);
    }

    fn expand(
        &mut self,
        level: &[Node<Held>],
        first: u32,
        out: &mut Vec<Node<Held>>,
        memory: Allowance,
    ) -> Result<(), OutOfMemory> {
        for (n, &node) in level.iter().enumerate() {
            let parent = first.wrapping_add(n as u32);
            if self.near_landmark.has(node.cell as usize) {
                if self.expand_with_care(node, parent, out).is_break() {
                    break;
                }
                memory.check(self.bytes())?;
                continue;
            }
            // Among plain floor and walls, the whole rule comes down to one bit a move.
            let table = self.table_of_layer[node.carry.layer as usize];
            for offset in self.offsets {
                let cell = node.cell.wrapping_add(offset);
                if self.seen.insert(table + cell as usize) {
                    out.push(Node {
                        cell,
                        parent,
                        carry: node.carry,
                    });
                }
            }
        }
        Ok(())
    }

    fn found_goal(&self) -> bool {
        self.found_goal
    }

    fn answer(&self, last_step: u64) -> Option<u64> {
        self.found_goal
            .then_some(last_step + u64::from(self.maze.goal == Goal::ExitCountingCells))
    }

    fn bytes(&self) -> usize {
        self.seen.bytes() + self.layers.len() * BYTES_PER_LAYER
    }
}

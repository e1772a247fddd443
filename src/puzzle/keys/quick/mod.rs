//! The answer alone. `bfs` walks the whole maze again for each key set, though only the keys and
//! the doors tell one walk from another. This measures the maze once, and then goes from key to key:
//!
//! 1. `landmarks` finds the moves between keys, doors and exits that have only floor between them.
//! 2. `legs` joins those into ways from one key to another, each with the keys that it needs.
//! 3. `tour` finds the shortest chain of legs to the goal, led by `estimate`.
//!
//! Where that would be more work than it saves, there is no quick answer, and `bfs` gives it.

mod estimate;
mod landmarks;
mod legs;
#[cfg(test)]
mod tests;
mod tour;

use self::landmarks::Landmarks;
use super::maze::Maze;
use crate::puzzle::Answer;
use crate::puzzle::progress::{OnStep, advance_by};
use crate::search::Allowance;

/// For each key set, `bfs` visits the open cells and the tour tries the legs, which is quicker.
const MOST_LEGS_PER_CELL: usize = 2;

pub fn answer(maze: &Maze, memory: usize, on_step: OnStep<'_>) -> Option<Answer> {
    if !maze.has_keys() {
        return None;
    }
    let landmarks = Landmarks::of(maze)?;
    let open_cells = maze.size().cells() - maze.walls.count();

    // Measuring may flood the maze once for each landmark, which is a waste if the goal is near. So
    // `bfs` goes first, for about as long as that would take.
    let mut search = maze.bfs().with_memory_limit(memory);
    let mut step = 0;
    let head_start = landmarks.all.len() * open_cells / 2;
    let has_ended = advance_by(&mut search, head_start as u64, &mut |latest| {
        step = latest;
        on_step(step);
    });
    if has_ended && let Ok(answer) = search.finish() {
        return Some(Answer::Number(answer));
    }
    drop(search);

    let most_legs = MOST_LEGS_PER_CELL * open_cells;
    let links = landmarks.links(maze, &mut || on_step(step));
    let legs = legs::between(&landmarks.all, &links, most_legs)?;
    let memory = Allowance::of(memory);
    let answer = tour::shortest(maze, &landmarks.all, &legs, memory, on_step);
    answer.ok().map(Answer::Number)
}

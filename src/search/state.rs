//! The bound for code that works with the search of any puzzle.

use std::fmt::Debug;
use std::hash::Hash;

use crate::grid::Pos;

/// The state of a search, such as [`keys::State`](crate::keys::State). No other crate can
/// implement it.
///
/// ```
/// use gridscope::{Pos, Puzzle, Search, SearchState};
///
/// /// The step at which a search first enters a cell.
/// fn arrival<S: SearchState>(mut search: Search<S>, cell: Pos) -> Option<usize> {
///     search.position(|frontier| frontier.iter().any(|state| state.pos() == cell))
/// }
///
/// let Puzzle::Keys(maze) = gridscope::read("1 4\na0A1\n")? else { unreachable!() };
/// let Puzzle::Budget(field) = gridscope::read("1 4\n0 1\n0200\n")? else { unreachable!() };
/// assert_eq!(arrival(maze.bfs(), Pos::new(0, 3)), Some(4));
/// assert_eq!(arrival(field.dominance(), Pos::new(0, 3)), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait SearchState: Sealed + Copy + Debug + Eq + Hash + Send + Sync + 'static {
    /// What [`Search::answer`](crate::Search::answer) gives.
    type Answer: FromJudge + Copy + Debug + Eq + Into<Option<u64>>;

    /// The cell.
    fn pos(&self) -> Pos;
}

/// Keeps other crates from implementing [`SearchState`], so that it may grow.
pub trait Sealed {}

/// Makes a puzzle's own type of answer from a judge's number, where `None` is -1.
pub trait FromJudge {
    fn from_judge(answer: Option<u64>) -> Self;
}

impl FromJudge for Option<u64> {
    fn from_judge(answer: Option<u64>) -> Self {
        answer
    }
}

/// For a puzzle whose answer is a count, and never -1.
impl FromJudge for u64 {
    fn from_judge(answer: Option<u64>) -> Self {
        answer.unwrap_or(0)
    }
}

//! Six grid puzzles from programming judges, with solvers that run one step at a time.
//!
//! [`read`] turns text into a [`Puzzle`]. Each puzzle's solver is a lazy [`Iterator`]: of
//! [`Frontier`]s for the searches ([`keys`], [`budget`], [`breach`], [`spread`], [`terrain`]), and
//! of ticks for [`bombs`].
//!
//! ```
//! use gridscope::Puzzle;
//!
//! let Puzzle::Keys(maze) = gridscope::read("2 4\na0A1\n..#.\n")? else { unreachable!() };
//! for (step, frontier) in maze.bfs().enumerate() {
//!     for state in frontier.iter() {
//!         println!("step {step}: {} holding '{}'", state.pos, state.keys);
//!     }
//! }
//! assert_eq!(maze.bfs().answer()?, Some(4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! What is documented here is the API, and keeps working in later releases. Whatever is hidden
//! from these pages is public only for the binary, the tests and the benchmarks: it is no part
//! of the API, and may change at any time.

// Imports point one way: a module uses only those above it.
mod text;

mod os;

mod grid;

mod messages;

mod markdown;

mod parse;

mod random;

mod storage;

mod search;

mod scene;

mod history;

mod audit;

mod search_run;

mod program_run;

mod puzzle;

mod format;

mod gallery;

mod files;

mod program;

mod map;

mod follow;

mod check;

mod app;

mod ui;

mod export;

mod flags;

mod lesson;

mod terminal;

mod cli;

pub use format::{ReadError, read};
pub use grid::{Grid, Pos, Size};
pub use puzzle::{Puzzle, bombs, breach, budget, keys, spread, terrain};
pub use search::{Frontier, OutOfMemory, Search, SearchState};

/// No part of the API.
#[doc(hidden)]
pub mod internal;

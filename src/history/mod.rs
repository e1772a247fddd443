//! Records the pushes and pops of a search, from any source, and looks them up.
//!
//! A [`Source`] reports to a [`History`]; a [`Recorder`] drives it a slice of work at a time. Any
//! moment is then two counts, of the pushes and of the pops so far, and a seek replays nothing.

mod distances;
mod entries;
mod first_visits;
mod ids;
mod listing;
mod log;
mod pop_times;
mod pops;
mod recorder;
mod revisits;
mod snapshot;
mod source;
mod steps;
mod survey;
mod tags;

pub use distances::Distances;
pub use entries::Entries;
pub use first_visits::FirstVisits;
pub use ids::EntryId;
pub use log::{Fate, History};
pub use recorder::Recorder;
pub use snapshot::Snapshot;
pub use source::{Source, SourceStatus, built_in_source};
pub use steps::Clock;
pub use tags::TagRun;

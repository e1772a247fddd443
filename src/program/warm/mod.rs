//! Starting Python or Java takes far longer than a test. So an interpreter that stays, a `server`,
//! runs the program on many inputs, and a `pool` keeps one for each core.
//!
//! What comes of such a run is a forecast: whatever matters is run again in a fresh process.

mod pool;
mod server;

pub use pool::WarmPool;
pub use server::Forecast;

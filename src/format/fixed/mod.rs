//! The formats whose tiles are fixed, which is all but `maze`.
//!
//! | Step | File | Helped by |
//! |---|---|---|
//! | Where a header and the rows could be | `outline` | `header`, `keywords`, `block` |
//! | Read the rows under a header | `headed` | |
//! | Read rows that have none | `bare` | |
//!
//! `reader` chooses among the readings.

mod bare;
mod block;
mod headed;
mod header;
mod keywords;
mod outline;
mod reader;

pub use block::first_of_map;
pub use keywords::has_keywords;
pub use outline::begins_with_header;
pub use reader::read;

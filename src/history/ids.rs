//! How a history names its entries and its pops.

/// An entry's place in the order pushed. One state may have several entries.
pub type EntryId = u32;

/// A pop's place in the order popped.
pub type PopId = u32;

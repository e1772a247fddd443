//! What the event loop reports.

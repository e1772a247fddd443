//! Titles, labels and the status line.

//! What each key does, for the footer and the help.

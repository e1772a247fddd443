//! What each built-in map teaches.

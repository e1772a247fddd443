//! What `check` says of a program.

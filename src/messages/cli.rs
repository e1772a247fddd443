//! The command line's help, notes and errors.

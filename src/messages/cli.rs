//! The command line's help, notes and errors.

messages! {
    TYPE_A_MAP = "Type or paste a map, then press Ctrl-D.";
}

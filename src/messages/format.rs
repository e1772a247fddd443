//! What the reader says of a text.

messages! {
    input_too_large(mib: usize) = "the input is too large; expected at most {mib} MiB";
}

//! What the reader says of a text.

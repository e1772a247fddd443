//! What is said of any search.

messages! {
    out_of_memory(mib: usize) = "the search needs more than {mib} MiB of memory";
    ROW = "row";
    COLUMN = "col";
}

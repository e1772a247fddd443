//! What `export` says.

use super::Message;

messages! {
    recording(states: u64) = "recording: {states} states";
    frame(done: usize, total: usize) = "frame {done}/{total}";
    was_sampled(frames: usize, steps: u64) =
        "The run was sampled: {frames} frames stand for its {steps} steps.";
}

// Why nothing was exported.
messages! {
    unknown_ending(file: &str) =
        "{file}: cannot tell what to write; expected a name that ends in .txt, .png, .gif or .cast";
    is_the_map(file: &str) = "{file}: this is the map itself; expected another name";
    EMPTY_SCREEN = "the screen has no size";
    STEPS_OF_A_STILL = "--steps is for .gif and .cast; for one screen use --at";
    steps_after_the_end(first: u64, last: u64) =
        "--steps begins at {first}, but the run ends at {last}";
    cannot_write(file: &str, cause: &Message) = "cannot write {file}: {cause}";
    TOO_LARGE_FOR_A_GIF = "the screen is too large for a GIF";
    INTERRUPTED = "interrupted";
}

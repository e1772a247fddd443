//! `gen`: prints a random map.

use anyhow::Result;

use super::args::GenArgs;
use super::output::print;
use crate::app::GENERATED_SIZE;
use crate::format::Format;
use crate::grid::Size;
use crate::messages::cli as words;
use crate::puzzle::PuzzleSpec;
use crate::random::Random;

/// One cell cannot be both the start and the exit.
#[derive(Debug, thiserror::Error)]
#[error("{}", words::no_room_for_exit(.0.name))]
struct NoRoomForExit(&'static PuzzleSpec);

pub fn generate(args: &GenArgs) -> Result<()> {
    let spec = args.puzzle.spec;
    let side = args.puzzle.side;
    let usual = Size::new(GENERATED_SIZE.rows.min(side), GENERATED_SIZE.cols.min(side));
    let size = args.size.unwrap_or(usual);
    let generator = match &args.style {
        Some(name) => spec.generator(name)?,
        None => &spec.generators[0],
    };
    if size.cells() == 1 && spec.exit.is_some() {
        return Err(NoRoomForExit(spec).into());
    }
    let draft = spec.generate(generator, size, &mut Random::new(args.seed));
    let text = Format::sent_by(args.puzzle).write(&args.puzzle.adapted(draft));
    Ok(print(|out| out.write_all(text.as_bytes()))?)
}

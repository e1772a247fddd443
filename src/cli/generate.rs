//! `gen`: prints a random map.

use anyhow::Result;

use super::args::{GenArgs, PuzzleChoice};
use super::output::print;
use crate::app::GENERATED_SIZE;
use crate::grid::Size;
use crate::messages::{Message, cli as words};
use crate::puzzle::PuzzleSpec;
use crate::random::Random;

/// One cell cannot be both the start and the exit.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message().english())]
pub struct NoRoomForExit(&'static PuzzleSpec);

impl NoRoomForExit {
    pub fn message(&self) -> Message {
        words::no_room_for_exit(self.0.name)
    }
}

pub fn generate(args: &GenArgs) -> Result<()> {
    let PuzzleChoice { judge, format } = args.puzzle;
    let spec = format.spec;
    let side = judge.unwrap_or(&spec.judges[0]).side;
    let usual = Size::new(GENERATED_SIZE.rows.min(side), GENERATED_SIZE.cols.min(side));
    let size = args.size.unwrap_or(usual);
    let generator = match &args.style {
        Some(name) => spec.generator(name)?,
        None => &spec.generators[0],
    };
    if size.cells() == 1 && spec.exit.is_some() {
        return Err(NoRoomForExit(spec).into());
    }
    let mut draft = spec.generate(generator, size, &mut Random::new(args.seed));
    if let Some(judge) = judge {
        draft = judge.adapted(draft);
    }
    let text = format.write(&draft);
    Ok(print(|out| out.write_all(text.as_bytes()))?)
}

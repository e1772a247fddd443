//! `list`: everything that has a name.

use std::io::{self, Write};

use crate::format::FORMATS;
use crate::gallery::BUILTIN_MAPS;
use crate::messages::{Message, cli as words};
use crate::puzzle::{Judge, PUZZLES, PuzzleSpec};

const NAME_WIDTH: usize = 17;
const PUZZLE_WIDTH: usize = 8;

pub fn write(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", words::PUZZLES)?;
    for spec in PUZZLES {
        let judges: Vec<Message> = spec.judges.iter().map(Judge::name).collect();
        let styles: Vec<&str> = spec.generators.iter().map(|style| style.name).collect();
        let about = words::about_puzzle(&spec.title, &judges, &styles);
        writeln!(out, "  {:NAME_WIDTH$}{about}", spec.name)?;
    }

    writeln!(out, "\n{}", words::ALGORITHMS)?;
    for spec in PUZZLES {
        for algorithm in spec.algorithms() {
            if algorithm.flaw.is_none() {
                write_row(out, algorithm.name, spec, &algorithm.summary)?;
            }
        }
    }

    writeln!(out, "\n{}", words::MISTAKES)?;
    for spec in PUZZLES {
        for mistake in spec.mistakes() {
            write_row(
                out,
                mistake.name,
                spec,
                &words::about_mistake(&mistake.summary),
            )?;
        }
    }

    writeln!(out, "\n{}", words::FORMATS)?;
    for format in FORMATS {
        write_row(out, format.name, format.spec, format.about)?;
    }

    writeln!(out, "\n{}", words::BUILTIN_MAPS)?;
    for builtin in BUILTIN_MAPS {
        let about = match builtin.rival {
            Some(rival) => words::lesson_with_rival(&builtin.lesson, rival),
            None => builtin.lesson.clone(),
        };
        write_row(out, builtin.name, builtin.spec, &about)?;
    }
    Ok(())
}

fn write_row(
    out: &mut dyn Write,
    name: &str,
    spec: &PuzzleSpec,
    about: &Message,
) -> io::Result<()> {
    writeln!(
        out,
        "  {name:NAME_WIDTH$}{:PUZZLE_WIDTH$}{about}",
        spec.name
    )
}

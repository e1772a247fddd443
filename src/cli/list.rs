//! `list`: everything that has a name.

use std::io::{self, Write};

use crate::format::FORMATS;
use crate::gallery::BUILTIN_MAPS;
use crate::messages::{Language, Message, cli as words};
use crate::puzzle::{Judge, PUZZLES, PuzzleSpec};

const NAME_WIDTH: usize = 17;
const PUZZLE_WIDTH: usize = 8;

pub fn write(out: &mut dyn Write, language: Language) -> io::Result<()> {
    writeln!(out, "{}", words::PUZZLES.text(language))?;
    for spec in PUZZLES {
        let judges: Vec<Message> = spec.judges.iter().map(Judge::name).collect();
        let styles: Vec<&str> = spec.generators.iter().map(|style| style.name).collect();
        let about = words::about_puzzle(&spec.title, &judges, &styles);
        let about = about.text(language);
        writeln!(out, "  {:NAME_WIDTH$}{about}", spec.name)?;
    }

    writeln!(out, "\n{}", words::ALGORITHMS.text(language))?;
    for spec in PUZZLES {
        for algorithm in spec.algorithms() {
            if algorithm.flaw.is_none() {
                write_row(out, algorithm.name, spec, &algorithm.summary, language)?;
            }
        }
    }

    writeln!(out, "\n{}", words::MISTAKES.text(language))?;
    for spec in PUZZLES {
        for mistake in spec.mistakes() {
            write_row(
                out,
                mistake.name,
                spec,
                &words::about_mistake(&mistake.summary),
                language,
            )?;
        }
    }

    writeln!(out, "\n{}", words::FORMATS.text(language))?;
    for format in FORMATS {
        write_row(out, format.name, format.spec, format.about, language)?;
    }

    writeln!(out, "\n{}", words::BUILTIN_MAPS.text(language))?;
    for builtin in BUILTIN_MAPS {
        let about = match builtin.rival {
            Some(rival) => words::about_with_rival(&builtin.about, rival),
            None => builtin.about.clone(),
        };
        write_row(out, builtin.name, builtin.spec, &about, language)?;
    }
    Ok(())
}

fn write_row(
    out: &mut dyn Write,
    name: &str,
    spec: &PuzzleSpec,
    about: &Message,
    language: Language,
) -> io::Result<()> {
    let about = about.text(language);
    writeln!(
        out,
        "  {name:NAME_WIDTH$}{:PUZZLE_WIDTH$}{about}",
        spec.name
    )
}

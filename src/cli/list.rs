//! `list`: everything that has a name.

use std::io::{self, Write};

use crate::format::FORMATS;
use crate::gallery::BUILTIN_MAPS;
use crate::puzzle::PUZZLES;
use crate::text::series;

pub fn write(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "Puzzles")?;
    for spec in PUZZLES {
        let judges = series(spec.judges.iter().map(|judge| judge.number), "and");
        let generators = series(spec.generators.iter().map(|style| style.name), "or");
        writeln!(
            out,
            "  {:16}{} (BOJ {judges}); gen --style {generators}",
            spec.name, spec.title
        )?;
    }
    for (heading, wrong) in [("Algorithms", false), ("Mistakes (wrong on purpose)", true)] {
        writeln!(out, "\n{heading}")?;
        for spec in PUZZLES {
            for algorithm in spec
                .algorithms()
                .iter()
                .filter(|algorithm| algorithm.flaw.is_some() == wrong)
            {
                writeln!(
                    out,
                    "  {:16}{:8}{}{}",
                    algorithm.name,
                    spec.name,
                    if wrong { "wrong: " } else { "" },
                    algorithm.summary
                )?;
            }
        }
    }
    writeln!(out, "\nFormats")?;
    for format in FORMATS {
        writeln!(
            out,
            "  {:16}{:8}{}",
            format.name, format.spec.name, format.about
        )?;
    }
    writeln!(out, "\nBuilt-in maps")?;
    for builtin in BUILTIN_MAPS {
        let rival = builtin
            .rival
            .map(|rival| format!(" (--vs {rival})"))
            .unwrap_or_default();
        writeln!(
            out,
            "  {:16}{:8}{}{rival}",
            builtin.name, builtin.spec.name, builtin.lesson
        )?;
    }
    Ok(())
}

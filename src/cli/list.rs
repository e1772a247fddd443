//! `list`: everything that has a name.

use std::io::{self, Write};

use crate::format::FORMATS;
use crate::gallery::EXHIBITS;
use crate::puzzle::KINDS;
use crate::text::series;

pub fn write(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "Puzzles")?;
    for kind in KINDS {
        let judges = series(kind.judges.iter().map(|judge| judge.number), "and");
        let styles = series(kind.styles.iter().map(|style| style.name), "or");
        writeln!(
            out,
            "  {:16}{} (BOJ {judges}); gen --style {styles}",
            kind.name, kind.title
        )?;
    }
    for (heading, wrong) in [("Algorithms", false), ("Mistakes (wrong on purpose)", true)] {
        writeln!(out, "\n{heading}")?;
        for kind in KINDS {
            for algorithm in kind
                .algorithms
                .iter()
                .filter(|algorithm| algorithm.flaw.is_some() == wrong)
            {
                writeln!(
                    out,
                    "  {:16}{:8}{}{}",
                    algorithm.name,
                    kind.name,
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
            format.name, format.kind.name, format.about
        )?;
    }
    writeln!(out, "\nBuilt-in maps")?;
    for exhibit in EXHIBITS {
        let rival = exhibit
            .rival
            .map(|rival| format!(" (--vs {rival})"))
            .unwrap_or_default();
        writeln!(
            out,
            "  {:16}{:8}{}{rival}",
            exhibit.name, exhibit.kind.name, exhibit.lesson
        )?;
    }
    Ok(())
}

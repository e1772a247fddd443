//! The log that any program may print: `@push ROW COL [anything]` and `@pop ROW COL [anything]`.
//! All other lines are passed over.

use super::error::LogProblem;
use crate::audit::{Item, Report, Setting, Transcriber, Transcript};
use crate::format::Place;
use crate::grid::{SignedPos, Size};

const PUSH: &str = "@push";
pub const POP: &str = "@pop";
/// Of a longer entry, the rest tells nothing apart.
const LONGEST_TEXT: usize = 200;

pub struct LogReader<'a> {
    pub text: &'a str,
    pub size: Size,
    pub setting: Setting,
    /// The lines past this many reports are left out.
    pub most_reports: u64,
}

/// One line of the log.
struct Logged<'a> {
    is_push: bool,
    item: Item<'a>,
}

pub fn has_reports(text: &str) -> bool {
    text.lines().any(|line| keyword_of(line).is_some())
}

/// The keyword, and what follows it.
fn keyword_of(line: &str) -> Option<(&str, &str)> {
    let line = line.trim();
    let (keyword, rest) = line
        .split_once(char::is_whitespace)
        .unwrap_or((line, &line[line.len()..]));
    [PUSH, POP]
        .contains(&keyword)
        .then(|| (keyword, rest.trim_start()))
}

impl<'a> LogReader<'a> {
    pub fn read(&self) -> Result<Transcript, (Place, LogProblem)> {
        let start = self.setting.first_start();
        let mut transcriber = Transcriber::new(&self.setting);
        let _ = transcriber.add(Report::ConditionsEnd);
        let mut first = None;
        let mut has_started = false;
        for (count, (keyword, rest)) in (0..).zip(self.text.lines().filter_map(keyword_of)) {
            if count == self.most_reports {
                let _ = transcriber.add(Report::Cut);
                break;
            }
            let Logged { is_push, item } = self.parse(keyword, rest)?;
            let at_cell = |problem| (self.place_of(rest), problem);
            let (first_text, first_cell) = *first.get_or_insert((rest, item.cell));
            has_started |= self.setting.is_start(item.cell);
            if !is_push && !has_started {
                let problem = LogProblem::NotTheStart(first_cell, start);
                return Err((self.place_of(first_text), problem));
            }
            if is_push && let Some(problem) = self.doubt(transcriber.so_far(), item.cell) {
                return Err(at_cell(problem));
            }
            let report = if is_push {
                Report::Push(item)
            } else {
                Report::Pop(item)
            };
            let added = transcriber.add(report);
            added.map_err(|_| at_cell(LogProblem::NeverPushed(item.cell)))?;
        }
        let transcript = transcriber.finish();
        match first {
            None => Err((Place::start(), LogProblem::NoReports)),
            Some((text, _)) if transcript.pops.is_empty() && transcript.entries.len() > 1 => {
                Err((self.place_of(text), LogProblem::NoPops))
            }
            Some((text, cell)) if !has_started => {
                Err((self.place_of(text), LogProblem::NotTheStart(cell, start)))
            }
            Some(_) => Ok(transcript),
        }
    }

    fn parse(&self, keyword: &str, text: &'a str) -> Result<Logged<'a>, (Place, LogProblem)> {
        let mut words = text.split_whitespace();
        let mut number = || {
            let word = words.next().unwrap_or(&text[text.len()..]);
            word.parse()
                .map_err(|_| (self.place_of(word), LogProblem::NoNumber))
        };
        let cell = SignedPos {
            row: number()?,
            col: number()?,
        };
        let text = &text[..text.floor_char_boundary(LONGEST_TEXT)];
        let line = None;
        Ok(Logged {
            is_push: keyword == PUSH,
            item: Item { cell, text, line },
        })
    }

    /// A push that no move explains is a fault of the program. But some are more likely a fault of
    /// the log, and would give a false picture.
    fn doubt(&self, so_far: &Transcript, cell: SignedPos) -> Option<LogProblem> {
        let popped = so_far.last_popped()?;
        if so_far.entry(popped).cell.distance(cell) <= 1 {
            return None;
        }
        let nearest = SignedPos::from(cell.clamped(self.size));
        if nearest.distance(cell) > 2 {
            return Some(LogProblem::FarOutside(cell, self.size));
        }
        // In a recursion nothing ever waits, and the search goes on from further up the route.
        let never_waits = so_far.entries.len() == so_far.pops.len() && so_far.pops.len() > 2;
        let is_a_chain = || {
            (1..)
                .zip(&so_far.entries[1..])
                .all(|(id, it)| it.parent == Some(id - 1))
        };
        let is_beside_the_route = || so_far.entries.iter().any(|it| it.cell.distance(cell) == 1);
        (never_waits && is_a_chain() && is_beside_the_route()).then_some(LogProblem::Recursion)
    }

    /// `part` is a slice of the log's text.
    fn place_of(&self, part: &str) -> Place {
        Place::new(
            self.text,
            part.as_ptr() as usize - self.text.as_ptr() as usize,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Pos;

    fn read(text: &str) -> Result<Transcript, (usize, usize, LogProblem)> {
        let reader = LogReader {
            text,
            size: Size::new(3, 3),
            setting: Setting {
                starts: vec![Pos::new(1, 1)],
                has_costs: false,
            },
            most_reports: 100,
        };
        let located = |(place, problem): (Place, _)| (place.line, place.column, problem);
        reader.read().map_err(located)
    }

    #[test]
    fn other_lines_are_passed_over_and_the_text_tells_entries_apart() {
        let log =
            "debug\r\n@pop 1 1\r\n @push 1 2 a\n@push 1 2 b\n@pushed\n@pop\t1 2 b\n@pop 1 2\n";
        let transcript = read(log).unwrap();
        let popped = transcript.pops.iter().map(|pop| transcript.text(pop.entry));
        assert_eq!(Vec::from_iter(popped), ["1 1", "1 2 b", "1 2 a"]);
    }

    #[test]
    fn a_bad_log_is_refused_at_its_place() {
        use LogProblem::*;

        let cell = |row, col| SignedPos { row, col };
        let recursion = "@pop 1 1\n@push 0 1\n@pop 0 1\n@push 0 0\n@pop 0 0\n@push 1 2";
        for (log, expected) in [
            ("hello", (1, 1, NoReports)),
            ("@push 1 1\n@push 1 2", (1, 7, NoPops)),
            ("@push 1 1\n@pop 1 x", (2, 8, NoNumber)),
            ("@pop", (1, 5, NoNumber)),
            ("@pop 1 99999999999", (1, 8, NoNumber)),
            (
                "@push 2 2\n@pop 2 2",
                (1, 7, NotTheStart(cell(2, 2), Pos::new(1, 1))),
            ),
            (
                "@pop 1 1\n@push 9 9",
                (2, 7, FarOutside(cell(9, 9), Size::new(3, 3))),
            ),
            ("@pop 1 1\n@pop 1 2", (2, 6, NeverPushed(cell(1, 2)))),
            (recursion, (6, 7, Recursion)),
        ] {
            assert_eq!(read(log).err(), Some(expected), "{log}");
        }
    }
}

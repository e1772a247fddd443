//! The grids that a user's program prints, as a run.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::board::GLYPHS;
use super::figures::{OLDER_BOMB, bomb_pose};
use super::printed::{PrintedSecond, PrintedSeconds};
use crate::audit::Outcome;
use crate::grid::{Pos, Size};
use crate::messages::{Message, bombs as words};
use crate::program_run::{AuditedProgram, write_answer};
use crate::puzzle::Answer;
use crate::scene::{
    CellGrid, CellView, Difference, Explanation, Finding, Milestone, Moment, Note, NoteList,
    Output, Pane, Picture, Recording, RecordingStatus, Role, Run, RunInfo, RunProgress, Selection,
    Sentence, Sign, SourceFile, SourceView, StepUnit, Tone,
};
use crate::text::excerpt;

/// An output tells no fuses, so every bomb is drawn with this one.
const DRAWN_FUSE: u8 = 2;

impl AuditedProgram for PrintedSeconds {
    fn file(&self) -> &SourceFile {
        &self.file
    }

    fn finding(&self) -> &Finding {
        &self.finding
    }

    fn step_unit(&self) -> StepUnit {
        StepUnit::Second
    }

    fn run(self: Arc<Self>, _memory: usize) -> Box<dyn Run> {
        let info = RunInfo {
            name: self.file.name.clone(),
            step_unit: self.step_unit(),
            flaw: None,
            caveat: None,
        };
        Box::new(PrintedRun {
            printed: self,
            info,
        })
    }

    fn trace(&self, out: &mut dyn Write) -> io::Result<()> {
        for second in &self.seconds {
            write!(out, r#"{{"step":{},"grid":"#, second.right.second())?;
            match answer_of(second) {
                Some(answer) => answer.write_json(out)?,
                None => out.write_all(b"null")?,
            }
            out.write_all(b"}\n")?;
        }
        let last = self.second(self.board.seconds());
        let Some(answer) = last.and_then(answer_of) else {
            return write_answer(last.map_or(&Outcome::Unknown, |last| &last.outcome), out);
        };
        out.write_all(br#"{"answer":"#)?;
        answer.write_json(out)?;
        out.write_all(b"}\n")
    }
}

fn answer_of(second: &PrintedSecond) -> Option<Answer> {
    Some(Answer::Grid((*second.bombs.as_ref()?.bits).clone(), GLYPHS))
}

struct PrintedRun {
    printed: Arc<PrintedSeconds>,
    info: RunInfo,
}

impl Recording for PrintedRun {
    fn info(&self) -> &RunInfo {
        &self.info
    }

    fn record(&mut self, _work: usize) {}

    fn progress(&self) -> RunProgress {
        let last = self.printed.board.seconds();
        RunProgress {
            status: RecordingStatus::Done,
            recorded: last,
            last: Some(last),
            period: None,
            states: self.printed.seconds.len() as u64,
        }
    }

    fn parts(&self, _step: u64) -> u64 {
        1
    }

    fn milestone_from(&self, _step: u64) -> Option<Milestone> {
        None
    }

    fn milestone_before(&self, _step: u64) -> Option<Milestone> {
        None
    }

    fn visits_to(&self, _pos: Pos, _steps: RangeInclusive<u64>) -> Vec<Moment> {
        Vec::new()
    }
}

impl Picture for PrintedRun {
    fn size(&self) -> Size {
        self.printed.board.size()
    }

    fn paint(&self, at: Moment, _selection: Selection, cell_grid: &mut CellGrid) {
        let second = self.printed.second(at.step);
        let Some((second, bombs)) = second.and_then(|it| Some((it, it.bombs.as_ref()?))) else {
            // Empty cells would pass for a grid that it has printed.
            return cell_grid.for_each(|_, view| view.role = Role::Wall);
        };
        cell_grid.for_each(|region, view| {
            let share = bombs.share(region);
            if share > 0.0 {
                *view = CellView::thinned(Role::Figure(&OLDER_BOMB), share);
                view.pose = bomb_pose(DRAWN_FUSE, None);
            }
            if second.wrong.count_in(region) > 0
                && let Some(pos) = region.positions().find(|&pos| second.wrong.get(pos))
            {
                let has_bomb = bombs.bits.get(pos);
                view.difference = Difference::between([!has_bomb, has_bomb]);
            }
        });
    }

    fn meaning(&self, _at: Moment, _selection: Selection, sign: Sign) -> Message {
        match sign {
            Sign::Role(Role::Floor) => words::EMPTY,
            Sign::Role(Role::Wall) => words::NO_GRID,
            Sign::Difference(Difference::Extra) => words::BOMB_TOO_MANY,
            Sign::Difference(Difference::Missing) => words::BOMB_MISSING,
            _ => sign.usual_meaning(),
        }
    }
}

impl Explanation for PrintedRun {
    fn narrate(&self, at: Moment, _selection: Selection) -> Vec<Sentence> {
        vec![match self.printed.second(at.step) {
            Some(_) if at.step == 0 && self.printed.board.seconds() > 0 => words::IS_GIVEN.into(),
            Some(second) => second.sentence(),
            None => words::was_not_run_for(at.step).into(),
        }]
    }

    fn part_name(&self, _at: Moment) -> Message {
        words::WHOLE_SECOND
    }

    fn answer(&self, at: Moment) -> Option<Message> {
        let bombs = self.printed.second(at.step)?.bombs.as_ref()?;
        (at.step == self.printed.board.seconds()).then(|| words::answer(bombs.count))
    }

    fn inspect(&self, at: Moment, selection: Selection, _rows: usize) -> NoteList {
        let Some(pos) = selection.cursor else {
            return NoteList::default();
        };
        let second = self.printed.second(at.step);
        let note = match second.filter(|second| second.bombs.is_some()) {
            Some(second) if second.wrong.get(pos) => {
                Note::new(Tone::Refused, second.wrong_cell(pos))
            }
            Some(_) => Note::new(Tone::Plain, words::CELL_IS_RIGHT),
            None => Note::new(Tone::Faint, words::NO_GRID),
        };
        NoteList {
            title: Message::verbatim(pos),
            notes: vec![note],
        }
    }

    fn panes(&self, _has_fine_steps: bool) -> Vec<Pane> {
        vec![Pane::Output]
    }

    fn output(&self, at: Moment, room: Size) -> Output {
        let output = match self.printed.second(at.step).map(|it| &it.outcome) {
            Some(Outcome::Printed(output)) => output.as_str(),
            _ => "",
        };
        let rows = output.lines().take(room.rows);
        Output {
            title: words::own_output(&self.info.name, at.step),
            rows: rows.map(|row| excerpt(row, room.cols)).collect(),
            blank: GLYPHS[0].into(),
            remarks: Vec::new(),
        }
    }

    fn finding(&self) -> Option<&Finding> {
        Some(&self.printed.finding)
    }

    fn source(&self, _at: Moment) -> Option<SourceView<'_>> {
        Some(SourceView {
            file: &self.printed.file,
            whereabouts: None,
            search: 1..=1,
            lit: Vec::new(),
            is_at_fault: false,
        })
    }
}

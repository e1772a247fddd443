//! The user's own programs in a viewer. The viewer only says which one is to be followed next; the
//! event loop does that on another thread, and reports back.

use std::path::Path;
use std::sync::Arc;

use super::own_program::{OwnProgram, Status};
use super::state::Viewer;
use crate::app::notice::Notice;
use crate::app::run_view::RunView;
use crate::app::side::Side;
use crate::app::target::Target;
use crate::follow::{Activity, FollowJob, Followed};
use crate::messages::app as words;
use crate::scene::Fault;

/// What can be read.
impl Viewer {
    /// The first run's and the rival's. They are put away while the user predicts, since all that is
    /// said of one is a diagnosis.
    pub(super) fn programs_on_show(&self) -> [Option<&OwnProgram>; 2] {
        if self.is_predicting() {
            return [None, None];
        }
        self.programs.each_ref().map(Option::as_ref)
    }

    pub fn own_programs(&self) -> impl DoubleEndedIterator<Item = &OwnProgram> {
        self.programs_on_show().into_iter().flatten()
    }

    /// For the first run and for the rival.
    pub fn program_paths(&self) -> [Option<&Path>; 2] {
        (self.programs.each_ref()).map(|program| Some(program.as_ref()?.path.as_path()))
    }

    pub fn has_program(&self) -> bool {
        self.own_programs().next().is_some()
    }

    /// The run whose source and queue are on show. Of two programs, that is the rival.
    pub fn program_side(&self) -> Option<RunView<'_>> {
        let mut sides = self.sides().into_iter();
        sides.rfind(|side| side.run.finding().is_some())
    }

    /// The run that the panes and the camera attend to.
    pub fn leading_side(&self) -> RunView<'_> {
        self.program_side().unwrap_or(self.first_side())
    }

    /// Whether that side is a program's run from before its last save.
    pub fn is_outdated(&self, side: RunView<'_>) -> bool {
        let program = self.programs_on_show()[usize::from(side.is_rival)];
        program.is_some_and(|it| it.audited.is_some() && !it.is_up_to_date())
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.runs.fault()
    }

    pub fn is_at_fault(&self) -> bool {
        let at = self.program_side().map(|side| side.at);
        self.fault().is_some_and(|fault| Some(fault.at) == at)
    }

    pub fn next_job(&self) -> Option<&Arc<FollowJob>> {
        self.own_programs().find_map(OwnProgram::job)
    }

    /// Whether the runs on show are only stand-ins, whose steps are not the ones asked for.
    pub(super) fn awaits_a_program(&self) -> bool {
        let is_awaited = |it: &OwnProgram| it.audited.is_none() && it.job().is_some();
        self.own_programs().any(is_awaited)
    }
}

/// What changes them.
impl Viewer {
    pub(in crate::app) fn set_program(&mut self, side: Side, path: &Path) {
        self.prediction = None;
        self.programs[side as usize] = Some(OwnProgram::new(path, &self.map, self.config.memory));
        if side == Side::Rival {
            self.rival = None;
        }
        self.restart();
    }

    pub(in crate::app) fn source_has_changed(&mut self, path: &Path) {
        let programs = self.programs.iter_mut().flatten();
        for program in programs.filter(|program| program.path == path) {
            program.follow_on(&self.map, self.config.memory);
        }
    }

    pub(in crate::app) fn note_progress(
        &mut self,
        job: &Arc<FollowJob>,
        now: Activity,
        seconds: u64,
    ) {
        if let Some(program) = self.program_with(job) {
            program.status = Status::Working(Arc::clone(job), now, seconds);
        }
    }

    /// A new run takes the old one's place, and the playhead stays where it is.
    pub fn receive_program(&mut self, job: &Arc<FollowJob>, followed: Followed) -> Option<Notice> {
        let program = self.program_with(job)?;
        match followed {
            Ok(audited) => {
                program.status = Status::Ready;
                let is_again = program.audited.replace(audited).is_some();
                let name = program.name();
                let at = self.playback.at;
                let here = at
                    .part
                    .map_or(Target::Step(at.step), |_| Target::Moment(at));
                let notice = self.restart_at(self.waiting_for.unwrap_or(here));
                let again = || Notice::info(words::has_run_again(&name));
                is_again.then(again).or(notice)
            }
            Err(error) => {
                program.status = Status::Failed(error.message());
                self.head_for(self.waiting_for?);
                None
            }
        }
    }

    fn program_with(&mut self, job: &Arc<FollowJob>) -> Option<&mut OwnProgram> {
        let mut programs = self.programs.iter_mut().flatten();
        programs.find(|program| program.job().is_some_and(|own| Arc::ptr_eq(own, job)))
    }

    /// Cancels a program that is being followed, or puts away an error that lies over a run. Tells
    /// whether there was either.
    pub(super) fn dismiss_program_work(&mut self) -> bool {
        for program in self.programs.iter_mut().flatten() {
            program.status = match (&program.status, &program.audited) {
                (Status::Working(..) | Status::Failed(_), Some(_)) => Status::Outdated,
                (Status::Working(..), None) => Status::Failed(words::WAS_CANCELLED),
                _ => continue,
            };
            self.waiting_for = None;
            return true;
        }
        false
    }
}

//! The screen says nothing false. Each test ranges over every built-in map and algorithm.

mod comparisons;
mod legend;
mod pictures;
mod words;

use gridscope::internal::{BUILTIN_MAPS, Moment, Run, RunFlags};

use gridscope::{Pos, Size};

use crate::session::Session;
use crate::shell::Folder;

/// A built-in map, and one of its puzzle's algorithms.
#[derive(Clone, Copy, Debug)]
struct Case {
    map: &'static str,
    puzzle: &'static str,
    algorithm: &'static str,
}

fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for builtin in BUILTIN_MAPS {
        cases.extend(builtin.spec.algorithms().iter().map(|algorithm| Case {
            map: builtin.name,
            puzzle: builtin.spec.name,
            algorithm: algorithm.name,
        }));
    }
    cases
}

impl Case {
    fn run(self) -> Box<dyn Run> {
        let map = crate::session::map(self.map);
        let spec = map.spec();
        let config = spec.config(spec.algorithm(self.algorithm).unwrap());
        let mut run = map.build().unwrap().solvable().run(config);
        run.record(usize::MAX);
        run
    }

    /// Beside its puzzle's first algorithm.
    fn compared(self) -> Session {
        let mut session = Session::compare(self.map, self.algorithm);
        session.finish_work();
        session
    }

    fn alone(self) -> Session {
        let run_flags = RunFlags {
            algorithm: Some(self.algorithm.to_owned()),
            ..RunFlags::default()
        };
        let mut session = Session::view_with(self.map, &run_flags);
        session.finish_work();
        session
    }
}

fn positions(size: Size) -> impl Iterator<Item = Pos> {
    (0..size.rows).flat_map(move |row| (0..size.cols).map(move |col| Pos::new(row, col)))
}

/// The text of a random map.
fn generated(flags: &str) -> String {
    Folder::new().run(&format!("gen {flags}")).ok()
}

/// At most about `most` steps of a run, the first and the last among them.
fn some_steps(last: u64, most: u64) -> impl Iterator<Item = u64> {
    // An odd stride meets both the odd and the even seconds.
    let stride = (last / most) | 1;
    (0..last).step_by(stride as usize).chain([last])
}

/// Some steps, each whole and in some of its fine steps.
fn some_moments(run: &dyn Run) -> Vec<Moment> {
    let last = run.progress().end();
    let mut moments = Vec::new();
    for step in some_steps(last, 40).chain(last.checked_sub(1)) {
        moments.push(Moment::at(step));
        let parts = if step < last { run.parts(step) } else { 1 };
        let fine = some_steps(parts - 1, 6).map(Some);
        moments.extend(fine.map(|part| Moment { step, part }));
    }
    moments
}

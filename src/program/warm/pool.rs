//! The servers of one program, for as long as they prove to be of use.

use std::fs;
use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::server::{Forecast, Reply, Server};
use crate::program::build::compile;
use crate::program::executable::Program;
use crate::program::language::SourceLanguage;
use crate::program::limits::Limits;
use crate::program::options::BuildOptions;
use crate::program::process::IsCancelled;

const PYTHON_SERVER: &str = include_str!("../../../assets/judge/warm.py");
const JAVA_SERVER: &str = include_str!("../../../assets/judge/Warm.java");
/// Each test has new classes, so what the second tier of the JIT makes of them is never used.
const JAVA_FLAG: &str = "-XX:TieredStopAtLevel=1";
/// After so many spoilt servers and wrong forecasts, every run is fresh.
const MOST_STRIKES: usize = 3;

pub struct WarmPool {
    state: Mutex<State>,
    server: Program,
    folder: TempDir,
}

#[derive(Default)]
struct State {
    idle: Vec<Server>,
    strikes: usize,
    slowest_fresh: Duration,
}

impl WarmPool {
    /// `None` if the language has no server, or it does not build here.
    pub fn build(
        language: SourceLanguage,
        options: BuildOptions,
        is_cancelled: IsCancelled<'_>,
    ) -> Option<Self> {
        let (name, text) = match language {
            SourceLanguage::Python => ("warm.py", PYTHON_SERVER),
            SourceLanguage::Java => ("Warm.java", JAVA_SERVER),
            _ => return None,
        };
        let folder = TempDir::with_prefix("gridscope-").ok()?;
        let source = folder.path().join(name);
        fs::write(&source, text).ok()?;
        let mut server = compile(&source, options, is_cancelled).ok()?;
        if language == SourceLanguage::Java {
            server.arguments.insert(0, JAVA_FLAG.into());
        }
        Some(Self {
            state: Mutex::default(),
            server,
            folder,
        })
    }

    /// `None` if only a fresh run can tell. That goes for one that may be the slowest so far too,
    /// since a pass reports its time.
    pub fn forecast(
        &self,
        program: &Program,
        input: &str,
        mut limits: Limits,
        is_cancelled: IsCancelled<'_>,
    ) -> Option<Forecast> {
        let mut state = self.state();
        if state.strikes >= MOST_STRIKES || state.slowest_fresh.is_zero() {
            return None;
        }
        let idle = state.idle.pop();
        drop(state);

        limits.memory = limits.memory.saturating_add(program.spare_memory);
        let started = Instant::now();
        let server = idle.map_or_else(|| self.start(program), Ok);
        let reply = server.and_then(|mut it| Ok((it.run(input, limits, is_cancelled)?, it)));
        match reply {
            Ok((Reply::Ended(forecast), server)) => {
                let mut state = self.state();
                state.idle.push(server);
                (started.elapsed() <= state.slowest_fresh).then_some(forecast)
            }
            Ok((Reply::Cancelled, _)) => None,
            Ok((Reply::Spoilt, _)) | Err(_) => {
                self.strike();
                None
            }
        }
    }

    /// `time` is of the processor.
    pub fn note_fresh_run(&self, time: Duration) {
        let mut state = self.state();
        state.slowest_fresh = state.slowest_fresh.max(time);
    }

    /// A fresh run has not borne a forecast out.
    pub fn strike(&self) {
        self.state().strikes += 1;
    }

    fn start(&self, program: &Program) -> io::Result<Server> {
        let mut command = self.server.command();
        command.args(&program.entry);
        Server::start(command, TempDir::new_in(&self.folder)?)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

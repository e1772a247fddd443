//! Why a program cannot be built or started.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use super::digest::digest;
use crate::files::{cause, display_path};
use crate::messages::{Message, check as words, files::about_path};
use crate::puzzle::Judge;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message().english())]
pub enum ProgramError {
    Build(PathBuf, BuildProblem),
    CannotRun(PathBuf, io::Error),
}

/// Why a source file gave no program.
#[derive(Debug)]
pub enum BuildProblem {
    Io(io::Error),
    NotRegularFile,
    UnknownLanguage,
    NoTemporaryFolder(io::Error),
    NoCompiler(Vec<String>),
    CannotRunCompiler(String, io::Error),
    CompilerTooSlow(String, Duration),
    Rejected {
        compiler: String,
        output: String,
    },
    NoMainMethod,
    NotForPypy,
    /// There is no `class Solution` with this method.
    NoSolution(&'static str),
    /// It is LeetCode's kind of solution, in a language for which we have no driver.
    NoDriver,
    ForOtherJudge(&'static Judge),
}

impl From<io::Error> for BuildProblem {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl ProgramError {
    pub fn message(&self) -> Message {
        match self {
            Self::Build(source, problem) => problem.message(&display_path(source)),
            Self::CannotRun(program, error) => {
                words::cannot_run(&display_path(program), &cause(error))
            }
        }
    }
}

impl BuildProblem {
    fn message(&self, source: &str) -> Message {
        match self {
            Self::Io(error) => about_path(source, &cause(error)),
            Self::NotRegularFile => about_path(source, &words::NOT_A_SOURCE_FILE),
            Self::UnknownLanguage => about_path(source, &words::UNKNOWN_LANGUAGE),
            Self::NoMainMethod => about_path(source, &words::NO_MAIN_METHOD),
            Self::NotForPypy => about_path(source, &words::NOT_FOR_PYPY),
            Self::NoSolution(method) => about_path(source, &words::no_solution(method)),
            Self::NoDriver => about_path(source, &words::NO_DRIVER),
            Self::ForOtherJudge(judge) => {
                about_path(source, &words::for_other_judge(&judge.name(), judge.number))
            }
            Self::NoTemporaryFolder(error) => words::no_temporary_folder(&cause(error)),
            Self::NoCompiler(compilers) => words::no_compiler(source, compilers),
            Self::CannotRunCompiler(compiler, error) => words::cannot_run(compiler, &cause(error)),
            Self::CompilerTooSlow(compiler, limit) => {
                words::compiler_too_slow(compiler, limit.as_secs())
            }
            Self::Rejected { compiler, output } => {
                words::does_not_compile(source, compiler, &digest(output, source))
            }
        }
    }
}

//! Builds a source file once, in a temporary folder, the way a judge would.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use super::error::{BuildProblem, ProgramError};
use super::executable::{NATIVE_TESTS, Program};
use super::java;
use super::language::Language;
use super::process::{self, Ending, IsCancelled, Kept, Limits};
use crate::files::display_path;

const LIMITS: Limits = Limits {
    time: Duration::from_secs(120),
    output: 1 << 20,
    errors: Kept::End,
};
const SHOWN_ERROR_LINES: usize = 40;

const C_COMPILERS: &[&str] = &["gcc", "clang", "cc"];
const CPP_COMPILERS: &[&str] = &["g++", "clang++", "c++"];
/// Judges define these names, and many solutions read a file of their own where they are missing.
const C_FLAGS: &[&str] = &["-O2", "-w", "-DONLINE_JUDGE", "-DBOJ"];
const RUST_FLAGS: &[&str] = &["-O", "--edition=2021", "--crate-name=main", "-Awarnings"];
const JAVAC_FLAGS: &[&str] = &["-J-XX:-UsePerfData", "-nowarn", "-d", "."];
const JAVA_FLAGS: &[&str] = &[
    "-Xss256m",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-DONLINE_JUDGE=1",
    "-DBOJ=1",
    "-cp",
    ".",
];
/// Finds syntax errors, and prints where the interpreter is: `python3` may be a slow wrapper.
const PYTHON_PROBE: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
    sys.stdout.buffer.write(sys.executable.encode())";

pub fn compile(source: &Path, is_cancelled: IsCancelled<'_>) -> Result<Program, ProgramError> {
    build(source, is_cancelled).map_err(|problem| ProgramError::Build(source.to_owned(), problem))
}

fn build(source: &Path, is_cancelled: IsCancelled<'_>) -> Result<Program, BuildProblem> {
    if !fs::metadata(source)?.is_file() {
        return Err(BuildProblem::NotRegularFile);
    }
    let folder = TempDir::with_prefix("gridscope-").map_err(BuildProblem::NoTemporaryFolder)?;
    let builder = Builder {
        source,
        folder: &path::absolute(folder.path())?,
        is_cancelled,
    };
    let mut program = match Language::of(source).ok_or(BuildProblem::UnknownLanguage)? {
        Language::Cpp => builder.cpp()?,
        Language::C => builder.native(C_COMPILERS, C_FLAGS, &["-lm"])?,
        Language::Rust => builder.native(&["rustc"], RUST_FLAGS, &[])?,
        Language::Java => builder.java()?,
        Language::Python => builder.python()?,
    };
    program.folder = Some(folder);
    Ok(program)
}

struct Builder<'a> {
    source: &'a Path,
    folder: &'a Path,
    is_cancelled: IsCancelled<'a>,
}

impl Builder<'_> {
    /// Each standard takes names that older code uses, so none builds everything.
    fn cpp(&self) -> Result<Program, BuildProblem> {
        let build_as = |standard| self.native(CPP_COMPILERS, C_FLAGS, &[standard]);
        build_as("-std=gnu++17").or_else(|first| {
            let mut others = ["-std=gnu++20", "-std=gnu++14"].into_iter();
            others
                .find_map(|standard| build_as(standard).ok())
                .ok_or(first)
        })
    }

    /// The flags stand before and after the source's name.
    fn native(
        &self,
        compilers: &'static [&'static str],
        before: &[&str],
        after: &[&str],
    ) -> Result<Program, BuildProblem> {
        let binary = self.folder.join(format!("main{EXE_SUFFIX}"));
        self.run_compiler(compilers, |command| {
            command.args(before).arg(self.source_argument()).args(after);
            command.arg("-o").arg(&binary);
        })?;
        let mut program = Program::new(binary, Vec::<OsString>::new());
        program.tests = NATIVE_TESTS;
        Ok(program)
    }

    fn python(&self) -> Result<Program, BuildProblem> {
        let interpreter = self.run_compiler(&["python3", "python"], |command| {
            command
                .args(["-c", PYTHON_PROBE])
                .arg(self.source_argument());
        })?;
        let script = path::absolute(self.source)?;
        // With -B, no __pycache__ appears beside the source.
        Ok(Program::new(
            interpreter,
            ["-B".as_ref(), script.as_os_str()],
        ))
    }

    fn java(&self) -> Result<Program, BuildProblem> {
        let source = fs::read(self.source)?;
        fs::write(
            self.folder.join(java::COPY),
            java::for_any_file_name(&source),
        )?;
        let mut compiled = self.run_compiler(&["javac"], |command| {
            command.args(JAVAC_FLAGS);
            command.args(["-encoding", java::encoding(&source), java::COPY]);
            command.envs([java::UTF8_LOCALE]).current_dir(self.folder);
        });
        if let Err(BuildProblem::Rejected { output, .. }) = &mut compiled {
            *output = java::naming_source(output, &display_path(self.source));
        }
        compiled?;
        let class = java::main_class(self.folder)?.ok_or(BuildProblem::NoMainMethod)?;
        let mut program = Program::new("java", JAVA_FLAGS);
        program.arguments.push(class.into());
        program.variable = Some(java::UTF8_LOCALE);
        Ok(program)
    }

    /// The source's path, in a form that no compiler takes for a flag.
    fn source_argument(&self) -> PathBuf {
        match self.source.as_os_str().as_encoded_bytes() {
            [b'-' | b'@', ..] => Path::new(".").join(self.source),
            _ => self.source.to_owned(),
        }
    }

    /// Runs the first of the compilers that is installed, and gives its output.
    fn run_compiler(
        &self,
        compilers: &'static [&'static str],
        set_up: impl Fn(&mut Command),
    ) -> Result<String, BuildProblem> {
        for &compiler in compilers {
            let mut command = Command::new(compiler);
            set_up(&mut command);
            // If it is cut short, its own temporary files go with ours.
            command.env("TMPDIR", self.folder);
            let run = match process::run(command, b"", LIMITS, self.is_cancelled) {
                Ok(run) => run,
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                Err(error) => return Err(BuildProblem::CannotRunCompiler(compiler, error)),
            };
            return match run.ending {
                Ending::Exited(status) if status.success() => Ok(run.output),
                Ending::OutOfTime => Err(BuildProblem::CompilerTooSlow(compiler, LIMITS.time)),
                _ => Err(BuildProblem::Rejected {
                    compiler,
                    output: first_lines(&(run.output + &run.errors)),
                }),
            };
        }
        Err(BuildProblem::NoCompiler(compilers))
    }
}

fn first_lines(output: &str) -> String {
    let lines: Vec<&str> = output.lines().take(SHOWN_ERROR_LINES).collect();
    lines.join("\n").replace('\t', "    ")
}

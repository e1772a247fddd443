//! The user's program: a command as given, or a source file built once in a temporary folder.

use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use tempfile::TempDir;

use super::java;
use super::process::{self, Ending, Limits};
use crate::files::cause;
use crate::files::display_path;
use crate::os::Interrupt;
use crate::text::{escaped_lines, series};

const COMPILE_LIMITS: Limits = Limits {
    time: Duration::from_secs(120),
    output: 1 << 20,
};
const SHOWN_ERROR_LINES: usize = 40;
/// Judges define these, and many solutions read a file of their own where they are not.
const JUDGE_FLAGS: [&str; 4] = ["-O2", "-w", "-DONLINE_JUDGE", "-DBOJ"];
/// Finds syntax errors, and prints where the interpreter is: `python3` may be a slow wrapper.
const PYTHON_PROBE: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); sys.stdout.buffer.write(sys.executable.encode())";
/// As many as a Java program, which is slow to start, gets through well within a minute.
const USUAL_TESTS: usize = 500;
const NATIVE_TESTS: usize = 2000;

pub struct Program {
    /// The command, then its arguments.
    words: Vec<OsString>,
    /// Where it was built. It also runs there, so that no stray file of its outlasts the check.
    folder: Option<TempDir>,
    needs_utf8_locale: bool,
    /// How many tests it gets unless the user says: more if it is known to start quickly.
    pub tests: usize,
}

impl Program {
    /// `words` is not empty.
    pub fn of_command(words: Vec<OsString>) -> Self {
        Self {
            words,
            folder: None,
            needs_utf8_locale: false,
            tests: USUAL_TESTS,
        }
    }

    pub fn build(source: &Path, interrupt: &Interrupt) -> Result<Self> {
        let metadata = fs::metadata(source)
            .map_err(|error| anyhow!("{}: {}", display_path(source), cause(&error)))?;
        ensure!(
            metadata.is_file(),
            "{}: this is no regular file; expected a source file",
            display_path(source)
        );
        let folder = tempfile::Builder::new().prefix("gridscope-").tempdir();
        let folder = folder.context("cannot make a temporary folder")?;
        let builder = Builder {
            source,
            folder: &std::path::absolute(folder.path())?,
            interrupt,
        };
        let ending = source
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        let words = match ending.as_str() {
            "cpp" | "cc" | "cxx" => {
                let standard =
                    |flag| builder.native(&["g++", "clang++", "c++"], &JUDGE_FLAGS, &[flag]);
                // Each standard takes names that older code uses, so neither builds everything.
                standard("-std=gnu++17").or_else(|first| standard("-std=gnu++20").or(Err(first)))
            }
            "c" => builder.native(&["gcc", "clang", "cc"], &JUDGE_FLAGS, &["-lm"]),
            "rs" => builder.native(
                &["rustc"],
                &["-O", "--edition=2021", "--crate-name=main", "-Awarnings"],
                &[],
            ),
            "java" => builder.java(),
            "py" => builder.python(),
            _ => bail!(
                "{}: cannot tell how to build this; expected a .cpp, .c, .rs, .java or .py file, or a command after --",
                display_path(source)
            ),
        }?;
        let tests = if matches!(ending.as_str(), "java" | "py") {
            USUAL_TESTS
        } else {
            NATIVE_TESTS
        };
        Ok(Self {
            words,
            folder: Some(folder),
            needs_utf8_locale: ending == "java",
            tests,
        })
    }

    pub fn name(&self) -> String {
        display_path(self.words[0].as_ref())
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        if self.needs_utf8_locale {
            command.envs([java::UTF8_LOCALE]);
        }
        command
    }
}

/// Each language's method gives the words of the command that runs the program.
struct Builder<'a> {
    source: &'a Path,
    folder: &'a Path,
    interrupt: &'a Interrupt,
}

impl Builder<'_> {
    fn native(
        &self,
        compilers: &[&'static str],
        before: &[&str],
        after: &[&str],
    ) -> Result<Vec<OsString>> {
        let binary = self
            .folder
            .join(format!("main{}", std::env::consts::EXE_SUFFIX));
        self.compile(compilers, |command| {
            command
                .args(before)
                .arg(self.source_word())
                .args(after)
                .arg("-o")
                .arg(&binary)
        })?;
        Ok(vec![binary.into()])
    }

    fn python(&self) -> Result<Vec<OsString>> {
        let python = self.compile(&["python3", "python"], |command| {
            command.args(["-c", PYTHON_PROBE]).arg(self.source_word())
        })?;
        // With -B, no __pycache__ appears beside the source.
        Ok(vec![
            python.into(),
            "-B".into(),
            std::path::absolute(self.source)?.into(),
        ])
    }

    fn java(&self) -> Result<Vec<OsString>> {
        let source = fs::read(self.source)
            .map_err(|error| anyhow!("{}: {}", display_path(self.source), cause(&error)))?;
        fs::write(
            self.folder.join(java::COPY),
            java::for_any_file_name(&source),
        )?;
        let flags = [
            "-J-XX:-UsePerfData",
            "-nowarn",
            "-encoding",
            java::encoding(&source),
            "-d",
            ".",
            java::COPY,
        ];
        self.compile(&["javac"], |command| {
            command
                .args(flags)
                .envs([java::UTF8_LOCALE])
                .current_dir(self.folder)
        })
        .map_err(|error| {
            anyhow!(error.to_string().replace(
                &format!("\n{}:", java::COPY),
                &format!("\n{}:", display_path(self.source))
            ))
        })?;
        let class = java::main_class(self.folder)?.with_context(|| {
            format!(
                "{}: no class has a main method; expected 'public static void main(String[] args)'",
                display_path(self.source)
            )
        })?;
        let flags = [
            "java",
            "-Xss256m",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-DONLINE_JUDGE=1",
            "-DBOJ=1",
            "-cp",
            ".",
        ];
        Ok(flags
            .into_iter()
            .chain([class.as_str()])
            .map(OsString::from)
            .collect())
    }

    /// The source's path, in a form that no compiler takes for a flag.
    fn source_word(&self) -> PathBuf {
        let is_like_a_flag = matches!(
            self.source.as_os_str().as_encoded_bytes(),
            [b'-' | b'@', ..]
        );
        if is_like_a_flag {
            Path::new(".").join(self.source)
        } else {
            self.source.to_owned()
        }
    }

    /// Runs the first of the compilers that is installed, and gives its output.
    fn compile(
        &self,
        compilers: &[&'static str],
        set_up: impl Fn(&mut Command) -> &mut Command,
    ) -> Result<String> {
        for &compiler in compilers {
            let mut command = Command::new(compiler);
            // If it is cut short, its own temporary files go with ours.
            set_up(&mut command).env("TMPDIR", self.folder);
            let outcome =
                match process::run(command, b"", COMPILE_LIMITS, &|| self.interrupt.has_come()) {
                    Err(error) if error.kind() == ErrorKind::NotFound => continue,
                    outcome => outcome
                        .map_err(|error| anyhow!("cannot run {compiler}: {}", cause(&error)))?,
                };
            let [output, errors] =
                [&outcome.output, &outcome.errors].map(|bytes| String::from_utf8_lossy(bytes));
            let said = format!("{output}{errors}").replace('\t', "    ");
            let said: Vec<&str> = said.lines().take(SHOWN_ERROR_LINES).collect();
            match outcome.ending {
                Ending::Exited(status) if status.success() => return Ok(output.into_owned()),
                Ending::OutOfTime => bail!(
                    "{compiler} did not finish within {} s",
                    COMPILE_LIMITS.time.as_secs()
                ),
                _ => bail!(
                    "{} does not compile. {compiler} says:\n{}",
                    display_path(self.source),
                    escaped_lines(&said.join("\n"))
                ),
            }
        }
        bail!(
            "cannot build {}: no compiler found; expected {} on the PATH",
            display_path(self.source),
            series(compilers, "or")
        )
    }
}

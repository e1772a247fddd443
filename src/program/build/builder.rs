//! What the recipes of all languages share: a folder, and a way to run a compiler.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, io};

use crate::files::display_path;
use crate::program::error::BuildProblem;
use crate::program::limits::{KeptErrors, Limits, TimeLimit};
use crate::program::options::BuildOptions;
use crate::program::process::{self, Ending, IsCancelled};

const TIME: Duration = Duration::from_secs(120);
const LIMITS: Limits = Limits {
    time: TimeLimit::Clock(TIME),
    memory: u64::MAX,
    output: 1 << 20,
    // The first error is the one that counts.
    errors: KeptErrors::AllUpTo(1 << 20),
    is_watched_closely: false,
};
/// Windows has a `python3` that only offers to open its Store, and ends with this status.
const STORE_STUB_STATUS: i32 = 9009;

pub struct Builder<'a> {
    pub source: &'a Path,
    /// With no byte-order mark.
    pub text: &'a [u8],
    pub folder: &'a Path,
    /// What a driver is to call, unless the source is a whole program.
    pub method: Option<&'static str>,
    pub options: BuildOptions,
    pub is_cancelled: IsCancelled<'a>,
}

/// Compilers of which any one will do, each as the words of a command.
pub struct Compilers(Vec<Vec<String>>);

impl Compilers {
    pub fn any_of(names: &[&str]) -> Self {
        Self(names.iter().map(|&name| vec![name.to_owned()]).collect())
    }

    /// The one that a variable such as `CXX` names, as in `ccache clang++`; or else the usual.
    pub fn chosen_by(variable: &str, usual: &[&str]) -> Self {
        let value = env::var(variable).unwrap_or_default();
        let words = match shlex::split(&value) {
            Some(words) if !Path::new(&value).is_file() => words,
            _ => vec![value],
        };
        if words.is_empty() {
            return Self::any_of(usual);
        }
        Self(vec![words])
    }
}

impl Builder<'_> {
    /// Runs the first that is installed, and gives its output. Its temporary files go in the folder.
    pub fn run(
        &self,
        compilers: &Compilers,
        set_up: impl Fn(&mut Command),
    ) -> Result<String, BuildProblem> {
        for words in &compilers.0 {
            let compiler = words.join(" ");
            let mut command = Command::new(&words[0]);
            set_up(command.args(&words[1..]).env("TMPDIR", self.folder));
            command.stdin(Stdio::null());
            let run = match process::run(command, LIMITS, self.is_cancelled) {
                Ok(run) => run,
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                Err(error) => return Err(BuildProblem::CannotRunCompiler(compiler, error)),
            };
            return match run.ending {
                Ending::Exited(status) if status.code() == Some(STORE_STUB_STATUS) => continue,
                Ending::Exited(status) if status.success() => Ok(run.output),
                Ending::OutOfTime => Err(BuildProblem::CompilerTooSlow(compiler, TIME)),
                _ => Err(BuildProblem::Rejected {
                    compiler,
                    output: run.output + &run.errors,
                }),
            };
        }
        let names = compilers.0.iter().map(|words| words[0].clone());
        Err(BuildProblem::NoCompiler(names.collect()))
    }

    /// Runs a compiler in the folder, on a copy of the source. Its errors name the user's file.
    pub fn run_on_copy(
        &self,
        compilers: &Compilers,
        copy: &Path,
        set_up: impl Fn(&mut Command),
    ) -> Result<String, BuildProblem> {
        let mut result = self.run(compilers, |command| {
            set_up(command.current_dir(self.folder));
        });
        if let Err(BuildProblem::Rejected { output, .. }) = &mut result {
            *output = naming_source(output, copy, &display_path(self.source));
        }
        result
    }

    /// Gives the new file's path.
    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) -> io::Result<PathBuf> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.folder))?;
        fs::write(&path, text)?;
        Ok(path)
    }

    /// The source's path, in a form that no compiler takes for a flag.
    pub fn source_argument(&self) -> OsString {
        match self.source.as_os_str().as_encoded_bytes() {
            [b'-' | b'@', ..] => Path::new(".").join(self.source).into(),
            _ => self.source.into(),
        }
    }
}

/// The first build that succeeds. If none does, the one with the fewest errors was most likely
/// the one meant.
pub fn first_that_builds<T>(
    attempts: impl IntoIterator<Item = Result<T, BuildProblem>>,
) -> Result<T, BuildProblem> {
    let mut rejections = Vec::new();
    for attempt in attempts {
        match attempt {
            Err(BuildProblem::Rejected { compiler, output }) => rejections.push((compiler, output)),
            Err(_) if !rejections.is_empty() => break,
            settled => return settled,
        }
    }
    let count_errors = |(_, output): &(String, String)| output.matches("error").count();
    let (compiler, output) = rejections
        .into_iter()
        .min_by_key(count_errors)
        .unwrap_or_default();
    Err(BuildProblem::Rejected { compiler, output })
}

/// The output with the user's own file in place of the copy, wherever a line begins with that.
fn naming_source(output: &str, copy: &Path, source: &str) -> String {
    let name = Path::new(copy.file_name().unwrap_or_default());
    let rename = |line: &str| match line.split_once(':') {
        Some((file, rest)) if Path::new(file).ends_with(name) => format!("{source}:{rest}"),
        _ => line.to_owned(),
    };
    output.lines().map(rename).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_name_the_users_file() {
        let output = "Main.java:3: error\n  x(Main.java:3)\n./Main.java:9: error";
        let expected = "a b.java:3: error\n  x(Main.java:3)\na b.java:9: error";
        let copy = Path::new("/folder/Main.java");
        assert_eq!(naming_source(output, copy, "a b.java"), expected);
    }

    #[test]
    fn of_several_rejections_the_mildest_is_shown() {
        let rejection = |output: &str| {
            let (compiler, output) = (String::new(), output.to_owned());
            Err::<(), _>(BuildProblem::Rejected { compiler, output })
        };
        let attempts = ["error error", "error a", "error b"].map(rejection);
        let shown = first_that_builds(attempts);
        assert!(matches!(shown, Err(BuildProblem::Rejected { output, .. }) if output == "error a"));
    }
}

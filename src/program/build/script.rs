//! Python and JavaScript, whose sources are only looked over for syntax errors.

use std::ffi::OsString;
use std::path;

use super::builder::{Builder, Compilers, first_that_builds};
use crate::program::error::BuildProblem;
use crate::program::executable::Program;
use crate::program::leetcode;

/// Finds syntax errors, and prints where the interpreter is: `python3` may be a slow wrapper.
const PYTHON_SYNTAX_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
    sys.stdout.buffer.write(sys.executable.encode())";
/// In KiB. It must fit in the real stack, and macOS allows no more than 64 MiB.
const NODE_STACK: &str = "--stack-size=60000";

impl Builder<'_> {
    pub fn python(&self) -> Result<Program, BuildProblem> {
        let interpreters = if self.options.uses_pypy {
            Compilers::any_of(&["pypy3", "pypy"])
        } else {
            Compilers::any_of(&["python3", "python", "py"])
        };
        let interpreter = self.run(&interpreters, |command| {
            command.args(["-c", PYTHON_SYNTAX_CHECK]);
            command.arg(self.source_argument());
        })?;
        let mut entry: Vec<OsString> = Vec::new();
        if let Some(method) = self.method {
            let driver = self.write("leetcode.py", leetcode::PYTHON_DRIVER)?;
            entry.extend([driver.into(), method.into()]);
        }
        let source = path::absolute(self.source)?;
        entry.push(source.clone().into());
        // With -B, no __pycache__ appears beside the source.
        let program = Program::new(interpreter, ["-B"]).with_entry(entry);
        Ok(program.with_copy_renamed(&source, self.source))
    }

    /// The ending of a copy says which kind of module it is, whatever a `package.json` near the
    /// source says.
    pub fn javascript(&self) -> Result<Program, BuildProblem> {
        let node = Compilers::any_of(&["node"]);
        first_that_builds(["main.cjs", "main.mjs"].into_iter().map(|name| {
            let copy = self.write(name, self.text)?;
            self.run_on_copy(&node, &copy, |command| _ = command.args(["--check", name]))?;
            let arguments: [OsString; 2] = [NODE_STACK.into(), copy.clone().into()];
            Ok(Program::new("node", arguments).with_copy_renamed(&copy, self.source))
        }))
    }
}

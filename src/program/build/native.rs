//! C, C++, Rust and Go, which give a binary.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::iter;
use std::path::PathBuf;

use super::builder::{Builder, Compilers, first_that_builds};
use crate::files::display_path;
use crate::os;
use crate::program::alarm::WITHOUT_LINES;
use crate::program::error::BuildProblem;
use crate::program::executable::Program;
use crate::program::leetcode;
use crate::program::limits::MIB;

/// Judges define these names, and many solutions read a file of their own where they are missing.
const COMMON_FLAGS: &[&str] = &["-O2", "-w", "-DONLINE_JUDGE", "-DBOJ"];
/// They come after those above, and so lower the optimization.
const SANITIZER_FLAGS: &[&str] = &[
    "-O1",
    "-g1",
    "-fsanitize=address,undefined",
    "-fno-omit-frame-pointer",
    "-D_GLIBCXX_ASSERTIONS",
];
/// For the sanitizers' own records.
const SANITIZER_MEMORY: u64 = 1024 * MIB;
/// Newer compilers refuse what the judges' older ones only warn of.
const C_FLAGS: &[&str] = &[
    "-xc",
    "-std=gnu11",
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-type",
    "-Wno-return-mismatch",
];
/// Each standard takes names that older code uses, so none builds everything.
const CPP_STANDARDS: [&str; 3] = ["-std=gnu++17", "-std=gnu++20", "-std=gnu++14"];
const RUST_FLAGS: &[&str] = &["-O", "--crate-name=main", "-Awarnings"];
const RUST_EDITIONS: [&str; 2] = ["--edition=2021", "--edition=2024"];
const ALL_HEADERS: &str = include_str!("../../../assets/judge/stdc++.h");

impl Builder<'_> {
    /// What does not build as C may be C++ that does not look it.
    pub fn c(&self) -> Result<Program, BuildProblem> {
        let compilers = Compilers::chosen_by("CC", &["gcc", "clang", "cc"]);
        let as_c = self.with_c_compiler(&compilers, C_FLAGS, self.source_argument());
        first_that_builds(iter::once(as_c).chain(iter::once_with(|| self.cpp())))
    }

    pub fn cpp(&self) -> Result<Program, BuildProblem> {
        let compilers = Compilers::chosen_by("CXX", &["g++", "clang++", "c++"]);
        self.write("include/bits/stdc++.h", ALL_HEADERS)?;
        let source = match self.method {
            Some(method) => {
                let copy = leetcode::cpp_with_driver(self.text, &display_path(self.source), method);
                self.write("leetcode.cpp", copy)?.into()
            }
            None => self.source_argument(),
        };
        let build_as =
            |standard| self.with_c_compiler(&compilers, &["-xc++", standard], source.clone());
        first_that_builds(CPP_STANDARDS.into_iter().map(build_as))
    }

    fn with_c_compiler(
        &self,
        compilers: &Compilers,
        flags: &[&str],
        source: OsString,
    ) -> Result<Program, BuildProblem> {
        let mut arguments: Vec<OsString> =
            COMMON_FLAGS.iter().chain(flags).map(Into::into).collect();
        if self.options.is_sanitized {
            arguments.extend(SANITIZER_FLAGS.iter().map(Into::into));
        }
        // Our headers are searched last, so they serve only where the compiler has none.
        arguments.extend([
            "-idirafter".into(),
            self.folder.join("include").into(),
            source,
        ]);
        let stack = os::deep_stack_for_linker(|| self.is_for_msvc(compilers, "-dumpmachine"));
        arguments.extend(stack.map(|flag| format!("-Wl,{flag}").into()));
        arguments.extend(os::MATHS_LIBRARY.map(Into::into));
        self.run(compilers, |command| {
            command.args(&arguments).arg("-o").arg(self.binary());
        })?;
        let mut program = Program::of_binary(self.binary());
        if self.options.is_sanitized {
            program.variables.extend(WITHOUT_LINES);
            program.spare_memory = SANITIZER_MEMORY;
        }
        Ok(program)
    }

    pub fn rust(&self) -> Result<Program, BuildProblem> {
        let compilers = Compilers::any_of(&["rustc"]);
        let stack = os::deep_stack_for_linker(|| self.is_for_msvc(&compilers, "-vV"));
        // Microsoft's linker is called directly, and GNU's through a compiler.
        let stack = stack.map(|flag| match flag.starts_with('/') {
            true => format!("-Clink-arg={flag}"),
            false => format!("-Clink-arg=-Wl,{flag}"),
        });
        first_that_builds(RUST_EDITIONS.into_iter().map(|edition| {
            self.run(&compilers, |command| {
                command.args(RUST_FLAGS).args(&stack).arg(edition);
                command.arg(self.source_argument());
                command.arg("-o").arg(self.binary());
            })
        }))?;
        Ok(Program::of_binary(self.binary()))
    }

    /// Go reads meaning into a file's name and its neighbours, so it gets a copy.
    pub fn go(&self) -> Result<Program, BuildProblem> {
        let copy = self.write("source/main.go", self.text)?;
        self.run_on_copy(&Compilers::any_of(&["go"]), &copy, |command| {
            command.args(["build", "-o"]).args([&self.binary(), &copy]);
        })?;
        Ok(Program::of_binary(self.binary()))
    }

    /// `flag` makes the compiler name the system that it builds for.
    fn is_for_msvc(&self, compilers: &Compilers, flag: &str) -> bool {
        let target = self.run(compilers, |command| _ = command.arg(flag));
        target.is_ok_and(|target| target.contains("msvc"))
    }

    fn binary(&self) -> PathBuf {
        self.folder.join(format!("main{EXE_SUFFIX}"))
    }
}

//! Java and Kotlin.

use std::ffi::OsString;

use super::builder::{Builder, Compilers};
use super::java_source::{self, UTF8_LOCALE};
use crate::program::error::BuildProblem;
use crate::program::executable::Program;
use crate::program::leetcode;
use crate::program::limits::MIB;
use crate::program::tokens::has_word;

/// A compiler's own run is too short for the second tier of its JIT to pay.
const JAVAC_FLAGS: &[&str] = &[
    "-J-XX:-UsePerfData",
    "-J-XX:TieredStopAtLevel=1",
    "-J-XX:+UseSerialGC",
    "-nowarn",
];
const JAVA_FLAGS: &[&str] = &[
    "-Xss256m",
    // Otherwise an overflow of so deep a stack takes seconds, and gigabytes. Java 8 lacks the flag.
    "-XX:StackReservedPages=0",
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-DONLINE_JUDGE=1",
    "-DBOJ=1",
];
const PAIR: &str = "javafx/util/Pair.java";
/// For the JVM itself and its stack, beside the heap.
const JVM_MEMORY: u64 = 512 * MIB;

impl Builder<'_> {
    pub fn java(&self) -> Result<Program, BuildProblem> {
        let mut text = java_source::for_any_file_name(self.text);
        let mut sources = vec!["Main.java"];
        if let Some(method) = self.method {
            let has_pair = has_word(&text, "Pair");
            text = leetcode::java_with_driver(&text, method, has_pair);
            if has_pair {
                self.write(PAIR, leetcode::JAVA_PAIR)?;
                sources.push(PAIR);
            }
        }
        let copy = self.write("Main.java", text)?;
        let classes = self.folder.join("classes");
        std::fs::create_dir(&classes)?;
        self.run_on_copy(&Compilers::any_of(&["javac"]), &copy, |command| {
            command.args(JAVAC_FLAGS).args(["-d", "classes"]);
            command.args(["-encoding", java_source::encoding(self.text)]);
            command.args(&sources).envs([UTF8_LOCALE]);
        })?;
        let class = match self.method {
            Some(_) => leetcode::JAVA_DRIVER_CLASS.to_owned(),
            None => java_source::main_class(&classes)?.ok_or(BuildProblem::NoMainMethod)?,
        };
        let entry = vec![classes.into(), class.into()];
        let program = self.on_the_jvm(["-cp".into()]).with_entry(entry);
        Ok(program.with_copy_renamed("Main.java".as_ref(), self.source))
    }

    pub fn kotlin(&self) -> Result<Program, BuildProblem> {
        let copy = self.write("Main.kt", self.text)?;
        let compilers = Compilers::any_of(&["kotlinc", "kotlinc.bat"]);
        self.run_on_copy(&compilers, &copy, |command| {
            command.args(["Main.kt", "-nowarn", "-include-runtime", "-d", "main.jar"]);
            command.envs([UTF8_LOCALE]);
        })?;
        let program = self.on_the_jvm(["-jar".into(), self.folder.join("main.jar").into()]);
        Ok(program.with_copy_renamed("Main.kt".as_ref(), self.source))
    }

    fn on_the_jvm(&self, what: impl IntoIterator<Item = OsString>) -> Program {
        let heap = format!("-Xmx{}m", self.options.memory).into();
        let mut program = Program::new("java", JAVA_FLAGS)
            .with_arguments([heap])
            .with_arguments(what);
        program.spare_memory = JVM_MEMORY;
        program.variables.push(UTF8_LOCALE);
        program
    }
}

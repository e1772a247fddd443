//! Builds a source file once, in a temporary folder, the way a judge would.
//!
//! Each file here adds the recipes for a family of languages to the [`Builder`].

mod builder;
mod java_source;
mod jvm;
mod native;
mod script;

use std::fs;
use std::path::{self, Path};

use tempfile::TempDir;

use self::builder::Builder;
use super::error::{BuildProblem, ProgramError};
use super::executable::Program;
use super::language::SourceLanguage;
use super::leetcode;
use super::options::BuildOptions;
use super::process::IsCancelled;
use super::source::{source_file, without_byte_order_mark};

pub fn compile(
    source: &Path,
    options: BuildOptions,
    is_cancelled: IsCancelled<'_>,
) -> Result<Program, ProgramError> {
    build(source, options, is_cancelled)
        .map_err(|problem| ProgramError::Build(source.to_owned(), problem))
}

fn build(
    source: &Path,
    options: BuildOptions,
    is_cancelled: IsCancelled<'_>,
) -> Result<Program, BuildProblem> {
    if !fs::metadata(source)?.is_file() {
        return Err(BuildProblem::NotRegularFile);
    }
    let text = fs::read(source)?;
    let language = SourceLanguage::of_source(source, &text).ok_or(BuildProblem::UnknownLanguage)?;
    if options.uses_pypy && language != SourceLanguage::Python {
        return Err(BuildProblem::NotForPypy);
    }
    let folder = TempDir::with_prefix("gridscope-").map_err(BuildProblem::NoTemporaryFolder)?;
    let builder = Builder {
        source,
        text: without_byte_order_mark(&text),
        folder: &path::absolute(folder.path())?,
        method: leetcode::method_to_call(&text, language, options.method)?,
        options,
        is_cancelled,
    };
    let mut program = match language {
        SourceLanguage::Cpp => builder.cpp()?,
        SourceLanguage::C => builder.c()?,
        SourceLanguage::Rust => builder.rust()?,
        SourceLanguage::Go => builder.go()?,
        SourceLanguage::Java => builder.java()?,
        SourceLanguage::Kotlin => builder.kotlin()?,
        SourceLanguage::Python => builder.python()?,
        SourceLanguage::JavaScript => builder.javascript()?,
    };
    program.language = Some(language);
    program.source = Some(source_file(source, &text));
    program.options = options;
    program.folder = Some(folder);
    Ok(program)
}

//! The integration tests, as one program, so that they are linked once.

#[path = "../reference/mod.rs"]
mod reference;

mod machine;
mod maps;
#[cfg(unix)]
mod pty;
mod session;
mod shell;

#[cfg(unix)]
mod check;
mod commands;
mod comparing;
#[cfg(unix)]
mod docs;
mod editing;
mod export;
mod generating;
mod inspecting;
#[cfg(unix)]
mod judging;
mod korean;
mod lessons;
mod library;
mod monkey;
mod playing;
mod predicting;
#[cfg(unix)]
mod programs;
mod reading;
mod screens;
mod seeking;
mod solvers;
mod strategies;
mod structure;
#[cfg(unix)]
mod terminal;
mod truth;
mod waiting;

//! `--help` in either language.
//!
//! A derived parser is built before the language is known, and clap keeps one text for each flag.
//! So that text holds every language, and [`translated`] picks one when the help is asked for.

use std::io;

use clap::builder::StyledStr;
use clap::{Arg, Command};
use unicode_width::UnicodeWidthStr;

use crate::messages::{Language, Message, usage as words};

/// It stands between the languages of one text.
const SEPARATOR: &str = "\0";

fn in_every_language(message: &Message) -> String {
    Language::ALL.map(|it| message.text(it)).join(SEPARATOR)
}

fn pick(texts: &str, language: Language) -> String {
    let mut texts = Language::ALL.into_iter().zip(texts.split(SEPARATOR));
    let found = texts.find(|&(other, _)| other == language);
    found.map(|(_, text)| text.to_owned()).unwrap_or_default()
}

/// This lets a message stand wherever clap takes a text for the help.
impl From<Message> for StyledStr {
    fn from(message: Message) -> Self {
        in_every_language(&message).into()
    }
}

/// A heading must live as long as the program, as clap has it.
pub fn heading(message: Message) -> &'static str {
    in_every_language(&message).leak()
}

pub fn translated(mut command: Command, language: Language) -> Command {
    let chosen = |texts: &StyledStr| pick(&texts.ansi().to_string(), language);
    if let Some(about) = command.get_about().map(chosen) {
        command = command.about(about);
    }
    if let Some(ending) = command.get_after_help().map(chosen) {
        command = command.after_help(ending);
    }
    let translate = |mut arg: Arg| {
        if let Some(help) = arg.get_help().map(chosen) {
            arg = arg.help(help);
        }
        if let Some(heading) = arg.get_help_heading().map(|texts| pick(texts, language)) {
            arg = arg.help_heading(&*heading.leak());
        }
        arg
    };
    command
        .mut_args(translate)
        .mut_subcommands(|subcommand| translated(subcommand, language))
}

/// Puts the few words that clap adds by itself into the language.
pub fn translate_clap_words(text: String, language: Language) -> String {
    // The second line of a usage stands under the first, after the heading.
    let indent = |language| format!("\n{} ", " ".repeat(words::USAGE.text(language).width()));
    let mut text = text.replacen(&indent(Language::English), &indent(language), 1);
    for words in &words::OF_THE_PARSER {
        text = text.replace(words.english(), words.text(language));
    }
    text
}

/// `help` is what a [`translated`] command gives for `--help` or `--version`.
pub fn print_help(help: &clap::Error, language: Language, is_plain: bool) -> io::Result<()> {
    let styled = help.render();
    let text = if is_plain {
        styled.to_string()
    } else {
        styled.ansi().to_string()
    };
    // Clap prints it, since it knows when to leave the colours out.
    Command::new("")
        .override_help(translate_clap_words(text, language))
        .print_help()
}

//! What is wrong with the flags, in either language. Clap says it only in English.

use std::error::Error;

use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::help::translate_clap_words;
use super::values::Expected;
use crate::format::UnknownFormat;
use crate::messages::{Language, Message, message_of, usage as words};
use crate::parse::ParseError;
use crate::puzzle::{ParseNumberError, UnknownJudge};
use crate::text::{escaped, escaped_lines};

/// In one line.
pub fn misuse(error: &clap::Error) -> Message {
    let flag = context(error, ContextKind::InvalidArg).join(", ");
    let value = context(error, ContextKind::InvalidValue).concat();
    let command = context(error, ContextKind::InvalidSubcommand).concat();
    let prior = context(error, ContextKind::PriorArg).join(", ");
    let problem = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => words::lacks_value(&flag),
        ErrorKind::InvalidValue => {
            let valid = context(error, ContextKind::ValidValue);
            words::bad_value(&flag, &value, &words::expected_one_of(&valid))
        }
        ErrorKind::ValueValidation if let Some(why) = error.source().and_then(expectation) => {
            words::bad_value(&flag, &value, &why)
        }
        ErrorKind::UnknownArgument => words::unknown_argument(&flag),
        ErrorKind::InvalidSubcommand => words::unknown_command(&command),
        ErrorKind::TooManyValues => words::takes_no_value(&flag, &value),
        ErrorKind::MissingRequiredArgument => words::is_required(&flag),
        ErrorKind::ArgumentConflict if flag == prior => words::is_repeated(&flag),
        ErrorKind::ArgumentConflict => words::conflicts(&(flag + &command), &prior),
        ErrorKind::InvalidUtf8 => words::NOT_UNICODE,
        _ => words::NOT_UNDERSTOOD,
    };
    let similar = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand];
    match similar.iter().find_map(|&kind| context(error, kind).pop()) {
        Some(name) => words::with_suggestion(&problem, &name),
        None => problem,
    }
}

/// For the command line. The English is clap's own.
pub fn misuse_with_usage(error: &clap::Error) -> Message {
    Message::in_each(|language| {
        if language == Language::English {
            // It quotes the arguments, which may hold anything.
            return escaped_lines(&error.render().to_string());
        }
        let mut paragraphs = vec![words::error(&misuse(error)).text(language).to_owned()];
        if let Some(usage) = error.get(ContextKind::Usage) {
            paragraphs.push(translate_clap_words(
                escaped_lines(&usage.to_string()),
                language,
            ));
        }
        paragraphs.push(words::SEE_HELP.text(language).to_owned());
        paragraphs.join("\n\n")
    })
}

/// The words that clap has noted for one part of an error, safe to print.
fn context(error: &clap::Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(word)) => vec![escaped(word)],
        Some(ContextValue::Strings(words)) => words.iter().map(|word| escaped(word)).collect(),
        _ => Vec::new(),
    }
}

/// What one of our parsers of values has said.
fn expectation(error: &(dyn Error + 'static)) -> Option<Message> {
    message_of!(
        error,
        Expected,
        ParseError,
        ParseNumberError,
        UnknownFormat,
        UnknownJudge
    )
}

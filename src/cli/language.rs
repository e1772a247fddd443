//! Which language to speak. It is settled before the flags are parsed, since their errors need it.

use std::env;
use std::ffi::OsString;

use crate::messages::Language;

/// Takes each good `--lang` out of the arguments, so that it may stand before a command too.
pub fn take_language(arguments: &mut Vec<OsString>) -> Language {
    let mut chosen = None;
    let mut at = 1;
    // What follows `--` is the command of a user's program.
    while arguments.get(at).is_some_and(|word| word != "--") {
        match flag_at(&arguments[at..]) {
            Some((language, words)) => {
                chosen = Some(language);
                arguments.drain(at..at + words);
            }
            None => at += 1,
        }
    }
    chosen.unwrap_or_else(of_the_locale)
}

/// The language, and how many words name it.
fn flag_at(words: &[OsString]) -> Option<(Language, usize)> {
    match words[0].to_str()?.strip_prefix("--lang")? {
        "" => Some((Language::of_code(words.get(1)?.to_str()?)?, 2)),
        rest => Some((Language::of_code(rest.strip_prefix('=')?)?, 1)),
    }
}

/// As POSIX has it, the first of these that is set and not empty decides.
fn of_the_locale() -> Language {
    let mut values = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .filter_map(env::var_os);
    let locale = values.find(|value| !value.is_empty()).unwrap_or_default();
    Language::of_locale(&locale.to_string_lossy())
}

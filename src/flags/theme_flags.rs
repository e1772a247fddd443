//! The flags that choose how a screen is drawn.

use clap::Args;

use crate::messages::{Language, cli as words};
use crate::ui::{Scheme, Theme};

#[derive(Debug, Args)]
pub struct ThemeFlags {
    #[arg(long, value_name = "NAME", default_value = "dark", help = words::THEME)]
    theme: Scheme,

    #[arg(long, help = words::ASCII)]
    ascii: bool,
}

impl ThemeFlags {
    pub fn in_colour(&self, language: Language) -> Theme {
        Theme {
            colour: true,
            ascii: self.ascii,
            scheme: self.theme,
            language,
        }
    }

    /// See <https://no-color.org>.
    pub fn for_this_terminal(&self, language: Language) -> Theme {
        Theme {
            colour: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
            ..self.in_colour(language)
        }
    }
}

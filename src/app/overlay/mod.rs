//! What lies over a screen and takes its keys: the help, and three kinds of dialog.

mod browser;
mod help;
mod menu;
mod pointer;
mod prompt;
mod question;

pub use browser::{Browser, BrowserAction, DirEntry, Listing};
pub use help::{Help, HelpAction};
pub use menu::{Menu, MenuAction, MenuItem};
pub use pointer::{Pick, Pointer};
pub use prompt::{Prompt, PromptAction};
pub use question::Question;

pub enum Overlay {
    Help(Help),
    Menu(Menu),
    Prompt(Box<Prompt>),
    Browser(Box<Browser>),
}

impl Overlay {
    pub fn is_help(&self) -> bool {
        matches!(self, Self::Help(_))
    }

    pub(super) fn as_help(&mut self) -> Option<&mut Help> {
        match self {
            Self::Help(help) => Some(help),
            _ => None,
        }
    }

    pub(super) fn as_menu(&mut self) -> Option<&mut Menu> {
        match self {
            Self::Menu(menu) => Some(menu),
            _ => None,
        }
    }

    pub(super) fn as_prompt(&mut self) -> Option<&mut Prompt> {
        match self {
            Self::Prompt(prompt) => Some(prompt),
            _ => None,
        }
    }

    pub(super) fn as_browser(&mut self) -> Option<&mut Browser> {
        match self {
            Self::Browser(browser) => Some(browser),
            _ => None,
        }
    }
}

impl From<Menu> for Overlay {
    fn from(menu: Menu) -> Self {
        Self::Menu(menu)
    }
}

impl From<Prompt> for Overlay {
    fn from(prompt: Prompt) -> Self {
        Self::Prompt(Box::new(prompt))
    }
}

impl From<Browser> for Overlay {
    fn from(browser: Browser) -> Self {
        Self::Browser(Box::new(browser))
    }
}

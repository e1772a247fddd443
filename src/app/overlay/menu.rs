//! A menu: rows to choose from, each with the command that it stands for.

use crate::app::command::DialogCommand;
use crate::app::overwrite::Conflict;
use crate::app::way::{PAGE_ROWS, Way};
use crate::files::display_path;
use crate::messages::{Message, app as words};
use crate::puzzle::{Algorithm, Draft, PUZZLES, PuzzleSpec};

pub struct Menu {
    pub title: Message,
    /// What stands above the rows. It may be empty.
    pub text: Message,
    pub items: Vec<MenuItem>,
    pub selected: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuAction {
    Select(Way),
    Page(Way),
    Accept,
    /// A click on a row.
    Pick(usize),
    Shortcut(char),
}

pub struct MenuItem {
    /// A key that chooses it at once.
    pub shortcut: Option<char>,
    pub label: Message,
    pub detail: Message,
    /// Whether it stands for a classic mistake.
    pub is_wrong: bool,
    /// The map that it would open.
    pub preview: Option<Draft>,
    command: DialogCommand,
}

impl MenuItem {
    pub fn new(label: Message, command: DialogCommand) -> Self {
        Self {
            shortcut: None,
            label,
            detail: Message::default(),
            is_wrong: false,
            preview: None,
            command,
        }
    }

    pub fn of_algorithm(algorithm: &Algorithm, command: DialogCommand) -> Self {
        let mut item = Self::new(Message::verbatim(algorithm.name), command);
        item.is_wrong = algorithm.flaw.is_some();
        item.with_detail(algorithm.summary.clone())
    }

    pub fn cancel() -> Self {
        Self::new(words::CANCEL, DialogCommand::Cancel).with_shortcut('c')
    }

    pub fn with_detail(self, detail: Message) -> Self {
        Self { detail, ..self }
    }

    pub fn with_shortcut(self, key: char) -> Self {
        let shortcut = Some(key);
        Self { shortcut, ..self }
    }
}

impl Menu {
    pub fn new(title: Message, items: Vec<MenuItem>) -> Self {
        Self {
            title,
            text: Message::default(),
            items,
            selected: 0,
        }
    }

    /// A row for each puzzle.
    pub fn of_puzzles(title: Message, command: fn(&'static PuzzleSpec) -> DialogCommand) -> Self {
        let item = |spec: &'static PuzzleSpec| {
            MenuItem::new(Message::verbatim(spec.name), command(spec))
                .with_detail(spec.title.clone())
        };
        Self::new(title, PUZZLES.map(item).into())
    }

    pub fn with_text(self, text: Message) -> Self {
        Self { text, ..self }
    }

    /// Asks whether to replace a file. Cancel comes first, so that a hasty Enter destroys nothing.
    pub fn for_conflict(conflict: &Conflict, replace: DialogCommand) -> Self {
        let text = match conflict {
            Conflict::Exists(path) => words::already_exists(&display_path(path)),
            Conflict::Changed(path) => words::has_changed_on_disk(&display_path(path)),
        };
        let replace = MenuItem::new(words::REPLACE_IT, replace).with_shortcut('y');
        Self::new(words::REPLACE_TITLE, vec![MenuItem::cancel(), replace]).with_text(text)
    }

    /// Gives the command, if the action chooses one.
    pub fn update(&mut self, action: MenuAction) -> Option<DialogCommand> {
        let count = self.items.len();
        let chosen = match action {
            MenuAction::Select(way) => {
                self.selected = way.around(self.selected, count);
                None
            }
            MenuAction::Page(way) => {
                self.selected = way.along(self.selected, PAGE_ROWS, count);
                None
            }
            MenuAction::Accept => self.items.get(self.selected),
            MenuAction::Pick(index) => self.items.get(index),
            MenuAction::Shortcut(key) => {
                let key = Some(key.to_ascii_lowercase());
                self.items.iter().find(|item| item.shortcut == key)
            }
        };
        chosen.map(|item| item.command.clone())
    }
}

//! The file browser: a typed path, and the entries of its folder that match it.

use std::path::{MAIN_SEPARATOR, PathBuf, is_separator};

use tui_input::{Input, InputRequest};

use super::{Action, DirEntry, Effect, Way};

#[derive(Default)]
pub struct Browser {
    pub input: Input,
    entries: Vec<DirEntry>,
    /// Among the matches. With none selected, Enter opens the path as typed.
    pub selected: Option<usize>,
    pub error: Option<String>,
}

impl Browser {
    /// The typed path as its folder, with the separator, and the beginning of a name.
    fn parts(&self) -> (&str, &str) {
        let typed = self.input.value();
        typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1))
    }

    pub fn list(&self) -> Effect {
        Effect::List(PathBuf::from(match self.parts().0 {
            "" => ".",
            folder => folder,
        }))
    }

    pub fn listed(&mut self, entries: Result<Vec<DirEntry>, String>) {
        self.error = entries.as_ref().err().cloned();
        (self.entries, self.selected) = (entries.unwrap_or_default(), None);
    }

    /// Hidden files match only once their dot is typed.
    pub fn matches(&self) -> Vec<&DirEntry> {
        let start = self.parts().1.to_lowercase();
        let is_shown =
            |name: &str| name == ".." || !name.starts_with('.') || start.starts_with('.');
        self.entries
            .iter()
            .filter(|entry| is_shown(&entry.name) && entry.name.to_lowercase().starts_with(&start))
            .collect()
    }

    /// What was typed turned out to be a folder.
    pub fn descend(&mut self) -> Effect {
        let typed = self.input.value().trim_end_matches(is_separator);
        self.input = format!("{typed}{MAIN_SEPARATOR}").into();
        self.list()
    }

    pub fn update(&mut self, action: Action) -> Option<Effect> {
        let (folder, count) = (self.parts().0.to_owned(), self.matches().len());
        let moved = |way: Way, by: usize| {
            (count > 0).then(|| self.selected.map_or(0, |now| way.along(now, by, count)))
        };
        match (action, self.selected) {
            (Action::Select(way), _) => self.selected = moved(way, 1),
            (Action::Page(way), _) => self.selected = moved(way, 10),
            (Action::Pick(index), _) | (Action::Confirm, Some(index)) => {
                return self.take(index, true);
            }
            (Action::Complete, selected) => return self.take(selected.unwrap_or(0), false),
            (Action::Confirm, None) if self.input.value().is_empty() => {}
            (Action::Confirm, None) => {
                return Some(Effect::Load(PathBuf::from(self.input.value())));
            }
            (Action::Type(c), _) => self.edit(InputRequest::InsertChar(c)),
            (Action::EditText(request), _) => self.edit(request),
            _ => {}
        }
        (self.parts().0 != folder).then(|| self.list())
    }

    fn edit(&mut self, request: InputRequest) {
        self.input.handle(request);
        (self.selected, self.error) = (None, None);
    }

    /// Puts a match into the input, and opens it if it is a folder or `open` says so.
    fn take(&mut self, index: usize, open: bool) -> Option<Effect> {
        let entry = (*self.matches().get(index)?).clone();
        let folder = self.parts().0;
        let inner = folder.trim_end_matches(is_separator);
        let (outer, last) = inner.split_at(inner.rfind(is_separator).map_or(0, |at| at + 1));
        if entry.name == ".." && !matches!(last, "" | "." | ".." | "~") {
            self.input = outer.into();
            return Some(self.list());
        } else if open && !entry.is_dir {
            self.selected = Some(index);
            return Some(Effect::Load(entry.path));
        }
        (self.input, self.selected) = (format!("{folder}{}", entry.name).into(), None);
        entry.is_dir.then(|| self.descend())
    }
}

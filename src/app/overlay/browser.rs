//! The file browser: a typed path, and the entries of its folder that match it.

use std::path::{MAIN_SEPARATOR, PathBuf, is_separator};

use tui_input::{Input, InputRequest};

use crate::app::effect::Effect;
use crate::app::way::{PAGE_ROWS, Way};
use crate::map::Map;
use crate::messages::Message;

const PARENT: &str = "..";

#[derive(Default)]
pub struct Browser {
    pub input: Input,
    pub listing: Listing,
    /// An index into the matches. With none selected, Enter opens the path as it was typed.
    pub selected: Option<usize>,
    pub error: Option<Message>,
    /// What the file that is chosen holds.
    pub preview: Option<Result<Map, Message>>,
    /// The file that the preview is of.
    previewed: Option<PathBuf>,
}

#[derive(Clone, Debug, Default)]
pub struct Listing {
    /// Its whole path.
    pub folder: PathBuf,
    pub entries: Vec<DirEntry>,
}

#[derive(Clone, Debug)]
pub struct DirEntry {
    pub name: String,
    pub path: PathBuf,
    pub is_dir: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrowserAction {
    Edit(InputRequest),
    Select(Way),
    Page(Way),
    Complete,
    Accept,
    /// A click on a row.
    Pick(usize),
}

/// A path, cut after its last separator.
struct SplitPath<'a> {
    folder: &'a str,
    name: &'a str,
}

impl<'a> SplitPath<'a> {
    fn new(path: &'a str) -> Self {
        let name_start = path.rfind(is_separator).map_or(0, |at| at + 1);
        let (folder, name) = path.split_at(name_start);
        Self { folder, name }
    }
}

impl Browser {
    /// Asks for the entries of the folder that has been typed.
    pub fn list(&self) -> Effect {
        let folder = self.typed().folder;
        Effect::List(PathBuf::from(if folder.is_empty() { "." } else { folder }))
    }

    pub fn show_listing(&mut self, listing: Listing) -> Option<Effect> {
        self.listing = listing;
        self.selected = None;
        self.error = None;
        self.refresh_preview()
    }

    /// The folder could not be listed.
    pub fn show_error(&mut self, error: Message) {
        self.show_listing(Listing::default());
        self.error = Some(error);
    }

    /// Hidden files match only once their dot is typed.
    pub fn matches(&self) -> Vec<&DirEntry> {
        let start = self.typed().name.to_lowercase();
        let is_shown = |name: &str| name == PARENT || !name.starts_with('.') || !start.is_empty();
        self.listing
            .entries
            .iter()
            .filter(|entry| is_shown(&entry.name) && entry.name.to_lowercase().starts_with(&start))
            .collect()
    }

    /// Goes into what was typed, which has turned out to be a folder.
    pub fn descend(&mut self) -> Effect {
        let typed = self.input.value().trim_end_matches(is_separator);
        self.input = format!("{typed}{MAIN_SEPARATOR}").into();
        self.list()
    }

    pub fn update(&mut self, action: BrowserAction) -> Option<Effect> {
        self.act(action).or_else(|| self.refresh_preview())
    }

    /// Asks for the file that is selected, or that is the only match, if it is another than before.
    fn refresh_preview(&mut self) -> Option<Effect> {
        let matches = self.matches();
        let index = self.selected.or((matches.len() == 1).then_some(0));
        let chosen = index
            .and_then(|index| matches.get(index))
            .filter(|entry| !entry.is_dir);
        let path = chosen.map(|entry| entry.path.clone());
        if path == self.previewed {
            return None;
        }
        self.preview = None;
        self.previewed.clone_from(&path);
        path.map(Effect::Preview)
    }

    fn act(&mut self, action: BrowserAction) -> Option<Effect> {
        match action {
            BrowserAction::Edit(request) => return self.edit(request),
            BrowserAction::Select(way) => self.select(way, 1),
            BrowserAction::Page(way) => self.select(way, PAGE_ROWS),
            BrowserAction::Complete => return self.complete(self.selected.unwrap_or(0)),
            BrowserAction::Accept => return self.accept(),
            BrowserAction::Pick(index) => return self.open(index),
        }
        None
    }

    fn typed(&self) -> SplitPath<'_> {
        SplitPath::new(self.input.value())
    }

    fn edit(&mut self, request: InputRequest) -> Option<Effect> {
        let folder = self.typed().folder.to_owned();
        self.input.handle(request);
        self.selected = None;
        self.error = None;
        (self.typed().folder != folder).then(|| self.list())
    }

    fn select(&mut self, way: Way, by: usize) {
        let count = self.matches().len();
        let index = self.selected.map_or(0, |index| way.along(index, by, count));
        self.selected = (count > 0).then_some(index);
    }

    fn accept(&mut self) -> Option<Effect> {
        match self.selected {
            Some(index) => self.open(index),
            None if self.input.value().is_empty() => None,
            None => Some(Effect::Load(self.input.value().into())),
        }
    }

    fn open(&mut self, index: usize) -> Option<Effect> {
        let entry = *self.matches().get(index)?;
        if entry.is_dir {
            return self.complete(index);
        }
        let effect = Effect::Load(entry.path.clone());
        self.selected = Some(index);
        Some(effect)
    }

    /// Puts a match into the input, and goes into it if it is a folder.
    fn complete(&mut self, index: usize) -> Option<Effect> {
        let entry = DirEntry::clone(self.matches().get(index)?);
        let folder = self.typed().folder;
        // Going up takes the last name off the path, where that is a plain name.
        let current = SplitPath::new(folder.trim_end_matches(is_separator));
        if entry.name == PARENT && !matches!(current.name, "" | "." | PARENT | "~") {
            self.input = current.folder.into();
            return Some(self.list());
        }
        self.input = format!("{folder}{}", entry.name).into();
        self.selected = None;
        entry.is_dir.then(|| self.descend())
    }
}

//! Getting a map onto the screen: into the viewer or the editor, from a file, a paste or a reload.

use std::path::PathBuf;

use super::dialog::{Departure, Question};
use super::{
    Action, App, Dialog, Editor, Effect, Entrance, Mode, Notice, Outcome, Prompt, Room, Screen,
    Target, Viewer,
};
use crate::format::ReadOptions;
use crate::grid::Size;
use crate::map::{Map, MapError, Origin, RunFlagError, RunFlags};
use crate::messages::Message;
use crate::puzzle::{Missing, RunConfig};
use crate::text::series;

impl App {
    /// Begins in the viewer, at `target`, perhaps playing. Fails if the flags do not fit the map.
    pub fn viewing(
        map: Map,
        run_flags: &RunFlags,
        target: Target,
        play: bool,
    ) -> Result<Self, RunFlagError> {
        run_flags.config(map.spec(), map.spec().default_algorithm())?;
        run_flags.rival(&map)?;
        let mut app = Self {
            opening: Some((target, play)),
            ..Self::new(run_flags.memory)
        };
        app.view(map, run_flags);
        Ok(app)
    }

    /// Begins in the editor. A `size` is its first edit, which can be undone like any other.
    pub fn editing(map: Map, config: RunConfig, size: Option<Size>) -> Self {
        let mut app = Self::new(config.memory);
        app.notice = notes_on(&map);
        let mut editor = Editor::new(map, config);
        size.into_iter().for_each(|size| editor.resize(size));
        app.editor = Some((editor, Entrance::Shell));
        app
    }

    /// The map that `--watch` should keep an eye on. While it is being edited here, none.
    pub fn watched(&self) -> Option<&Map> {
        self.viewer
            .as_ref()
            .filter(|_| self.editor.is_none())
            .map(|viewer| &viewer.map)
    }

    pub fn paste(&mut self, text: &str) -> Option<Effect> {
        let is_one_line = !text.trim().contains(['\n', '\r']);
        match self.mode() {
            Mode::Digits | Mode::Prompt | Mode::Browser if is_one_line => {
                let keys = text.trim().chars().filter(|c| !c.is_control()).take(4096);
                keys.fold(None, |effect, c| {
                    self.update(Action::Type(c), Room::default()).or(effect)
                })
            }
            Mode::Gallery | Mode::Viewer | Mode::Editor | Mode::Browser => {
                // Dropping a file on a terminal pastes its path.
                if is_one_line
                    && text
                        .trim()
                        .trim_matches(['\'', '"'])
                        .starts_with(['/', '~'])
                {
                    return Some(Effect::Load(PathBuf::from(
                        text.trim().trim_matches(['\'', '"']).replace("\\ ", " "),
                    )));
                }
                self.open(Map::read(
                    Origin::Unsaved(Message::verbatim("pasted")),
                    text.as_bytes(),
                    ReadOptions::default(),
                ))
            }
            _ => None,
        }
    }

    pub fn receive(&mut self, outcome: Outcome) -> Option<Effect> {
        match (outcome, &mut self.dialog) {
            (Outcome::Loaded(map), _) => return self.open(map),
            (Outcome::IsFolder, Some(Dialog::Browser(browser))) => return Some(browser.descend()),
            (Outcome::IsFolder, _) => {
                self.notice = Some(Notice::error(
                    "That is a folder; expected a map. Press o to browse.",
                ))
            }
            (Outcome::Listed(entries), Some(Dialog::Browser(browser))) => browser.listed(entries),
            (Outcome::Listed(_), _) => {}
            (Outcome::Reloaded(map), _) => self.reload(map),
            (Outcome::Saved { path, fingerprint }, _) => return self.saved(path, fingerprint),
            (Outcome::InTheWay { why, insist }, _) => self.ask_to_replace(&why, insist),
            (Outcome::Exported(report), _) => self.notice = Some(Notice::info(report)),
            (Outcome::Failed(why), _) => self.failed(why),
        }
        None
    }

    /// A bad map shows its error, and whatever is open stays.
    pub(super) fn open(&mut self, map: Result<Map, MapError>) -> Option<Effect> {
        match (map, &mut self.dialog) {
            (Ok(map), _) => return self.depart(Departure::Open(Box::new(map))),
            (Err(why), Some(Dialog::Browser(browser))) => browser.error = Some(why.to_string()),
            (Err(why), _) => self.notice = Some(Notice::error(why.to_string())),
        }
        None
    }

    pub(super) fn default_choice(&self) -> RunFlags {
        RunFlags {
            memory: self.memory,
            ..RunFlags::default()
        }
    }

    /// Shows the map, after asking for whatever it lacks.
    pub(super) fn view(&mut self, map: Map, run_flags: &RunFlags) {
        if let Some(&part) = map.document.draft.missing().first() {
            let how = match part {
                Missing::Start | Missing::Exit => {
                    format!(
                        "Type ROW,COL, counted from 0. The map is {}.",
                        map.document.draft.size()
                    )
                }
                Missing::Number(_) => "Type a whole number.".to_owned(),
            };
            let text = format!(
                "This {} map lacks {}. {how}",
                map.document.format.name,
                part.name()
            );
            let title = format!("{} needs {}", map.origin.name(), part.flag());
            self.dialog = Some(Dialog::Prompt(Prompt::new(
                Question::Missing(part, Box::new(map), run_flags.clone()),
                title,
                text,
                "",
            )));
            return;
        }
        (self.notice, self.dialog) = (notes_on(&map), None);
        match Viewer::open(map, run_flags) {
            Ok(mut viewer) => {
                if let Some((target, play)) = self.opening.take() {
                    self.notice = viewer.head_for(target).or(self.notice.take());
                    play.then(|| viewer.playback.play(super::Way::On, viewer.runs.progress()));
                }
                (self.viewer, self.editor, self.is_playing_edit) = (Some(viewer), None, false);
            }
            Err(why) => self.notice = Some(Notice::error(why)),
        }
    }

    pub(super) fn edit(&mut self, map: Map, config: Option<RunConfig>) {
        let config = config.unwrap_or(RunConfig {
            memory: self.memory,
            ..map.spec().default_config()
        });
        let entrance = if self.viewer.is_some() {
            Entrance::Viewer
        } else {
            Entrance::Gallery
        };
        self.editor = Some((Editor::new(map, config), entrance));
    }

    pub(super) fn edit_what_shows(&mut self) {
        match self.screen() {
            _ if self.editor.is_some() => self.is_playing_edit = false,
            Screen::Viewer(viewer)
            | Screen::Gallery(super::Gallery {
                preview: Some(viewer),
                ..
            }) => {
                let config = RunConfig {
                    memory: self.memory,
                    ..viewer.config
                };
                self.edit(viewer.map.clone(), Some(config));
            }
            _ => {}
        }
    }

    pub(super) fn play_edit(&mut self) {
        let Some((editor, _)) = &self.editor else {
            return;
        };
        let rival = self
            .viewer
            .as_ref()
            .filter(|viewer| viewer.map.spec() == editor.draft.spec)
            .and_then(|viewer| viewer.rival);
        let mut map = editor.map();
        if editor.is_dirty {
            map.origin =
                Origin::Unsaved(Message::verbatim(format!("{} (edited)", map.origin.name())));
        }
        match Viewer::open(map, &RunFlags::of(editor.config, rival, editor.draft.spec)) {
            Ok(mut viewer) => {
                viewer.update(Action::TogglePlay, Room::default());
                (self.viewer, self.is_playing_edit) = (Some(viewer), true);
            }
            Err(_) => {
                let missing = series(editor.draft.missing().iter().map(|part| part.name()), "and");
                self.notice = Some(Notice::error(format!(
                    "The map cannot be played yet: it lacks {missing}."
                )));
            }
        }
    }

    /// Goes back to where the editor was opened from, with the map as last saved.
    pub(super) fn leave_editor(&mut self) -> Option<Effect> {
        let (editor, entrance) = self.editor.take()?;
        self.is_playing_edit = false;
        match (entrance, &mut self.viewer, editor.saved.build()) {
            (Entrance::Shell, ..) => return Some(Effect::Quit),
            (Entrance::Viewer, Some(viewer), Ok(_))
                if viewer.map.document.draft == editor.saved.document.draft =>
            {
                viewer.map = editor.saved
            }
            (Entrance::Viewer, Some(viewer), Ok(puzzle)) => {
                viewer.replace_map(editor.saved, puzzle)
            }
            _ => self.viewer = None,
        }
        None
    }

    /// A half-written file shows its error over the last good map.
    fn reload(&mut self, map: Result<Map, MapError>) {
        let Some(viewer) = &mut self.viewer else {
            return;
        };
        match map.and_then(|map| Ok((map.build()?, map))) {
            Ok((_, map)) if map.fingerprint == viewer.map.fingerprint => viewer.reload_error = None,
            Ok((puzzle, map)) => {
                self.notice = notes_on(&map);
                viewer.replace_map(map, puzzle);
            }
            Err(why) => viewer.reload_error = Some(why.to_string()),
        }
    }
}

fn notes_on(map: &Map) -> Option<Notice> {
    let notes: Vec<String> = map.notes().map(String::from).collect();
    (!notes.is_empty()).then(|| Notice::info(notes.join("\n")))
}

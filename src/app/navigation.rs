//! Every way from one screen to another.

use super::command::Departure;
use super::editor::{Editor, NEW_MAP_SIZE, unsaved_changes_menu};
use super::effect::{Computation, Effect};
use super::footprint::is_large;
use super::gallery::GENERATED_SIZE;
use super::notice::Notice;
use super::opening::{Look, Opening, Start};
use super::overlay::{Overlay, Prompt};
use super::screen::Screen;
use super::state::App;
use super::viewer::{LookError, Viewer};
use super::way::Way;
use crate::grid::Size;
use crate::map::{Map, MapError, Origin, RunFlagError, RunFlags};
use crate::messages::{Message, app as words};
use crate::puzzle::{Draft, Generator, PuzzleSpec, RunConfig};
use crate::random::Random;

impl App {
    /// Begins in the viewer. It fails if the flags do not fit the map.
    pub fn viewing(map: Map, run_flags: &RunFlags, start: Start) -> Result<Self, RunFlagError> {
        run_flags.config(map.spec(), map.spec().default_algorithm())?;
        run_flags.rival(&map)?;
        let mut app = Self::new(run_flags.memory);
        let opening = Opening {
            map,
            run_flags: run_flags.clone(),
            start,
        };
        let prompt = Prompt::for_opening(&opening);
        app.ask_or_view(opening, prompt);
        Ok(app)
    }

    /// Turns the viewer that has just been opened to a layer, a cell or a fine step.
    pub fn look_at(&mut self, look: &Look) -> Result<(), LookError> {
        if let Some(viewer) = self.screens.top.as_viewer() {
            self.notice = viewer.look_at(look)?.or(self.notice.take());
        }
        Ok(())
    }

    /// Begins in the editor. A `size` is its first edit, which can be undone like any other.
    pub fn editing(map: Map, config: RunConfig, size: Option<Size>) -> Self {
        let notice = notes_on(&map);
        let mut editor = Editor::new(map, config);
        if let Some(size) = size {
            editor.resize(size);
        }
        let mut app = Self::beginning_with(Screen::Editor(Box::new(editor)), config.memory);
        app.notice = notice;
        app
    }

    /// Goes, unless there are unsaved edits to ask about first.
    pub(super) fn depart(&mut self, departure: Departure) -> Option<Effect> {
        match self.editor().filter(|editor| editor.is_dirty) {
            Some(editor) => {
                self.ask(unsaved_changes_menu(editor, departure));
                None
            }
            None => self.go(departure),
        }
    }

    pub(super) fn go(&mut self, departure: Departure) -> Option<Effect> {
        match departure {
            Departure::Quit => Some(Effect::Quit),
            Departure::LeaveEditor => self.leave_editor(),
            Departure::Open(opening) => {
                self.show(*opening);
                None
            }
        }
    }

    /// A bad map shows its error, and whatever is open stays.
    pub(super) fn open(&mut self, map: Result<Map, MapError>) -> Option<Effect> {
        let error = match map {
            Ok(map) => return self.view_plainly(map),
            Err(error) => error.message(),
        };
        match self.overlays.last_mut().and_then(Overlay::as_browser) {
            Some(browser) => browser.error = Some(error),
            None => self.notice = Some(Notice::error(error)),
        }
        None
    }

    /// Shows a map over the gallery, after asking for whatever it lacks, and then about unsaved edits.
    pub(super) fn view(&mut self, opening: Opening) -> Option<Effect> {
        let document = &opening.map.document;
        if document.doubt.is_some() || !document.draft.missing().is_empty() {
            return Some(Computation::Ask(opening).into());
        }
        self.depart(Departure::Open(Box::new(opening)))
    }

    pub(super) fn ask_or_view(&mut self, opening: Opening, prompt: Option<Prompt>) {
        if let Some(prompt) = prompt {
            self.notice = notes_on(&opening.map);
            self.ask(prompt);
        } else {
            self.depart(Departure::Open(Box::new(opening)));
        }
    }

    pub(super) fn show(&mut self, opening: Opening) {
        self.overlays.clear();
        let notes = notes_on(&opening.map);
        match Viewer::open(opening.map, &opening.run_flags) {
            Ok(mut viewer) => {
                self.notice = viewer.head_for(opening.start.at).or(notes);
                if opening.start.is_playing {
                    viewer.play(Way::Forward);
                }
                self.screens.pop_to_gallery();
                self.screens.push(Screen::Viewer(Box::new(viewer)));
            }
            Err(error) => self.notice = Some(Notice::error(error.message())),
        }
    }

    /// The flags that the program was started with were about another map.
    fn view_plainly(&mut self, map: Map) -> Option<Effect> {
        let run_flags = RunFlags {
            memory: self.memory,
            ..RunFlags::default()
        };
        self.view(Opening {
            map,
            run_flags,
            start: Start::default(),
        })
    }

    pub(super) fn view_generated(
        &mut self,
        spec: &'static PuzzleSpec,
        generator: &Generator,
    ) -> Option<Effect> {
        let seed = self.next_seed;
        self.next_seed += 1;
        let draft = spec.generate(generator, GENERATED_SIZE, &mut Random::new(seed));
        // The map is named after the command that makes it again.
        let puzzle = draft.spec.name;
        let command = format!("gen {puzzle} --style {} --seed {seed}", generator.name);
        let effect = self.view_plainly(Map::new(
            Origin::Unsaved(Message::verbatim(&command)),
            draft,
        ));
        // A narrow header cuts that name short.
        self.notice = Some(Notice::info(words::generated_by(&command)));
        effect
    }

    /// A rival that was chosen while a draft played is there again when it next plays.
    pub(super) fn close_viewer(&mut self) {
        if let Some(Screen::Viewer(viewer)) = self.screens.pop()
            && let Some(editor) = self.screens.top.as_editor()
        {
            editor.rival = viewer.rival;
        }
        if self.screens.top.as_gallery().is_some() {
            self.lesson = None;
        }
    }

    pub(super) fn edit_what_shows(&mut self) {
        if self.editor().is_some() {
            self.close_viewer();
        } else if let Some(viewer) = self.viewer() {
            let mut editor = self.new_editor(viewer.map.clone(), viewer.config);
            if let Some(viewer) = self.screens.top.as_viewer() {
                editor.rival = viewer.rival;
                if viewer
                    .runs
                    .iter()
                    .any(|run| is_large(run, viewer.config.memory))
                {
                    viewer.restart();
                }
            }
            self.screens.push(Screen::Editor(editor));
        }
    }

    pub(super) fn edit_new_map(&mut self, spec: &'static PuzzleSpec) {
        let draft = Draft::blank(spec, NEW_MAP_SIZE);
        let map = Map::new(Origin::Unsaved(words::NEW_MAP), draft);
        let editor = self.new_editor(map, spec.default_config());
        self.screens.push(Screen::Editor(editor));
    }

    fn new_editor(&self, map: Map, mut config: RunConfig) -> Box<Editor> {
        config.memory = self.memory;
        Box::new(Editor::new(map, config))
    }

    pub(super) fn play_draft(&mut self) {
        let Some(editor) = self.editor() else {
            return;
        };
        let mut map = editor.saved.edited(&editor.draft);
        if editor.is_dirty {
            map.origin = Origin::Unsaved(words::edited(&map.origin.name()));
        }
        let mut run_flags = RunFlags::of(editor.config, editor.rival, editor.draft.spec);
        if let Some(Screen::Viewer(edited)) =
            self.screens().find(|it| matches!(it, Screen::Viewer(_)))
        {
            let [first, rival] = edited
                .program_paths()
                .map(|path| Some(path?.to_str()?.to_owned()));
            run_flags.algorithm = first.or(run_flags.algorithm);
            run_flags.rival = run_flags.rival.or(rival);
        }
        let Ok(mut viewer) = Viewer::open(map, &run_flags) else {
            let missing = editor.draft.missing();
            let parts: Vec<_> = missing.iter().map(|part| part.name()).collect();
            self.notice = Some(Notice::error(words::cannot_play_yet(&parts)));
            return;
        };
        if let Some(editor) = self.screens.top.as_editor() {
            editor.make_room();
        }
        viewer.play(Way::Forward);
        self.screens.push(Screen::Viewer(Box::new(viewer)));
    }

    /// Goes back to where the editor was opened from, with the map as it was last saved.
    fn leave_editor(&mut self) -> Option<Effect> {
        let Some(Screen::Editor(editor)) = self.screens.pop() else {
            return Some(Effect::Quit);
        };
        let viewer = self.screens.top.as_viewer()?;
        let saved = editor.saved;
        if saved.document.draft == viewer.map.document.draft {
            viewer.map = saved;
        } else if let Ok(puzzle) = saved.build() {
            viewer.replace_map(saved, puzzle);
        } else {
            self.close_viewer();
        }
        None
    }
}

/// What the reader had to say about a map.
pub fn notes_on(map: &Map) -> Option<Notice> {
    let notes: Vec<Message> = map.notes().collect();
    (!notes.is_empty()).then(|| Notice::info(Message::lines(&notes)))
}

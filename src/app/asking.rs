//! Puts up prompts and menus, and acts on their answers.

use std::path::PathBuf;

use super::dialog::{Command, Item, Question};
use super::{Action, App, Dialog, Effect, Menu, Prompt, Room, Screen, Viewer};
use crate::grid::Size;
use crate::map::{Map, Origin};
use crate::messages::Message;
use crate::puzzle::Algorithm;
use crate::puzzle::{Draft, Missing, PUZZLES, RunConfig, parse_number};
use crate::random::Random;
use crate::text::series;

/// Two of these fit side by side at 80x24.
pub const NEW_MAP_SIZE: Size = Size::new(11, 17);
/// One of these does.
pub const GENERATED_SIZE: Size = Size::new(17, 35);

impl App {
    /// Opens the dialog that the action calls for, if it calls for one.
    pub(super) fn ask(&mut self, action: Action) -> bool {
        let prompt = |question, title: &str, text: &str, suggestion: &str| {
            Dialog::Prompt(Prompt::new(question, title, text, suggestion))
        };
        self.dialog = Some(match (action, self.screen()) {
            (Action::AskStep, Screen::Viewer(viewer)) => {
                prompt(Question::Step, &format!("Go to {}", viewer.unit()), "", "")
            }
            (Action::Export, Screen::Viewer(viewer)) => {
                let text = "End the name with .png or .txt for this screen, or with .gif or .cast for the run.";
                prompt(
                    Question::Export,
                    "Export",
                    text,
                    &format!("{}.png", stem(&viewer.map.origin)),
                )
            }
            (Action::Compare, Screen::Viewer(viewer)) => Dialog::Menu(rival_menu(viewer)),
            (Action::ChooseAlgorithm, Screen::Viewer(viewer)) => {
                let items = viewer
                    .map
                    .spec()
                    .algorithms()
                    .into_iter()
                    .map(|algorithm| item(algorithm, Command::Algorithm(algorithm)));
                Dialog::Menu(Menu::new("Algorithm", "", items.collect()))
            }
            (Action::Generate, Screen::Gallery(gallery)) => {
                let mut specs = PUZZLES;
                specs.sort_by_key(|&spec| spec != gallery.builtin().spec);
                let generators = specs.into_iter().flat_map(|spec| {
                    spec.generators
                        .iter()
                        .map(move |generator| (spec, generator))
                });
                let items = generators.map(|(spec, generator)| {
                    Item::new(spec.name, generator.name, Command::Generate(generator))
                });
                Dialog::Menu(Menu::new("Generate a map", "", items.collect()))
            }
            (Action::NewMap, Screen::Gallery(_)) => Dialog::Menu(Menu::new(
                "Draw a new map",
                "",
                PUZZLES
                    .map(|spec| Item::new(spec.name, spec.title.clone(), Command::NewMap(spec)))
                    .into(),
            )),
            (Action::AskSize, Screen::Editor(editor)) => prompt(
                Question::Size,
                "Size",
                "ROWSxCOLS",
                &editor.draft.size().to_string(),
            ),
            (Action::AskNumbers, Screen::Editor(editor)) if !editor.numbers().is_empty() => {
                let meanings = series(
                    editor
                        .draft
                        .spec
                        .parameters
                        .iter()
                        .map(|number| &number.meaning),
                    "and",
                );
                let now: Vec<String> = editor.numbers().iter().map(u64::to_string).collect();
                prompt(
                    Question::Numbers,
                    "Numbers",
                    &format!("Type {meanings}."),
                    &now.join(" "),
                )
            }
            (Action::SaveAs, Screen::Editor(editor)) => {
                self.name_prompt(editor.saved.document.format)
            }
            _ => return false,
        });
        true
    }

    pub(super) fn update_dialog(&mut self, action: Action) -> Option<Effect> {
        match (self.dialog.as_mut()?, action) {
            (_, Action::Back) => self.cancel(),
            (Dialog::Browser(browser), _) => return browser.update(action),
            (Dialog::Menu(menu), _) => {
                let command = menu.update(action)?;
                self.dialog = None;
                return self.obey(command);
            }
            (Dialog::Prompt(_), Action::Confirm) => {
                let Some(Dialog::Prompt(prompt)) = self.dialog.take() else {
                    return None;
                };
                match self.answer(&prompt.question, prompt.input.value().trim()) {
                    Ok(effect) => return effect,
                    Err(why) => {
                        self.dialog = Some(Dialog::Prompt(Prompt {
                            error: Some(why),
                            is_suggestion: true,
                            ..prompt
                        }))
                    }
                }
            }
            (Dialog::Prompt(prompt), _) => prompt.edit(action),
        }
        None
    }

    fn cancel(&mut self) {
        (self.dialog, self.opening, self.saving) = (None, None, Default::default());
    }

    fn answer(&mut self, question: &Question, text: &str) -> Result<Option<Effect>, String> {
        match (question, &mut self.editor) {
            (Question::Step, _) if text.is_empty() => {}
            // Any number too large to hold is past the end.
            (Question::Step, _) => {
                return Ok(self.update(
                    Action::Seek(text.parse().unwrap_or(u64::MAX)),
                    Room::default(),
                ));
            }
            (Question::Missing(part, map, run_flags), _) => {
                let mut map = (**map).clone();
                let overrides = &mut map.options.overrides;
                match part {
                    Missing::Start => overrides.from = Some(text.parse()?),
                    Missing::Exit => overrides.to = Some(text.parse()?),
                    Missing::Number(number) => overrides
                        .numbers
                        .set(number, parse_number(text).map_err(|why| why.to_string())?),
                }
                overrides
                    .apply_to(&mut map.document.draft)
                    .map_err(|why| why.to_string())?;
                self.view(map, run_flags);
            }
            (Question::Size, Some((editor, _))) => editor.resize(text.parse()?),
            (Question::Numbers, Some((editor, _))) => {
                let values: Vec<u64> = text
                    .split([' ', ','])
                    .filter(|word| !word.is_empty())
                    .map(parse_number)
                    .collect::<Result<_, _>>()
                    .map_err(|why| why.to_string())?;
                match editor.numbers().len() {
                    wanted if wanted == values.len() => editor.set_numbers(&values),
                    wanted => {
                        return Err(format!("expected {}", crate::text::count(wanted, "number")));
                    }
                }
            }
            (Question::SaveAs(_) | Question::Export, _) if text.is_empty() => {
                return Err("expected a file name".to_owned());
            }
            (Question::SaveAs(format), _) => {
                return Ok(self.save(Some((PathBuf::from(text), format))));
            }
            (Question::Export, _) => {
                return Ok(Some(Effect::Export {
                    path: PathBuf::from(text),
                    replace: false,
                }));
            }
            (Question::Size | Question::Numbers, None) => {}
        }
        Ok(None)
    }

    fn obey(&mut self, command: Command) -> Option<Effect> {
        match (command, &mut self.viewer) {
            (Command::Algorithm(algorithm), Some(viewer)) => {
                viewer.rerun(
                    RunConfig {
                        algorithm,
                        ..viewer.config
                    },
                    viewer.rival.filter(|&rival| rival != algorithm),
                );
            }
            (Command::Rival(rival), Some(viewer)) => viewer.rerun(viewer.config, rival),
            (Command::Generate(generator), _) => {
                let draft = (generator.generate)(GENERATED_SIZE, &mut Random::new(self.next_seed));
                let name = format!(
                    "gen {} --style {} --seed {}",
                    draft.spec.name, generator.name, self.next_seed
                );
                self.next_seed += 1;
                return self.open(Ok(Map::new(
                    Origin::Unsaved(Message::verbatim(name)),
                    draft,
                )));
            }
            (Command::NewMap(spec), _) => self.edit(
                Map::new(
                    Origin::Unsaved(Message::verbatim("new map")),
                    Draft::blank(spec, NEW_MAP_SIZE),
                ),
                None,
            ),
            (Command::SaveThen(departure), _) => return self.save_then(departure),
            (Command::Discard(departure), _) => return self.go(departure),
            (Command::AskName(format), _) => self.dialog = Some(self.name_prompt(format)),
            (Command::SaveAnyway, _) => return self.write(),
            (Command::Perform(effect), _) => return Some(effect),
            (Command::Cancel | Command::Algorithm(_) | Command::Rival(_), _) => self.cancel(),
        }
        None
    }
}

fn item(algorithm: &'static Algorithm, command: Command) -> Item {
    Item {
        is_wrong: algorithm.flaw.is_some(),
        ..Item::new(algorithm.name, algorithm.summary.clone(), command)
    }
}

fn rival_menu(viewer: &Viewer) -> Menu {
    let others = viewer
        .map
        .spec()
        .algorithms()
        .into_iter()
        .filter(|&algorithm| algorithm != viewer.config.algorithm);
    let mut items: Vec<Item> = others
        .map(|algorithm| item(algorithm, Command::Rival(Some(algorithm))))
        .collect();
    items.extend(
        viewer
            .rival
            .map(|_| Item::new("none", "stop comparing", Command::Rival(None))),
    );
    Menu::new(
        format!("Compare {} with", viewer.config.algorithm.name),
        "",
        items,
    )
}

/// What to call a file made from this map.
pub(super) fn stem(origin: &Origin) -> String {
    match origin {
        Origin::File(path) => {
            crate::files::display_path(path.file_stem().unwrap_or_default().as_ref())
        }
        Origin::BuiltIn(builtin) => builtin.name.to_owned(),
        Origin::Stdin | Origin::Unsaved(_) => "map".to_owned(),
    }
}

//! The gallery's menus.

use crate::app::command::DialogCommand;
use crate::app::overlay::{Menu, MenuItem};
use crate::grid::Size;
use crate::messages::{Message, app as words};
use crate::puzzle::{PUZZLES, PuzzleSpec};
use crate::random::Random;

/// A map of this size just fits the viewer at 80x24.
pub const GENERATED_SIZE: Size = Size::new(17, 35);

/// Every puzzle's generators, with those of `first` at the top.
pub fn generator_menu(first: &PuzzleSpec, seed: u64) -> Menu {
    let mut specs = PUZZLES;
    specs.sort_by_key(|&spec| spec != first);
    let mut items = Vec::new();
    for spec in specs {
        for generator in spec.generators {
            let command = DialogCommand::Generate(spec, generator);
            let mut item = MenuItem::new(Message::verbatim(spec.name), command);
            item.preview = Some(spec.generate(generator, GENERATED_SIZE, &mut Random::new(seed)));
            items.push(item.with_detail(Message::verbatim(generator.name)));
        }
    }
    Menu::new(words::GENERATE_TITLE, items)
}

pub fn new_map_menu() -> Menu {
    Menu::of_puzzles(words::NEW_MAP_TITLE, DialogCommand::NewMap)
}

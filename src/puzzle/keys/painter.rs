//! What is special in the picture of a maze: its keys and doors, and a layer for each key set.

use super::key_set::KeySet;
use super::maze::Feature;
use super::rules::KeysRules;
use crate::grid::Pos;
use crate::messages::{Message, keys as words};
use crate::scene::{LayerId, Mark};
use crate::search_run::{LayerKind, Layering, Painter};

/// What `--layer` calls the empty set. It reads as no set of keys, since it has a letter twice.
const NO_KEYS: &str = "none";

impl Painter for KeysRules {
    fn layering(&self) -> Option<Layering> {
        self.maze.has_keys().then_some(Layering {
            title: words::KEY_SETS,
            name_of_all: words::ALL_KEY_SETS,
            kind: LayerKind::ByTag,
        })
    }

    fn mark(&self, pos: Pos) -> Option<Mark> {
        self.maze.feature(pos).map(Feature::mark)
    }

    fn is_spent(&self, mark: Mark, layer: LayerId) -> bool {
        let letter = mark.emblem().map(|emblem| emblem.letter);
        let key = letter.and_then(|letter| KeySet::of_letter(letter.to_ascii_lowercase()));
        key.is_some_and(|key| key.bits() & layer != 0)
    }

    fn layer_name(&self, layer: LayerId) -> Message {
        KeySet(layer).name()
    }

    fn layer_flag(&self, layer: LayerId) -> String {
        match layer {
            0 => NO_KEYS.to_owned(),
            _ => KeySet(layer).to_string(),
        }
    }

    fn find_layer(&self, flag_value: &str) -> Option<LayerId> {
        if flag_value == NO_KEYS {
            return Some(0);
        }
        let mut layer = 0;
        for letter in flag_value.chars() {
            layer |= KeySet::of_letter(letter)?.bits();
        }
        (layer != 0 && layer & !self.maze.keys.bits() == 0).then_some(layer)
    }
}

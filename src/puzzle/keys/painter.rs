//! What is special in the picture of a maze: its keys and doors, and a layer for each key set.

use super::key_set::{KeySet, key_letter};
use super::maze::Feature;
use super::rules::KeysRules;
use crate::grid::Pos;
use crate::messages::{Message, keys as words};
use crate::scene::{Hue, LayerId, Mark, TintedText};
use crate::search_run::{LayerKind, Layering, Painter};

impl Painter for KeysRules {
    const LAYERING: Option<Layering> = Some(Layering {
        title: words::KEY_SETS,
        name_of_all: words::ALL_KEY_SETS,
        kind: LayerKind::ByTag,
    });

    fn mark(&self, pos: Pos) -> Option<Mark> {
        self.maze.feature(pos).map(Feature::mark)
    }

    fn layer_name(&self, layer: LayerId) -> Vec<TintedText> {
        let letter = |key| TintedText {
            hue: Hue::Series(key),
            text: Message::verbatim(key_letter(key)),
        };
        match KeySet(layer) {
            KeySet(0) => vec![TintedText {
                hue: Hue::Plain,
                text: words::NO_KEYS,
            }],
            keys => keys.keys().map(letter).collect(),
        }
    }
}

//! From flags to what a viewer looks at, and back.

use std::path::Path;

use super::state::{SidePanes, Viewer};
use crate::app::bookmark::Bookmark;
use crate::app::notice::Notice;
use crate::app::opening::Look;
use crate::app::target::Target;
use crate::grid::{Pos, Size};
use crate::messages::{Message, app as words};
use crate::scene::Moment;
use crate::text::escaped;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message().english())]
pub enum LookError {
    NoLayers,
    /// With some names that would do.
    NoSuchLayer(String, Vec<String>),
    CursorOutside(Pos, Size),
}

impl LookError {
    pub fn message(&self) -> Message {
        match self {
            Self::NoLayers => words::NO_LAYERS,
            Self::NoSuchLayer(name, examples) => words::no_such_layer(&escaped(name), examples),
            Self::CursorOutside(pos, size) => words::cursor_is_outside(*pos, size.last_cell()),
        }
    }
}

/// An error names at most this many layers.
const MOST_EXAMPLES: usize = 4;

impl Viewer {
    /// It keeps the step that the viewer is at, or is heading for.
    pub fn look_at(&mut self, look: &Look) -> Result<Option<Notice>, LookError> {
        if let Some(name) = &look.layer {
            let run = self.runs.first();
            let layers = run.layers().ok_or(LookError::NoLayers)?;
            let unknown = || {
                let list = layers.list(Moment::at(run.progress().recorded));
                let known = (0..list.count().min(MOST_EXAMPLES)).map(|index| list.get(index).id);
                let examples = known.map(|layer| layers.flag_value(layer));
                LookError::NoSuchLayer(name.clone(), examples.collect())
            };
            self.choose_layer(Some(layers.find(name).ok_or_else(unknown)?));
        }
        if let Some(pos) = look.cursor {
            if !self.size().contains(pos) {
                return Err(LookError::CursorOutside(pos, self.size()));
            }
            self.selection.cursor = Some(pos);
        }
        if look.hides_panes {
            self.side_panes = SidePanes::Hidden;
        }
        if look.predicts {
            return Ok(self.start_predicting());
        }
        let Some(part) = look.fine else {
            return Ok(None);
        };
        self.playback.at.part = Some(0);
        let step = match self.waiting_for {
            None => self.playback.at.step,
            Some(Target::Step(step)) => step,
            Some(_) => return Ok(None),
        };
        let part = Some(part);
        Ok(self.head_for(Target::Moment(Moment { step, part })))
    }

    /// What would open this map as it is on show.
    pub fn bookmark(&self) -> Bookmark {
        let at = self.playback.at;
        let mut words = vec![format!("--at {}", at.step)];
        words.extend(at.part.map(|part| format!("--fine {part}")));
        if let Some((layers, layer)) = self.runs.first().layers().zip(self.selection.layer) {
            words.push(format!("--layer {}", layers.flag_value(layer)));
        }
        words.extend(
            self.selection
                .cursor
                .map(|pos| format!("--cursor {},{}", pos.row, pos.col)),
        );
        words.extend((self.side_panes == SidePanes::Hidden).then(|| "--no-panes".to_owned()));
        words.extend(self.is_predicting().then(|| "--predict".to_owned()));
        Bookmark {
            map: self.map.clone(),
            programs: self.program_paths().map(|path| path.map(Path::to_owned)),
            config: self.config,
            rival: self.rival,
            flags: words,
        }
    }
}

//! What flags, or answers to the viewer's questions, add to a map or change in it.

use super::draft::{Draft, Missing};
use super::parameter::{Numbers, Objective};
use super::spec::PuzzleSpec;
use crate::grid::Pos;
use crate::messages::{Message, puzzle as words};
use crate::scene::{Mark, Role};

const FROM: &str = "from";
const TO: &str = "to";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    pub numbers: Numbers,
    pub from: Option<Pos>,
    pub to: Option<Pos>,
}

/// Why a flag cannot be applied to a map.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.message().english())]
pub enum OverrideError {
    OtherPuzzle {
        flag: &'static str,
        puzzle: &'static str,
    },
    NoExit(&'static Objective),
    Outside {
        flag: &'static str,
        pos: Pos,
        last: Pos,
    },
    Closed {
        flag: &'static str,
        pos: Pos,
        tile: Message,
    },
}

impl OverrideError {
    pub fn message(&self) -> Message {
        match self {
            Self::OtherPuzzle { flag, puzzle } => words::flag_misfits_puzzle(flag, puzzle),
            Self::NoExit(objective) => words::flag_misfits_goal(TO, &objective.goal),
            Self::Outside { flag, pos, last } => words::cell_is_outside(flag, *pos, *last),
            Self::Closed { flag, pos, tile } => words::cell_is_closed(flag, *pos, tile),
        }
    }
}

impl Overrides {
    /// The first flag given that means nothing to this puzzle.
    fn misfit(&self, spec: &PuzzleSpec) -> Option<&'static str> {
        let is_known = |name: &str| spec.parameters.iter().any(|known| known.name == name);
        if let Some((name, _)) = self.numbers.iter().find(|(name, _)| !is_known(name)) {
            Some(name)
        } else if self.from.is_some() && spec.start.is_none() {
            Some(FROM)
        } else if self.to.is_some() && spec.exit.is_none() {
            Some(TO)
        } else {
            None
        }
    }

    pub fn supplies(&self, part: Missing) -> bool {
        match part {
            Missing::Start => self.from.is_some(),
            Missing::Exit => self.to.is_some(),
            Missing::OpenCorners => false,
            Missing::Number(parameter) => self.numbers.get(parameter).is_some(),
        }
    }

    /// The flags that say the same.
    pub fn flags(&self) -> Vec<String> {
        let mut flags = Vec::new();
        for (name, value) in self.numbers.iter() {
            flags.push(format!("--{name} {value}"));
        }
        for (name, pos) in [(FROM, self.from), (TO, self.to)] {
            flags.extend(pos.map(|pos| format!("--{name} {},{}", pos.row, pos.col)));
        }
        flags
    }

    /// Whether the flags can be applied to the draft.
    pub fn check(&self, draft: &Draft) -> Result<(), OverrideError> {
        if let Some(flag) = self.misfit(draft.spec) {
            let puzzle = draft.spec.name;
            return Err(OverrideError::OtherPuzzle { flag, puzzle });
        }
        if let Some(from) = self.from {
            check_open(draft, FROM, from)?;
        }
        if let Some(to) = self.to {
            if let Some(objective) = draft.objective.filter(|objective| !objective.has_exit) {
                return Err(OverrideError::NoExit(objective));
            }
            check_open(draft, TO, to)?;
        }
        Ok(())
    }

    /// Changes the draft, unless there is an error.
    pub fn apply_to(&self, draft: &mut Draft) -> Result<(), OverrideError> {
        self.check(draft)?;
        if let Some(to) = self.to {
            draft.move_exit(to);
        }
        draft.start = self.from.or(draft.start);
        draft.numbers.update(&self.numbers);
        Ok(())
    }
}

fn check_open(draft: &Draft, flag: &'static str, pos: Pos) -> Result<(), OverrideError> {
    let Some(tile) = draft
        .tiles
        .get(pos)
        .and_then(|&glyph| (draft.spec.tile)(glyph))
    else {
        let last = draft.size().last_cell();
        return Err(OverrideError::Outside { flag, pos, last });
    };
    if tile.look.role == Role::Wall || matches!(tile.look.mark, Some(Mark::Gate(_))) {
        let tile = tile.name;
        return Err(OverrideError::Closed { flag, pos, tile });
    }
    Ok(())
}

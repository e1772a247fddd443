//! What one cell of a picture means. Colours are the theme's business.

use crate::messages::Message;

/// The state of a cell, or the most telling state in a block of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Floor,
    Wall,
    /// Reached earlier: from 0, just behind the frontier, to [`Role::OLDEST`].
    Reached(u8),
    /// From 0, nothing remains, to [`Role::HOTTEST`], all remains.
    Heat(u8),
    Frontier,
    /// In the frontier, and entered before in a worse state.
    Reentered,
    /// The state that has just been popped.
    Popped,
    Route,
    /// The route passes here more than once.
    Retraced,
    /// Walls alone keep every route out.
    CutOff,
    /// A right search reaches it, and this one did not.
    Missed,
    /// A state that only one puzzle has. That puzzle picks a glyph and a shade for it.
    Custom {
        glyph: char,
        shade: Shade,
    },
}

impl Role {
    pub const OLDEST: u8 = 5;
    pub const HOTTEST: u8 = 5;

    /// Which of two roles to show when there is room for one.
    pub fn prominence(self) -> u8 {
        match self {
            Self::Wall => 0,
            Self::Floor => 1,
            Self::CutOff => 2,
            Self::Heat(_) => 4,
            Self::Reached(age) => 4 + Self::OLDEST - age,
            Self::Missed => 10,
            Self::Frontier => 11,
            Self::Reentered => 12,
            Self::Route => 13,
            Self::Retraced => 14,
            Self::Popped => 15,
            Self::Custom { shade, .. } => match shade {
                Shade::Cool => 2,
                Shade::Pale | Shade::Dull => 3,
                Shade::Warm | Shade::Fire => 4,
                Shade::Flash => 10,
            },
        }
    }
}

/// The colours that a puzzle may give its own roles, from the calmest to the loudest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    Cool,
    Pale,
    Dull,
    Warm,
    /// It fills the cell, so its glyph shows only where there is no colour.
    Fire,
    Flash,
}

/// A colour by what it stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hue {
    #[default]
    Plain,
    /// One of a series of colours that tell like things apart, counted from 0.
    Series(u8),
    Alert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Emblem {
    pub letter: char,
    pub hue: Hue,
}

/// A landmark, drawn over the role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Start,
    Exit,
    /// Something that lies on the floor.
    Item(Emblem),
    /// Something that bars the way, and fills its cell until it is passed.
    Gate(Emblem),
}

impl Mark {
    pub fn emblem(self) -> Option<Emblem> {
        match self {
            Self::Item(emblem) | Self::Gate(emblem) => Some(emblem),
            Self::Start | Self::Exit => None,
        }
    }
}

/// Numbers for cells large enough to hold them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Number(u32),
    /// One number for the left and one for the right.
    LeftRight(u32, u32),
}

impl Label {
    /// Stands for a number too large to be worth printing.
    pub const PLENTY: u32 = u32::MAX;

    pub fn digits(n: u64) -> u32 {
        u32::try_from(n).unwrap_or(Self::PLENTY)
    }
}

/// One cell, or one square block of cells, as it is to be drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellView {
    pub role: Role,
    /// In a block of cells, how much is something else: from 0 to [`CellView::THINNEST`].
    pub thin: u8,
    pub mark: Option<Mark>,
    pub label: Option<Label>,
    /// For each `Direction`, the colour of the route if it leaves that way.
    pub leaves: [Option<Hue>; 4],
    pub differs: bool,
}

impl CellView {
    pub const THINNEST: u8 = 3;

    pub const fn of(role: Role) -> Self {
        Self {
            role,
            thin: 0,
            mark: None,
            label: None,
            leaves: [None; 4],
            differs: false,
        }
    }

    pub const fn marked(mark: Mark) -> Self {
        Self {
            mark: Some(mark),
            ..Self::of(Role::Floor)
        }
    }

    /// A block of which `share`, from 0 to 1, has the role.
    pub fn thinned(role: Role, share: f32) -> Self {
        let thin = ((1.0 - share) * f32::from(Self::THINNEST + 1)) as u8;
        Self {
            thin: thin.min(Self::THINNEST),
            ..Self::of(role)
        }
    }
}

/// Samples, and what they mean.
#[derive(Clone, Debug)]
pub struct LegendEntry {
    pub samples: Vec<CellView>,
    pub meaning: Message,
}

impl LegendEntry {
    pub fn roles(roles: &[Role], meaning: Message) -> Self {
        Self {
            samples: roles.iter().copied().map(CellView::of).collect(),
            meaning,
        }
    }

    pub fn view(sample: CellView, meaning: Message) -> Self {
        Self {
            samples: vec![sample],
            meaning,
        }
    }

    /// Says what the numbers in the cells mean, and has no sample.
    pub fn numbers(meaning: Message) -> Self {
        Self {
            samples: Vec::new(),
            meaning,
        }
    }

    /// Whether the two tell of the same thing. The last sample is the typical one.
    pub fn is_like(&self, other: &Self) -> bool {
        self.samples.last() == other.samples.last()
    }
}

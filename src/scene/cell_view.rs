//! What one spot of a picture means. Colours and glyphs are the theme's business.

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
    /// In the frontier, and entered before with less.
    Again,
    /// The state that a fine step has just popped.
    Popped,
    Route,
    /// The route passes here more than once.
    Retraced,
    CutOff,
    OutOfBudget,
    /// Within the budget, yet not reached.
    Missed,
    NewBomb,
    OldBomb,
    /// It explodes next.
    DueBomb,
    Blast,
    BlastCentre,
}

impl Role {
    pub const OLDEST: u8 = 5;
    pub const HOTTEST: u8 = 5;

    /// Which of two roles to show when there is room for one.
    pub fn prominence(self) -> u8 {
        match self {
            Self::Wall => 0,
            Self::Floor => 1,
            Self::CutOff | Self::NewBomb => 2,
            Self::OutOfBudget | Self::OldBomb => 3,
            Self::Heat(_) | Self::DueBomb | Self::Blast => 4,
            Self::Reached(age) => 4 + Self::OLDEST - age,
            Self::Missed | Self::BlastCentre => 10,
            Self::Frontier => 11,
            Self::Again => 12,
            Self::Route => 13,
            Self::Retraced => 14,
            Self::Popped => 15,
        }
    }
}

/// A colour by what it stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hue {
    #[default]
    Plain,
    /// A key and its door, counted from `a`.
    Key(u8),
    Alert,
}

/// A landmark, drawn over the role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Start,
    Exit,
    Key(u8),
    Door(u8),
}

/// A number for cells large enough to hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Number(u32),
    /// Moves remaining to the left, and to the right.
    Sides(u32, u32),
}

impl Label {
    /// Stands for a number too large to be worth printing.
    pub const PLENTY: u32 = u32::MAX;

    pub fn digits(n: u64) -> u32 {
        u32::try_from(n).unwrap_or(Self::PLENTY)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellView {
    pub role: Role,
    /// In a block of cells, how much is something else: from 0 to [`CellView::THINNEST`].
    pub thin: u8,
    pub mark: Option<Mark>,
    pub label: Option<Label>,
    /// For each `Direction`, whether the route leaves that way, and with which key last taken.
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

/// Samples, and what they mean. A legend lists the most needed first: the rest may not fit.
#[derive(Clone, Debug)]
pub struct LegendEntry {
    pub samples: Vec<CellView>,
    pub meaning: &'static str,
}

impl LegendEntry {
    pub fn roles(roles: &[Role], meaning: &'static str) -> Self {
        Self {
            samples: roles.iter().copied().map(CellView::of).collect(),
            meaning,
        }
    }

    pub fn view(sample: CellView, meaning: &'static str) -> Self {
        Self {
            samples: vec![sample],
            meaning,
        }
    }

    /// Words alone, such as what the numbers mean.
    pub fn words(meaning: &'static str) -> Self {
        Self {
            samples: Vec::new(),
            meaning,
        }
    }
}

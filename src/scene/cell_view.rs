//! What one cell of a picture means. Colours are the theme's business.

use super::figure::Figure;

/// The state of a cell, or the most telling state in a block of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Role {
    #[default]
    Floor,
    Wall,
    /// Reached by the wave of that hue. Its age runs from 0, just behind the frontier, to
    /// [`Role::OLDEST`].
    Reached {
        hue: Hue,
        age: u8,
    },
    /// Reached, but the picture is about something else: another wave, or the route.
    Quiet,
    /// From 0, nothing remains, to [`Role::HOTTEST`], all remains.
    Heat(u8),
    /// Floor that costs from 0 to 9 to enter. It keeps its relief once it is reached.
    Ground {
        cost: u8,
        is_reached: bool,
    },
    Frontier,
    /// In the frontier, and entered before in a worse state.
    Reentered,
    /// The state that has just been popped.
    Popped,
    /// Walls alone keep every route out.
    CutOff,
    /// A right search reaches it, and this one did not.
    Missed,
    /// A state that only one puzzle has, and that the puzzle draws itself.
    Figure(&'static Figure),
    /// It lies over whatever the run has painted.
    Guess(Guess),
}

/// A cell of the user's prediction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Guess {
    /// Not revealed yet.
    Marked,
    Hit,
    /// It should have been marked.
    Missed,
    /// It should not.
    Wrong,
}

impl Role {
    pub const OLDEST: u8 = 3;
    pub const HOTTEST: u8 = 4;

    /// Reached long ago.
    pub const fn reached(hue: Hue) -> Self {
        let age = Self::OLDEST;
        Self::Reached { hue, age }
    }

    /// Whether the search or the user is at work here, which nothing may hide.
    pub fn is_active(self) -> bool {
        matches!(
            self,
            Self::Frontier | Self::Reentered | Self::Popped | Self::Guess(_)
        )
    }

    /// Which of two roles to show when there is room for one.
    pub fn prominence(self) -> u8 {
        match self {
            Self::Wall => 0,
            Self::Floor
            | Self::Ground {
                is_reached: false, ..
            } => 1,
            Self::CutOff => 2,
            Self::Quiet => 3,
            Self::Figure(figure) if !figure.stands_out => 3,
            Self::Heat(_) | Self::Reached { .. } | Self::Ground { .. } => 4,
            Self::Missed | Self::Figure(_) => 5,
            Self::Frontier => 6,
            Self::Reentered => 7,
            Self::Popped => 8,
            Self::Guess(_) => 9,
        }
    }
}

/// A colour by what it stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Hue {
    /// That of text.
    #[default]
    Plain,
    /// That of a search's first wave.
    Base,
    /// One of [`Hue::SERIES`] colours that tell like things apart.
    Series(u8),
    Alert,
}

impl Hue {
    /// More than this many could not be told apart, so then the series begins again.
    pub const SERIES: u8 = 7;

    /// Its place in a list of all hues.
    pub fn place(self) -> u8 {
        match self {
            Self::Plain => 0,
            Self::Base => 1,
            Self::Series(index) => 2 + index,
            Self::Alert => 2 + Self::SERIES,
        }
    }

    pub const fn nth(index: u8) -> Self {
        Self::Series(index % Self::SERIES)
    }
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

    pub fn item(self) -> Option<Emblem> {
        self.emblem().filter(|_| matches!(self, Self::Item(_)))
    }

    pub fn hue(self) -> Hue {
        self.emblem().map_or(Hue::Plain, |emblem| emblem.hue)
    }
}

/// Numbers for cells large enough to hold them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Number(u64),
    /// What it costs to enter a cell that has not been reached.
    Toll(u8),
    /// Two numbers, each after a letter that says what it counts.
    Pair([(char, u64); 2]),
}

/// How a cell of a comparison's second run differs from the first run's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Difference {
    /// Only this run has something here.
    Extra,
    /// Only the other run has.
    Missing,
}

impl Difference {
    /// From whether the first run, and the second, has something there.
    pub fn between(has_something: [bool; 2]) -> Option<Self> {
        match has_something {
            [false, true] => Some(Self::Extra),
            [true, false] => Some(Self::Missing),
            _ => None,
        }
    }
}

/// One cell, or one square block of cells, as it is to be drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellView {
    pub role: Role,
    /// In a block of cells, how much is something else: from 0 to [`CellView::THINNEST`].
    pub thin: u8,
    /// For a [`Figure`], a number that its sprite understands.
    pub pose: u8,
    pub mark: Option<Mark>,
    pub label: Option<Label>,
    /// The colour of the route's last pass through it.
    pub route: Option<Hue>,
    pub difference: Option<Difference>,
    pub has_breakpoint: bool,
}

impl CellView {
    pub const THINNEST: u8 = 3;

    pub fn of(role: Role) -> Self {
        Self {
            role,
            ..Self::default()
        }
    }

    pub fn marked(mark: Mark) -> Self {
        Self {
            mark: Some(mark),
            ..Self::default()
        }
    }

    /// Whether the search is at work here, or two runs differ. No landmark or route may hide that.
    pub fn is_news(&self) -> bool {
        self.role.is_active() || self.difference.is_some()
    }

    pub fn ground(cost: u8) -> Self {
        let is_reached = false;
        Self {
            label: Some(Label::Toll(cost)),
            ..Self::of(Role::Ground { cost, is_reached })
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

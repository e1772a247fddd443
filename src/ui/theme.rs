//! The colours of text. All come from the 256 palette, which every terminal gets right, and each
//! style sets both its ink and its paper, so a light terminal shows the same screen.

use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

use crate::scene::{Hue, Tone};

pub const PAPER: u8 = 233;
pub const BLACK: u8 = 16;
pub const WHITE: u8 = 231;
const SERIES: [u8; 13] = [
    213, 120, 215, 123, 210, 147, 191, 218, 80, 180, 177, 151, 111,
];

/// What the terminal may be sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    /// Without colour, no colour code is sent at all, and glyphs tell the states apart.
    pub colour: bool,
    pub ascii: bool,
}

impl Theme {
    pub const COLOUR: Self = Self {
        colour: true,
        ascii: false,
    };

    /// The style replaces whatever a cell had, and is not merged with it.
    pub fn style(self, pen: impl Into<Pen>) -> Style {
        let pen = pen.into();
        let mut style = Style::reset();
        if self.colour {
            style = style.fg(Color::Indexed(pen.ink));
            style = style.bg(Color::Indexed(pen.paper));
        } else if pen.stands_out {
            style = style.add_modifier(Modifier::REVERSED);
        }
        if pen.is_bold {
            style = style.add_modifier(Modifier::BOLD);
        }
        style
    }

    pub fn span(self, ink: Ink, text: impl Into<String>) -> Span<'static> {
        Span::styled(text.into(), self.style(ink))
    }
}

/// Two colours of the palette, and what takes their place where there is no colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    pub ink: u8,
    pub paper: u8,
    pub is_bold: bool,
    /// Without colour, it is drawn in reverse video.
    pub stands_out: bool,
}

impl Pen {
    pub const fn plain(ink: u8, paper: u8) -> Self {
        Self {
            ink,
            paper,
            is_bold: false,
            stands_out: false,
        }
    }

    pub const fn bold(ink: u8, paper: u8) -> Self {
        Self {
            is_bold: true,
            ..Self::plain(ink, paper)
        }
    }

    pub const fn highlight(ink: u8, paper: u8) -> Self {
        Self {
            stands_out: true,
            ..Self::bold(ink, paper)
        }
    }
}

/// A style of text, named for its purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Text,
    Strong,
    Faint,
    Border,
    Accent,
    /// What is at work right now.
    Active,
    Good,
    Bad,
    /// Worth knowing, and no fault.
    Calm,
    Selected,
    Answer,
    WrongAnswer,
    Hue(Hue),
}

impl From<Ink> for Pen {
    fn from(ink: Ink) -> Self {
        match ink {
            Ink::Text => Self::plain(252, PAPER),
            Ink::Strong => Self::bold(WHITE, PAPER),
            Ink::Faint => Self::plain(245, PAPER),
            Ink::Border => Self::plain(239, PAPER),
            Ink::Accent => Self::bold(39, PAPER),
            Ink::Active => Self::bold(220, PAPER),
            Ink::Good => Self::plain(114, PAPER),
            Ink::Bad => Self::plain(210, PAPER),
            Ink::Calm => Self::plain(110, PAPER),
            Ink::Selected => Self::highlight(WHITE, 25),
            Ink::Answer => Self::highlight(BLACK, 114),
            Ink::WrongAnswer => Self::highlight(WHITE, 160),
            Ink::Hue(hue) => Self::bold(hue_colour(hue), PAPER),
        }
    }
}

impl From<Tone> for Ink {
    fn from(tone: Tone) -> Self {
        match tone {
            Tone::Heading => Self::Strong,
            Tone::Plain => Self::Text,
            Tone::Faint => Self::Faint,
            Tone::Taken => Self::Good,
            Tone::Refused => Self::Bad,
        }
    }
}

pub fn hue_colour(hue: Hue) -> u8 {
    match hue {
        Hue::Plain => WHITE,
        Hue::Series(index) => SERIES[usize::from(index) % SERIES.len()],
        Hue::Alert => 208,
    }
}

//! The colours of text. All come from the 256 palette, which every terminal gets right, and
//! each style sets both its ink and its paper, so a light terminal shows the same screen.

use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

use crate::scene::{Hue, Tone};

pub const PAPER: u8 = 233;
pub const BLACK: u8 = 16;
pub const WHITE: u8 = 231;
const KEY_COLOURS: [u8; 13] = [
    213, 120, 215, 123, 210, 147, 191, 218, 80, 180, 177, 151, 111,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    /// Without colour, no colour code is sent at all, and glyphs tell the states apart.
    pub colour: bool,
    pub ascii: bool,
}

/// A style of text, by its purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Text,
    Strong,
    Faint,
    Line,
    Accent,
    /// What is at work right now.
    Active,
    Good,
    Bad,
    Selected,
    Answer,
    Wrong,
    Hue(Hue),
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
        Hue::Series(key) => KEY_COLOURS[usize::from(key) % KEY_COLOURS.len()],
        Hue::Alert => 208,
    }
}

impl Theme {
    pub const COLOUR: Self = Self {
        colour: true,
        ascii: false,
    };

    pub fn style(self, ink: Ink) -> Style {
        let (fg, bg, bold) = match ink {
            Ink::Text => (252, PAPER, false),
            Ink::Strong => (WHITE, PAPER, true),
            Ink::Faint => (245, PAPER, false),
            Ink::Line => (239, PAPER, false),
            Ink::Accent => (39, PAPER, true),
            Ink::Active => (220, PAPER, true),
            Ink::Good => (114, PAPER, false),
            Ink::Bad => (210, PAPER, false),
            Ink::Selected => (WHITE, 25, true),
            Ink::Answer => (BLACK, 114, true),
            Ink::Wrong => (WHITE, 160, true),
            Ink::Hue(hue) => (hue_colour(hue), PAPER, true),
        };
        self.paint(fg, bg, bold, bg != PAPER)
    }

    /// `stands_out` is what replaces a bright paper when there is no colour.
    pub fn paint(self, fg: u8, bg: u8, bold: bool, stands_out: bool) -> Style {
        let style = match self.colour {
            true => Style::reset().fg(Color::Indexed(fg)).bg(Color::Indexed(bg)),
            false if stands_out => Style::reset().add_modifier(Modifier::REVERSED),
            false => Style::reset(),
        };
        if bold {
            style.add_modifier(Modifier::BOLD)
        } else {
            style
        }
    }

    pub fn span(self, ink: Ink, text: impl Into<String>) -> Span<'static> {
        Span::styled(text.into(), self.style(ink))
    }
}

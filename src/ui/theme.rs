//! Styles of text. Each sets both its ink and its paper, so the terminal's own colours play no part.

use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

use super::colours::{Colour, Colours, DARK, LIGHT, ink_on};
use crate::messages::{Language, Text};
use crate::scene::{Hue, Tone};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Scheme {
    #[default]
    Dark,
    Light,
}

/// What the terminal may be sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    /// Without colour, no colour code is sent at all, and glyphs tell the states apart.
    pub colour: bool,
    pub ascii: bool,
    pub scheme: Scheme,
    pub language: Language,
}

impl Theme {
    pub const COLOUR: Self = Self {
        colour: true,
        ascii: false,
        scheme: Scheme::Dark,
        language: Language::English,
    };
    pub const PLAIN: Self = Self {
        colour: false,
        ..Self::COLOUR
    };

    pub fn colours(self) -> &'static Colours {
        match self.scheme {
            Scheme::Dark => &DARK,
            Scheme::Light => &LIGHT,
        }
    }

    /// Whether a character can show two pixels of different colours.
    pub(super) fn has_pixels(self) -> bool {
        self.colour && !self.ascii
    }

    /// The style replaces whatever a cell had, and is not merged with it.
    pub(super) fn pen_style(self, pen: Pen) -> Style {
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

    pub(super) fn style(self, ink: Ink) -> Style {
        let colours = self.colours();
        let plain = |ink| Pen::plain(ink, colours.paper);
        let bold = |ink| Pen::bold(ink, colours.paper);
        self.pen_style(match ink {
            Ink::Text => plain(colours.text),
            Ink::Strong => bold(colours.strong),
            Ink::Faint => plain(colours.faint),
            Ink::Border => plain(colours.border),
            Ink::Accent => bold(colours.accent),
            Ink::Active => bold(colours.active),
            Ink::Good => plain(colours.good),
            Ink::Bad => plain(colours.bad),
            Ink::Calm => plain(colours.calm),
            Ink::Selected => Pen::highlight(colours.selected),
            Ink::Answer => Pen::highlight(colours.answer),
            Ink::WrongAnswer => Pen::highlight(colours.wrong_answer),
            Ink::Hue(hue) => bold(colours.strong(hue)),
        })
    }

    pub(super) fn span(self, ink: Ink, text: impl Text) -> Span<'static> {
        Span::styled(self.text(text), self.style(ink))
    }

    /// A further part of a title, after a dot.
    pub(super) fn after_dot(self, ink: Ink, text: impl Text) -> Span<'static> {
        self.span(ink, format!(" · {}", self.text(text)))
    }

    /// With a blank on either side, to lie on a border or to show a paper of its own.
    pub(super) fn badge(self, ink: Ink, text: impl Text) -> Span<'static> {
        self.span(ink, format!(" {} ", self.text(text)))
    }

    /// A message in the reader's language.
    pub(super) fn text(self, text: impl Text) -> String {
        text.in_language(self.language)
    }
}

/// Two colours of the palette, and what takes their place where there is no colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    pub ink: Colour,
    pub paper: Colour,
    pub is_bold: bool,
    /// Without colour, it is drawn in reverse video.
    pub stands_out: bool,
}

impl Pen {
    pub const fn plain(ink: Colour, paper: Colour) -> Self {
        Self {
            ink,
            paper,
            is_bold: false,
            stands_out: false,
        }
    }

    pub const fn bold(ink: Colour, paper: Colour) -> Self {
        Self {
            is_bold: true,
            ..Self::plain(ink, paper)
        }
    }

    /// Black or white, whichever reads better.
    pub fn on(paper: Colour) -> Self {
        Self::plain(ink_on(paper), paper)
    }

    pub fn highlight(paper: Colour) -> Self {
        Self {
            stands_out: true,
            ..Self::bold(ink_on(paper), paper)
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

impl From<Tone> for Ink {
    fn from(tone: Tone) -> Self {
        match tone {
            Tone::Plain => Self::Text,
            Tone::Faint => Self::Faint,
            Tone::Taken => Self::Good,
            Tone::Refused => Self::Bad,
        }
    }
}

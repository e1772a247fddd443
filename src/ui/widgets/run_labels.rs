//! The words that go with a run wherever it is drawn: its name, its layer and its answer.

use ratatui::text::Span;

use crate::messages::{Message, ui as words};
use crate::scene::{Hue, RunInfo, TintedText};
use crate::ui::theme::{Ink, Theme};

/// A classic mistake is labelled as one. A run with only a caveat is not.
pub fn run_name(info: &RunInfo, theme: Theme) -> Vec<Span<'static>> {
    let mut name = vec![theme.span(Ink::Strong, info.name.as_str())];
    if info.flaw.is_some() {
        name.push(theme.span(Ink::Bad, format!(" {}", theme.text(words::WRONG_LABEL))));
    }
    name
}

pub fn tinted(name: TintedText, theme: Theme) -> Span<'static> {
    let ink = match name.hue {
        Hue::Plain => Ink::Text,
        hue => Ink::Hue(hue),
    };
    theme.span(ink, name.text)
}

pub fn answer_badge(answer: &Message, info: &RunInfo, theme: Theme) -> Span<'static> {
    let ink = if info.flaw.is_some() {
        Ink::WrongAnswer
    } else {
        Ink::Answer
    };
    theme.badge(ink, words::answer(answer))
}

#[cfg(test)]
mod tests {
    use ratatui::text::Line;

    use super::*;
    use crate::scene::{Flaw, StepUnit};

    #[test]
    fn a_flaw_is_labelled_wrong_and_a_caveat_is_not() {
        let theme = Theme::COLOUR;
        let mut info = RunInfo {
            name: "deep".to_owned(),
            step_unit: StepUnit::Move,
            flaw: None,
            caveat: Some(Message::default()),
        };
        let badge = |info: &RunInfo| answer_badge(&Message::default(), info, theme).style;
        assert_eq!(Line::from(run_name(&info, theme)).to_string(), "deep");
        assert_eq!(badge(&info), theme.style(Ink::Answer));

        info.flaw = Some(Flaw {
            why: Message::default(),
            fix: Message::default(),
        });
        let name = Line::from(run_name(&info, theme));
        assert_eq!(name.to_string(), "deep (wrong)");
        assert_eq!(badge(&info), theme.style(Ink::WrongAnswer));
    }
}

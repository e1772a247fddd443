//! Prose with emphasis, broken into lines.

use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use crate::markdown::{Emphasis, Paragraph, Prose};
use crate::text::wrapped;
use crate::ui::theme::{Ink, Theme};

pub fn lines_of_prose(
    prose: &Prose,
    has_gaps: bool,
    width: u16,
    theme: Theme,
) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    let mut was_running_text = false;
    for paragraph in &prose.paragraphs {
        let is_code = paragraph
            .pieces
            .iter()
            .all(|&(emphasis, _)| emphasis == Emphasis::Code);
        let is_running_text = paragraph.bullet.is_empty() && !is_code && !paragraph.is_table_row;
        if has_gaps && was_running_text && is_running_text {
            lines.push(Line::default());
        }
        was_running_text = is_running_text;
        lines.extend(lines_of(paragraph, width, theme));
    }
    lines
}

/// The plain text is wrapped, and then each character gets its emphasis back.
fn lines_of(paragraph: &Paragraph, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let pieces = paragraph.pieces.iter();
    let mut emphases = pieces.flat_map(|(emphasis, text)| {
        // Wrapping changes nothing but blanks.
        text.chars()
            .filter(|c| !c.is_whitespace())
            .map(move |_| *emphasis)
    });
    let indent = " ".repeat(paragraph.bullet.width());
    let room = usize::from(width).saturating_sub(indent.len());
    let mut lines = Vec::new();
    for text in wrapped(&paragraph.text(), room) {
        let lead = if lines.is_empty() {
            &paragraph.bullet
        } else {
            &indent
        };
        let mut runs = vec![(Emphasis::Plain, lead.clone())];
        for c in text.chars() {
            let emphasis = (!c.is_whitespace()).then(|| emphases.next()).flatten();
            match (runs.last_mut(), emphasis) {
                (Some((latest, run)), _) if emphasis.is_none_or(|it| it == *latest) => run.push(c),
                (_, emphasis) => runs.push((emphasis.unwrap_or(Emphasis::Plain), c.into())),
            }
        }
        let spans = runs
            .into_iter()
            .map(|(emphasis, run)| theme.span(ink(emphasis), run));
        lines.push(spans.collect());
    }
    lines
}

fn ink(emphasis: Emphasis) -> Ink {
    match emphasis {
        Emphasis::Plain => Ink::Text,
        Emphasis::Strong => Ink::Strong,
        Emphasis::Code => Ink::Active,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::markdown::Markdown;

    #[test]
    fn paragraphs_have_gaps_and_the_rows_of_a_table_have_none() {
        let lines = |page| {
            let lines = lines_of_prose(&Markdown::read(page).closing, true, 20, Theme::PLAIN);
            lines.iter().map(Line::to_string).collect::<Vec<_>>()
        };
        assert_eq!(lines("a │ b\n\nc"), ["a │ b", "", "c"]);
        assert_eq!(lines("|a|\n|-|\n|1|\n|2|"), ["a", "1", "2"]);
        assert_eq!(
            lines("|a|b|\n|-|-|\n| | |\n\nc\n\nd"),
            ["a │ b", "c", "", "d"]
        );
    }

    #[test]
    fn an_item_hangs_under_its_first_word_and_emphasis_crosses_lines() {
        let theme = Theme::COLOUR;
        let prose = Markdown::read("- 하나 **둘 셋** `x`y").closing;
        let lines = lines_of_prose(&prose, false, 9, theme);
        assert_eq!(
            lines.iter().map(Line::to_string).collect::<Vec<_>>(),
            ["• 하나 둘", "  셋 xy"]
        );
        let expected = [
            (Ink::Text, "  "),
            (Ink::Strong, "셋 "),
            (Ink::Active, "x"),
            (Ink::Text, "y"),
        ];
        assert_eq!(
            lines[1].spans,
            expected.map(|(ink, text)| theme.span(ink, text))
        );
    }
}

//! The legend. It is made of the samples that the maps have noted, so it cannot disagree with them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::map::{Glyph, Sample, Samples};
use crate::app::RunView;
use crate::messages::ui as words;
use crate::scene::{Role, Sign};
use crate::ui::theme::{Ink, Theme};

/// Of a sign with more looks than this, such as a route, the legend shows the first few.
const MOST_LOOKS: usize = 7;

/// Samples, and the words for them.
struct Entry {
    samples: Vec<Sample>,
    words: String,
}

#[derive(Clone, Copy)]
enum Density {
    Roomy,
    Tight,
    /// One sample for each sign.
    Tightest,
}

/// As many whole entries as its rows hold, the most needed first. What lies beyond them stays, so
/// it can lie on the border of a box.
pub struct Legend {
    /// What stands before the entries.
    pub lead: Option<Span<'static>>,
    entries: Vec<Entry>,
    theme: Theme,
}

impl Legend {
    pub fn new(theme: Theme) -> Self {
        Self {
            lead: None,
            entries: Vec::new(),
            theme,
        }
    }

    /// Explains what has been drawn of a run. Signs with the same words share an entry.
    pub fn add(&mut self, side: RunView<'_>, samples: &Samples) {
        for &sample in samples.iter() {
            let words = self
                .theme
                .text(side.run.meaning(side.at, side.selection, sample.sign));
            let known = self.entries.iter().position(|entry| entry.words == words);
            let place = known.unwrap_or_else(|| {
                let samples = Vec::new();
                self.entries.push(Entry { samples, words });
                self.entries.len() - 1
            });
            let entry = &mut self.entries[place];
            if entry
                .samples
                .iter()
                .all(|other| other.glyph != sample.glyph)
            {
                entry.samples.push(sample);
            }
        }
        for entry in &mut self.entries {
            entry
                .samples
                .sort_by_key(|sample| (need(sample.sign), sample.place));
        }
        self.entries
            .sort_by_key(|entry| need(entry.samples[0].sign));
    }

    fn spans(&self, entry: &Entry, density: Density) -> Vec<Span<'static>> {
        let theme = self.theme;
        let words = match entry.samples[..] {
            [
                Sample {
                    sign: Sign::Role(Role::Figure(_)),
                    ..
                },
                _,
                ..,
            ] if theme.has_pixels() && !matches!(density, Density::Tightest) => {
                theme.text(words::dense_to_sparse(&entry.words))
            }
            _ => entry.words.clone(),
        };
        let words = theme.span(Ink::Faint, words);
        let mut samples = entry.samples.clone();
        match (samples[0].sign, density) {
            (Sign::Numbers, _) => return vec![words],
            (Sign::Item | Sign::Gate, Density::Roomy) => {}
            (Sign::Heat | Sign::Route | Sign::Ground { .. }, _) | (_, Density::Roomy) => {
                samples.truncate(MOST_LOOKS)
            }
            (Sign::Item | Sign::Gate, _) | (_, Density::Tightest) => {
                samples.dedup_by_key(|sample| sample.sign)
            }
            (_, Density::Tight) => samples.truncate(MOST_LOOKS),
        }
        let span = |glyph: Glyph| Span::styled(glyph.symbol.to_string(), glyph.style);
        let mut spans: Vec<_> = samples.iter().map(|sample| span(sample.glyph)).collect();
        // A lone colour gets a square, as on the map.
        if let (Density::Roomy, [Sample { glyph, .. }]) = (density, &samples[..])
            && " ▒░━─█".contains(glyph.symbol)
        {
            spans.push(span(*glyph));
        }
        spans.extend([theme.span(Ink::Faint, " "), words]);
        spans
    }

    /// Flows the entries into lines of at most `width` columns.
    fn lines(&self, density: Density, width: u16) -> Vec<Line<'static>> {
        let gap = self.theme.span(
            Ink::Faint,
            if matches!(density, Density::Tightest) {
                " "
            } else {
                "  "
            },
        );
        let lead = self.lead.clone().map(|lead| vec![lead]);
        let entries = self.entries.iter().map(|entry| self.spans(entry, density));
        let mut lines: Vec<Line<'static>> = Vec::new();
        for spans in lead.into_iter().chain(entries) {
            let needed = gap.width() + spans.iter().map(Span::width).sum::<usize>();
            match lines.last_mut() {
                Some(line) if line.width() + needed <= usize::from(width) => {
                    line.push_span(gap.clone());
                    line.extend(spans);
                }
                _ => lines.push(Line::from(spans)),
            }
        }
        lines
    }
}

/// The lower, the more a reader needs to be told. Marks come late, since they wear their letters.
fn need(sign: Sign) -> (u8, u8) {
    let rank = match sign {
        Sign::Role(Role::Guess(guess)) => return (0, guess as u8),
        Sign::Difference(_) => 0,
        Sign::Route => 1,
        Sign::Role(Role::Frontier) => 2,
        Sign::Role(Role::Popped | Role::Reentered | Role::Missed) | Sign::Breakpoint => 3,
        Sign::Role(Role::Figure(figure)) if figure.stands_out => 3,
        Sign::Wave(hue) => return (4, hue.place()),
        Sign::Heat | Sign::Role(Role::Reached { .. } | Role::Heat(_) | Role::Quiet) => 5,
        Sign::Ground { is_reached } | Sign::Role(Role::Ground { is_reached, .. }) => {
            return (5, u8::from(!is_reached));
        }
        Sign::Role(Role::Figure(_)) => 6,
        Sign::Role(Role::CutOff) => 7,
        Sign::Role(Role::Wall) => 8,
        Sign::Start => 9,
        Sign::Exit => 10,
        Sign::Item => 11,
        Sign::Gate => 12,
        Sign::Numbers => 13,
        Sign::Role(Role::Floor) => 14,
    };
    (rank, 0)
}

impl Widget for &Legend {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let rows = usize::from(area.height);
        let width = area.width.saturating_sub(2);
        let mut densities = [Density::Roomy, Density::Tight, Density::Tightest].into_iter();
        let whole = densities.find_map(|density| {
            Some(self.lines(density, width)).filter(|lines| lines.len() <= rows)
        });
        let mut lines = whole.unwrap_or_else(|| {
            let mut lines = self.lines(Density::Tightest, width.saturating_sub(2));
            lines.truncate(rows);
            if let Some(last) = lines.last_mut() {
                last.push_span(self.theme.span(Ink::Faint, " …"));
            }
            lines
        });
        for line in &mut lines {
            line.spans.insert(0, self.theme.span(Ink::Faint, " "));
            line.push_span(self.theme.span(Ink::Faint, " "));
        }
        Paragraph::new(lines).render(area, buf);
    }
}

#[cfg(test)]
mod tests {
    use ratatui::widgets::StatefulWidget;

    use super::*;
    use crate::app::{MapWindow, Zoom};
    use crate::ui::testing::{PLAIN, draw, viewer};
    use crate::ui::widgets::MapView;

    fn legend(step: u64, width: u16, height: u16) -> Vec<String> {
        let viewer = viewer("dead-end", step);
        let side = viewer.first_side();
        let window = MapWindow::whole(viewer.size(), Zoom::Large(2));
        let cells = viewer.paint(side, window);
        let mut map = Buffer::empty(Rect::new(0, 0, 20, 5));
        let mut samples = Samples::default();
        StatefulWidget::render(
            &MapView::new(&cells, window, PLAIN),
            map.area,
            &mut map,
            &mut samples,
        );
        let mut legend = Legend::new(PLAIN);
        legend.add(side, &samples);
        draw(&legend, width + 2, height)
            .rows()
            .iter()
            .map(|row| row.trim().to_owned())
            .collect()
    }

    #[test]
    fn it_lists_only_what_is_drawn() {
        assert_eq!(
            legend(0, 70, 1),
            ["◆ frontier  ▒▒ wall  @ start  ⌂ exit  a key  A door"]
        );
        assert!(legend(3, 70, 1)[0].starts_with("◆ frontier  • no keys  ▒▒ wall"));
    }

    #[test]
    fn it_wraps_and_then_tightens_and_says_so_if_it_is_still_cut() {
        assert_eq!(
            legend(0, 30, 2),
            ["◆ frontier  ▒▒ wall  @ start", "⌂ exit  a key  A door"]
        );
        assert_eq!(legend(0, 30, 1), ["◆ frontier ▒ wall @ start …"]);
    }
}

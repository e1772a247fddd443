//! Fits the narration and the warnings into the rows under the maps.

use ratatui::text::Line;

use super::narration::passages;
use super::warnings::{is_diagnosis_due, runs_to_warn_of, warnings};
use crate::app::Viewer;
use crate::grid::Pos;
use crate::messages::Message;
use crate::ui::theme::Theme;
use crate::ui::wrap::wrap;

/// The text under the maps. It holds whole sentences, so its first may need more than its rows.
pub struct Captions {
    pub lines: Vec<Line<'static>>,
    /// For each run, the cells that those sentences name.
    pub named: [Vec<Pos>; 2],
}

impl Captions {
    pub fn new(viewer: &Viewer, theme: Theme, width: u16, rows: u16) -> Self {
        let divergence = viewer
            .runs
            .comparison()
            .filter(|_| !viewer.is_predicting())
            .map(|comparison| comparison.divergence());
        let is_due = divergence
            .as_ref()
            .is_none_or(|divergence| is_diagnosis_due(viewer, divergence));
        let mut warnings = warnings(&runs_to_warn_of(viewer), is_due, theme, width);
        if warnings.len() >= usize::from(rows) || viewer.is_predicting() {
            warnings.clear();
        }
        let mut room = usize::from(rows) - warnings.len();
        let mut captions = Self {
            lines: Vec::new(),
            named: Default::default(),
        };
        let passages = passages(viewer, divergence);
        for (place, passage) in passages.iter().enumerate() {
            let lines_of = |count: usize| {
                let sentences = passage.sentences[..count]
                    .iter()
                    .map(|sentence| sentence.text.clone());
                wrap(&Message::sentences(sentences), theme, passage.ink, width)
            };
            let kept_for_later = passages.len() - place - 1;
            let fits = |count: &usize| match count {
                1 => place == 0 || passage.is_needed || lines_of(1).len() <= room,
                _ => lines_of(*count).len() + kept_for_later <= room,
            };
            let count = (1..=passage.sentences.len()).take_while(fits).count();
            let lines = lines_of(count);
            room = room.saturating_sub(lines.len());
            captions.lines.extend(lines);
            let shown = &passage.sentences[..count];
            for (named, is_about_it) in captions.named.iter_mut().zip(passage.sides) {
                if is_about_it {
                    named.extend(shown.iter().flat_map(|sentence| &sentence.cells));
                }
            }
        }
        // The warnings keep their place, however long the narration is.
        captions.lines.extend(vec![Line::default(); room]);
        captions.lines.extend(warnings);
        captions
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::testing::viewer;

    #[test]
    fn later_sentences_give_way_whole_and_take_their_cells_with_them() {
        let viewer = &viewer("detour", 5);
        let captions = |width| Captions::new(viewer, Theme::PLAIN, width, 1);
        assert_eq!(
            captions(50).lines[0].to_string(),
            "Key a is taken at (1, 1): a new wave starts."
        );
        assert_eq!(captions(50).named[0], [Pos::new(1, 1)]);
        assert!(captions(200).lines[0].width() > 50);
        assert_eq!(captions(30).lines.len(), 2);
    }
}

//! What the viewer says while the user predicts: the question, and then the result.

use super::passage::Passage;
use crate::app::{Reveal, Tally, Viewer};
use crate::messages::{Message, predict as words};
use crate::scene::{Guess, Quiz};
use crate::ui::theme::Ink;

/// No screen has rows for more.
const MOST_MISSES_SHOWN: usize = 4;

pub fn question(viewer: &Viewer, quiz: &dyn Quiz) -> Vec<Passage> {
    let Some(asked) = viewer.step_asked() else {
        return vec![Passage::about_both(
            [words::NOTHING_LEFT.into()],
            Ink::Strong,
        )];
    };
    vec![
        Passage::about_both([quiz.question(asked).into()], Ink::Active),
        Passage::about_both([words::HOW_TO_MARK.into()], Ink::Calm),
    ]
}

/// The reasons begin with that of the cursor's cell.
pub fn result(viewer: &Viewer, quiz: &dyn Quiz, reveal: &Reveal) -> Vec<Passage> {
    let Tally {
        hits,
        missed,
        wrong,
    } = reveal.tally;
    let (headline, ink) = match (hits, missed + wrong) {
        (0, 0) => (words::RIGHTLY_NONE, Ink::Good),
        (_, 0) => (words::all_right(hits), Ink::Good),
        _ => (words::result(hits, missed, wrong), Ink::Strong),
    };
    let mut sentences = vec![headline];
    sentences.extend((reveal.misses.len() > 1).then_some(words::PRESS_FOR_EACH));
    sentences.extend((!reveal.is_scored).then_some(words::FIRST_TRY_COUNTS));
    // As one sentence, it cannot give way to the reasons.
    let mut passages = vec![Passage::about_both(
        [Message::sentences(sentences).into()],
        ink,
    )];

    if let Some(pos) = reveal.tie {
        let text = words::as_good(pos, &quiz.why(reveal.step, pos));
        passages.push(Passage::about_both([text.into()], Ink::Text));
    }

    let count = reveal.misses.len();
    let first = viewer
        .selection
        .cursor
        .and_then(|pos| reveal.place_of(pos))
        .unwrap_or(0);
    for place in (first..count).chain(0..first).take(MOST_MISSES_SHOWN) {
        let (pos, guess) = reveal.misses[place];
        let why = quiz.why(reveal.step, pos);
        let mut text = match guess {
            Guess::Wrong => words::wrong(pos, &why),
            Guess::Missed | Guess::Marked | Guess::Hit => words::missed(pos, &why),
        };
        if count > 1 {
            text = words::numbered(place + 1, count, &text);
        }
        let is_needed = place == first;
        let ink = if is_needed { Ink::Text } else { Ink::Faint };
        passages.push(Passage {
            is_needed,
            ..Passage::about_both([text.into()], ink)
        });
    }
    passages
}

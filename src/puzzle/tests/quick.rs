//! A loop that is tuned for the answer alone gives that of the plain search.

use super::{Property, for_every_search, for_every_search_up_to};
use crate::grid::Size;
use crate::puzzle::searching::SearchPuzzle;
use crate::puzzle::{Answer, RunConfig};
use crate::search::Search;

/// How many answers were -1, and how many were not.
struct QuickAnswers([usize; 2]);

impl Property for QuickAnswers {
    fn check<P: SearchPuzzle>(&mut self, puzzle: &P, config: RunConfig, context: &str) {
        if config.algorithm != P::SPEC.fastest {
            return;
        }
        if let Some(quick) = puzzle.quick_answer(config.memory, &mut |_| {}) {
            let (rules, strategy) = puzzle.rules(config.algorithm);
            let plain = Search::new(rules, strategy, config.order).finish().unwrap();
            assert_eq!(quick, Answer::Number(plain), "{context}");
            self.0[usize::from(plain.is_some())] += 1;
        }
    }
}

#[test]
fn a_quick_answer_is_that_of_the_plain_search() {
    let mut answers = QuickAnswers([0; 2]);
    for_every_search(300, &mut answers);
    // These are wider than a word of cells.
    for_every_search_up_to(Size::new(25, 90), 40, &mut answers);
    assert!(
        answers.0.iter().all(|&count| count > 200),
        "{:?}",
        answers.0
    );
}

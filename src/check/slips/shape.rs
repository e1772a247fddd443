//! A program that mixes up the rows and the columns.

use super::slip::{SIDES, Slip};
use crate::check::error::CheckError;
use crate::check::plan;
use crate::check::runner::TestRunner;
use crate::check::sampler::Sampler;
use crate::check::trial::{Trial, Verdict};
use crate::grid::Size;
use crate::puzzle::{Draft, Judge};
use crate::random::Random;

const SQUARE_MAPS: usize = 96;
const OBLONG_MAPS: usize = 32;
const FEWEST_OBLONG_FAILURES: usize = 3;

/// Whether the program is right on every square map, and often wrong on others.
pub fn of_shape(runner: &TestRunner<'_>, failure: &Trial) -> Result<Option<Slip>, CheckError> {
    let is_square = |draft: &Draft| draft.size().rows == draft.size().cols;
    if is_square(&failure.draft) || failure.verdict == Verdict::TooSlow {
        return Ok(None);
    }
    let judge = runner.judge;
    // The sampler's maps are the ones that trip programs up, but few of them are square.
    let mut sampler = Sampler::new(judge, 0);
    let sampled = SIDES
        .cycle()
        .take(2 * SQUARE_MAPS)
        .map(move |side| sampler.sample(side));
    let squares = random_maps(judge, SQUARE_MAPS, |side, _| Size::new(side, side))
        .chain(plan::sketches(judge))
        .chain(sampled)
        .filter(is_square);
    let fails = |trial: &Trial| trial.verdict != Verdict::Right;
    if runner.find(squares, fails, None, |_| {})?.is_some() {
        return Ok(None);
    }
    let oblongs = random_maps(judge, OBLONG_MAPS, |side, is_wide| match is_wide {
        true => Size::new(side, side + 3),
        false => Size::new(side + 3, side),
    });
    let mut failures = 0;
    let hangs = |trial: &Trial| trial.verdict == Verdict::TooSlow;
    runner.find(oblongs, hangs, None, |trial| {
        failures += usize::from(fails(trial))
    })?;
    Ok((failures >= FEWEST_OBLONG_FAILURES).then_some(Slip::OnlyOblong))
}

/// `size` is given a side, and the toss of a coin.
fn random_maps(
    judge: &'static Judge,
    count: usize,
    size: fn(usize, bool) -> Size,
) -> impl Iterator<Item = Draft> + Send {
    let mut random = Random::new(0);
    let drafts = SIDES.cycle().map(move |side| {
        let size = size(side, random.chance(50));
        judge.fitted((judge.test_maps.random)(judge, size, &mut random))
    });
    drafts
        .filter(|draft| judge.objection(draft).is_none())
        .take(count)
}

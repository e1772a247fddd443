//! Picks among the readings that fit, or among their errors if none does.

use super::header::Header;
use super::outline::{Candidates, Opening, Outline};
use super::{bare, headed};
use crate::format::error::ReadError;
use crate::format::options::ReadOptions;
use crate::format::piece::Piece;
use crate::format::problem::Problem;
use crate::format::reading::{Attempt, Reading};

/// At least one of the pieces is not blank.
pub fn read<'a>(pieces: &[Piece<'a>], options: &ReadOptions) -> Attempt<'a> {
    let mut filled = pieces.to_vec();
    filled.retain(|piece| !piece.is_blank());
    match Outline::of(&filled, options.format)? {
        Outline::Certain(header) => headed::read(&header, &options.overrides),
        Outline::Uncertain(candidates) => choose_among(&candidates, options),
    }
}

/// A complete reading beats one that lacks something. Between equals, one with a header wins.
fn choose_among<'a>(candidates: &Candidates<'_, 'a>, options: &ReadOptions) -> Attempt<'a> {
    let read_bare = || bare::read(candidates.pieces, &candidates.block()?, options);

    let header_error = match read_headers(&candidates.headers, options)? {
        Headed::Fits(headed) if headed.is_complete(options) => return Ok(*headed),
        Headed::Fits(headed) => {
            let bare = read_bare().ok().filter(|bare| bare.is_complete(options));
            return Ok(bare.unwrap_or(*headed));
        }
        Headed::Fails(error) => error,
    };
    let bare_error = match read_bare() {
        Ok(bare) => return Ok(bare),
        Err(error) => error,
    };

    let (line, error) = match &candidates.opening {
        Opening::Rows => return Err(bare_error),
        Opening::Header(line) => (line, header_error),
        Opening::TitledHeader(line, headers) => match read_headers(headers, options)? {
            Headed::Fits(headed) => return Ok(*headed),
            Headed::Fails(error) => (line, error),
        },
    };
    Err(error.unwrap_or_else(|| {
        let numbers = line.words().count();
        let named = options.format;
        Problem::OddHeader { numbers, named }.at(line.place())
    }))
}

/// What comes of the headers that begin at one line.
enum Headed<'a> {
    Fits(Box<Reading<'a>>),
    /// With the error of the most plausible header, if there is any header.
    Fails(Option<ReadError>),
}

/// Reads under each header once. A complete reading beats one that lacks something, and then a
/// strict one beats a repaired one. A tie is an error.
fn read_headers<'a>(
    headers: &[Header<'_, 'a>],
    options: &ReadOptions,
) -> Result<Headed<'a>, ReadError> {
    let mut readings = Vec::new();
    let mut failures = Vec::new();
    for header in headers {
        match headed::read(header, &options.overrides) {
            Ok(reading) => readings.push(reading),
            Err(error) => failures.push((header, error)),
        }
    }
    let rank = |reading: &Reading<'_>| (reading.is_complete(options), !reading.is_repaired);
    readings.sort_by_key(rank);
    let Some(best) = readings.pop() else {
        let likeliest = failures
            .into_iter()
            .max_by_key(|(header, _)| header.plausibility());
        return Ok(Headed::Fails(likeliest.map(|(_, error)| error)));
    };
    match readings.last() {
        Some(other) if rank(other) == rank(&best) => {
            let problem = Problem::TwoFormats([other.format, best.format]);
            Err(problem.at(best.top.place()))
        }
        _ => Ok(Headed::Fits(Box::new(best))),
    }
}

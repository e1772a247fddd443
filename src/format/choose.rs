//! The last stage picks among the readings that fit a text, or among their errors if none does.

use super::error::ReadError;
use super::header::Header;
use super::outline::{Candidates, Opening, Outline};
use super::piece::Piece;
use super::problem::Problem;
use super::reading::{ReadOptions, Reading};
use super::{bare, headed};
use crate::puzzle::Overrides;

pub fn choose(outline: &Outline<'_>, options: &ReadOptions) -> Result<Reading, ReadError> {
    match outline {
        Outline::Certain(header) => headed::read(header),
        Outline::Uncertain(candidates) => choose_among(candidates, options),
    }
}

/// A complete reading beats one that lacks something. Between equals, one with a header wins.
fn choose_among(candidates: &Candidates<'_>, options: &ReadOptions) -> Result<Reading, ReadError> {
    let flags = &options.overrides;
    let pieces = &candidates.text.pieces;
    let read_bare = || bare::read(candidates.text, &candidates.block()?, options);

    let header_error = match read_headers(&candidates.headers, pieces, flags)? {
        Headed::Fits(headed) if headed.is_complete(flags) => return Ok(headed),
        Headed::Fits(headed) => {
            let bare = read_bare().ok().filter(|bare| bare.is_complete(flags));
            return Ok(bare.unwrap_or(headed));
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
        Opening::TitledHeader(line, headers) => match read_headers(headers, pieces, flags)? {
            Headed::Fits(headed) => return Ok(headed),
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
enum Headed {
    Fits(Reading),
    /// With the error of the most plausible header, if there is any header.
    Fails(Option<ReadError>),
}

/// Reads under each header once. A complete reading beats one that lacks something, and then a
/// strict one beats a repaired one. A tie is an error.
fn read_headers(
    headers: &[Header<'_>],
    pieces: &[Piece<'_>],
    flags: &Overrides,
) -> Result<Headed, ReadError> {
    let mut readings = Vec::new();
    let mut failures = Vec::new();
    for header in headers {
        match headed::read(header) {
            Ok(reading) => readings.push(reading),
            Err(error) => failures.push((header, error)),
        }
    }
    let rank = |reading: &Reading| (reading.is_complete(flags), !reading.is_repaired);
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
            Err(problem.at(pieces[best.used.start].place()))
        }
        _ => Ok(Headed::Fits(best)),
    }
}

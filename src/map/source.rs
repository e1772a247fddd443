//! The text that a map came from, kept so that it can be saved or read again.
//!
//! Most texts write a row just as the map's tiles hold it. Such a row is not kept a second time, so
//! a large map takes one byte a cell and not two.

use std::sync::Arc;

use crate::grid::Grid;

#[derive(Debug)]
pub struct Source {
    /// The text without the rows that were taken out.
    rest: Vec<u8>,
    gaps: Vec<Gap>,
    tiles: Arc<Grid<u8>>,
}

/// A row of the tiles, and its place in the rest of the text.
#[derive(Debug)]
struct Gap {
    at: usize,
    row: usize,
}

impl Source {
    /// Any tiles will do. Those that were read from the text save the most.
    pub fn new(text: &[u8], tiles: &Arc<Grid<u8>>) -> Self {
        let mut rest = Vec::new();
        let mut gaps = Vec::new();
        let mut rows = tiles.rows().enumerate();
        let mut start = 0;
        let mut copied = 0;
        for end in memchr::memchr2_iter(b'\r', b'\n', text).chain([text.len()]) {
            let line = &text[start..end];
            if line.len() == tiles.size().cols
                && let Some((row, cells)) = rows.next()
                && line == cells
            {
                rest.extend_from_slice(&text[copied..start]);
                let at = rest.len();
                gaps.push(Gap { at, row });
                copied = end;
            }
            start = end + 1;
        }
        rest.extend_from_slice(&text[copied..]);
        let tiles = Arc::clone(tiles);
        Self { rest, gaps, tiles }
    }

    /// Without the tiles.
    pub fn bytes(&self) -> usize {
        self.rest.len() + size_of_val(self.gaps.as_slice())
    }

    pub fn text_len(&self) -> usize {
        self.rest.len() + self.gaps.len() * self.tiles.size().cols
    }

    /// Every byte as it was.
    pub fn text(&self) -> Vec<u8> {
        let mut text = Vec::with_capacity(self.text_len());
        let mut copied = 0;
        for &Gap { at, row } in &self.gaps {
            text.extend_from_slice(&self.rest[copied..at]);
            text.extend_from_slice(self.tiles.row(row));
            copied = at;
        }
        text.extend_from_slice(&self.rest[copied..]);
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;
    use crate::random::Random;

    #[test]
    fn rows_that_the_tiles_hold_are_not_kept_twice() {
        let tiles = Grid::from_fn(Size::new(3, 4), |pos| b"..#."[pos.col]);
        let source = Source::new(b"3 4\r\n..#.\r\n0.#.\r\n..#.", &Arc::new(tiles));
        assert_eq!(source.rest, b"3 4\r\n\r\n0.#.\r\n");
    }

    #[test]
    fn any_text_comes_back_whatever_the_tiles() {
        let mut random = Random::new(0);
        for _ in 0..2000 {
            let size = Size::new(1 + random.below(4), 1 + random.below(2));
            let tiles = Arc::new(Grid::from_fn(size, |_| random.pick(b".#")));
            let length = random.below(16);
            let text: Vec<u8> = (0..length).map(|_| random.pick(b"..#\n\n\r")).collect();
            assert_eq!(Source::new(&text, &tiles).text(), text);
        }
    }
}

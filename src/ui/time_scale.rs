//! The arithmetic of the timeline, which its drawing and the mouse share.

use ratatui::layout::Rect;

/// Maps the steps from 0 to a last one onto the columns of an area, and back. It works in `u128`,
/// since a run may have 10^18 steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeScale {
    left: u16,
    /// The gaps between the columns: at least one.
    gaps: u16,
    last: u64,
}

impl TimeScale {
    pub fn new(area: Rect, last: u64) -> Self {
        Self {
            left: area.x,
            gaps: area.width.saturating_sub(1).max(1),
            last,
        }
    }

    pub fn column(self, step: u64) -> u16 {
        let last = u128::from(self.last.max(1));
        let scaled = u128::from(step.min(self.last)) * u128::from(self.gaps);
        self.left + ((scaled + last / 2) / last) as u16
    }

    /// The step nearest to a column, which may be off either end.
    pub fn step(self, x: u16) -> u64 {
        let gaps = u128::from(self.gaps);
        let offset = u128::from(x.saturating_sub(self.left)).min(gaps);
        ((offset * u128::from(self.last) + gaps / 2) / gaps) as u64
    }

    /// The first step that is drawn further right than `step` is.
    pub fn first_in_a_later_column(self, step: u64) -> u64 {
        let last = u128::from(self.last.max(1));
        let columns = u128::from(self.column(step) - self.left) + 1;
        let first = (columns * last - last / 2).div_ceil(self.gaps.into()) as u64;
        first.max(step + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_click_on_a_steps_column_finds_that_step_again() {
        let scale = TimeScale::new(Rect::new(5, 0, 60, 1), 53);
        for step in 0..=53 {
            assert_eq!(scale.step(scale.column(step)), step);
        }
    }

    #[test]
    fn the_longest_run_spans_the_columns_exactly() {
        let last = 1_000_000_000_000_000_000;
        let scale = TimeScale::new(Rect::new(5, 0, 60, 1), last);
        assert_eq!([scale.column(0), scale.column(last)], [5, 64]);
        assert_eq!([scale.step(0), scale.step(500)], [0, last]);
        let next = scale.first_in_a_later_column(0);
        assert_eq!([scale.column(next - 1), scale.column(next)], [5, 6]);
    }
}

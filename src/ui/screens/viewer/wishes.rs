//! How much room each pane needs, and how much it would like. Sizes include the border.

use unicode_width::UnicodeWidthStr;

use crate::grid::Size;
use crate::scene::{CodeLine, Moment, NoteList, Pane, Run};
use crate::ui::geometry::saturate;
use crate::ui::theme::Theme;
use crate::ui::widgets::{NotePane, TileShape, Tiling};

/// The border, and a blank inside it on either side.
const SIDES: usize = 4;
/// A pane of small maps would like to show this many.
const WANTED_TILES: usize = 4;

#[derive(Clone, Debug)]
pub struct Wish {
    pub pane: Pane,
    pub least: Size,
    content: Content,
}

/// What the rows that a pane would like depend on.
#[derive(Clone, Debug)]
enum Content {
    /// It has no use for more than that many.
    Fixed(usize),
    /// It would like that many, and can use more.
    Open(usize),
    Tiles {
        tile: Size,
        count: usize,
    },
    Notes(NoteList, Theme),
}

impl Wish {
    /// It is the same at every step, so that the map holds still while the run plays.
    pub fn of(pane: Pane, run: &dyn Run, theme: Theme) -> Self {
        let map = run.size();
        let tiles = |shape: TileShape, count| {
            let tile = shape.least();
            (
                Size::new(tile.rows + 2, tile.cols + SIDES),
                Content::Tiles { tile, count },
            )
        };
        let (least, content) = match pane {
            Pane::Inspector => (Size::new(7, 24), Content::Open(16)),
            Pane::Moves | Pane::Legs => (Size::new(6, 34), Content::Fixed(7)),
            Pane::Layers => match run.layers() {
                Some(layers) => tiles(TileShape::of_layers(map, layers), layers.count()),
                None => (Size::default(), Content::Fixed(0)),
            },
            Pane::Cycle => tiles(TileShape::of_cycle(map), WANTED_TILES),
            Pane::Output => (Size::new(5, 34), Content::Fixed(map.rows.clamp(5, 16) + 2)),
            Pane::Code => {
                let code = run.code(Moment::default());
                let width = |line: &CodeLine| theme.text(&line.text).width();
                let widest = code.iter().map(width).max().unwrap_or(0);
                (
                    Size::new(code.len() + 2, widest + 3),
                    Content::Fixed(code.len() + 2),
                )
            }
            Pane::Waiting => (Size::new(5, 30), Content::Open(8)),
        };
        Self {
            pane,
            least,
            content,
        }
    }

    pub fn of_legs(legs: NoteList, theme: Theme) -> Self {
        Self {
            pane: Pane::Legs,
            least: Size::new(4, 20),
            content: Content::Notes(legs, theme),
        }
    }

    pub fn wanted_rows(&self, width: usize) -> usize {
        match &self.content {
            Content::Fixed(rows) | Content::Open(rows) => *rows,
            Content::Tiles { tile, count } => {
                let across = Tiling::across(*tile, width.saturating_sub(SIDES)).max(1);
                (*count).clamp(1, WANTED_TILES).div_ceil(across) * tile.rows + 2
            }
            Content::Notes(list, theme) => NotePane {
                list,
                theme: *theme,
            }
            .height(saturate(width))
            .into(),
        }
    }

    pub fn can_use_more_rows(&self) -> bool {
        matches!(self.content, Content::Open(_) | Content::Tiles { .. })
    }

    /// Small maps read best in a row, under the large one.
    pub fn suits_a_strip(&self, strip: Size) -> bool {
        matches!(self.content, Content::Tiles { .. })
            && self.least.cols <= strip.cols
            && self.wanted_rows(strip.cols) <= strip.rows
    }
}

//! The mouse: what was drawn under it, and what a click, a drag or the wheel means there.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::status::Bar;
use crate::app::{Action, EditorAction, MapWindow, Tool, ViewerAction, Way, ZoomStep};
use crate::grid::{Pos, Size};

#[derive(Clone, Copy, Debug)]
pub enum Hit {
    /// Shields what lies under it from clicks.
    Nothing,
    Button(Action),
    /// Takes only the wheel.
    Wheel(fn(Way) -> Action),
    Timeline(Bar),
    /// A mark on the timeline: a click goes to its very step.
    Milestone(Bar, u64),
    Map {
        picture: Rect,
        viewport: MapWindow,
    },
    Minimap {
        picture: Rect,
        viewport: MapWindow,
    },
    Paint {
        picture: Rect,
        viewport: MapWindow,
    },
}

/// What a frame drew and where. Later entries lie on top.
#[derive(Clone, Debug, Default)]
pub struct Hits(Vec<(Rect, Hit)>);

impl Hits {
    pub(super) fn add(&mut self, area: Rect, hit: Hit) {
        self.0.push((area, hit));
    }

    pub(super) fn add_button(&mut self, area: Rect, action: impl Into<Action>) {
        self.add(area, Hit::Button(action.into()));
    }

    fn at(&self, at: Position) -> impl Iterator<Item = Hit> {
        self.0
            .iter()
            .rev()
            .filter(move |(area, _)| area.contains(at))
            .map(|&(_, hit)| hit)
    }
}

/// A held button. It keeps what it first hit, so a drag may stray from the bar or the map.
#[derive(Clone, Copy, Debug)]
struct Grip {
    hit: Hit,
    from: Position,
    pans: bool,
    has_moved: bool,
}

#[derive(Debug, Default)]
pub struct Pointer {
    grip: Option<Grip>,
}

fn cell_at(picture: Rect, viewport: MapWindow, at: Position) -> Pos {
    viewport.cell_at(Pos::new(
        at.y.saturating_sub(picture.y).into(),
        at.x.saturating_sub(picture.x).into(),
    ))
}

/// Where the centre must be for the cell first gripped to stay under the mouse.
fn dragged_centre(viewport: MapWindow, from: Position, to: Position) -> Pos {
    let moved = viewport.zoom.cells(Size::new(
        from.y.abs_diff(to.y).into(),
        from.x.abs_diff(to.x).into(),
    ));
    let against = |centre: usize, by: usize, forwards: bool| {
        if forwards {
            centre.saturating_sub(by)
        } else {
            centre + by
        }
    };
    Pos::new(
        against(viewport.centre().row, moved.rows, to.y > from.y),
        against(viewport.centre().col, moved.cols, to.x > from.x),
    )
}

impl Pointer {
    pub fn action(&mut self, event: MouseEvent, hits: &Hits) -> Option<Action> {
        let at = Position::new(event.column, event.row);
        match event.kind {
            MouseEventKind::Down(button) => {
                let hit = hits.at(at).find(|hit| !matches!(hit, Hit::Wheel(_)));
                let pans = matches!(hit, Some(Hit::Map { .. })) || button == MouseButton::Middle;
                self.grip = hit.map(|hit| Grip {
                    hit,
                    from: at,
                    pans,
                    has_moved: false,
                });
                match hit? {
                    Hit::Paint { picture, viewport } if !pans => Some(
                        EditorAction::BeginStroke(
                            cell_at(picture, viewport, at),
                            if button == MouseButton::Right {
                                Tool::Eraser
                            } else {
                                Tool::Brush
                            },
                        )
                        .into(),
                    ),
                    _ if button != MouseButton::Left => None,
                    Hit::Button(action) => Some(action),
                    Hit::Timeline(bar) => Some(ViewerAction::Seek(bar.step(at.x)).into()),
                    Hit::Milestone(_, step) => Some(ViewerAction::Seek(step).into()),
                    Hit::Minimap { picture, viewport } => {
                        Some(ViewerAction::CentreOn(cell_at(picture, viewport, at)).into())
                    }
                    _ => None,
                }
            }
            MouseEventKind::Drag(_) => {
                let grip = self.grip.as_mut()?;
                grip.has_moved |= at != grip.from;
                match grip.hit {
                    Hit::Paint { viewport, .. } if grip.pans => {
                        Some(EditorAction::CentreOn(dragged_centre(viewport, grip.from, at)).into())
                    }
                    Hit::Map { viewport, .. } => {
                        Some(ViewerAction::CentreOn(dragged_centre(viewport, grip.from, at)).into())
                    }
                    Hit::Paint { picture, viewport } => {
                        Some(EditorAction::StrokeTo(cell_at(picture, viewport, at)).into())
                    }
                    Hit::Timeline(bar) | Hit::Milestone(bar, _) => {
                        Some(ViewerAction::Seek(bar.step(at.x)).into())
                    }
                    Hit::Minimap { picture, viewport } => {
                        Some(ViewerAction::CentreOn(cell_at(picture, viewport, at)).into())
                    }
                    _ => None,
                }
            }
            MouseEventKind::Up(_) => match self.grip.take()? {
                Grip {
                    hit: Hit::Map { picture, viewport },
                    has_moved: false,
                    ..
                } if picture.contains(at) => {
                    Some(ViewerAction::Inspect(cell_at(picture, viewport, at)).into())
                }
                Grip {
                    hit: Hit::Paint { .. },
                    ..
                } => Some(EditorAction::EndStroke.into()),
                _ => None,
            },
            MouseEventKind::ScrollUp | MouseEventKind::ScrollDown => {
                let (down, up) = if event.kind == MouseEventKind::ScrollDown {
                    (Way::Forward, ZoomStep::Out)
                } else {
                    (Way::Backward, ZoomStep::In)
                };
                hits.at(at).find_map(|hit| match hit {
                    Hit::Wheel(action) => Some(action(down)),
                    Hit::Timeline(_) => Some(ViewerAction::Step(down).into()),
                    Hit::Map { picture, viewport } => {
                        Some(ViewerAction::ZoomAt(up, cell_at(picture, viewport, at)).into())
                    }
                    Hit::Paint { picture, viewport } => {
                        Some(EditorAction::ZoomAt(up, cell_at(picture, viewport, at)).into())
                    }
                    _ => None,
                })
            }
            _ => None,
        }
    }
}

//! What a click, a drag or a turn of the wheel means, given what was drawn under it.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::targets::{ClickTarget, ClickTargets};
use crate::app::{Action, EditorAction, MapWindow, Tool, ViewerAction, Way, ZoomStep};
use crate::grid::{Pos, Size};

/// Remembers the button that is held, between its going down and its coming up.
#[derive(Debug, Default)]
pub struct Mouse {
    held: Option<HeldButton>,
}

/// It keeps what it first hit, so a drag may stray from the timeline or the map.
#[derive(Clone, Copy, Debug)]
struct HeldButton {
    button: MouseButton,
    target: ClickTarget,
    from: Position,
    has_moved: bool,
}

impl Mouse {
    pub fn action(&mut self, event: MouseEvent, targets: &ClickTargets) -> Option<Action> {
        let at = Position::new(event.column, event.row);
        match event.kind {
            MouseEventKind::Down(button) => {
                self.held = targets.clicked_at(at).map(|target| HeldButton {
                    button,
                    target,
                    from: at,
                    has_moved: false,
                });
                self.held?.press()
            }
            MouseEventKind::Drag(_) => self.held.as_mut()?.drag(at),
            MouseEventKind::Up(_) => self.held.take()?.release(at),
            MouseEventKind::ScrollUp => turn_wheel(targets, at, Way::Backward),
            MouseEventKind::ScrollDown => turn_wheel(targets, at, Way::Forward),
            MouseEventKind::Moved | MouseEventKind::ScrollLeft | MouseEventKind::ScrollRight => {
                None
            }
        }
    }
}

impl HeldButton {
    fn press(self) -> Option<Action> {
        let action = match (self.target, self.button) {
            (ClickTarget::EditorMap(map), MouseButton::Left) => {
                EditorAction::BeginStroke(map.cell_at(self.from), Tool::Brush).into()
            }
            (ClickTarget::EditorMap(map), MouseButton::Right) => {
                EditorAction::BeginStroke(map.cell_at(self.from), Tool::Eraser).into()
            }
            (_, MouseButton::Right | MouseButton::Middle) => return None,
            (ClickTarget::Button(action), _) => action,
            (ClickTarget::Timeline(scale), _) => ViewerAction::Seek(scale.step(self.from.x)).into(),
            (ClickTarget::Milestone { step, .. }, _) => ViewerAction::Seek(step).into(),
            (ClickTarget::PredictedMap(map), _) => {
                ViewerAction::MarkAt(map.cell_at(self.from)).into()
            }
            (ClickTarget::Minimap(map), _) => ViewerAction::CentreOn(map.cell_at(self.from)).into(),
            // On the viewer's map, only the release tells a click from the start of a drag.
            (ClickTarget::ViewerMap(_) | ClickTarget::Shield | ClickTarget::Wheel { .. }, _) => {
                return None;
            }
        };
        Some(action)
    }

    fn drag(&mut self, to: Position) -> Option<Action> {
        self.has_moved |= to != self.from;
        let action = match self.target {
            ClickTarget::ViewerMap(map) => {
                ViewerAction::CentreOn(dragged_centre(map.window, self.from, to)).into()
            }
            ClickTarget::EditorMap(map) if self.button == MouseButton::Middle => {
                EditorAction::CentreOn(dragged_centre(map.window, self.from, to)).into()
            }
            ClickTarget::EditorMap(map) => EditorAction::StrokeTo(map.cell_at(to)).into(),
            ClickTarget::Timeline(scale) | ClickTarget::Milestone { scale, .. } => {
                ViewerAction::Seek(scale.step(to.x)).into()
            }
            ClickTarget::PredictedMap(map) => ViewerAction::DragMarkTo(map.cell_at(to)).into(),
            ClickTarget::Minimap(map) => ViewerAction::CentreOn(map.cell_at(to)).into(),
            ClickTarget::Shield | ClickTarget::Button(_) | ClickTarget::Wheel { .. } => {
                return None;
            }
        };
        Some(action)
    }

    fn release(self, at: Position) -> Option<Action> {
        match self.target {
            ClickTarget::ViewerMap(map) if !self.has_moved && map.area.contains(at) => {
                Some(ViewerAction::Inspect(map.cell_at(at)).into())
            }
            ClickTarget::EditorMap(_) => Some(EditorAction::EndStroke.into()),
            _ => None,
        }
    }
}

fn turn_wheel(targets: &ClickTargets, at: Position, way: Way) -> Option<Action> {
    let zoom = way.choose(ZoomStep::In, ZoomStep::Out);
    targets.at(at).find_map(|target| match target {
        ClickTarget::Wheel { up, down } => Some(way.choose(up, down)),
        ClickTarget::Timeline(_) => Some(ViewerAction::Step(way).into()),
        ClickTarget::ViewerMap(map) | ClickTarget::PredictedMap(map) => {
            Some(ViewerAction::ZoomAt(zoom, map.cell_at(at)).into())
        }
        ClickTarget::EditorMap(map) => Some(EditorAction::ZoomAt(zoom, map.cell_at(at)).into()),
        ClickTarget::Shield
        | ClickTarget::Button(_)
        | ClickTarget::Milestone { .. }
        | ClickTarget::Minimap(_) => None,
    })
}

/// Where the centre must be for the cell that was first gripped to stay under the mouse.
fn dragged_centre(window: MapWindow, from: Position, to: Position) -> Pos {
    let characters = Size::new(from.y.abs_diff(to.y).into(), from.x.abs_diff(to.x).into());
    let cells = window.zoom.cells(characters);
    let against_the_drag = |centre: usize, by: usize, from: u16, to: u16| {
        if to > from {
            centre.saturating_sub(by)
        } else {
            centre + by
        }
    };
    let centre = window.centre();
    Pos::new(
        against_the_drag(centre.row, cells.rows, from.y, to.y),
        against_the_drag(centre.col, cells.cols, from.x, to.x),
    )
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyModifiers;
    use crossterm::event::MouseButton::Left;
    use crossterm::event::MouseEventKind::{Down, Drag, ScrollUp, Up};
    use ratatui::layout::Rect;

    use super::*;
    use crate::app::Zoom;
    use crate::ui::targets::MapPlacement;

    /// The actions for events on row 2 of a map whose cells are two columns wide.
    fn actions(events: &[(MouseEventKind, u16)]) -> Vec<Action> {
        let area = Rect::new(0, 0, 20, 10);
        let window = MapWindow::whole(Size::new(10, 10), Zoom::Large(2));
        let mut targets = ClickTargets::default();
        targets.add(area, ClickTarget::ViewerMap(MapPlacement { area, window }));
        let mut mouse = Mouse::default();
        let mut actions = Vec::new();
        for &(kind, column) in events {
            let event = MouseEvent {
                kind,
                column,
                row: 2,
                modifiers: KeyModifiers::NONE,
            };
            actions.extend(mouse.action(event, &targets));
        }
        actions
    }

    #[test]
    fn a_click_inspects_and_a_drag_only_pans() {
        let click = actions(&[(Down(Left), 7), (Up(Left), 7)]);
        assert_eq!(click, [ViewerAction::Inspect(Pos::new(2, 3)).into()]);
        let drag = actions(&[(Down(Left), 7), (Drag(Left), 11), (Up(Left), 11)]);
        assert_eq!(drag, [ViewerAction::CentreOn(Pos::new(5, 3)).into()]);
    }

    #[test]
    fn the_wheel_zooms_on_the_cell_under_it() {
        let zoom = ViewerAction::ZoomAt(ZoomStep::In, Pos::new(2, 3));
        assert_eq!(actions(&[(ScrollUp, 7), (ScrollUp, 30)]), [zoom.into()]);
    }
}

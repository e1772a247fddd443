//! One map being watched: its runs, the playhead, the camera and the inspector's cursor.

use std::time::Duration;

use super::{Action, Camera, Notice, Playback, Runs, Target, Viewport, Way};
use crate::grid::{Pos, Size};
use crate::map::{Map, RunFlags};
use crate::puzzle::Algorithm;
use crate::puzzle::{Puzzle, RunConfig};
use crate::scene::{Moment, RecordingStatus, Run, Selection};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Inspector,
    Layers,
    Queue,
    Code,
}

pub struct Viewer {
    pub map: Map,
    puzzle: Puzzle,
    pub config: RunConfig,
    pub rival: Option<&'static Algorithm>,
    pub runs: Runs,
    pub playback: Playback,
    pub camera: Camera,
    /// Its layer is the first run's.
    pub selection: Selection,
    /// The rival's layer of the same name, if it has one.
    rival_layer: Option<u32>,
    /// `None` leaves it to the layout whether there is room for side panes.
    pub side_panes: Option<bool>,
    /// How often the side panes have been rotated.
    pane_turns: usize,
    pub waiting_for: Option<Target>,
    /// Why a watched file could not be read again.
    pub reload_error: Option<String>,
}

/// The room that the viewer has on the screen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Room {
    /// Of one map, in characters.
    pub pane: Size,
    pub has_side_panes: bool,
    /// How many lines of the help do not fit.
    pub help_scroll: usize,
}

impl Viewer {
    pub fn open(map: Map, run_flags: &RunFlags) -> Result<Self, String> {
        let (config, rival) = (
            run_flags
                .config(map.spec(), map.spec().default_algorithm())
                .map_err(|error| error.to_string())?,
            run_flags.rival(&map).map_err(|error| error.to_string())?,
        );
        let puzzle = map.build().map_err(|error| error.to_string())?;
        Ok(Self {
            runs: Runs::new(&puzzle, config, rival),
            map,
            puzzle,
            config,
            rival,
            playback: Playback::default(),
            camera: Camera::default(),
            selection: Selection::default(),
            rival_layer: None,
            side_panes: None,
            pane_turns: 0,
            waiting_for: None,
            reload_error: None,
        })
    }

    pub fn size(&self) -> Size {
        self.map.document.draft.size()
    }

    /// Each run, the moment that it shows, and how it is looked at.
    pub fn sides(&self) -> Vec<(&dyn Run, Moment, Selection)> {
        let lenses = [
            self.selection,
            Selection {
                layer: self.rival_layer,
                ..self.selection
            },
        ];
        self.runs
            .runs()
            .into_iter()
            .zip(lenses)
            .map(|(run, selection)| (run, run.resting_at(self.playback.at), selection))
            .collect()
    }

    pub fn viewport(&self, pane: Size) -> Viewport {
        self.camera.viewport(
            self.size(),
            pane,
            self.camera.follows.then(|| self.action_spot()).flatten(),
        )
    }

    /// The side panes, the most wanted first.
    pub fn panes(&self) -> Vec<Pane> {
        let mut panes: Vec<Pane> = self
            .selection
            .cursor
            .map(|_| Pane::Inspector)
            .into_iter()
            .collect();
        let layers = self.runs.first().layers().map(|_| Pane::Layers);
        match self.playback.at.part {
            Some(_) => panes.extend([Pane::Queue, Pane::Code].into_iter().chain(layers)),
            None => panes.extend(layers.into_iter().chain([Pane::Code, Pane::Queue])),
        }
        let turns = self.pane_turns % panes.len();
        panes.rotate_left(turns);
        panes
    }

    /// The command that opens this map at this step.
    pub fn command(&self) -> Option<String> {
        Some(format!(
            "{} --at {}",
            self.map.command(self.config, self.rival)?,
            self.playback.at.step
        ))
    }

    pub fn is_recording(&self) -> bool {
        self.runs.progress().status == RecordingStatus::Recording
    }

    pub fn record(&mut self, work: usize) -> Option<Notice> {
        self.runs.record(work);
        self.waiting_for.and_then(|target| self.head_for(target))
    }

    pub fn tick(&mut self, elapsed: Duration) -> bool {
        self.waiting_for.is_none() && self.playback.tick(elapsed, &self.runs)
    }

    /// Does the work that a burst of keys has put off until there is a frame to draw.
    pub fn prepare(&mut self) {
        self.runs.prepare([self.selection.layer, self.rival_layer]);
    }

    /// Takes another version of the map, and keeps the place: the end stays the end.
    pub fn replace_map(&mut self, map: Map, puzzle: Puzzle) {
        if map.spec() != self.map.spec() {
            (self.config, self.rival) = (
                RunConfig {
                    memory: self.config.memory,
                    ..map.spec().default_config()
                },
                None,
            );
        }
        (self.map, self.puzzle, self.reload_error) = (map, puzzle, None);
        self.selection.cursor = self
            .selection
            .cursor
            .map(|cursor| self.size().clamp(cursor));
        self.rerun(self.config, self.rival);
    }

    /// Runs other algorithms on the same map, and keeps the place.
    pub fn rerun(&mut self, config: RunConfig, rival: Option<&'static Algorithm>) {
        let step = self.playback.at.step;
        let place = if step > 0 && self.runs.progress().last == Some(step) {
            Target::End
        } else {
            Target::Step(step)
        };
        let target = self
            .waiting_for
            .filter(|&target| target != Target::Difference)
            .unwrap_or(place);
        (self.config, self.rival, self.runs) =
            (config, rival, Runs::new(&self.puzzle, config, rival));
        (self.selection.layer, self.rival_layer) = (None, None);
        self.head_for(target);
    }

    pub fn unit(&self) -> String {
        self.runs.first().info().step_unit.name().into()
    }

    pub fn update(&mut self, action: Action, room: Room) -> Option<Notice> {
        let (progress, viewport) = (self.runs.progress(), self.viewport(room.pane));
        if matches!(
            action,
            Action::TogglePlay | Action::Reverse | Action::Step(_) | Action::Milestone(_)
        ) {
            self.waiting_for = None;
        }
        match action {
            Action::TogglePlay if self.playback.playing => self.playback.playing = false,
            Action::TogglePlay => self.playback.play(self.playback.way, progress),
            Action::Reverse if self.playback.playing && self.playback.way == Way::Back => {
                self.playback.play(Way::On, progress)
            }
            Action::Reverse => self.playback.play(Way::Back, progress),
            Action::Step(way) => self.playback.step(way, &self.runs),
            Action::First => return self.go_to(Target::Step(0)),
            Action::Last => return self.go_to(Target::End),
            Action::Seek(step) => return self.go_to(Target::Step(step)),
            Action::Difference => return self.go_to(Target::Difference),
            Action::Milestone(way) => return self.go_to_event(way),
            Action::Speed(way) => self.playback.change_speed(way, progress),
            Action::Fine => {
                self.playback.at.part = self.playback.at.part.xor(Some(0));
                self.pane_turns = 0;
            }
            Action::MoveCursor(direction) => {
                let first_place = || {
                    self.action_spot()
                        .filter(|&pos| viewport.region.contains(pos))
                        .unwrap_or(viewport.centre())
                };
                let moved = |pos| {
                    (0..viewport.zoom.block()).fold(pos, |pos, _| {
                        self.size().neighbour(pos, direction).unwrap_or(pos)
                    })
                };
                let cursor = self.selection.cursor.map_or_else(first_place, moved);
                self.inspect(cursor);
                self.camera.reveal(cursor, viewport);
            }
            Action::PointAt(pos) => self.inspect(self.size().clamp(pos)),
            Action::Visit(way) => {
                let (run, at, selection) = self.sides()[0];
                let visits = run.visits(at, selection);
                self.selection.visit =
                    way.around(selection.visit.min(visits.saturating_sub(1)), visits);
            }
            Action::Pan(direction) => self.camera.pan(direction, viewport),
            Action::CentreOn(pos) => self.camera.centre_on(pos),
            Action::Zoom(way, anchor) => {
                let of_interest = self.selection.cursor.or_else(|| {
                    self.action_spot()
                        .filter(|_| viewport.region.size() == self.size())
                });
                let of_interest = of_interest.filter(|&pos| viewport.region.contains(pos));
                self.camera.zoom(
                    way,
                    anchor.or(of_interest).unwrap_or(viewport.centre()),
                    viewport,
                );
                if let Some(pos) = of_interest.filter(|_| anchor.is_none() && !self.camera.follows)
                {
                    self.camera.centre_on(pos);
                }
            }
            Action::Fit => self.camera.fit(),
            Action::Follow if self.camera.follows => self.camera.centre_on(viewport.centre()),
            Action::Follow => self.camera.follows = true,
            Action::Layer(way) => self.cycle_layer(way),
            Action::ChooseLayer(layer) => {
                self.choose_layer(Some(layer).filter(|&layer| self.selection.layer != Some(layer)))
            }
            Action::NextPane => {
                (self.side_panes, self.pane_turns) = (
                    Some(true),
                    self.pane_turns + usize::from(room.has_side_panes),
                )
            }
            Action::ToggleSide => self.side_panes = Some(!room.has_side_panes),
            _ => {}
        }
        None
    }

    fn action_spot(&self) -> Option<Pos> {
        let (run, at, _) = self.sides()[0];
        run.focus(at)
    }

    fn inspect(&mut self, pos: Pos) {
        if self.selection.cursor.is_none() {
            (self.side_panes, self.pane_turns) = (self.side_panes.filter(|&shown| shown), 0);
        }
        (self.selection.cursor, self.selection.visit) = (Some(pos), 0);
    }

    /// Goes round the layers as the pane lists them, by way of the picture of them all.
    fn cycle_layer(&mut self, way: Way) {
        let (run, at, _) = self.sides()[0];
        let choices: Vec<Option<u32>> = [None]
            .into_iter()
            .chain(
                run.layers()
                    .into_iter()
                    .flat_map(|layers| layers.list(at))
                    .map(|layer| Some(layer.id)),
            )
            .collect();
        let now = choices
            .iter()
            .position(|&layer| layer == self.selection.layer)
            .unwrap_or(0);
        self.choose_layer(choices[way.around(now, choices.len())]);
    }

    fn choose_layer(&mut self, layer: Option<u32>) {
        let rival = self.runs.runs().get(1).and_then(|rival| rival.layers());
        self.rival_layer = layer.filter(|&layer| rival.is_some_and(|layers| layers.has(layer)));
        (self.selection.layer, self.selection.visit) = (layer, 0);
    }
}

//! The viewer's state, and what can be read from it.

use super::own_program::OwnProgram;
use super::playback::Playback;
use super::prediction::Prediction;
use super::runs::Runs;
use crate::app::camera::Camera;
use crate::app::map_window::{MapRoom, MapWindow};
use crate::app::run_view::RunView;
use crate::app::target::Target;
use crate::app::way::Way;
use crate::grid::{Pos, Size};
use crate::map::{Map, MapError, RunFlagError, RunFlags};
use crate::messages::Message;
use crate::puzzle::{Algorithm, Brief, Puzzle, RunConfig};
use crate::scene::{CellGrid, Comparison, LayerId, Pane, Readiness, RecordingStatus, Selection};
use crate::search::OutOfMemory;

/// In states.
const WORK_BEFORE_A_FRAME: usize = 1 << 16;

pub struct Viewer {
    pub map: Map,
    pub(super) puzzle: Puzzle,
    pub config: RunConfig,
    pub rival: Option<&'static Algorithm>,
    /// Those that stand in for the algorithm and for the rival.
    pub(super) programs: [Option<OwnProgram>; 2],
    pub runs: Runs,
    pub playback: Playback,
    pub camera: Camera,
    /// Its layer is the first run's.
    pub selection: Selection,
    pub breakpoints: Vec<Pos>,
    /// While there is one, the future is hidden.
    pub prediction: Option<Prediction>,
    /// Why a mistake that runs alone is wrong is then for the lesson to tell, in its own time.
    pub is_a_scene: bool,
    pub side_panes: SidePanes,
    /// How often the side panes have been rotated.
    pub(super) pane_turns: usize,
    /// How many lines a program's source is scrolled down from the line at work.
    pub source_scroll: isize,
    /// Where the playhead goes as soon as that is recorded.
    pub waiting_for: Option<Target>,
    /// That of the last frame, or of the work since.
    pub readiness: Readiness,
    /// Why a watched file could not be read again.
    pub reload_error: Option<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SidePanes {
    /// The layout decides whether there is room for them.
    Automatic,
    Shown,
    Hidden,
}

/// Why a map cannot be watched.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message().english())]
pub enum OpenError {
    Map(MapError),
    Flags(RunFlagError),
}

impl OpenError {
    pub fn message(&self) -> Message {
        match self {
            Self::Map(error) => error.message(),
            Self::Flags(error) => error.message(),
        }
    }
}

impl Viewer {
    pub fn open(map: Map, run_flags: &RunFlags) -> Result<Self, OpenError> {
        let puzzle = map.build().map_err(OpenError::Map)?;
        let config = run_flags.config(map.spec(), map.spec().default_algorithm());
        let config = config.map_err(OpenError::Flags)?;
        let rival = run_flags.rival(&map).map_err(OpenError::Flags)?;
        let own_program = |path| OwnProgram::new(path, &map, config.memory);
        Ok(Self {
            programs: run_flags.programs().map(|path| path.map(own_program)),
            runs: Runs::new(&map, &puzzle, config, rival, [None, None]),
            map,
            puzzle,
            config,
            rival,
            playback: Playback::default(),
            camera: Camera::default(),
            selection: Selection::default(),
            breakpoints: Vec::new(),
            prediction: None,
            is_a_scene: false,
            side_panes: SidePanes::Automatic,
            pane_turns: 0,
            source_scroll: 0,
            waiting_for: None,
            readiness: Readiness::Ready,
            reload_error: None,
        })
    }

    pub fn size(&self) -> Size {
        self.map.document.draft.size()
    }

    pub fn brief(&self) -> Brief {
        self.puzzle.solvable().brief()
    }

    pub fn is_comparing(&self) -> bool {
        self.runs.comparison().is_some()
    }

    pub fn is_recording(&self) -> bool {
        self.runs.progress().status == RecordingStatus::Recording
    }

    /// Why the recording has stopped short, if it has.
    pub fn out_of_memory(&self) -> Option<OutOfMemory> {
        let limit = self.config.memory;
        (self.runs.progress().status == RecordingStatus::Stopped).then_some(OutOfMemory { limit })
    }

    /// What the first run calls a step.
    pub fn step_name(&self) -> Message {
        self.runs.first().info().step_unit.name()
    }

    pub fn first_side(&self) -> RunView<'_> {
        let run = self.runs.first();
        RunView {
            run,
            at: self.runs.moment_of(run, self.playback.at),
            selection: self.selection,
            is_rival: false,
        }
    }

    /// The first run, and then the rival if there is one.
    pub fn sides(&self) -> Vec<RunView<'_>> {
        let rival = self.runs.rival().map(|run| RunView {
            run,
            at: self.runs.moment_of(run, self.playback.at),
            selection: Selection {
                layer: self.rival_layer(),
                ..self.selection
            },
            is_rival: true,
        });
        [self.first_side()].into_iter().chain(rival).collect()
    }

    /// The chosen layer, if the rival has it too.
    fn rival_layer(&self) -> Option<LayerId> {
        let layers = self.runs.rival()?.layers()?;
        self.selection.layer.filter(|&layer| layers.has(layer))
    }

    /// The cells on show. A map that its layout cuts short keeps what matters in view.
    pub fn window(&self, room: MapRoom) -> MapWindow {
        let centre = if self.camera.follows {
            self.focus()
        } else if self.camera.is_closer_than(room.fitted) {
            None
        } else {
            self.selection.cursor.or_else(|| self.focus())
        };
        match centre {
            Some(centre) => self.camera.window_around(centre, self.size(), room),
            None => self.camera.window(self.size(), room),
        }
    }

    /// Where the action is.
    pub(super) fn focus(&self) -> Option<Pos> {
        let side = self.leading_side();
        side.run.focus(side.at)
    }

    /// Part of the way through a step, two runs are not at the same point, and are not compared.
    pub fn comparison_at_a_whole_step(&self) -> Option<&dyn Comparison> {
        self.runs
            .comparison()
            .filter(|_| self.playback.at.parts_done() == 0)
    }

    /// Differences are marked only on the rival, so that the first map stays a clean reference.
    pub fn paint(&self, side: RunView<'_>, window: MapWindow) -> CellGrid {
        let mut cells = window.cell_grid();
        cells.frame = self.playback.frame(self.runs.progress());
        side.run.paint(side.at, side.selection, &mut cells);
        if let Some(comparison) = self.comparison_at_a_whole_step() {
            let step = self.playback.at.step;
            comparison.even_out(step, &mut cells);
            if side.is_rival {
                comparison.mark(step, &mut cells);
            }
        }
        for &pos in &self.breakpoints {
            if let Some(view) = cells.view_at(pos) {
                view.has_breakpoint = true;
            }
        }
        if !side.is_rival {
            self.paint_prediction(&mut cells);
        }
        cells
    }

    /// The side panes, the most wanted first.
    pub fn panes(&self) -> Vec<Pane> {
        // Two maps cannot spare the room for a cursor that is only there to mark cells.
        let is_only_marking = self.is_predicting() && self.is_comparing();
        let inspector = self
            .selection
            .cursor
            .filter(|_| !is_only_marking)
            .map(|_| Pane::Inspector);
        let own = self
            .leading_side()
            .run
            .panes(self.playback.at.part.is_some());
        let mut panes: Vec<Pane> = inspector.into_iter().chain(own).collect();
        let turns = self.pane_turns % panes.len();
        panes.rotate_left(turns);
        panes
    }

    /// Whether the user has called another pane to the front.
    pub fn has_turned_panes(&self) -> bool {
        self.pane_turns > 0
    }

    pub fn has_layers(&self) -> bool {
        self.runs.first().layers().is_some()
    }

    pub fn play(&mut self, way: Way) {
        self.playback.play(way, self.runs.progress());
    }

    /// Whether there is work to do between keys.
    pub fn is_busy(&self) -> bool {
        self.is_recording() || self.readiness != Readiness::Ready
    }

    /// Does as much of what the next frame needs as a key can wait for. Mostly that is all of it.
    pub fn prepare(&mut self) {
        self.prepare_by(WORK_BEFORE_A_FRAME);
    }

    /// For a frame that is drawn only once, and so must be whole.
    pub fn prepare_fully(&mut self) {
        self.prepare_by(usize::MAX);
    }

    pub(super) fn prepare_by(&mut self, work: usize) {
        let pictures = self
            .sides()
            .into_iter()
            .map(|side| (side.at, side.selection));
        self.readiness = self.runs.prepare(pictures.collect(), work);
    }
}

//! Times the app itself: its recording, and its seeks.

use std::{array, io};

use anyhow::{Context, Error, Result};
use gridscope::internal::{
    App, Driver, Map, Random, RunFlags, SLICE, Start, SynchronizedBackend, Theme, ViewerAction,
    ZoomStep,
};

use crate::common::{SCREEN, median, timed};

const SEEKS: usize = 60;

/// At the zoom at which each is worst, in milliseconds.
#[derive(Clone, Copy)]
pub struct SeekTimes {
    pub typical: f64,
    pub slowest: f64,
}

/// The whole run, recorded; and how long that took.
pub fn recorded(map: &Map, rival: Option<&str>) -> Result<(Driver, f64)> {
    let run_flags = RunFlags {
        rival: rival.map(str::to_owned),
        ..RunFlags::default()
    };
    let mut app = App::viewing(map.clone(), &run_flags, Start::default()).map_err(Error::msg)?;
    let time = timed(|| {
        while app.is_busy() {
            app.work(SLICE);
        }
    });
    Ok((Driver::new(app, Theme::COLOUR), time))
}

/// From the action to the bytes for the terminal, for random steps and the last, at each zoom.
pub fn seek_times(driver: &mut Driver) -> Result<SeekTimes> {
    let last = driver
        .app
        .viewer_mut()
        .context("no viewer")?
        .runs
        .progress()
        .end();
    let mut terminal = ratatui::Terminal::new(SynchronizedBackend::new(io::sink(), SCREEN.into()))?;
    let mut frame = |driver: &mut Driver, action: ViewerAction| {
        timed(|| {
            driver.act(action);
            terminal
                .draw(|frame| driver.draw(frame))
                .expect("a sink takes any write");
        })
    };
    frame(driver, ViewerAction::Fit);
    let mut random = Random::new(0);
    let mut typical = 0.0;
    let mut slowest = 0.0;
    for _zoom in 0..14 {
        let steps = array::from_fn::<_, SEEKS, _>(|n| {
            if n == 0 {
                last
            } else {
                random.below(last as usize) as u64
            }
        });
        // The best of three for each step, since the slowest would otherwise be the machine's noise.
        let rounds = [(); 3].map(|()| steps.map(|step| frame(driver, ViewerAction::Seek(step))));
        let times: Vec<f64> = (0..SEEKS)
            .map(|n| rounds.iter().map(|round| round[n]).fold(f64::MAX, f64::min))
            .collect();
        slowest = times.iter().copied().fold(slowest, f64::max);
        typical = median(times).max(typical);
        frame(driver, ViewerAction::Seek(last / 2));
        frame(driver, ViewerAction::Zoom(ZoomStep::In));
    }
    Ok(SeekTimes { typical, slowest })
}

//! Follows the user's program on a thread of its own, so that keys work while it builds and runs.
//!
//! The app says which job it wants. Whenever that is not the one under way, that one is cancelled.

use std::panic;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::ending::Ending;
use super::typed_path::expand_home;
use crate::app::{App, Outcome};
use crate::follow::{self, Activity, FollowJob, Followed, Observer};
use crate::os::Orphans;

/// How often a job is looked at.
pub const INTERVAL: Duration = Duration::from_millis(30);

#[derive(Default)]
pub struct Following {
    worker: Option<Worker>,
}

struct Worker {
    job: Arc<FollowJob>,
    thread: JoinHandle<Followed>,
    is_cancelled: Arc<AtomicBool>,
    activities: Receiver<Activity>,
    started: Instant,
    /// What the app has last been told.
    told: (Activity, u64),
}

impl Following {
    pub fn is_at_work(&self) -> bool {
        self.worker.is_some()
    }

    /// Never waits. A cancelled job ends before the next begins.
    pub fn poll(&mut self, app: &App, ending: &Ending) -> Option<Outcome> {
        let wanted = app.next_job();
        let Some(worker) = &mut self.worker else {
            self.worker = wanted.map(|job| Worker::start(job, ending));
            return None;
        };
        if !wanted.is_some_and(|job| Arc::ptr_eq(job, &worker.job)) {
            worker.is_cancelled.store(true, Ordering::Relaxed);
        }
        if !worker.thread.is_finished() {
            return worker.news();
        }
        let worker = self.worker.take()?;
        let followed = (worker.thread.join()).unwrap_or_else(|cause| panic::resume_unwind(cause));
        // A job that was put aside, as under the editor, is begun again when it is next wanted.
        let is_wanted = !worker.is_cancelled.load(Ordering::Relaxed);
        is_wanted.then_some(Outcome::Followed(worker.job, followed))
    }

    /// Returns once the program and its folders are gone.
    pub fn stop(&mut self) {
        if let Some(worker) = self.worker.take() {
            worker.is_cancelled.store(true, Ordering::Relaxed);
            let _ = worker.thread.join();
        }
    }
}

impl Worker {
    fn start(job: &Arc<FollowJob>, ending: &Ending) -> Self {
        let (sender, activities) = mpsc::channel();
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let (own_flag, ending) = (Arc::clone(&is_cancelled), ending.clone());
        let mut own_job = FollowJob::clone(job);
        own_job.path = expand_home(&job.path);
        let work = move || {
            let observer = Observer {
                is_cancelled: &|| own_flag.load(Ordering::Relaxed) || ending.has_begun(),
                on_activity: &|activity| _ = sender.send(activity),
            };
            ending.not_during(|| {
                let _orphans = Orphans::adopt();
                follow::follow(&own_job, observer)
            })
        };
        Self {
            job: Arc::clone(job),
            thread: thread::spawn(work),
            is_cancelled,
            activities,
            started: Instant::now(),
            told: (Activity::Building, 0),
        }
    }

    fn news(&mut self) -> Option<Outcome> {
        let activity = self.activities.try_iter().last().unwrap_or(self.told.0);
        let seconds = self.started.elapsed().as_secs();
        let before = std::mem::replace(&mut self.told, (activity, seconds));
        (before != self.told).then(|| Outcome::Following(Arc::clone(&self.job), activity, seconds))
    }
}

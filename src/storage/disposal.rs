//! Gives large lists back to the system on a thread of its own. A history of some hundred megabytes
//! takes many frames' time to free.

use std::sync::LazyLock;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

/// A list of fewer bytes is freed on the spot.
const LARGE: usize = 1 << 20;
/// While the system takes memory back, no thread can get any. It is quick with this much.
const FREED_AT_ONCE: usize = 2 << 20;
const PAUSE: Duration = Duration::from_micros(200);

type Chore = Box<dyn FnOnce() + Send>;

static CHORES: LazyLock<Sender<Chore>> = LazyLock::new(|| {
    let (sender, chores) = mpsc::channel::<Chore>();
    let _ = thread::Builder::new().spawn(|| chores.into_iter().for_each(|chore| chore()));
    sender
});

pub fn dispose_of<T: Send + 'static>(mut items: Vec<T>) {
    if size_of_val(items.as_slice()) < LARGE {
        return;
    }
    let chore = move || {
        while !items.is_empty() {
            items.truncate(items.len().saturating_sub(FREED_AT_ONCE / size_of::<T>()));
            items.shrink_to_fit();
            thread::sleep(PAUSE);
        }
    };
    // If there was no thread to be had, they are dropped here after all.
    let _ = CHORES.send(Box::new(chore));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_item_is_dropped_in_the_end() {
        let (sender, receiver) = mpsc::channel::<()>();
        let count = 3 * FREED_AT_ONCE / 4096;
        dispose_of(vec![(sender, [0u8; 4096]); count]);
        let ending = receiver.recv_timeout(Duration::from_secs(600));
        assert_eq!(ending, Err(mpsc::RecvTimeoutError::Disconnected));
    }
}

//! What the colours of a search's picture mean, the most needed first.

use super::narrator::Narrator;
use super::painter::Painter;
use super::run::SearchRun;
use crate::history::Snapshot;
use crate::messages::{puzzle as tiles, search as words};
use crate::scene::{CellView, LegendEntry, Mark, Recording, Role, Selection};

pub fn of<P: Painter + Narrator>(
    run: &SearchRun<P>,
    snapshot: &Snapshot<'_>,
    selection: Selection,
) -> Vec<LegendEntry> {
    let entry = |role, meaning| LegendEntry::roles(&[role], meaning);
    let oldest = Role::Reached(Role::OLDEST);
    let mut legend = Vec::new();

    if snapshot.goal().is_some() {
        legend.push(entry(Role::Route, words::ROUTE));
        legend.push(entry(Role::Retraced, words::BOTH_WAYS));
    }
    if snapshot.shows_frontier() {
        legend.push(entry(Role::Frontier, words::FRONTIER));
    }
    legend.push(if run.heat_map(selection.layer).is_some() {
        let samples = [0, 1, 3, Role::HOTTEST].map(Role::Heat);
        LegendEntry::roles(&samples, words::NONE_TO_ALL)
    } else if snapshot.is_final {
        entry(oldest, words::REACHED)
    } else {
        LegendEntry::roles(&[Role::Reached(0), oldest], words::REACHED)
    });
    if selection.cursor.is_some() && snapshot.goal().is_none() {
        legend.insert(1, entry(Role::Route, words::ROUTE));
    }
    if snapshot.shows_popped() {
        legend.insert(1, entry(Role::Popped, words::POPPED));
    }
    if snapshot.shows_frontier() && run.strategy.reenters() {
        legend.push(entry(Role::Reentered, words::ENTERED_AGAIN));
    }
    if let Some(leftovers) = P::LEFTOVERS.filter(|_| snapshot.is_final) {
        if run.info().flaw.is_some() {
            legend.push(entry(Role::Missed, words::MISSED));
        }
        legend.push(entry(leftovers.role, leftovers.meaning));
        legend.push(entry(Role::CutOff, words::CUT_OFF));
    }

    legend.push(entry(Role::Wall, tiles::WALL));
    for mark in [Mark::Start].into_iter().chain(run.landmarks.examples()) {
        let meaning = match mark {
            Mark::Start => tiles::START,
            Mark::Exit => tiles::EXIT,
            Mark::Item(_) | Mark::Gate(_) => run.puzzle.mark_name(mark),
        };
        legend.push(LegendEntry::view(CellView::marked(mark), meaning));
    }
    legend.push(LegendEntry::numbers(P::LABELS));
    legend
}

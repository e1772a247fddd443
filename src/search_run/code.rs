//! The pseudocode: a strategy's lines, with the puzzle's own in their places, lit by what the
//! search has just done.

use super::narrator::{Act, CodeText, Narrator};
use super::painter::Painter;
use super::run::SearchRun;
use super::verdict::Verdict;
use crate::history::{Clock, EntryId, Fate, History, Snapshot};
use crate::messages::{Message, search as words};
use crate::scene::CodeLine;
use crate::search::OpenSet;

/// The lines are lit from a sample of a step's pops this large.
const SAMPLED_POPS: usize = 256;

const QUEUE: [(Act, Message); 8] = [
    (Act::Start, words::CODE_START),
    (Act::Pop, words::CODE_POP),
    (Act::Wall, words::CODE_WALL),
    (Act::Refuse, words::CODE_REFUSE),
    (Act::Change, words::CODE_CHANGE),
    (Act::Seen, words::CODE_SEEN),
    (Act::Push, words::CODE_MARK_AND_PUSH),
    (Act::Finish, words::CODE_FINISH),
];

const STACK: [(Act, Message); 8] = [
    (Act::Start, words::CODE_START),
    (Act::Pop, words::CODE_POP_NEWEST),
    (Act::Take, words::CODE_TAKE),
    (Act::Wall, words::CODE_WALL),
    (Act::Refuse, words::CODE_REFUSE),
    (Act::Change, words::CODE_CHANGE),
    (Act::Seen, words::CODE_SEEN),
    (Act::Push, words::CODE_PUSH),
];

pub fn lines<P: Painter + Narrator>(run: &SearchRun<P>, snapshot: &Snapshot<'_>) -> Vec<CodeLine> {
    let at_work = acts(run, snapshot);
    let usual = match run.strategy.open_set() {
        OpenSet::Queue => QUEUE,
        OpenSet::Stack => STACK,
    };
    let line = |(act, usual): (Act, Message)| {
        let own = run.puzzle.code(run.strategy, act);
        let CodeText { text, is_mistake } = own.unwrap_or(CodeText::right(usual));
        CodeLine {
            text,
            is_at_work: at_work.contains(&act),
            is_mistake,
        }
    };
    usual.into_iter().map(line).collect()
}

/// What the search did on the way to this moment.
fn acts<P: Painter>(run: &SearchRun<P>, snapshot: &Snapshot<'_>) -> Vec<Act> {
    let history = run.history();
    let mut acts = Vec::new();
    if snapshot.newest_step() == 0 {
        acts.push(Act::Start);
    }
    if snapshot.is_final {
        acts.push(Act::Finish);
    }
    // Where a fine step is a single pop or push, it lights only its own lines.
    let is_single = history.clock() == Clock::Expansions && snapshot.is_fine_step();
    if is_single && let Some(entry) = snapshot.just_pushed.clone().next() {
        acts.extend(acts_of_push(history, entry));
        return acts;
    }
    for from in snapshot.just_popped(SAMPLED_POPS) {
        let fate = history.fate(from);
        acts.push(Act::Pop);
        acts.extend((fate != Fate::Stale).then_some(Act::Take));
        if is_single || fate != Fate::Expanded {
            continue;
        }
        for judged in run.moves(from) {
            acts.extend(match judged.verdict {
                Verdict::Taken(child) => acts_of_push(history, child),
                Verdict::Edge | Verdict::Wall => &[Act::Wall],
                Verdict::Refused(_) => &[Act::Refuse],
                Verdict::Seen { .. } | Verdict::TakenAtOnce(_) => &[Act::Seen],
                Verdict::Dropped | Verdict::NotTried => &[],
            });
        }
    }
    acts
}

fn acts_of_push(history: &History, entry: EntryId) -> &'static [Act] {
    let entries = history.entries();
    match history.parent(entry) {
        None => &[Act::Start],
        Some(parent) if entries.tag(parent) == entries.tag(entry) => &[Act::Push],
        Some(_) => &[Act::Push, Act::Change],
    }
}

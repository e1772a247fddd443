//! What the narration and the side panes say about a second.

use super::run::BombsRun;
use super::tick::Phase;
use super::{Rule, Tick};
use crate::grid::Pos;
use crate::scene::{Code, CodeLine, Moment, Note, Queue, Run, Tone};
use crate::text::{count, series};

pub fn narrate(run: &BombsRun, at: Moment) -> String {
    let shot = run.shot(at);
    let (second, standing, cells) = (shot.second, shot.frame.standing.count, run.size().cells());
    let fired = shot.frame.fired.as_ref().map_or(0, |fired| fired.count);
    match shot.frame.tick.phase {
        _ if shot.burnt > 0 => {
            format!(
                "Second {second} plants nothing: the grid is full. Due now: {}.",
                count(standing, "bomb")
            )
        }
        Phase::Given if second == 0 => format!(
            "The map has {}, planted at second 0.",
            count(standing, "bomb")
        ),
        Phase::Given if second == 1 => {
            "Nothing happens at second 1, but the fuses burn.".to_owned()
        }
        Phase::Given => format!("Second {second} is taken for second 1: the first map comes back."),
        Phase::Filled if at.part == Some(0) => {
            format!("Second {second} explodes nothing: no bomb is three seconds old.")
        }
        Phase::Filled => format!(
            "Second {second} plants {}, which fills the grid.",
            count(cells - standing, "bomb")
        ),
        Phase::Blast(_) if fired == 0 => {
            format!(
                "No bomb from second {} is left to explode, so the grid stays full.",
                second - 3
            )
        }
        Phase::Blast(_) => {
            format!(
                "The blast of {} clears {}, and leaves {standing}.",
                count(fired, "bomb"),
                count(cells - standing, "cell")
            )
        }
        Phase::Stopped => "No bomb was left, so the simulation has stopped.".to_owned(),
    }
}

/// Who cleared `pos` in this tick's blast, if anyone did.
fn cleared_by(tick: &Tick, pos: Pos) -> Option<String> {
    let fired = tick.fired()?;
    if fired.get(pos) {
        return Some("its own blast".to_owned());
    }
    let neighbours: Vec<Pos> = fired
        .size()
        .neighbours(pos)
        .filter(|&next| fired.get(next))
        .collect();
    match neighbours.len() {
        0 => None,
        1 => Some(format!("the bomb at {}", neighbours[0])),
        _ => Some(format!("the bombs at {}", series(neighbours, "and"))),
    }
}

pub fn inspect(run: &BombsRun, at: Moment, pos: Pos) -> Vec<Note> {
    let shot = run.shot(at);
    let (tick, now) = (&shot.frame.tick, shot.second - u64::from(shot.burnt));
    let stamps = |fuse: u8, second: u64| {
        let due = second + u64::from(fuse);
        format!("Planted at second {}, due at {due}.", due - 3)
    };
    let mut notes = Vec::new();
    if let Some(fuse) = tick.fuse(pos) {
        notes.push(Note::new(
            Tone::Heading,
            format!("{pos} bomb · fuse {}", fuse - shot.burnt),
        ));
        notes.push(Note::new(Tone::Plain, stamps(fuse, now)));
        let fate = (now + 1..=now + u64::from(fuse))
            .find_map(|second| Some((second, cleared_by(&run.film.get(second)?.tick, pos)?)));
        notes.extend(fate.map(|(second, by)| {
            Note::new(
                Tone::Faint,
                format!("At second {second} it will be cleared by {by}."),
            )
        }));
    } else if let Some(by) = cleared_by(tick, pos) {
        notes.push(Note::new(Tone::Heading, format!("{pos} empty")));
        notes.push(Note::new(
            Tone::Refused,
            format!("Its bomb was cleared at second {now} by {by}."),
        ));
        notes.extend(
            run.film
                .frame(now - 1)
                .tick
                .fuse(pos)
                .map(|fuse| Note::new(Tone::Plain, stamps(fuse, now - 1))),
        );
    } else {
        notes.push(Note::new(Tone::Heading, format!("{pos} empty")));
        let why = if tick.phase == Phase::Stopped {
            "Nothing is planted any more."
        } else {
            "The map has no bomb here."
        };
        notes.push(Note::new(Tone::Plain, why));
    }
    notes
}

/// The bombs that are due next, in reading order.
pub fn queue(run: &BombsRun, at: Moment, rows: usize) -> Queue {
    let shot = run.shot(at);
    let due = shot.second - u64::from(shot.burnt) + u64::from(shot.frame.tick.standing_fuse());
    let row = |pos: Pos| format!("{:>4}{:>5}  {:>7}", pos.row, pos.col, due - 3);
    Queue {
        title: format!(
            "Due at second {due} · {}",
            count(shot.frame.standing.count, "bomb")
        ),
        heading: " row  col  planted".to_owned(),
        rows: shot
            .frame
            .standing
            .bits
            .positions()
            .take(rows)
            .map(row)
            .collect(),
    }
}

pub fn code(run: &BombsRun, at: Moment) -> Code {
    let shot = run.shot(at);
    let phase = &shot.frame.tick.phase;
    let ticking = phase.is_ticking();
    let (planting, exploding) = match at.part {
        None => (*phase == Phase::Filled, matches!(phase, Phase::Blast(_))),
        Some(part) => (ticking && part > 0, ticking && part == 0),
    };
    let line = |text, at_work| CodeLine {
        text,
        at_work,
        wrong: false,
    };
    let mistake = |text, at_work| CodeLine {
        text,
        at_work,
        wrong: true,
    };
    let shortcut = match run.rule {
        Rule::RestartCycle => Some(mistake(
            "  s % 4 == 1? THE MAP AGAIN",
            *phase == Phase::Given && shot.second > 1,
        )),
        Rule::StopWhenEmpty => Some(mistake("  no bombs? STOP", *phase == Phase::Stopped)),
        _ => None,
    };
    let clear = match run.rule {
        Rule::OneByOne => mistake("  each STILL THERE clears its +", exploding),
        Rule::ChainReaction => mistake("  clear each +; SET OFF those hit", exploding),
        _ => line("  clear them and their neighbours", exploding),
    };
    let opening = [
        line("stamp the map's bombs 0", shot.second == 0),
        line("second 1: wait", shot.second == 1),
        line("each second s from 2:", ticking),
    ];
    let body = [
        line("  plant empty cells, stamped s", planting),
        line("  due = bombs stamped s - 3", exploding),
        clear,
    ];
    opening.into_iter().chain(shortcut).chain(body).collect()
}

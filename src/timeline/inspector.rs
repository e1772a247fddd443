//! Works out, from the history alone, what became of each move, and puts it into words.

use super::{Act, Move, Record, StateId, Story, Verdict, Window};
use crate::grid::{Direction, Pos};
use crate::scene::{Note, Selection, Tone};
use crate::text::count;

/// The pseudocode is lit from a sample of a step's pops this large.
const SAMPLED_POPS: usize = 256;

pub struct Inspector<'a, T> {
    pub story: &'a T,
    pub record: &'a Record,
    pub window: &'a Window,
    /// Whether this is the last step of a finished run.
    pub finished: bool,
}

impl<T: Story> Inspector<'_, T> {
    /// The visits so far to the cursor's cell, newest first.
    pub fn visits(&self, selection: Selection) -> impl Iterator<Item = StateId> {
        let history = &self.record.history;
        let visits = selection
            .cursor
            .into_iter()
            .flat_map(|pos| history.visits(pos, self.window.end()));
        visits.filter(move |&state| {
            selection
                .layer
                .is_none_or(|layer| self.story.in_layer(history, state, layer))
        })
    }

    /// The visit that the lens has chosen, or the oldest if it points past that.
    pub fn chosen(&self, selection: Selection) -> Option<StateId> {
        self.visits(selection).take(selection.visit + 1).last()
    }

    /// Each move out of a popped state, in the order tried. A move off the edge has no [`Move`].
    pub fn verdicts(&self, from: StateId) -> [(Direction, Option<Move>, Verdict); 4] {
        let history = &self.record.history;
        let children = history.children(from..from + 1);
        let mut tried_at = children.start;
        self.story.order().directions().map(|direction| {
            let Some(to) = history.size().neighbour(history.pos(from), direction) else {
                return (direction, None, Verdict::Edge);
            };
            let attempt = Move {
                from,
                direction,
                to,
                tried_at,
            };
            let verdict = match children.clone().find(|&child| history.pos(child) == to) {
                _ if self.story.walls().get(to) => Verdict::Wall,
                Some(child) => {
                    tried_at = tried_at.max(child + 1);
                    Verdict::Taken(child)
                }
                None => self.story.refusal(history, attempt),
            };
            (direction, Some(attempt), verdict)
        })
    }

    /// Whether the lines of pseudocode that do `act` were at work, as a test for each act.
    pub fn acts(&self) -> impl Fn(Act) -> bool + use<T> {
        let history = &self.record.history;
        let popped = self.window.popped.clone();
        let mut acts = vec![if popped.is_empty() {
            Act::Start
        } else {
            Act::Pop
        }];
        acts.extend(self.finished.then_some(Act::Finish));
        for from in popped
            .clone()
            .step_by(popped.len().div_ceil(SAMPLED_POPS).max(1))
        {
            for (_, _, verdict) in self.verdicts(from) {
                acts.extend(match verdict {
                    Verdict::Taken(child) if history.tag(child) != history.tag(from) => {
                        [Act::Push, Act::Change].as_slice()
                    }
                    Verdict::Taken(_) => &[Act::Push],
                    Verdict::Edge | Verdict::Wall => &[Act::Wall],
                    Verdict::Barred => &[Act::Barred],
                    Verdict::Seen => &[Act::Seen],
                    Verdict::Dropped => &[],
                });
            }
        }
        move |act| acts.contains(&act)
    }

    /// A sentence on a fine step.
    pub fn narrate_pop(&self) -> String {
        let (history, from) = (&self.record.history, self.window.popped.start);
        let taken = self
            .verdicts(from)
            .into_iter()
            .filter(|(_, _, verdict)| matches!(verdict, Verdict::Taken(_)));
        let ways: Vec<String> = taken
            .map(|(direction, ..)| direction.name().into())
            .collect();
        let pushed = match self.window.pushed.len() {
            0 => "nothing to push".to_owned(),
            n => format!("pushes {} ({})", count(n, T::NOUN), ways.join(", ")),
        };
        format!(
            "Popped {} with {}: {pushed}.",
            history.pos(from),
            self.story.holds(history, from)
        )
    }

    pub fn notes(&self, selection: Selection, rows: usize) -> Vec<Note> {
        let Some(pos) = selection.cursor else {
            return Vec::new();
        };
        let visits: Vec<StateId> = self.visits(selection).collect();
        let tile = if self.story.walls().get(pos) {
            "wall".to_owned()
        } else {
            self.story.tile_name(pos)
        };
        let mut notes = vec![note(
            Tone::Heading,
            format!("{pos} {tile} · {}", count(visits.len(), "visit")),
        )];
        let Some(last) = visits.len().checked_sub(1) else {
            notes.push(note(Tone::Plain, self.why_no_visit(pos)));
            self.attempts_to_enter(pos, &mut notes);
            return notes;
        };
        let chosen = selection.visit.min(last);
        let first_shown = chosen
            .saturating_sub(rows / 2)
            .min(visits.len().saturating_sub(rows));
        for (n, &state) in visits.iter().enumerate().skip(first_shown).take(rows) {
            let (tone, pointer) = if n == chosen {
                (Tone::Plain, '▸')
            } else {
                (Tone::Faint, ' ')
            };
            notes.push(note(
                tone,
                format!("{pointer} {}", self.describe_visit(state)),
            ));
        }
        self.moves_from(visits[chosen], &mut notes);
        self.attempts_to_enter(pos, &mut notes);
        notes
    }

    fn describe_visit(&self, state: StateId) -> String {
        let history = &self.record.history;
        let origin = history
            .parent(state)
            .map_or("the start".to_owned(), |parent| {
                format!("from {}", history.pos(parent))
            });
        format!(
            "step {} · {} · {origin}",
            history.step_of(state),
            self.story.holds(history, state)
        )
    }

    fn moves_from(&self, state: StateId, notes: &mut Vec<Note>) {
        let history = &self.record.history;
        let step = history.step_of(state);
        let ends_here =
            self.finished && self.story.goal().is_some() && self.window.waiting.contains(&state);
        if ends_here {
            return notes.push(note(Tone::Faint, "The search ends before popping it."));
        } else if step + 1 >= history.steps() && self.record.survey.is_none() {
            return notes.push(note(Tone::Faint, "It waits in the queue."));
        } else if self.window.waiting.contains(&state) && !self.finished {
            notes.push(note(Tone::Faint, "It waits in the queue. When popped:"));
        }
        for (direction, attempt, verdict) in self.verdicts(state) {
            let (reason, working) = match (attempt, verdict) {
                (None, _) => ("edge of the map".to_owned(), None),
                (_, Verdict::Wall) => ("wall".to_owned(), None),
                (Some(attempt), _) => self.story.explain(history, attempt, verdict),
            };
            notes.push(note(
                tone_of(verdict),
                format!("{} {reason}", direction.arrow()),
            ));
            notes.extend(working.map(|working| note(Tone::Plain, format!("  {working}"))));
        }
    }

    /// The latest try from each side that a rule refused, or that has working to show.
    fn attempts_to_enter(&self, pos: Pos, notes: &mut Vec<Note>) {
        let history = &self.record.history;
        let popped = if self.finished && self.story.goal().is_none() {
            self.window.end()
        } else {
            self.window.waiting.start
        };
        let unvisited = history.visits(pos, self.window.end()).next().is_none();
        for neighbour in history.size().neighbours(pos) {
            let Some(from) = history.visits(neighbour, popped).next() else {
                continue;
            };
            for (_, attempt, verdict) in self.verdicts(from) {
                let Some(attempt) =
                    attempt.filter(|attempt| attempt.to == pos && verdict != Verdict::Wall)
                else {
                    continue;
                };
                let (reason, working) = self.story.explain(history, attempt, verdict);
                if unvisited || (working.is_some() && verdict != Verdict::Seen) {
                    notes.push(note(
                        tone_of(verdict),
                        format!("From {neighbour}: {reason}"),
                    ));
                    notes.extend(working.map(|working| note(Tone::Plain, format!("  {working}"))));
                }
            }
        }
    }

    fn why_no_visit(&self, pos: Pos) -> String {
        let history = &self.record.history;
        match (history.first_visits().at(pos), &self.record.survey) {
            _ if self.story.walls().get(pos) => "No route enters a wall.".to_owned(),
            (Some(first), _) if first < self.window.end() => {
                "Reached, but not in this layer so far.".to_owned()
            }
            (Some(first), _) => format!(
                "Not reached yet: it will be at step {}.",
                history.step_of(first)
            ),
            (None, None) => "Not reached in the steps recorded.".to_owned(),
            (None, Some(survey)) => match survey.at(pos) {
                Some(step) => format!(
                    "Never reached: {}",
                    self.story.why_unreached(self.record, pos, step)
                ),
                None => "Never reached: walls cut it off from the start.".to_owned(),
            },
        }
    }
}

fn note(tone: Tone, text: impl std::fmt::Display) -> Note {
    Note::new(tone, crate::messages::Message::verbatim(text))
}

fn tone_of(verdict: Verdict) -> Tone {
    match verdict {
        Verdict::Taken(_) => Tone::Taken,
        Verdict::Edge | Verdict::Wall | Verdict::Seen => Tone::Faint,
        Verdict::Barred | Verdict::Dropped => Tone::Refused,
    }
}

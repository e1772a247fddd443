//! How a search on a budget is pictured.

use super::field::{Budget, Spent};
use super::{Field, Rule, State};
use crate::grid::{BitGrid, Order, Pos};
use crate::messages::Message;
use crate::puzzle::RunConfig;
use crate::scene::{CellView, Hue, Label, Layer, LegendEntry, Mark, Milestone, Role, Selection};
use crate::search::{Search, State as _};
use crate::timeline::{Earliest, History, Painter, Record, StateId, Story, Window};

/// The two layers are heat maps, of the lefts and of the rights that remain.
const LAYER_NAMES: [&str; 2] = ["left remaining", "right remaining"];

const OUT_OF_BUDGET: Role = Role::Custom {
    glyph: '$',
    shade: crate::scene::Shade::Dull,
};

pub struct BudgetStory {
    pub(super) field: Field,
    pub(super) rule: Rule,
    pub(super) config: RunConfig,
    /// The budget as the algorithm sees it.
    pub(super) budget: Budget,
    re_entries: Vec<Milestone>,
}

impl BudgetStory {
    pub fn new(field: Field, config: RunConfig) -> Self {
        let rule = Rule::of(config.algorithm);
        Self {
            budget: rule.budget(field.budget),
            field,
            rule,
            config,
            re_entries: Vec::new(),
        }
    }

    pub(super) fn spent(&self, history: &History, state: StateId) -> Spent {
        self.field.spent(history.pos(state), history.tag(state))
    }

    pub(super) fn remaining(&self, history: &History, state: StateId) -> [u64; 2] {
        let State { left, right, .. } =
            State::unpack(history.pos(state), self.spent(history, state), self.budget);
        [left, right]
    }

    /// Paints each spot by the best that one of its cells has seen of a budget.
    fn paint_heat(&self, history: &History, layer: u32, painter: &mut Painter<'_>) {
        let end = painter.window.end();
        let whole = [self.budget.left, self.budget.right][layer as usize].max(1);
        painter.reached(
            |region| history.first_visits().within(region),
            |first| {
                let best = history
                    .visits(history.pos(first), end)
                    .next()
                    .unwrap_or(first);
                Role::Heat(
                    (self.remaining(history, best)[layer as usize] * u64::from(Role::HOTTEST))
                        .div_ceil(whole) as u8,
                )
            },
        );
    }

    fn paint_frontier(&self, history: &History, painter: &mut Painter<'_>) {
        if !painter.finished {
            painter.frontier(
                |_| true,
                |state| {
                    if is_re_entry(history, state) {
                        Role::Reentered
                    } else {
                        Role::Frontier
                    }
                },
            );
        }
    }

    /// Tells the cells never reached apart: cut off, out of budget, or missed by a mistake.
    fn paint_leftovers(&self, survey: &Earliest, painter: &mut Painter<'_>) {
        let exact = painter.cell_grid.block() == 1;
        painter.cell_grid.for_each(|region, view| {
            if view.role == Role::Floor {
                view.role = match survey.within(region) {
                    None => Role::CutOff,
                    Some(sideways) if exact && self.affordable(region.from, sideways) => {
                        Role::Missed
                    }
                    Some(_) => OUT_OF_BUDGET,
                };
            }
        });
    }

    pub(super) fn affordable(&self, pos: Pos, sideways: u32) -> bool {
        let Spent { left, right } = self.field.spent(pos, sideways);
        u64::from(left) <= self.field.budget.left && u64::from(right) <= self.field.budget.right
    }
}

pub fn is_re_entry(history: &History, state: StateId) -> bool {
    history.first_visits().at(history.pos(state)) != Some(state)
}

impl Story for BudgetStory {
    type State = State;
    const NOUN: &'static str = "entry";
    const LAYERS: &'static str = "Heat maps";
    const ALL_LAYERS: &'static str = "cells reached";

    fn order(&self) -> Order {
        self.config.order
    }

    fn walls(&self) -> &BitGrid {
        &self.field.walls
    }

    fn search(&self) -> Search<State> {
        self.field.search(self.rule, self.config.order)
    }

    fn survey(&self) -> Search<State> {
        Field {
            budget: Budget {
                left: u64::MAX,
                right: u64::MAX,
            },
            ..self.field.clone()
        }
        .zero_one()
    }

    fn note(&mut self, _state: StateId, step: u64, _pos: Pos, _spent: Spent, first_visit: bool) {
        if !first_visit
            && self
                .re_entries
                .last()
                .is_none_or(|milestone| milestone.step != step)
        {
            self.re_entries.push(Milestone {
                step,
                symbol: '+',
                hue: Hue::Alert,
            });
        }
    }

    fn bytes(&self) -> usize {
        size_of_val(self.re_entries.as_slice())
    }

    fn milestones(&self) -> &[Milestone] {
        &self.re_entries
    }

    fn paint(&self, record: &Record, selection: Selection, painter: &mut Painter<'_>) {
        let (history, end) = (&record.history, painter.window.end());
        match selection.layer {
            Some(layer) => self.paint_heat(history, layer, painter),
            None => painter.reached(
                |region| history.first_visits().within(region),
                |_| Role::Reached(Role::OLDEST),
            ),
        }
        match &record.survey {
            Some(survey) if painter.finished => self.paint_leftovers(survey, painter),
            _ if selection.layer.is_none() => painter.wake(|_| true),
            _ => {}
        }
        self.paint_frontier(history, painter);
        painter.labels(
            |pos| history.visits(pos, end).next(),
            |state| match selection.layer {
                Some(layer) => Label::Number(Label::digits(
                    self.remaining(history, state)[layer as usize],
                )),
                None => self.label(history, state),
            },
        );
        painter.mark(self.field.start, Mark::Start);
    }

    fn paint_thumbnail(&self, record: &Record, layer: u32, painter: &mut Painter<'_>) {
        self.paint_heat(&record.history, layer, painter);
        self.paint_frontier(&record.history, painter);
    }

    fn legend(&self, _record: &Record, selection: Selection, finished: bool) -> Vec<LegendEntry> {
        let mut legend = vec![match selection.layer {
            Some(_) => LegendEntry::roles(
                &[0, 1, 3, Role::HOTTEST].map(Role::Heat),
                Message::verbatim("none to all"),
            ),
            None if finished => {
                LegendEntry::roles(&[Role::Reached(Role::OLDEST)], Message::verbatim("reached"))
            }
            None => LegendEntry::roles(
                &[Role::Reached(0), Role::Reached(Role::OLDEST)],
                Message::verbatim("reached"),
            ),
        }];
        if finished {
            legend.extend(
                self.config
                    .algorithm
                    .flaw
                    .is_some()
                    .then(|| LegendEntry::roles(&[Role::Missed], Message::verbatim("missed"))),
            );
            legend.push(LegendEntry::roles(
                &[OUT_OF_BUDGET],
                Message::verbatim("out of budget"),
            ));
            legend.push(LegendEntry::roles(
                &[Role::CutOff],
                Message::verbatim("cut off"),
            ));
        } else {
            legend.insert(
                0,
                LegendEntry::roles(&[Role::Frontier], Message::verbatim("frontier")),
            );
            legend.extend(self.rule.enters_again().then(|| {
                LegendEntry::roles(&[Role::Reentered], Message::verbatim("entered again"))
            }));
        }
        legend.push(LegendEntry::roles(&[Role::Wall], Message::verbatim("wall")));
        legend.push(LegendEntry::view(
            CellView::marked(Mark::Start),
            Message::verbatim("start"),
        ));
        legend.push(LegendEntry::numbers(Message::verbatim(
            "numbers: moves remaining",
        )));
        legend
    }

    fn label(&self, history: &History, state: StateId) -> Label {
        let [left, right] = self.remaining(history, state).map(Label::digits);
        Label::LeftRight(left, right)
    }

    fn layers(&self, _history: &History, _window: &Window) -> Vec<Layer> {
        [0, 1].map(|id| Layer { id, waiting: None }).to_vec()
    }

    fn layer_name(&self, layer: u32) -> Vec<(Hue, String)> {
        vec![(Hue::Plain, LAYER_NAMES[layer as usize].to_owned())]
    }

    fn identity(&self, history: &History, state: StateId) -> [u64; 2] {
        self.remaining(history, state)
    }
}

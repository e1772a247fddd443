//! Routes are legal and cost what is claimed; the best strategies agree; estimates are true.

use std::collections::{HashSet, VecDeque};

use super::{Property, for_every_search};
use crate::grid::Direction;
use crate::history::{Clock, Recorder, built_in_source};
use crate::puzzle::searching::SearchPuzzle;
use crate::puzzle::{Answer, RunConfig, Solvable};
use crate::scene::Recording;
use crate::search::{Aim, Move, RawState, Rules, Search, Summary};
use crate::search_run::SearchRun;

/// The states that one legal move leads to.
fn successors(rules: &impl Rules, from: RawState) -> impl Iterator<Item = RawState> {
    Direction::ALL.into_iter().filter_map(move |direction| {
        let to = rules.walls().size().neighbour(from.pos, direction)?;
        let pooled = from.tag;
        let attempt = Move {
            from,
            direction,
            to,
            pooled,
        };
        let tag = rules.try_move(attempt).ok()?;
        (!rules.walls().get(to)).then_some(RawState { pos: to, tag })
    })
}

#[derive(Default)]
struct Routes {
    checked: usize,
    longer_than_the_best: usize,
}

impl Property for Routes {
    fn check<P: SearchPuzzle>(&mut self, puzzle: &P, config: RunConfig, context: &str) {
        let (rules, strategy) = puzzle.rules(config.algorithm);
        if config.algorithm.flaw.is_some() || P::Rules::AIM != Aim::Goal {
            return;
        }
        let source = built_in_source(rules.clone(), strategy, config.order);
        let recorder = Recorder::new(rules.clone(), source, Clock::Expansions, config.memory);
        let mut run = SearchRun::new(config.algorithm.info(), recorder, strategy, config.order);
        run.record(usize::MAX);
        let history = run.history();
        let lineage = history
            .goal()
            .into_iter()
            .flat_map(|it| history.lineage(it));
        let mut route: Vec<RawState> = lineage.map(|it| history.entries().state(it)).collect();
        route.reverse();

        for pair in route.windows(2) {
            assert!(
                successors(&rules, pair[0]).any(|next| next == pair[1]),
                "{context}"
            );
        }
        let cost = route.last().map(|&goal| {
            assert!(
                rules.is_goal(goal) && Some(route[0]) == rules.starts().next(),
                "{context}"
            );
            u64::from(rules.cost(goal, route.len() as u32 - 1))
        });
        let claimed = rules.answer(Summary {
            cost_to_goal: cost,
            ..Summary::default()
        });
        let solve = |config| puzzle.solve(config, &mut |_| {}).unwrap();
        assert_eq!(solve(config), Answer::Number(claimed), "{context}");

        // The library's route is the viewer's.
        let spelled: Vec<_> = route.iter().map(|&state| rules.spell_out(state)).collect();
        let of_library = Search::new(rules, strategy, config.order).route().unwrap();
        assert_eq!(of_library.unwrap_or_default(), spelled, "{context}");

        let Answer::Number(best) = solve(P::SPEC.config(P::SPEC.fastest)) else {
            panic!("{context}");
        };
        match config.algorithm.caveat {
            None => assert_eq!(claimed, best, "{context}"),
            Some(_) => assert!(
                claimed >= best && claimed.is_some() == best.is_some(),
                "{context}"
            ),
        }
        self.checked += usize::from(claimed.is_some());
        self.longer_than_the_best += usize::from(claimed > best);
    }
}

#[test]
fn every_route_is_legal_and_costs_its_answer_and_the_best_strategies_agree() {
    let mut routes = Routes::default();
    for_every_search(200, &mut routes);
    assert!(routes.checked > 1000 && routes.longer_than_the_best > 100);
}

/// How many estimates were above zero.
struct Estimates(usize);

/// An estimate that is zero at each goal, and that no move lowers by more than it costs, cannot
/// overstate the cost of any route.
impl Property for Estimates {
    fn check<P: SearchPuzzle>(&mut self, puzzle: &P, config: RunConfig, context: &str) {
        if config.algorithm.name != "astar" {
            return;
        }
        let (rules, _) = puzzle.rules(config.algorithm);
        let mut seen = HashSet::new();
        let mut queue = VecDeque::from_iter(rules.starts());
        while let Some(state) = queue.pop_front() {
            if !seen.insert((state.pos, rules.class(state.tag))) {
                continue;
            }
            let estimate = rules.estimate(state);
            assert!(!rules.is_goal(state) || estimate == 0, "{context}");
            for next in successors(&rules, state) {
                let price = rules.cost(next, 1) - rules.cost(state, 0);
                assert!(estimate <= price + rules.estimate(next), "{context}");
                queue.push_back(next);
            }
            self.0 += usize::from(estimate > 0);
        }
    }
}

#[test]
fn no_estimate_overstates() {
    let mut estimates = Estimates(0);
    for_every_search(200, &mut estimates);
    assert!(estimates.0 > 1000);
}

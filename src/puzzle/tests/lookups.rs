//! The short cuts by which a frame avoids a long route, a crowd of layers or a cell's many visits
//! find what a plain look through the whole history finds.

use std::collections::HashMap;

use crate::grid::{Pos, Region, Size};
use crate::history::{Clock, EntryId, History, Recorder, built_in_source};
use crate::puzzle::searching::SearchPuzzle;
use crate::puzzle::{Draft, Puzzle, PuzzleSpec, budget, keys};
use crate::random::Random;
use crate::scene::{
    CellGrid, Explanation, LayerStatus, Layers, Moment, Picture, Readiness, Recording,
    RecordingStatus, Role, Selection,
};
use crate::search::moves_back;
use crate::search_run::{Narrator, Painter, SearchRun};

fn recorded<P: SearchPuzzle>(puzzle: &P, algorithm: &str) -> SearchRun<P::Rules> {
    let config = P::SPEC.config(P::SPEC.algorithm(algorithm).unwrap());
    let (rules, strategy) = puzzle.rules(config.algorithm);
    let clock = match strategy.takes_one_state_at_a_time() {
        true => Clock::Expansions,
        false => Clock::Levels,
    };
    let source = built_in_source(rules.clone(), strategy, config.order);
    let recorder = Recorder::new(rules, source, clock, config.memory);
    let mut run = SearchRun::new(config.algorithm.info(), recorder, strategy, config.order);
    while run.progress().status == RecordingStatus::Recording {
        run.record(500);
    }
    run
}

/// `tile` gives each cell's glyph. The start is at the top left.
fn maze(rows: usize, cols: usize, tile: impl Fn(Pos) -> u8) -> keys::Maze {
    let Ok(Puzzle::Keys(maze)) = painted(&keys::SPEC, rows, cols, b'0', tile).build() else {
        panic!()
    };
    maze
}

fn painted(
    spec: &'static PuzzleSpec,
    rows: usize,
    cols: usize,
    start: u8,
    tile: impl Fn(Pos) -> u8,
) -> Draft {
    let mut draft = Draft::blank(spec, Size::new(rows, cols));
    for pos in draft.size().positions() {
        draft.paint(pos, tile(pos));
    }
    draft.paint(Pos::new(0, 0), start);
    draft
}

/// One corridor that winds through the columns.
fn is_snake_wall(pos: Pos, rows: usize) -> bool {
    pos.col % 2 == 1 && pos.row != [rows - 1, 0][pos.col / 2 % 2]
}

/// Each move as the cell left and the cell reached, last first.
fn plain_route(history: &History, last: EntryId) -> Vec<(Pos, Pos)> {
    let cells: Vec<Pos> = history
        .lineage(last)
        .map(|it| history.entries().pos(it))
        .collect();
    let mut moves = Vec::new();
    for pair in cells.windows(2) {
        let mut to = pair[0];
        for (from, _) in moves_back(pair[1], to) {
            moves.push((from, to));
            to = from;
        }
    }
    moves
}

/// Tells how often a route took more than one slice to trace.
fn check_routes<P: Painter + Narrator>(mut run: SearchRun<P>) -> usize {
    let mut random = Random::new(0);
    let (size, at) = (run.size(), Moment::at(run.progress().end() - 1));
    let end = run.history().pushes_of(at.step).end;
    let mut slow = 0;
    for _ in 0..30 {
        let cursor = run
            .history()
            .entries()
            .pos(random.within(1..=end as usize - 1) as EntryId);
        let selection = Selection {
            cursor: Some(cursor),
            ..Selection::default()
        };
        slow += usize::from(run.prepare(at, selection, 300) != Readiness::Ready);
        while run.prepare(at, selection, 300) != Readiness::Ready {}
        let last = run.history().entries().visits(cursor, end).next().unwrap();
        let moves = plain_route(run.history(), last);

        let corner = size.pos(random.below(size.cells()));
        let part = Region::of_cell(corner).including(size.pos(random.below(size.cells())));
        for (region, block, side) in [(Region::of(size), 7, 1), (part, 3, 1), (part, 1, 2)] {
            let mut drawn = CellGrid::new(region, block, side);
            run.paint(at, selection, &mut drawn);
            let mut expected = CellGrid::new(region, block, side);
            for pos in moves.iter().flat_map(|&(from, to)| [from, to]) {
                if let Some(view) = expected.view_at(pos) {
                    view.role = Role::Frontier;
                }
            }
            let has_route = drawn
                .views()
                .cells()
                .iter()
                .map(|view| view.route.is_some());
            let views = expected.views().cells().iter();
            assert!(
                has_route.eq(views.map(|view| view.role == Role::Frontier)),
                "{cursor}"
            );
            let is_drawn = |&(from, to): &(Pos, Pos)| {
                side > 1 && (region.contains(from) || region.contains(to))
            };
            let line = drawn.route.iter().map(|it| (it.from, it.to));
            assert!(line.eq(moves.iter().copied().filter(is_drawn)), "{cursor}");
        }
    }
    slow
}

#[test]
fn a_long_route_is_painted_as_if_it_were_walked_move_by_move() {
    let tile = |pos| b"01"[usize::from(is_snake_wall(pos, 200))];
    let draft = painted(&budget::SPEC, 200, 199, b'2', tile).with_numbers(&[0, 199]);
    let Ok(Puzzle::Budget(snake)) = draft.build() else {
        panic!()
    };
    assert!(check_routes(recorded(&snake, "dominance")) > 0);
    check_routes(recorded(&snake, "column-sweep"));
    let floor = maze(90, 90, |pos| match (pos.row, pos.col) {
        (89, 89) => b'1',
        (88, 89) | (89, 88) => b'A',
        (40, 3) => b'a',
        _ => b'.',
    });
    check_routes(recorded(&floor, "dfs"));
}

#[test]
fn the_legs_and_the_obstacles_of_a_long_corridor_are_found() {
    let corridor = |first_door| {
        maze(200, 199, move |pos| match (pos.row, pos.col) {
            (7, 2) => b'a',
            (7, 4) => first_door,
            (7, 100) => b'b',
            (7, 150) | (7, 170) => b'B',
            (7, 160) => b'A',
            (0, 198) => b'1',
            _ => b".#"[usize::from(is_snake_wall(pos, 200))],
        })
    };
    let open = recorded(&corridor(b'A'), "bfs");
    let legs = open.legs(Moment::at(open.progress().end())).unwrap().notes;
    let told: Vec<&str> = legs.iter().map(|note| note.text.english()).collect();
    assert_eq!(
        told,
        [
            "393 to key a",
            "9664 through A, to key b",
            "10041 through B and A, to the exit"
        ]
    );

    let mut shut = recorded(&corridor(b'Z'), "bfs");
    let (at, exit) = (Moment::at(0), Pos::new(0, 198));
    let selection = Selection {
        cursor: Some(exit),
        ..Selection::default()
    };
    assert!(matches!(
        shut.prepare(at, selection, 100),
        Readiness::TracingRoute(_)
    ));
    while shut.prepare(at, selection, 100) != Readiness::Ready {}
    assert_eq!(shut.obstacle(exit).unwrap().to, Pos::new(7, 4));
}

/// Ten keys to be taken in any order, and no way out.
fn hall() -> keys::Maze {
    let rows = [".a.b.c.d.e#1", "..........##", "f.g.h.i.j..."];
    maze(3, 12, |pos| rows[pos.row].as_bytes()[pos.col])
}

#[test]
fn a_crowd_of_layers_is_listed_and_looked_into_as_a_plain_look_finds_it() {
    let mut random = Random::new(0);
    for algorithm in ["bfs", "dijkstra", "dfs"] {
        let mut run = recorded(&hall(), algorithm);
        for _ in 0..20 {
            let at = Moment::at(random.below(run.progress().end() as usize) as u64);
            let history = run.history();
            let (entries, snapshot) = (history.entries(), history.snapshot(at, None));
            let mut waiting: HashMap<u32, u32> = HashMap::new();
            for entry in snapshot.waiting() {
                *waiting.entry(entries.tag(entry)).or_default() += 1;
            }
            let mut tags: Vec<u32> = Vec::new();
            for tag in (0..snapshot.end()).map(|entry| entries.tag(entry)) {
                tags.extend(Some(tag).filter(|tag| !tags.contains(tag)));
            }
            let followed = run.most_telling(at);
            tags.sort_by_key(|tag| (Some(*tag) != followed, !waiting.contains_key(tag)));
            let list = run.list(at);
            assert_eq!(list.count(), tags.len());
            for (index, &tag) in tags.iter().enumerate() {
                let status = waiting
                    .get(&tag)
                    .copied()
                    .map_or(LayerStatus::Idle, LayerStatus::Waiting);
                assert_eq!(
                    (list.get(index).id, list.get(index).status),
                    (tag, Some(status))
                );
                assert_eq!(list.index_of(tag), Some(index));
            }
            drop(list);

            let (tag, size) = (random.pick(&tags), run.size());
            let mut is_reached = Vec::new();
            for pos in size.positions() {
                let selection = Selection {
                    layer: Some(tag),
                    cursor: Some(pos),
                    visit: 0,
                };
                let visits = entries.visits(pos, snapshot.end());
                let expected: Vec<_> = visits.filter(|&entry| entries.tag(entry) == tag).collect();
                assert_eq!(run.visits_at_cursor(&snapshot, selection), expected);
                is_reached.push(!expected.is_empty());
            }

            let selection = Selection {
                layer: Some(tag),
                ..Selection::default()
            };
            while run.prepare(at, selection, 5) != Readiness::Ready {}
            let mut pictures = [(); 2].map(|()| CellGrid::new(Region::of(size), 1, 1));
            run.paint(at, selection, &mut pictures[0]);
            run.paint_thumbnail(at, tag, &mut pictures[1]);
            for picture in pictures {
                let views = picture.views().cells().iter();
                let is_painted = views.map(|view| !matches!(view.role, Role::Floor | Role::Wall));
                assert!(
                    is_painted.eq(is_reached.iter().copied()),
                    "{algorithm} {at:?} {tag}"
                );
            }
        }
    }
}

//! The search from key to key gives the answer of `bfs`.

use super::landmarks::Landmarks;
use super::legs::Leg;
use super::{answer, legs, tour};
use crate::grid::{Pos, Size};
use crate::puzzle::keys::maze::{EXIT, FLOOR, Feature, WALL};
use crate::puzzle::keys::{COUNTING_CELLS, EVERY_KEY, Maze, SPEC};
use crate::puzzle::{Answer, Draft, layouts};
use crate::random::Random;
use crate::search::{Allowance, DEFAULT_MEMORY};

/// Keys, doors and exits lie anywhere, any number of times, and the start may be on anything.
fn random_maze(size: Size, letters: &[u8], most_features: usize, random: &mut Random) -> Maze {
    let walls = match random.below(3) {
        0 => layouts::scatter(size, random.pick(&[0, 15, 30]), random),
        _ => layouts::maze(size, random.pick(&[0, 5, 30]), random),
    };
    let mut draft = SPEC.draft(&walls);
    let tiles = draft.tiles_mut();
    for _ in 0..random.within(0..=most_features) {
        let key = random.pick(letters);
        tiles[random.pos(size)] = random.pick(&[key, key.to_ascii_uppercase()]);
    }
    for _ in 0..random.pick(&[1, 1, 1, 3]) {
        tiles[random.pos(size)] = EXIT;
    }
    let start = random.pos(size);
    if tiles[start] == WALL {
        tiles[start] = FLOOR;
    }
    draft.start = Some(start);
    draft.objective = random.pick(&[None, Some(&COUNTING_CELLS), Some(&EVERY_KEY)]);
    Maze::from_draft(&draft).unwrap()
}

fn read(text: &str) -> Maze {
    match crate::read(text).unwrap() {
        crate::Puzzle::Keys(maze) => maze,
        other => panic!("{other:?}"),
    }
}

fn describe(maze: &Maze) -> String {
    let rows: Vec<_> = maze.tiles().rows().map(String::from_utf8_lossy).collect();
    format!("{:?} from {} on {rows:#?}", maze.goal, maze.start)
}

fn legs_of(maze: &Maze, most: usize) -> Option<Vec<Vec<Leg>>> {
    let landmarks = Landmarks::of(maze)?;
    legs::between(&landmarks.all, &landmarks.links(maze, &mut || {}), most)
}

#[test]
fn the_shortest_tour_is_as_long_as_the_route_of_bfs() {
    let mut random = Random::new(0);
    let mut unsolvable = 0;
    let mut with_rival_legs = 0;
    let mut starting_on_a_feature = 0;
    for _ in 0..6000 {
        let size = Size::new(random.within(1..=11), random.within(2..=13));
        let letters = &b"azbcdefgh"[..random.within(1..=9)];
        let maze = random_maze(size, letters, size.cells() / 4, &mut random);
        let landmarks = Landmarks::of(&maze).unwrap().all;
        let legs = legs_of(&maze, 1 << 20).unwrap();
        let found = tour::shortest(&maze, &landmarks, &legs, Allowance::UNLIMITED, &mut |_| {});
        assert_eq!(found, maze.bfs().answer(), "{}", describe(&maze));

        unsolvable += usize::from(found == Ok(None));
        with_rival_legs += usize::from(legs[0].windows(2).any(|two| two[0].to == two[1].to));
        starting_on_a_feature += usize::from(maze.feature(maze.start).is_some());
    }
    let kinds = [unsolvable, with_rival_legs, starting_on_a_feature];
    assert!(kinds.iter().all(|n| (300..3000).contains(n)), "{kinds:?}");
}

#[test]
fn the_answer_is_that_of_bfs_whichever_search_gives_it() {
    let mut random = Random::new(1);
    let mut after_the_head_start = 0;
    for _ in 0..600 {
        let size = Size::new(random.within(9..=21), random.within(9..=70));
        let maze = random_maze(size, b"abcdefgh", 20, &mut random);
        let Some(quick) = answer(&maze, DEFAULT_MEMORY, &mut |_| {}) else {
            continue;
        };
        let plain = Answer::Number(maze.bfs().answer().unwrap());
        assert_eq!(quick, plain, "{}", describe(&maze));
        let states: usize = maze.bfs().map(|frontier| frontier.len()).sum();
        let landmarks = Landmarks::of(&maze).unwrap().all.len();
        let open_cells = size.cells() - maze.walls.count();
        after_the_head_start += usize::from(states > landmarks * open_cells / 2);
    }
    assert!(after_the_head_start > 20, "{after_the_head_start}");
}

#[test]
fn as_many_landmarks_as_a_byte_can_number_are_told_apart() {
    let corridor = |doors: usize| read(&format!("1 {}\na0{}1\n", doors + 3, "A".repeat(doors)));
    let longest = corridor(251);
    let landmarks = Landmarks::of(&longest).unwrap().all;
    let legs = legs_of(&longest, 100).unwrap();
    let found = tour::shortest(
        &longest,
        &landmarks,
        &legs,
        Allowance::UNLIMITED,
        &mut |_| {},
    );
    assert_eq!(found, Ok(Some(254)));
    assert!(Landmarks::of(&corridor(252)).is_none());
}

#[test]
fn a_maze_whose_every_door_doubles_the_legs_is_left_to_bfs() {
    let maze = read(concat!(
        "3 51\n",
        "#################.A.#.B.#.C.#.D.#.E.#.F.#.G.#.H.###\n",
        "abcdefghijklmnop0.#...#...#...#...#...#...#...#...1\n",
        "#################.I.#.J.#.K.#.L.#.M.#.N.#.O.#.P.###\n",
    ));
    let landmarks = Landmarks::of(&maze).unwrap().all;
    let is_to_exit = |leg: &&Leg| landmarks[usize::from(leg.to)].feature == Some(Feature::Exit);
    let legs = legs_of(&maze, 1 << 20).unwrap();
    assert_eq!(legs[0].iter().filter(is_to_exit).count(), 256);
    assert_eq!(legs_of(&maze, 1000), None);
}

#[test]
fn a_tour_that_outgrows_its_memory_stops_and_one_that_is_long_tells_its_progress() {
    let size = Size::new(20, 20);
    let mut draft = Draft::blank(&SPEC, size);
    for (n, key) in (b'a'..=b'm').enumerate() {
        draft.paint(Pos::new(n + 2, n * 7 % 20), key);
    }
    draft.start = Some(Pos::default());
    draft.objective = Some(&EVERY_KEY);
    let maze = Maze::from_draft(&draft).unwrap();
    assert_eq!(answer(&maze, 64 << 10, &mut |_| {}), None);

    let mut latest = 0;
    let quick = answer(&maze, DEFAULT_MEMORY, &mut |step| latest = step);
    let plain = maze.bfs().answer().unwrap();
    assert_eq!(quick, Some(Answer::Number(plain)));
    assert!((1..=plain.unwrap()).contains(&latest), "{latest}");
}

//! The maps to measure on, each hard in its own way.

use gridscope::internal::{PUZZLES, Random};
use gridscope::{Pos, Size};

pub type Maker = fn() -> String;

/// Frames are compared with those of the first.
pub const MAPS: [(&str, Maker); 15] = [
    ("keys-50", || all_key_sets(50)),
    ("keys-500", || all_key_sets(500)),
    ("vault-81", vault),
    ("budget-1000", || scattered(1000)),
    ("budget-snake-1000", || corridor(1000)),
    ("budget-refill-1000", || refill(1000)),
    ("budget-3200", || scattered(3200)),
    ("bombs-200", || bombs(200, 197)),
    ("bombs-2000", || bombs(2000, 999_999_997)),
    ("breach-1000", || fort("1000 1000", 25)),
    ("breach-1000-k10", || fort("1000 1000 10", 15)),
    ("breach-dense-k10", || fort("1000 1000 10", 38)),
    ("spread-1000", || tray(10)),
    ("spread-open-1000", || tray(0)),
    ("terrain-1000", digits),
];

fn square(header: &str, side: usize, mut tile: impl FnMut(usize, usize) -> u8) -> String {
    let mut text = header.to_owned();
    for row in 0..side {
        text.extend(
            (0..side)
                .map(|col| char::from(tile(row, col)))
                .chain(['\n']),
        );
    }
    text
}

fn field(side: usize, tile: impl FnMut(usize, usize) -> u8) -> String {
    square(&format!("{side} {side}\n{0} {0}\n", side - 1), side, tile)
}

/// Six keys in a clearing, and an exit that no route reaches: 64 floods of the whole map.
fn all_key_sets(side: usize) -> String {
    const CLEARING: [&[u8; 7]; 5] = [b".......", b".a.b.c.", b"...0...", b".d.e.f.", b"......."];
    let mut random = Random::new(1);
    square(&format!("{side} {side}\n"), side, |row, col| {
        let clearing = CLEARING
            .get(row.wrapping_sub(side / 2))
            .and_then(|tiles| tiles.get(col.wrapping_sub(side / 2)));
        match (clearing, row + col) {
            (Some(&tile), _) => tile,
            (None, 0) => b'1',
            (None, distance) if distance == 1 || random.chance(10) => b'#',
            (None, _) => b'.',
        }
    })
}

/// A maze with 13 keys to collect, in thousands of different sets.
fn vault() -> String {
    let mut random = Random::new(2);
    let maze = PUZZLES[1].generate(
        PUZZLES[1].generator("maze").expect("a style"),
        Size::new(81, 81),
        &mut random,
    );
    let rooms: Vec<Pos> = (0..14)
        .map(|n| Pos::new(6 * n, 2 * random.below(41)))
        .collect();
    square("", 81, |row, col| {
        match rooms.iter().position(|&room| room == Pos::new(row, col)) {
            Some(n) => b"@abcdefghijklm"[n],
            None if maze.tiles[Pos::new(row, col)] == b'1' => b'#',
            None => b'.',
        }
    })
}

fn scattered(side: usize) -> String {
    let mut random = Random::new(3);
    field(side, |row, col| {
        match row.abs_diff(side / 2).max(col.abs_diff(side / 2)) {
            0 => b'2',
            distance if distance > 2 && random.chance(20) => b'1',
            _ => b'0',
        }
    })
}

/// As many steps as open cells.
fn corridor(side: usize) -> String {
    field(side, |row, col| match (row, col % 4) {
        _ if row + col == 0 => b'2',
        (_, 0 | 2) | (0, 3) => b'0',
        (_, 1) if row + 1 == side => b'0',
        _ => b'1',
    })
}

/// A row of forks, where the longer way is the cheaper, and a hall that floods again for each.
fn refill(side: usize) -> String {
    // The way in is at the left of row 4. Over the top takes a move back; down below takes none.
    const FORK: &str = "1000011/1011011/1001011/1101011/0001000/0111101/0111101/0111101/0111101/0111101/0111101/0111101/0000001";
    let fork: Vec<&[u8]> = FORK.split('/').map(str::as_bytes).collect();
    let top = side / 2;
    field(side, |row, col| match fork.get(row.wrapping_sub(top)) {
        _ if (row, col) == (top + 4, 0) => b'2',
        _ if col / 7 >= side / 18 => b'0',
        tiles => tiles.map_or(b'1', |tiles| tiles[col % 7]),
    })
}

fn bombs(side: usize, second: u64) -> String {
    let mut random = Random::new(4);
    square(&format!("{side} {side} {second}\n"), side, |_, _| {
        if random.chance(10) { b'O' } else { b'.' }
    })
}

/// Scattered walls, and too many round the exit: every layer is flooded, and the answer is -1.
fn fort(header: &str, percent: usize) -> String {
    let mut random = Random::new(5);
    square(&format!("{header}\n"), 1000, |row, col| {
        let is_wall = match row + col {
            0..20 | 1998 => false,
            1986.. => true,
            _ => random.chance(percent),
        };
        b'0' + u8::from(is_wall)
    })
}

/// One ripe cell in a corner; and among that percentage of empty cells, some fifty more.
fn tray(percent: usize) -> String {
    let mut random = Random::new(6);
    let mut text = "1000 1000\n".to_owned();
    for place in 0..1_000_000 {
        text += match place {
            0 => "1",
            _ if percent > 0 && random.below(20_000) == 0 => "1",
            _ if random.chance(percent) => "-1",
            _ => "0",
        };
        text.push(if place % 1000 == 999 { '\n' } else { ' ' });
    }
    text
}

fn digits() -> String {
    let mut random = Random::new(7);
    square("", 1000, |_, _| random.pick(b"123456789"))
}

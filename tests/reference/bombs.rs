use super::{Cell, cells, moved, parse};

/// For each cell, the second in which its bomb was planted.
type Stamps = Vec<Vec<Option<u64>>>;

fn stamps(rows: &[Vec<u8>]) -> Stamps {
    rows.iter()
        .map(|row| {
            row.iter()
                .map(|&tile| (tile == b'O').then_some(0))
                .collect()
        })
        .collect()
}

fn text(stamps: &Stamps) -> String {
    stamps
        .iter()
        .flat_map(|row| {
            row.iter()
                .map(|bomb| if bomb.is_some() { 'O' } else { '.' })
                .chain(['\n'])
        })
        .collect()
}

fn blast(rows: &[Vec<u8>], centre: Cell) -> Vec<Cell> {
    "UDLR"
        .chars()
        .filter_map(|direction| moved(rows, centre, direction))
        .chain([centre])
        .collect()
}

/// The grid after each second from 0 on: in every second, plant and then explode.
pub fn simulate(input: &str, algorithm: &str) -> Vec<String> {
    let (header, rows) = parse(input, 3);
    let mut bombs = stamps(&rows);
    let mut grids = vec![text(&bombs)];
    for second in 1..=header[2] {
        let has_stopped =
            algorithm == "stop-when-empty" && bombs.iter().flatten().all(Option::is_none);
        if second >= 2 && !has_stopped {
            bombs
                .iter_mut()
                .flatten()
                .for_each(|bomb| *bomb = bomb.or(Some(second)));
            let is_due =
                |&(row, col): &Cell| bombs[row][col].is_some_and(|stamp| stamp + 3 == second);
            let mut due: Vec<Cell> = cells(&rows).filter(is_due).collect();
            due.reverse();
            while let Some(centre) = due.pop() {
                if algorithm == "one-by-one" && bombs[centre.0][centre.1].is_none() {
                    continue;
                }
                for (row, col) in blast(&rows, centre) {
                    if bombs[row][col].take().is_some() && algorithm == "chain-reaction" {
                        due.push((row, col));
                    }
                }
            }
        }
        let shown = (algorithm == "restart-cycle" && second > 4)
            .then(|| grids[(second as usize - 1) % 4 + 1].clone());
        grids.push(shown.unwrap_or_else(|| text(&bombs)));
    }
    grids
}

/// The last grid as the judges word it: plant on even seconds, explode on odd ones.
pub fn by_parity(input: &str) -> String {
    let (header, rows) = parse(input, 3);
    let mut bombs = stamps(&rows);
    for second in 2..=header[2] {
        if second % 2 == 0 {
            bombs
                .iter_mut()
                .flatten()
                .for_each(|bomb| *bomb = bomb.or(Some(second)));
        } else {
            let due: Vec<Cell> = cells(&rows)
                .filter(|&(row, col)| bombs[row][col] == Some(second - 3))
                .collect();
            due.into_iter()
                .flat_map(|centre| blast(&rows, centre))
                .for_each(|(row, col)| bombs[row][col] = None);
        }
    }
    text(&bombs)
}

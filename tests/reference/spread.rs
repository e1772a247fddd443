use super::{Cell, cells, moved};

/// The cells of each day, in the order found; and the answer.
pub fn search(input: &str, algorithm: &str, order: &str) -> (Vec<Vec<Cell>>, i64) {
    let cell = |word: &str| word.as_bytes()[0];
    let row = |line: &str| line.split(' ').map(cell).collect();
    let mut rows: Vec<Vec<u8>> = input.lines().skip(1).map(row).collect();
    let ripe: Vec<Cell> = cells(&rows)
        .filter(|&(row, col)| rows[row][col] == b'1')
        .collect();
    let floods: Vec<Vec<Cell>> = match algorithm {
        "one-source" => ripe.iter().take(1).map(|&cell| vec![cell]).collect(),
        "source-by-source" => ripe.iter().map(|&cell| vec![cell]).collect(),
        _ => vec![ripe],
    };
    let mut days = vec![Vec::new()];
    for mut level in floods {
        let mut day = 0;
        while !level.is_empty() {
            days.resize(days.len().max(day + 1), Vec::new());
            days[day].extend(&level);
            for from in std::mem::take(&mut level) {
                for direction in order.chars() {
                    if let Some((row, col)) = moved(&rows, from, direction)
                        && rows[row][col] == b'0'
                    {
                        rows[row][col] = b'1';
                        level.push((row, col));
                    }
                }
            }
            day += 1;
        }
    }
    let answer = if rows.concat().contains(&b'0') {
        -1
    } else {
        days.len() as i64 - 1
    };
    (days, answer)
}

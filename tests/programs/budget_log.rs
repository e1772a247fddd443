//! BOJ 17267 in a language that has no probe. It prints the log.

use std::collections::VecDeque;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let [lefts, rights] = [2, 3].map(|place| words[place].parse::<i32>().unwrap());
    let mut grid: Vec<Vec<u8>> = words[4..].iter().map(|row| row.bytes().collect()).collect();
    let row = grid.iter().position(|row| row.contains(&b'2')).unwrap();
    let col = grid[row].iter().position(|&tile| tile == b'2').unwrap();
    let mut queue = VecDeque::from([(row as i32, col as i32, lefts, rights)]);
    let mut count = 0;
    while let Some((row, col, lefts, rights)) = queue.pop_front() {
        eprintln!("@pop {row} {col} L{lefts} R{rights}");
        count += 1;
        for (down, across) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let (row, col) = (row + down, col + across);
            let (lefts, rights) = (lefts + across.min(0), rights - across.max(0));
            let tile = grid.get_mut(row as usize).and_then(|row| row.get_mut(col as usize));
            if let Some(tile) = tile.filter(|tile| **tile == b'0' && lefts >= 0 && rights >= 0) {
                *tile = b'2';
                eprintln!("@push {row} {col} L{lefts} R{rights}");
                match across {
                    0 => queue.push_front((row, col, lefts, rights)),
                    _ => queue.push_back((row, col, lefts, rights)),
                }
            }
        }
    }
    println!("{count}");
}

//! `--ascii`: one pass over the finished screen swaps each of our symbols for a plain one.

use ratatui::buffer::Buffer;

const STAND_INS: &[(&str, char)] = &[
    ("─", '-'),
    ("━", '='),
    ("│‖", '|'),
    ("╭╮╰╯┌┐└┘├┤┬┴┼", '+'),
    ("·┄…", '.'),
    ("•", ','),
    ("←◀◂", '<'),
    ("→▶▸", '>'),
    ("↑▴", '^'),
    ("↓▾", 'v'),
    ("▒┃", '#'),
    ("░", ':'),
    ("◆", '*'),
    ("×", 'x'),
    ("≠", 'X'),
    ("○", 'o'),
    ("●", 'O'),
    ("◉", '@'),
    ("⌂", '%'),
    ("■", '&'),
    ("✓", '+'),
    ("✗", 'x'),
    ("╹", '\''),
];

/// Swaps our own symbols. Other characters are the user's, as in a file's name, and stay.
pub fn flatten(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if let Some(plain) = stand_in(cell.symbol()) {
            cell.set_char(plain);
        }
    }
}

/// Every symbol beyond ASCII that a screen may have, besides the half blocks.
#[cfg(test)]
pub fn our_symbols() -> impl Iterator<Item = char> {
    STAND_INS.iter().flat_map(|(ours, _)| ours.chars())
}

fn stand_in(symbol: &str) -> Option<char> {
    if symbol.is_ascii() {
        return None;
    }
    let (_, plain) = STAND_INS.iter().find(|(ours, _)| ours.contains(symbol))?;
    Some(*plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_symbols_become_plain_and_the_users_stay() {
        let mut buffer = Buffer::with_lines(["╭─ 한 ◆→"]);
        flatten(&mut buffer);
        assert_eq!(buffer, Buffer::with_lines(["+- 한 *>"]));
    }
}

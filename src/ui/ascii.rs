//! `--ascii`: one pass over the finished screen swaps each of our symbols for a plain one.

use ratatui::buffer::Buffer;

const STAND_INS: [(&str, char); 20] = [
    ("─", '-'),
    ("━", '='),
    ("│‖", '|'),
    ("╭╮╰╯┌┐└┘", '+'),
    ("·┄…", '.'),
    ("•", ','),
    ("←◀", '<'),
    ("→▶▸", '>'),
    ("↑", '^'),
    ("↓", 'v'),
    ("▒", '#'),
    ("░", ':'),
    ("◆", '*'),
    ("×", 'x'),
    ("≠", 'X'),
    ("○", 'o'),
    ("●", 'O'),
    ("◉", '@'),
    ("⌂", '%'),
    ("╹", '\''),
];

/// Other characters are the user's own, as in a file's name, and stay.
pub fn flatten(buffer: &mut Buffer) {
    for cell in buffer
        .content
        .iter_mut()
        .filter(|cell| !cell.symbol().is_ascii())
    {
        if let Some(&(_, plain)) = STAND_INS
            .iter()
            .find(|(symbols, _)| symbols.contains(cell.symbol()))
        {
            cell.set_char(plain);
        }
    }
}

//! A program for `check` to examine: `naive PUZZLE ALGORITHM ORDER`, with the map on standard input.

#[allow(dead_code)]
#[path = "../reference/mod.rs"]
mod reference;

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    print!("{}", reference::output(&args[1], &input, &args[2], &args[3]));
}

//! A map that does not say what its tiles are: the user points at them.

use crate::session::Session;

#[test]
fn the_walls_of_an_unclear_maze_are_pointed_at_or_typed() {
    for keys in ["Down Enter", "1 Enter"] {
        let mut session = Session::gallery();
        session
            .paste("S00\n110\nE00\n")
            .shows("needs --wall")
            .shows("1 1 0")
            .missing("detour");
        session
            .press("Left")
            .press(keys)
            .shows("wall '1', floor '0'");
        session.press("End").shows("answer 6");
        session.press("?").shows("read as a maze");
    }
}

#[test]
fn the_start_says_which_digit_is_open() {
    let mut session = Session::gallery();
    session
        .paste("[[0,1,1],[0,0,1],[1,0,0]]")
        .shows("LeetCode 994")
        .press("R")
        .click("maze")
        .shows("needs --from")
        .shows("> 0,0");
    session.press("Enter").shows("needs --to").shows("> 2,2");
    session.press("Up Enter").shows("(1, 2) is a wall");
    session.press("2 , 1 Enter End").shows("answer 3");
}

#[test]
fn a_click_chooses_a_cell_and_a_second_one_accepts_it() {
    let mut session = Session::gallery();
    session
        .paste("$#&\n...\n")
        .click("&")
        .shows("> 0,2")
        .click("&");
    session
        .shows("needs --to")
        .shows("> 0,0")
        .press("Enter End")
        .shows("answer 4");
}

#[test]
fn a_large_grid_scrolls_to_the_cell_that_is_typed() {
    let row = format!("#{}\n", ".".repeat(299));
    let mut session = Session::gallery();
    session.paste(format!(
        "$.{}\n{}{}&\n",
        ".".repeat(298),
        row.repeat(298),
        ".".repeat(299)
    ));
    session
        .shows("$")
        .missing("&")
        .paste("299,299")
        .shows("-299 of 300x300")
        .shows("&")
        .missing("$");
}

#[test]
fn an_answer_can_change_where_the_map_ends() {
    let mut session = Session::gallery();
    session
        .paste("O.\n..\n\n..\n.O\n")
        .press("1 Enter")
        .shows("only the first map");
}

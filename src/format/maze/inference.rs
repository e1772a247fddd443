//! Works out what each glyph of a maze stands for. Each step settles some glyphs, and leaves the
//! rest to the next. What no step settles is a doubt, and never a guess.

use super::glyphs::{self, FLOORS, LAST_WALLS, LINES, LONE_EXITS, LONE_STARTS, MARKS, WallKind};
use crate::format::options::ReadOptions;
use crate::format::piece::one_character;
use crate::format::sheet::{BLANK, Code, Sheet};
use crate::grid::Pos;

/// So many of a letter, with none of its other case, are ground rather than keys or doors.
const MANY_LETTERS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Wall,
    Floor,
    Start,
    Exit,
    /// A key or a door.
    Letter,
}

pub struct Inference<'s> {
    sheet: &'s Sheet,
    options: &'s ReadOptions,
    counts: [usize; 256],
    meanings: [Option<Meaning>; 256],
}

impl<'s> Inference<'s> {
    pub fn of(sheet: &'s Sheet, options: &'s ReadOptions) -> Self {
        let counts = sheet.counts();
        let mut inference = Self {
            sheet,
            options,
            counts,
            meanings: [None; 256],
        };
        inference.take_names();
        inference.find_pair_of_marks();
        inference.find_lone_marks();
        inference.take_cell_flags();
        if options.tiles.wall.is_none() {
            inference.find_usual_walls();
        }
        inference.find_floor();
        inference.find_other_walls();
        inference.settle_the_rest();
        inference
    }

    pub fn meaning(&self, code: Code) -> Option<Meaning> {
        self.meanings[usize::from(code)]
    }

    pub fn is_settled(&self, code: Code) -> bool {
        self.count(code) > 0 && self.meaning(code).is_some()
    }

    /// The glyphs in the maze that have this meaning, or that have none yet.
    pub fn codes(&self, meaning: Option<Meaning>) -> Vec<Code> {
        (0..=Code::MAX)
            .filter(|&code| self.count(code) > 0 && self.meaning(code) == meaning)
            .collect()
    }

    /// A glyph that keeps the maze from being read. While the start or the exit is missing,
    /// pointing at them may yet settle it.
    pub fn doubt(&self) -> Option<Code> {
        let flags = &self.options.overrides;
        let has_marks = (self.has(Meaning::Start) || flags.from.is_some())
            && (self.has(Meaning::Exit) || flags.to.is_some());
        if !has_marks && (self.ground().is_empty() || self.awaits_start()) {
            return None;
        }
        self.codes(None)
            .into_iter()
            .max_by_key(|&code| self.count(code))
    }

    /// Whether there are two kinds of ground, of which the start's will be the floor.
    pub fn awaits_start(&self) -> bool {
        self.ground().len() == 2 && !self.has(Meaning::Start) && !self.has(Meaning::Wall)
    }

    fn count(&self, code: Code) -> usize {
        self.counts[usize::from(code)]
    }

    fn has(&self, meaning: Meaning) -> bool {
        !self.codes(Some(meaning)).is_empty()
    }

    fn settle(&mut self, code: Code, meaning: Meaning) {
        self.meanings[usize::from(code)].get_or_insert(meaning);
    }

    /// The code of a glyph that is in the maze, and not settled yet.
    fn open(&self, glyph: char) -> Option<Code> {
        let code = *self
            .sheet
            .codes_named(glyph.encode_utf8(&mut [0; 4]))
            .first()?;
        (self.count(code) > 0 && self.meaning(code).is_none()).then_some(code)
    }

    /// The glyph, if it is one character.
    fn character(&self, code: Code) -> Option<char> {
        one_character(self.sheet.glyph(code))
    }

    /// Whether it is a key whose door is in the maze, or the other way round.
    fn has_partner(&self, code: Code) -> bool {
        let partner = code ^ (b'a' ^ b'A');
        code.is_ascii_alphabetic()
            && self.count(partner) > 0
            && matches!(self.meaning(partner), None | Some(Meaning::Letter))
    }

    /// The unsettled glyphs that are too many to be marks, keys or doors, from the most frequent.
    fn ground(&self) -> Vec<Code> {
        let mut ground = self.codes(None);
        ground.retain(|&code| self.is_ground(code));
        ground.sort_by_key(|&code| std::cmp::Reverse(self.count(code)));
        ground
    }

    fn is_ground(&self, code: Code) -> bool {
        if code.is_ascii_alphabetic() {
            let many = MANY_LETTERS.max(self.sheet.size().cells() / 12);
            return self.count(code) >= many && !self.has_partner(code);
        }
        self.count(code) > 1 || matches!(code, b'0' | b'1' | b'-')
    }

    fn take_names(&mut self) {
        let names = &self.options.tiles;
        for (name, meaning) in [
            (&names.start, Meaning::Start),
            (&names.exit, Meaning::Exit),
            (&names.wall, Meaning::Wall),
        ] {
            for code in name.iter().flat_map(|name| self.sheet.codes_named(name)) {
                self.settle(code, meaning);
            }
        }
        self.settle(BLANK, Meaning::Floor);
    }

    /// A start and an exit that go together, such as `A` and `B`.
    fn find_pair_of_marks(&mut self) {
        let names = &self.options.tiles;
        let is_named = |name: &Option<String>, glyph: char| {
            name.as_ref().is_some_and(|name| name.starts_with(glyph))
        };
        for (start, exits) in MARKS {
            // Only an `S` is so surely the start that a second one is a fault.
            let start_code = self.open(start).filter(|&code| {
                names.start.is_none()
                    && (start == 'S' || (self.count(code) == 1 && !self.has_partner(code)))
            });
            let exit_code = exits
                .chars()
                .find_map(|exit| self.exit(exit).filter(|_| names.exit.is_none()));
            let has_start = start_code.is_some() || is_named(&names.start, start);
            let has_exit =
                exit_code.is_some() || exits.chars().any(|exit| is_named(&names.exit, exit));
            if has_start && has_exit {
                if let Some(code) = start_code {
                    self.settle(code, Meaning::Start);
                }
                if let Some(code) = exit_code {
                    self.settle(code, Meaning::Exit);
                }
                break;
            }
        }
    }

    fn find_lone_marks(&mut self) {
        let names = &self.options.tiles;
        if !self.has(Meaning::Start) && names.start.is_none() {
            let mut starts = LONE_STARTS.chars().filter_map(|start| self.open(start));
            if let Some(code) =
                starts.find(|&code| self.count(code) == 1 && !self.has_partner(code))
            {
                self.settle(code, Meaning::Start);
            }
        }
        for exit in LONE_EXITS.chars().filter(|_| names.exit.is_none()) {
            // A `G` beside an `E` is a second exit, and in Pacman's maze a ghost.
            let is_second = exit == 'G' && self.meaning(b'E') == Some(Meaning::Exit);
            let is_ghost = exit == 'G' && self.count(b'%') > 0 && self.count(b'P') > 0;
            let is_wanted = is_second || !(self.has(Meaning::Exit) || is_ghost);
            if let Some(code) = self
                .open(exit)
                .filter(|&code| is_wanted && !self.has_partner(code) && !self.is_ground(code))
            {
                self.settle(code, Meaning::Exit);
            }
        }
    }

    /// Exits may be several, except those whose glyph is also ground.
    fn exit(&self, glyph: char) -> Option<Code> {
        let may_be_ground = LAST_WALLS.contains(&glyph) || glyphs::is_visible_floor(glyph);
        // A flag gives the exit, so only a sure one is looked for.
        let is_needless = may_be_ground && self.options.overrides.to.is_some();
        self.open(glyph)
            .filter(|&code| !may_be_ground || (self.count(code) == 1 && !is_needless))
    }

    /// A glyph that stands only where a flag puts the start or the exit is its mark.
    fn take_cell_flags(&mut self) {
        let flags = &self.options.overrides;
        for (pos, mark) in [(flags.from, Meaning::Start), (flags.to, Meaning::Exit)] {
            let Some(code) = self.code_at(pos) else {
                continue;
            };
            let is_usual = self.character(code).is_some_and(|glyph| {
                glyphs::wall_kind(glyph).is_some() || glyphs::is_sure_floor(glyph)
            });
            if self.count(code) == 1
                && !self.has(mark)
                && !is_usual
                && !self.is_ground(code)
                && !self.has_partner(code)
            {
                self.settle(code, mark);
            }
        }
    }

    fn code_at(&self, pos: Option<Pos>) -> Option<Code> {
        self.sheet.codes.get(pos?).copied()
    }

    /// The most frequent kind of wall. Any other kind stays in doubt.
    fn find_usual_walls(&mut self) {
        let has_lines =
            self.open('|').is_some() && LINES[1..].iter().any(|&line| self.open(line).is_some());
        let kind_of = |code: Code| match self.character(code)? {
            line if LINES.contains(&line) => has_lines.then_some(WallKind::Drawn),
            glyph => glyphs::wall_kind(glyph),
        };
        let mut walls: Vec<(Code, WallKind)> = self
            .codes(None)
            .into_iter()
            .filter_map(|code| Some((code, kind_of(code)?)))
            .collect();
        let most_frequent = walls
            .iter()
            .max_by_key(|(code, _)| self.count(*code))
            .map(|&(_, kind)| kind);
        walls.retain(|&(_, kind)| Some(kind) == most_frequent);
        for (code, _) in walls {
            self.settle(code, Meaning::Wall);
        }
        if has_lines {
            // The posts between lines may be any glyph.
            let corner = self.sheet.codes[Pos::default()];
            if self.sheet.codes[self.sheet.size().last_cell()] == corner {
                self.settle(corner, Meaning::Wall);
            }
        }
        let mut last_walls = LAST_WALLS.into_iter().filter_map(|wall| self.open(wall));
        if let Some(code) =
            last_walls.find(|&code| !self.has(Meaning::Wall) && !self.has_partner(code))
        {
            self.settle(code, Meaning::Wall);
        }
    }

    /// Dots and light squares may stand among blanks, but other floors that meet may be a floor and an obstacle.
    fn find_floor(&mut self) {
        for floor in FLOORS {
            if let Some(code) = self.open(floor)
                && (glyphs::is_sure_floor(floor) || !self.has(Meaning::Floor))
                && !self.has_partner(code)
            {
                self.settle(code, Meaning::Floor);
            }
        }
    }

    /// Of two kinds of ground, the wall is the one that is no floor.
    fn find_other_walls(&mut self) {
        if self.has(Meaning::Wall) || self.options.tiles.wall.is_some() {
            return;
        }
        let flags = &self.options.overrides;
        let stood_on = self
            .code_at(flags.from)
            .filter(|&code| self.meaning(code).is_none() && !self.has(Meaning::Floor));
        if let Some(code) = stood_on.filter(|&code| self.is_ground(code)) {
            self.settle(code, Meaning::Floor);
            if let [other] = self.codes(None)[..] {
                self.settle(other, Meaning::Wall);
                return;
            }
        }
        let wall = match self.ground()[..] {
            [only] if self.has(Meaning::Floor) => Some(only),
            _ if self.has(Meaning::Start) => self.outer_wall(),
            _ => None,
        };
        if let Some(code) = wall {
            self.settle(code, Meaning::Wall);
        }
    }

    /// The glyph that runs all round the maze, but for its marks. A ring of 0 is as likely to be
    /// open ground.
    fn outer_wall(&self) -> Option<Code> {
        let size = self.sheet.size();
        let corner = self.sheet.codes[Pos::default()];
        let is_closed = size.edge().map(|pos| self.sheet.codes[pos]).all(|code| {
            let is_mark = self
                .meaning(code)
                .is_some_and(|meaning| meaning != Meaning::Floor)
                || !self.is_ground(code);
            code == corner || (is_mark && code != BLANK)
        });
        let has_inside = size.rows.min(size.cols) > 2;
        (is_closed && has_inside && corner != b'0' && self.meaning(corner).is_none())
            .then_some(corner)
    }

    fn settle_the_rest(&mut self) {
        let are_walls_named = self.options.tiles.wall.is_some();
        if let [only] = self.ground()[..]
            && !only.is_ascii_alphabetic()
            && !self.has(Meaning::Floor)
            && self
                .character(only)
                .is_none_or(|glyph| glyphs::wall_kind(glyph).is_none())
            && (self.has(Meaning::Wall) || only == b'0')
        {
            self.settle(only, Meaning::Floor);
        }
        for code in self.codes(None) {
            let is_floor_letter = FLOORS.contains(&char::from(code)) && !self.has_partner(code);
            if code.is_ascii_alphabetic() && !self.is_ground(code) && !is_floor_letter {
                self.settle(code, Meaning::Letter);
            } else if are_walls_named && !code.is_ascii_control() {
                self.settle(code, Meaning::Floor);
            }
        }
    }
}

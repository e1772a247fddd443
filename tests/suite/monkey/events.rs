//! What the monkey does, and what the file system seems to answer.

use std::io;

use crossterm::event::{Event, MouseButton, MouseEventKind};
use gridscope::internal::{
    AddedScene, BUILTIN_MAPS, Conflict, DirEntry, Effect, FileError, Language, Listing, Map,
    Origin, Outcome, Random, builtin_lesson,
};
use ratatui::layout::Rect;

use crate::session::{key, map, mouse};

/// All that the monkey ever types, pastes or lists beyond ASCII, but for what is escaped.
pub const OWN_LETTERS: &str = "ㅊ한글";

const KEYS: &str = "Left Right Right Up Down Home End Enter Enter Esc Tab BackTab Backspace \
    Delete PageUp PageDown Space F1 S-Left S-Right S-Up S-Down ^s ^z ^y ^r ^n ^a ^c ^u ^w \
    ? : [ ] { } + - . # @ / , 0 1 2 3 9 O A B E F V H J K L N P P \
    a b c c d e f f g h j k l l m m n o p q r s t v x y z z ㅊ 한 \u{202e}";
const PASTES: [&str; 16] = [
    "a.md",
    "1 1\n0 0\n2",
    "1 1 0\n.",
    "2 3 1000000000000000000\n.O.\n...",
    "2 3\n1000000000000000000 0\n020\n010",
    "[\"@.z\",\"Z#y\"]",
    "@",
    "#####\n#S E#\n#####",
    "2 2\n11\n11",
    "type octile\nheight 2\nwidth 2\nmap\n..\n.T",
    "020\n000",
    "1,0",
    "S10\n00E",
    "m = [[0, 1],\n     [0, 0]]  # mine",
    "{{한, WALL, \x1b}, {GO, GO, 글}}",
    "\x1b[2J\u{202e}한글\t\n\0",
];

pub fn any_map(random: &mut Random) -> &'static str {
    BUILTIN_MAPS[random.below(BUILTIN_MAPS.len())].text
}

pub fn any_event(random: &mut Random, screen: Rect) -> Event {
    match random.below(100) {
        0 => Event::Resize(random.below(130) as u16, random.below(40) as u16),
        1 => {
            let width = random.pick(&[0, 1, 5, 80, 80]);
            Event::Resize(width, random.pick(&[0, 2, 3, 24, 24]))
        }
        2 if random.chance(60) => Event::Paste(random.pick(&PASTES).to_owned()),
        2 => Event::Paste(any_map(random).to_owned()),
        3..28 => any_mouse_event(random, screen),
        _ => key(random.pick(&KEYS.split_whitespace().collect::<Vec<_>>())),
    }
}

/// It may lie just off the screen, as it can after a resize.
fn any_mouse_event(random: &mut Random, screen: Rect) -> Event {
    use MouseButton::{Left, Middle, Right};
    use MouseEventKind::{Down, Drag, ScrollDown, ScrollUp, Up};

    let x = random.below(usize::from(screen.width) + 2) as u16;
    let y = random.below(usize::from(screen.height) + 2) as u16;
    let button = random.pick(&[Left, Left, Right, Middle]);
    let kinds = [
        Down(button),
        Down(button),
        Drag(button),
        Up(button),
        ScrollUp,
        ScrollDown,
    ];
    mouse(random.pick(&kinds), (x, y))
}

/// Makes up what the file system would say, since random paths must touch no real one.
pub fn any_outcome(effect: Effect, language: Language, random: &mut Random) -> Option<Outcome> {
    let denied = |path| FileError {
        path,
        error: io::ErrorKind::PermissionDenied.into(),
    };
    Some(match effect {
        Effect::Quit | Effect::Suspend => return None,
        _ if random.chance(2) => Outcome::Cancelled,
        Effect::Compute(computation) => computation.run(),
        Effect::Reload(map) => Outcome::Reloaded(Ok(*map)),
        Effect::List(path) if random.chance(10) => Outcome::Listed(Err(denied(path))),
        Effect::List(folder) => Outcome::Listed(Ok(Listing {
            folder,
            entries: entries(),
        })),
        Effect::Preview(_) => Outcome::Previewed(
            BUILTIN_MAPS[random.below(BUILTIN_MAPS.len())]
                .map()
                .map_err(|error| error.message()),
        ),
        Effect::OpenPastedLine(line) => Outcome::Loaded(Map::pasted(&line)),
        Effect::Load(_) if random.chance(30) => Outcome::IsFolder,
        Effect::Load(_) if random.chance(50) => Outcome::Loaded(Ok(map(any_map(random)))),
        Effect::Load(_) => Outcome::Loaded(Map::read(Origin::Stdin, b"no", Default::default())),
        Effect::Save(plan, _) if random.chance(25) => Outcome::SaveFailed(denied(plan.path)),
        Effect::Save(plan, _) if random.chance(30) => {
            let conflict = Conflict::Changed(plan.path.clone());
            Outcome::SaveBlocked(plan, conflict)
        }
        Effect::Save(plan, _) => Outcome::Saved(plan),
        Effect::Export(..) if random.chance(25) => Outcome::ExportFailed(Default::default()),
        Effect::Export(path, _) if random.chance(30) => {
            Outcome::ExportBlocked(Conflict::Exists(path))
        }
        Effect::Export(path, _) => Outcome::Exported { path, note: None },
        Effect::Learn(spec) => {
            let lesson = builtin_lesson(spec, language).unwrap();
            Outcome::LessonRead(Ok(Box::new(lesson)))
        }
        Effect::AddScene { .. } if random.chance(25) => {
            Outcome::SceneAdded(Err(Default::default()))
        }
        Effect::AddScene { path, .. } => Outcome::SceneAdded(Ok(AddedScene {
            lesson: path,
            number: 1,
            saved_map: None,
        })),
    })
}

fn entries() -> Vec<DirEntry> {
    let entry = |name: &str| DirEntry {
        name: name.to_owned(),
        path: name.into(),
        is_dir: !name.ends_with(".txt"),
    };
    ["..", "a\x1b", "한.txt"].map(entry).into()
}

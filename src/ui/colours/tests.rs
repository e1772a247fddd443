//! What must be told apart, and by how much. docs/viewer.md has the same table.

use super::indexed::{Colour, contrast, ink_on, linear_rgb};
use super::schemes::{Colours, DARK, Family, LIGHT};

struct Pair {
    name: &'static str,
    /// Every colour of the first list is held against every colour of the second.
    colours: fn(&Colours) -> [Vec<Colour>; 2],
    /// The least ratio in the dark theme, and in the light.
    least: [f32; 2],
}

const fn pair(
    name: &'static str,
    least: [f32; 2],
    colours: fn(&Colours) -> [Vec<Colour>; 2],
) -> Pair {
    Pair {
        name,
        colours,
        least,
    }
}

fn families(c: &Colours) -> impl Iterator<Item = &Family> {
    [&c.base].into_iter().chain(&c.series)
}

fn reached(c: &Colours) -> Vec<Colour> {
    let waves = families(c).flat_map(|family| family.wave);
    waves.chain(c.heat).collect()
}

fn of_age(c: &Colours, age: usize) -> Vec<Colour> {
    families(c).map(|family| family.wave[age]).collect()
}

fn strong(c: &Colours) -> Vec<Colour> {
    families(c).map(|family| family.strong).collect()
}

fn floor(c: &Colours) -> Vec<Colour> {
    vec![c.floor[0], c.other_square]
}

fn active(c: &Colours) -> Vec<Colour> {
    vec![c.frontier, c.reentered, c.popped]
}

fn bombs(c: &Colours) -> Vec<Colour> {
    vec![c.cool[0], c.bold[0], c.warm[0]]
}

const PAIRS: [Pair; 16] = [
    pair("Reached, not reached", [3.2, 2.7], |c| {
        [of_age(c, 3), floor(c)]
    }),
    pair("A wake or a heat map, not reached", [3.2, 1.8], |c| {
        [reached(c), floor(c)]
    }),
    pair("Reached, wall", [1.6, 2.5], |c| [reached(c), vec![c.wall]]),
    pair("Wall, floor", [2.0, 8.9], |c| [vec![c.wall], floor(c)]),
    pair("Frontier, not reached", [12.0, 4.2], |c| {
        [active(c), floor(c)]
    }),
    pair("Frontier, its wake", [1.2, 1.8], |c| {
        [active(c), of_age(c, 0)]
    }),
    pair("Frontier, wall", [6.0, 1.7], |c| [active(c), vec![c.wall]]),
    pair("Other waves, not reached", [2.4, 1.7], |c| {
        [vec![c.quiet_dot], floor(c)]
    }),
    pair("Route, what it lies on", [8.0, 3.3], |c| {
        [strong(c), vec![c.quiet]]
    }),
    pair("A zoomed-out route, a wall", [3.8, 1.9], |c| {
        [strong(c), vec![c.wall_by_a_route]]
    }),
    pair("A lone route, its wave", [4.0, 4.5], |c| {
        [vec![c.strong], of_age(c, 3)]
    }),
    pair("Key or door, floor", [8.0, 3.6], |c| [strong(c), floor(c)]),
    pair("Difference, floor", [2.3, 1.3], |c| {
        [vec![c.extra, c.missing], floor(c)]
    }),
    pair("Bomb, floor", [5.5, 3.0], |c| [bombs(c), floor(c)]),
    pair("Survivor, a paused blast", [2.4, 2.4], |c| {
        [vec![c.bold[0]], c.fire[..3].to_vec()]
    }),
    pair("Text, its background", [4.5, 4.5], |c| {
        let inks = [
            c.text, c.strong, c.faint, c.accent, c.active, c.good, c.bad, c.calm, c.alert,
        ];
        [[&inks[..], &strong(c)].concat(), vec![c.paper]]
    }),
];

#[test]
fn each_pair_has_its_stated_contrast_in_both_themes() {
    let manual = include_str!("../../../docs/viewer.md");
    let mut faults = Vec::new();
    for pair in PAIRS {
        for (colours, least) in [&DARK, &LIGHT].into_iter().zip(pair.least) {
            let [first, second] = (pair.colours)(colours);
            for (&a, &b) in first
                .iter()
                .flat_map(|a| second.iter().map(move |b| (a, b)))
            {
                if contrast(a, b) < least {
                    faults.push(format!("{}: {a} on {b} is {}", pair.name, contrast(a, b)));
                }
            }
        }
        let [dark, light] = pair.least;
        let row = format!("| {} | {dark:.1} | {light:.1} |", pair.name);
        if !manual.contains(&row) {
            faults.push(format!("the manual lacks: {row}"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_number_can_be_read_on_any_colour() {
    for paper in 16..=Colour::MAX {
        assert!(contrast(ink_on(paper), paper) >= 4.5, "{paper}");
    }
}

/// The distance between two colours in CIELAB, in which about 2.3 can just be noticed.
fn distance(a: Colour, b: Colour) -> f32 {
    let lab = |colour| {
        let [r, g, b] = linear_rgb(colour);
        let [x, y, z] = [
            (0.4124 * r + 0.3576 * g + 0.1805 * b) / 0.9505,
            0.2126 * r + 0.7152 * g + 0.0722 * b,
            (0.0193 * r + 0.1192 * g + 0.9505 * b) / 1.089,
        ]
        .map(f32::cbrt);
        [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
    };
    let squares = lab(a).into_iter().zip(lab(b)).map(|(a, b)| (a - b).powi(2));
    squares.sum::<f32>().sqrt()
}

#[test]
fn waves_of_like_brightness_differ_in_hue() {
    for colours in [&DARK, &LIGHT] {
        let mut waves: Vec<Colour> = families(colours).map(|family| family.wave[3]).collect();
        waves.extend([colours.extra, colours.missing, colours.quiet]);
        for (place, &a) in waves.iter().enumerate() {
            for &b in &waves[..place] {
                assert!(distance(a, b) >= 15.0, "{a} and {b}: {}", distance(a, b));
            }
        }
    }
}

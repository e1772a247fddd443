//! The terminal's 256 colours. The first 16 differ between terminals, so they are never used.

use std::array;
use std::sync::LazyLock;

/// An index into the palette.
pub type Colour = u8;

const BLACK: Colour = 16;
const WHITE: Colour = 231;

/// Red, green and blue. The first 16 are given as black.
pub fn rgb(colour: Colour) -> [u8; 3] {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match colour {
        0..16 => [0; 3],
        16..232 => [(colour - 16) / 36, (colour - 16) / 6 % 6, (colour - 16) % 6].map(level),
        232.. => [8 + 10 * (colour - 232); 3],
    }
}

/// Red, green and blue as amounts of light, from 0 to 1.
pub fn linear_rgb(colour: Colour) -> [f32; 3] {
    rgb(colour).map(|level| match f32::from(level) / 255.0 {
        dim @ ..0.04045 => dim / 12.92,
        level => ((level + 0.055) / 1.055).powf(2.4),
    })
}

static LUMINANCE: LazyLock<[f32; 256]> = LazyLock::new(|| {
    array::from_fn(|colour| {
        let [red, green, blue] = linear_rgb(colour as Colour);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    })
});

/// The contrast ratio of WCAG 2: from 1, none, to 21, black against white.
pub fn contrast(a: Colour, b: Colour) -> f32 {
    let [a, b] = [a, b].map(|colour| LUMINANCE[usize::from(colour)] + 0.05);
    a.max(b) / a.min(b)
}

/// Whichever of two inks reads better on that paper.
pub fn clearer_on(paper: Colour, [first, second]: [Colour; 2]) -> Colour {
    if contrast(first, paper) >= contrast(second, paper) {
        first
    } else {
        second
    }
}

/// One of black and white gives at least 4.5 to 1 on any paper.
pub fn ink_on(paper: Colour) -> Colour {
    clearer_on(paper, [BLACK, WHITE])
}

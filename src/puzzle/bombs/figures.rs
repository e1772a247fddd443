//! Bombs and blasts, pixel by pixel.

use super::rule::FUSE;
use crate::grid::Direction;
use crate::messages::bombs as words;
use crate::scene::{FRAMES, Figure, Lettering, Shade, SpritePixel, Tint};

/// In a cell of fewer pixels than this along its side, a figure is a plain square.
pub const SMALLEST_SPRITE: usize = 4;
/// From this many pixels up, a bomb has room for its cord.
const SMALLEST_WITH_A_CORD: usize = 6;

pub static NEW_BOMB: Figure = Figure {
    name: words::NEW_BOMB,
    glyph: '○',
    lettering: Lettering::StandIn,
    stands_out: true,
    sprite: |pixel| bomb(pixel, Tint::Cool),
};

pub static OLDER_BOMB: Figure = Figure {
    name: words::OLDER_BOMB,
    glyph: '●',
    lettering: Lettering::StandIn,
    stands_out: true,
    sprite: |pixel| bomb(pixel, Tint::Bold),
};

pub static DUE_BOMB: Figure = Figure {
    name: words::DUE_BOMB,
    glyph: '◉',
    lettering: Lettering::StandIn,
    stands_out: true,
    sprite: |pixel| bomb(pixel, Tint::Warm),
};

pub static EXPLODED: Figure = Figure {
    name: words::EXPLODED,
    glyph: '*',
    lettering: Lettering::StandIn,
    stands_out: false,
    sprite: |pixel| blast(pixel, Source::ThisCell),
};

pub static BLAST: Figure = Figure {
    name: words::BLAST,
    glyph: '░',
    lettering: Lettering::Texture,
    stands_out: false,
    sprite: |pixel| blast(pixel, Source::Neighbours),
};

/// A bomb's pose is the frames that remain of its fuse.
pub fn bomb_pose(fuse: u8, frame: Option<u8>) -> u8 {
    (fuse * FRAMES).saturating_sub(frame.unwrap_or(0))
}

fn bomb(pixel: SpritePixel, tint: Tint) -> Option<Shade> {
    if pixel.side < SMALLEST_SPRITE {
        return Some(Shade::Lit(tint));
    }
    let spark = Shade::Fire(Shade::WHITE_HOT - 1 + pixel.pose % 2);
    let (down, right) = pixel.offset();
    if pixel.side < SMALLEST_WITH_A_CORD {
        let is_tip = pixel.row == 0 && pixel.col == pixel.side - 1;
        return if is_tip {
            Some(spark)
        } else {
            ball(down, right, 0.48, tint)
        };
    }

    // The ball sits low on the left, and the cord runs from it to the top right corner.
    let (down, right) = (down - 0.08, right + 0.08);
    let from_centre = down.hypot(right);
    let radius = 0.39;
    if from_centre < radius {
        let shines = (down + 0.16).hypot(right + 0.16) < 0.085_f32.max(0.7 / pixel.side as f32);
        return if shines {
            Some(Shade::Shine)
        } else {
            ball(down, right, radius, tint)
        };
    }
    let is_on_the_cord = pixel.row + pixel.col == pixel.side - 1 && right > 0.0;
    let burnt = 1.0 - f32::from(pixel.pose) / f32::from(FUSE * FRAMES);
    let pixel_length = std::f32::consts::SQRT_2 / pixel.side as f32;
    let whole = (0.82 - radius - pixel_length).max(0.0);
    let beyond_the_tip = from_centre - radius - whole * (1.0 - burnt);
    match beyond_the_tip {
        _ if !is_on_the_cord => None,
        ..0.0 => Some(Shade::Straw),
        _ => (beyond_the_tip < pixel_length).then_some(spark),
    }
}

/// It is lit from the top left. The shadow keeps two balls that touch apart.
fn ball(down: f32, right: f32, radius: f32, tint: Tint) -> Option<Shade> {
    let is_lit = (down + 0.25 * radius).hypot(right + 0.25 * radius) < 0.95 * radius;
    (down.hypot(right) < radius).then_some(if is_lit {
        Shade::Lit(tint)
    } else {
        Shade::Shadow(tint)
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    ThisCell,
    Neighbours,
}

/// For each frame of a second: how far the arms of a blast reach, in cells, and how hot its heart
/// is. It flares, and then fades to the embers that a paused picture shows.
const FLARE: [(f32, f32); FRAMES as usize] = [
    (0.8, 5.5),
    (1.3, 6.0),
    (1.6, 6.0),
    (1.6, 5.2),
    (1.6, 4.4),
    (1.6, 3.7),
    (1.6, 3.1),
    (1.6, 2.6),
];

/// A blast's pose holds its frame, above a bit for each neighbour that has exploded.
pub fn blast_pose(exploded: impl Fn(Direction) -> bool, frame: Option<u8>) -> u8 {
    let bit = |direction: Direction| u8::from(exploded(direction)) << direction as u8;
    frame.unwrap_or(FRAMES - 1) << 4 | Direction::ALL.map(bit).iter().sum::<u8>()
}

fn blast(pixel: SpritePixel, source: Source) -> Option<Shade> {
    let (reach, heat) = FLARE[usize::from(pixel.pose >> 4)];
    let fire = |strength: f32| Shade::Fire(((strength * heat) as u8).min(Shade::WHITE_HOT));
    if pixel.side < SMALLEST_SPRITE {
        return Some(fire(if source == Source::ThisCell {
            0.65
        } else {
            0.33
        }));
    }
    let (down, right) = pixel.offset();
    let mut strength = match source {
        Source::ThisCell => cross(down, right, reach),
        Source::Neighbours => 0.0,
    };
    for direction in Direction::ALL {
        if pixel.pose >> direction as u8 & 1 == 1 {
            let (rows, cols) = direction.delta();
            strength = strength.max(cross(down - rows as f32, right - cols as f32, reach));
        }
    }
    (strength > 0.0).then(|| fire(strength))
}

/// How strong a cross of fire is at an offset from its heart: from 1 there to 0 at its edge.
fn cross(down: f32, right: f32, reach: f32) -> f32 {
    let along = down.abs().max(right.abs()) / reach;
    let across = down.abs().min(right.abs());
    let half_width = 0.42 - 0.26 * along;
    if along >= 1.0 || across >= half_width {
        return 0.0;
    }
    (1.0 - 0.65 * along) * (1.0 - (across / half_width).powi(2))
}

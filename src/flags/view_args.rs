//! All that `gridscope MAP FLAGS` may say.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::look_flags::LookFlags;
use super::map_flags::MapFlags;
use super::theme_flags::ThemeFlags;
use super::values::parse_target;
use crate::app::{Start, Target};
use crate::messages::cli as words;

#[derive(Debug, Args)]
pub struct ViewArgs {
    #[arg(value_hint = ValueHint::FilePath, help = words::MAP_OR_GALLERY)]
    pub map: Option<PathBuf>,

    #[arg(long, value_name = "STEP|end", value_parser = parse_target, help = words::OPEN_AT)]
    pub at: Option<Target>,

    #[command(flatten)]
    pub look: LookFlags,

    #[arg(long, help = words::PLAY)]
    pub play: bool,

    #[arg(long, value_name = "NAME", help = words::VS)]
    pub vs: Option<String>,

    #[arg(long, help = words::WATCH)]
    pub watch: bool,

    #[command(flatten)]
    pub theme: ThemeFlags,

    #[command(flatten)]
    pub flags: MapFlags,
}

impl ViewArgs {
    pub fn start(&self) -> Start {
        Start {
            at: self.at.unwrap_or(Target::Step(0)),
            is_playing: self.play,
        }
    }
}

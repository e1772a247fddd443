//! The flags that say what the viewer looks at, besides its step.

use clap::Args;

use crate::app::Look;
use crate::grid::Pos;
use crate::messages::cli as words;

#[derive(Debug, Args)]
pub struct LookFlags {
    #[arg(long, value_name = "N", help = words::FINE)]
    fine: Option<u64>,

    #[arg(long, value_name = "NAME", help = words::LAYER)]
    layer: Option<String>,

    #[arg(long, value_name = "ROW,COL", help = words::CURSOR)]
    cursor: Option<Pos>,
}

impl LookFlags {
    pub fn look(&self) -> Look {
        Look {
            layer: self.layer.clone(),
            cursor: self.cursor,
            fine: self.fine,
        }
    }
}

//! The flags that say what the viewer looks at, besides its step.

use clap::Args;

use super::values::number_in;
use crate::app::Look;
use crate::grid::Pos;
use crate::messages::cli as words;

#[derive(Debug, Args)]
pub struct LookFlags {
    #[arg(long, value_name = "N", value_parser = number_in(0..=u64::MAX), help = words::FINE)]
    fine: Option<u64>,

    #[arg(long, value_name = "NAME", help = words::LAYER)]
    layer: Option<String>,

    #[arg(long, value_name = "ROW,COL", value_parser = Pos::parse, help = words::CURSOR)]
    cursor: Option<Pos>,

    #[arg(long, conflicts_with = "fine", help = words::PREDICT)]
    predict: bool,

    #[arg(long, help = words::NO_PANES)]
    no_panes: bool,
}

impl LookFlags {
    pub fn look(&self) -> Look {
        Look {
            layer: self.layer.clone(),
            cursor: self.cursor,
            fine: self.fine,
            predicts: self.predict,
            hides_panes: self.no_panes,
        }
    }
}

//! The command line that opens a map.

use std::path::Path;

use super::loaded::Map;
use super::origin::Origin;
use crate::puzzle::{Algorithm, RunConfig};
use crate::text::shell_path;

impl Map {
    /// The command that opens it with these algorithms, if it has a name to open it by. The user's
    /// programs stand in for the algorithm and for the rival.
    pub fn command(
        &self,
        config: RunConfig,
        rival: Option<&Algorithm>,
        programs: [Option<&Path>; 2],
    ) -> Option<String> {
        let name = match &self.origin {
            Origin::File(path) => shell_path(path),
            Origin::BuiltIn(builtin) => builtin.name.to_owned(),
            Origin::Stdin | Origin::Unsaved(_) => return None,
        };
        let mut command = vec![format!("gridscope {name}")];
        command.extend(self.options.flags());
        let usual = self.spec().default_config();
        // Naming the algorithm is the way to open such a built-in map without its rival.
        let rival = programs[1]
            .map(shell_path)
            .or(rival.map(|rival| rival.name.to_owned()));
        let hides_rival = self.origin.suggested_rival().is_some() && rival.is_none();
        if let Some(program) = programs[0] {
            command.push(format!("--algorithm {}", shell_path(program)));
        } else if config.algorithm != usual.algorithm || hides_rival {
            command.push(format!("--algorithm {}", config.algorithm.name));
        }
        if let Some(rival) = rival {
            command.push(format!("--vs {rival}"));
        }
        if config.order != usual.order {
            command.push(format!("--order {}", config.order));
        }
        Some(command.join(" "))
    }
}

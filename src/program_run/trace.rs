//! A program's search as JSON Lines. Step k lists the entries at the end of a route of k moves.

use std::io::{self, Write};

use super::conclusion::write_answer;
use super::search::AuditedSearch;
use crate::history::EntryId;
use crate::search::Rules;
use crate::text::terminal_safe_json;

impl<P: Rules> AuditedSearch<P> {
    pub(super) fn write_trace(&self, out: &mut dyn Write) -> io::Result<()> {
        let replay = &self.replay;
        let mut entries: Vec<EntryId> = replay.transcript.entry_ids().collect();
        entries.sort_by_key(|&entry| replay.moves(entry));
        let last_step = entries.last().map_or(0, |&entry| replay.moves(entry));
        let mut rest = entries.as_slice();
        for step in 0..=last_step {
            let count = rest.partition_point(|&entry| replay.moves(entry) == step);
            let (listed, later) = rest.split_at(count);
            rest = later;
            write!(out, r#"{{"step":{step},"frontier":["#)?;
            for (place, &entry) in listed.iter().enumerate() {
                out.write_all(if place == 0 { b"" } else { b"," })?;
                self.write_entry(entry, out)?;
            }
            out.write_all(b"]}\n")?;
        }
        write_answer(&self.outcome, out)
    }

    fn write_entry(&self, entry: EntryId, out: &mut dyn Write) -> io::Result<()> {
        let replay = &self.replay;
        let cell = replay.cell(entry);
        write!(out, r#"{{"row":{},"col":{},"#, cell.row, cell.col)?;
        (self.write_fields)(replay.rules.spell_out(replay.state(entry)), out)?;
        match replay.transcript.push_line(entry) {
            Some(line) => write!(out, r#","line":{line}"#)?,
            None => write!(out, r#","line":null"#)?,
        }
        let text = terminal_safe_json(&replay.transcript.text(entry).into());
        write!(out, r#","entry":{text}"#)?;
        if !replay.is_legal(entry) {
            write!(out, r#","illegal":true"#)?;
        }
        out.write_all(b"}")
    }
}

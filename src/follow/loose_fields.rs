//! Some programs have no type for an entry. They push its fields one by one, onto one queue or onto
//! a queue for each. This puts such reports together again.

use super::layout::numbers;
use super::probe::{Access, ProbeReport, QueueSet, read_reports};

#[derive(Clone, Copy, Debug)]
pub struct LooseFields {
    pub queues: QueueSet,
    /// How many make an entry.
    count: usize,
}

impl LooseFields {
    /// The first pops of single numbers that follow each other with nothing else between.
    pub fn find(reports: &str) -> Option<Self> {
        let mut fields = Self {
            queues: QueueSet::NONE,
            count: 0,
        };
        for report in read_reports(reports) {
            match report {
                ProbeReport::Entry(entry) if entry.access == Access::Look => {}
                ProbeReport::Entry(entry)
                    if entry.access == Access::Pop && numbers(entry.text).count() == 1 =>
                {
                    fields.queues = fields.queues.with(entry.queue);
                    fields.count += 1;
                }
                _ if fields.count > 0 => break,
                _ => {}
            }
        }
        (fields.count > 1).then_some(fields)
    }

    /// The reports as they would be if each entry were pushed and popped whole.
    pub fn join(self, reports: &str) -> String {
        let mut joined = String::new();
        let mut fields = Vec::new();
        for written in reports.lines() {
            let field = match ProbeReport::read(written) {
                Some(ProbeReport::Entry(field)) if self.queues.has(field.queue) => field,
                _ => {
                    joined.extend([written, "\n"]);
                    continue;
                }
            };
            if field.access != Access::Look {
                fields.push(field);
            }
            if fields.len() == self.count {
                let first_line = fields[0].line;
                // Several queues need not be popped in the order in which they are pushed.
                fields.sort_by_key(|field| field.queue);
                let texts = fields.iter().map(|it| it.text.trim_matches(['(', ')']));
                let entry = Vec::from_iter(texts).join(", ");
                let (letter, queue) = (&written[..1], fields[0].queue);
                joined += &format!("{letter}{first_line} {queue} ({entry})\n");
                fields.clear();
            }
        }
        joined
    }
}

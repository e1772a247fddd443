//! Some programs have no type for an entry. They push its fields one by one, onto one queue or onto
//! a queue for each. This puts such reports together again.

use super::layout::numbers;
use super::probe::{Action, ProbeReport, QueueSet, read_reports};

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
                ProbeReport::Entry {
                    action: Action::Pop,
                    queue,
                    text,
                    ..
                } if numbers(text).count() == 1 => {
                    fields.queues = fields.queues.with(queue);
                    fields.count += 1;
                }
                ProbeReport::Entry {
                    action: Action::Look,
                    ..
                } => {}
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
            let (action, line, queue, text) = match ProbeReport::read(written) {
                Some(ProbeReport::Entry {
                    action,
                    line,
                    queue,
                    text,
                }) if self.queues.has(queue) => (action, line, queue, text),
                _ => {
                    joined.extend([written, "\n"]);
                    continue;
                }
            };
            if action != Action::Look {
                fields.push((queue, line, text.trim_matches(['(', ')'])));
            }
            if fields.len() == self.count {
                let first_line = fields[0].1;
                // Several queues need not be popped in the order in which they are pushed.
                fields.sort_by_key(|&(queue, ..)| queue);
                let texts: Vec<&str> = fields.iter().map(|&(.., text)| text).collect();
                let (letter, queue) = (&written[..1], fields[0].0);
                joined += &format!("{letter}{first_line} {queue} ({})\n", texts.join(", "));
                fields.clear();
            }
        }
        joined
    }
}

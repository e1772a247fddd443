//! What a running program has used so far: from `/proc` on Linux, and from `ps` elsewhere.

use std::fs;
use std::process::Command;
use std::time::Duration;

use rustix::process::{Resource, getrlimit};

use crate::os::usage::Usage;

/// `/proc` counts time in these, on every architecture in use.
const TICK: Duration = Duration::from_millis(10);
const KIB: u64 = 1024;

/// With all that the process has started.
pub fn usage_of(leader: u32) -> Option<Usage> {
    if cfg!(target_os = "linux") {
        return usage_of_tree(&leader.to_string());
    }
    let table = Command::new("ps")
        .args(["-A", "-opgid=", "-otime=", "-orss="])
        .output()
        .ok()?;
    usage_in_table(&String::from_utf8_lossy(&table.stdout), leader)
}

/// In bytes; 0 where the system does not tell.
pub fn own_peak_memory() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    bytes_of(&status, "VmHWM:")
}

fn usage_of_tree(id: &str) -> Option<Usage> {
    let read = |name: &str| fs::read_to_string(format!("/proc/{id}/{name}")).ok();
    let (stat, status) = (read("stat")?, read("status")?);
    // After the name come eleven other fields; then its own times, and its dead children's.
    let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(4);
    let most_stack = getrlimit(Resource::Stack).current.unwrap_or(u64::MAX);
    let mut usage = Usage {
        time: TICK * times.flat_map(str::parse::<u32>).sum(),
        memory: bytes_of(&status, "VmHWM:"),
        has_deep_stack: bytes_of(&status, "VmStk:") > most_stack / 2,
    };
    let children = read(&format!("task/{id}/children")).unwrap_or_default();
    for child in children.split_whitespace().filter_map(usage_of_tree) {
        usage.time += child.time;
        usage.memory += child.memory;
    }
    Some(usage)
}

/// The value of a line such as `VmHWM:   1744 kB`.
fn bytes_of(status: &str, name: &str) -> u64 {
    let mut words = status.split_whitespace().skip_while(|&word| word != name);
    KIB * words.nth(1).and_then(|kib| kib.parse().ok()).unwrap_or(0)
}

/// Each line has a group, a time such as `1:02.50`, and a size in KiB.
fn usage_in_table(table: &str, group: u32) -> Option<Usage> {
    let mut usage = None;
    for line in table.lines() {
        if let [id, time, kib] = line.split_whitespace().collect::<Vec<_>>()[..]
            && id.parse() == Ok(group)
        {
            let parts = time.split(':').flat_map(str::parse::<f64>);
            let seconds = parts.fold(0.0, |sum, part| 60.0 * sum + part);
            let usage: &mut Usage = usage.get_or_insert_default();
            usage.time += Duration::try_from_secs_f64(seconds).ok()?;
            usage.memory += KIB * kib.parse::<u64>().ok()?;
        }
    }
    usage
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_of_ps_is_summed_for_one_group() {
        let table = "  7  1:02.50  100\n 70  9:00.00  999\n  7 00:00:01   28\n";
        let usage = usage_in_table(table, 7).unwrap();
        assert_eq!((usage.time.as_millis(), usage.memory), (63_500, 128 * KIB));
        assert_eq!(usage_in_table(table, 8), None);
    }
}

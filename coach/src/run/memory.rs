//! How much memory a process and its descendants hold.

use std::iter;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// A reading looks at every process of the machine, so most runs should end before the first.
const BEFORE_READINGS: Duration = Duration::from_millis(300);
const BETWEEN_READINGS: Duration = Duration::from_millis(100);
/// Windows reuses ids, so a chain of parents can be a circle.
const MOST_GENERATIONS: usize = 32;

pub struct Gauge {
    root: Pid,
    bytes: u64,
    next_reading: Instant,
}

impl Gauge {
    pub fn new(process: u32) -> Self {
        Self {
            root: Pid::from_u32(process),
            bytes: 0,
            next_reading: Instant::now() + BEFORE_READINGS,
        }
    }

    /// The latest reading.
    pub fn bytes(&mut self) -> u64 {
        if Instant::now() > self.next_reading {
            self.bytes = held_under(self.root);
            self.next_reading = Instant::now() + BETWEEN_READINGS;
        }
        self.bytes
    }
}

fn held_under(root: Pid) -> u64 {
    let mut system = System::new();
    let memory_alone = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, memory_alone);
    let family = system.processes().iter().filter(|&(&pid, _)| descends(&system, pid, root));
    family.map(|(_, process)| process.memory()).sum()
}

fn descends(system: &System, pid: Pid, root: Pid) -> bool {
    let ancestors = iter::successors(Some(pid), |&pid| system.process(pid)?.parent());
    ancestors.take(MOST_GENERATIONS).any(|ancestor| ancestor == root)
}

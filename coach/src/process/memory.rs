//! How much memory a process and its descendants hold.

use std::iter;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// A reading looks at every process of the machine, so most runs should end before the first.
const BEFORE_READINGS: Duration = Duration::from_millis(300);
const BETWEEN_READINGS: Duration = Duration::from_millis(100);
/// Start times are whole seconds, so reused ids can still make a circle of parents.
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
    let birth = |pid| system.process(pid).map(|it| (it.parent(), it.start_time()));
    iter::successors(Some(pid), |&pid| parent(pid, birth))
        .take(MOST_GENERATIONS)
        .any(|it| it == root)
}

/// On Windows an orphan keeps its parent's id, which a later process may get. That is no parent.
fn parent(pid: Pid, birth: impl Fn(Pid) -> Option<(Option<Pid>, u64)>) -> Option<Pid> {
    let (parent, start_time) = birth(pid)?;
    let (_, parents_start_time) = birth(parent?)?;
    parent.filter(|_| parents_start_time <= start_time)
}

#[test]
fn a_process_that_is_older_than_its_parent_is_a_strangers() {
    let [root, child, stranger] = [0, 1, 2].map(Pid::from_u32);
    let births = [(None, 100), (Some(root), 100), (Some(root), 99)];
    let birth = |pid: Pid| births.get(pid.as_u32() as usize).copied();
    assert_eq!([child, stranger].map(|pid| parent(pid, birth)), [Some(root), None]);
}

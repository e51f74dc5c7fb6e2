//! How much memory a process and its descendants hold.

use std::iter;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Start times are whole seconds, so reused ids can still make a circle of parents.
const MOST_GENERATIONS: usize = 32;

pub fn bytes_under(process: u32) -> u64 {
    let root = Pid::from_u32(process);
    let mut system = System::new();
    let memory_alone = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, memory_alone);
    let group = system.processes().iter().filter(|&(&pid, _)| descends(&system, pid, root));
    group.map(|(_, process)| process.memory()).sum()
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

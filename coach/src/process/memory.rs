//! How much memory a process and its descendants hold.

use std::iter;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Limits the walk up a process's ancestors. Start times are whole seconds, so in spite of the
/// check in `parent`, a reused id can make a process seem to be its own ancestor.
const MOST_GENERATIONS: usize = 32;

pub fn bytes_under(process: u32) -> u64 {
    let root = Pid::from_u32(process);
    let mut system = System::new();
    let memory_alone = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, memory_alone);
    let group = system.processes().iter().filter(|&(&pid, _)| descends_from(&system, pid, root));
    group.map(|(_, process)| process.memory()).sum()
}

fn descends_from(system: &System, pid: Pid, root: Pid) -> bool {
    let birth = |pid| system.process(pid).map(|it| (it.parent(), it.start_time()));
    iter::successors(Some(pid), |&pid| parent(pid, birth))
        .take(MOST_GENERATIONS)
        .any(|it| it == root)
}

/// `birth` gives a process's parent id and start time. On Windows an orphan keeps the id of its
/// dead parent, and a later process may reuse that id. So a "parent" that started after its child
/// does not count.
fn parent(pid: Pid, birth: impl Fn(Pid) -> Option<(Option<Pid>, u64)>) -> Option<Pid> {
    let (parent, start_time) = birth(pid)?;
    let (_, parents_start_time) = birth(parent?)?;
    parent.filter(|_| parents_start_time <= start_time)
}

#[test]
fn a_process_that_started_later_is_not_the_parent() {
    let [root, child, stranger] = [0, 1, 2].map(Pid::from_u32);
    let births = [(None, 100), (Some(root), 100), (Some(root), 99)];
    let birth = |pid: Pid| births.get(pid.as_u32() as usize).copied();
    assert_eq!([child, stranger].map(|pid| parent(pid, birth)), [Some(root), None]);
}

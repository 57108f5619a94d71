//! The searches, one to a file. Each is defined once, for mazes and graphs alike.

/// Declares each file as a module and lists its `ALGORITHM`.
macro_rules! algorithms {
    ($($file:ident),* $(,)?) => {
        $(mod $file;)*

        /// Every search, the default first.
        pub(crate) static ALGORITHMS: &[&super::Algorithm] = &[$(&$file::ALGORITHM),*];
    };
}

algorithms![bfs, dfs, dfs_all, astar, greedy, dijkstra, stack, iddfs, bidirectional];

use crate::maze::RescuerKind;

impl super::Algorithm {
    pub(crate) const BFS: &'static Self = &bfs::ALGORITHM;
    pub(crate) const DFS: &'static Self = &dfs::ALGORITHM;
    pub(crate) const ASTAR: &'static Self = &astar::ALGORITHM;
    pub(crate) const DIJKSTRA: &'static Self = &dijkstra::ALGORITHM;

    /// The searches that a [`Referee`](super::Referee) can follow. A trace that fits several is
    /// named after the first.
    pub(crate) const REFEREED: [&'static Self; 6] =
        [Self::BFS, Self::DFS, &stack::ALGORITHM, Self::DIJKSTRA, Self::ASTAR, &greedy::ALGORITHM];

    /// The search with which a rescuer plans.
    pub(crate) fn for_rescuer(rescuer: RescuerKind) -> &'static Self {
        match rescuer {
            RescuerKind::Robot => &bfs::ALGORITHM,
            RescuerKind::Dog => &dfs::ALGORITHM,
        }
    }

    /// The search of that name, in any letter case.
    pub(crate) fn from_name(name: &str) -> Result<&'static Self, crate::words::UnknownName> {
        crate::words::choose_by_name(ALGORITHMS, |algorithm| algorithm.name, name)
    }
}

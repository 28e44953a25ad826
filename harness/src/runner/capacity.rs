//! How many cells may run at once on this host.

use kubematrix_cluster::local::ALLOWANCE;
use kubematrix_host::os::host;

/// For a cluster's controllers and its operator.
const MORE_MEMORY: u64 = 256 << 20;

pub struct Capacity {
    pub usual: usize,
    pub most: usize,
    /// A moving average of the threads that want a core.
    pub load: f64,
}

impl Capacity {
    pub fn new(jobs: Option<usize>) -> Self {
        let each = ALLOWANCE.bytes + MORE_MEMORY;
        let room = host::available_memory().map_or(usize::MAX, |bytes| (bytes / each).max(1) as usize);
        let (usual, most) = jobs.map_or((host::cores().min(room), (3 * host::cores()).min(room)), |jobs| (jobs, jobs));
        Self { usual, most, load: usual as f64 }
    }

    pub fn sample(&mut self) {
        self.load += (host::runnable().map_or(f64::from(u16::MAX), |threads| threads as f64) - self.load) / 10.0;
    }

    /// Above the usual number, a cell only starts while most of a core is idle.
    pub fn admits(&self, running: usize) -> bool {
        running < self.usual || (running < self.most && self.load < host::cores() as f64 - 0.7)
    }
}

//! How long the phases wait, and what a start still has to show.

use kubematrix_model::{
    Role,
    timeline::{Activity, PodActivity, Seconds},
};

/// How long to wait for a problem that may be temporary to go away.
pub const PATIENCE: Seconds = 8.0;

/// Beyond `within`: for the Lease of an earlier process to run out, and for a restart to prove itself.
pub const EXTRA_TIME: Seconds = 60.0;

/// A program that has not asked for its lock for this long no longer wants it.
const LOCK_LAPSE: Seconds = 30.0;

/// Beyond `within`, for the Lease of an earlier process to run out. client-go's default is 15 s.
const LEASE_DURATION: Seconds = 20.0;

/// Whether a program still waits for its lock, has been restarted and not yet proved itself, or is about to retry a
/// watch that failed.
pub fn is_start_undecided(activity: &Activity<'_>, role: Role) -> bool {
    let awaits_lock = |pod: &PodActivity<'_>| {
        let asks = activity.signs(pod).lock_requests;
        asks.first().zip(asks.last()).is_some_and(|((first, _), (last, _))| {
            activity.now - last < LOCK_LAPSE && last - first < pod.info.within + LEASE_DURATION
        })
    };
    let is_on_probation = activity.exits(role).iter().filter_map(|exits| exits.last()).any(|&(at, exit, pod)| {
        pod.info.workload.is_long_running()
            && activity.successor(pod).is_some()
            && !activity.has_recovered(at, exit, pod)
            && !activity.has_outlasted_watching(at, exit, pod)
    });
    let may_block = activity
        .workloads(role)
        .iter()
        .flat_map(|pods| activity.failing(pods))
        .any(|failing| failing.is_watch() && !failing.is_persistent() && failing.may_be_retried(activity.now));
    is_on_probation || may_block || activity.pods_of(role).filter(|pod| pod.is_serving()).any(awaits_lock)
}

/// Whether the operator is in a series of writes that has to be watched longer to tell whether it is a loop.
pub fn may_be_looping(activity: &Activity<'_>) -> bool {
    let workloads = activity.workloads(Role::UnderTest);
    workloads.iter().flat_map(|pods| activity.repeats(pods)).any(|repeats| repeats.is_undecided(activity.now))
}

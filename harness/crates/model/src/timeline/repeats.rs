//! Writes that a program makes to one object again and again, while nobody else gives it a reason to.

use std::collections::{BTreeMap, HashSet};

use crate::{
    apis,
    timeline::{Activity, PodActivity, Request, Seconds},
};

/// A longer pause between two writes makes them a periodic resync, and no loop.
const LONGEST_PAUSE: Seconds = 1.5;

/// Successful updates of one object, each soon after the one before.
pub struct Repeats<'a> {
    pub writes: Vec<(Seconds, &'a Request)>,
}

impl Repeats<'_> {
    /// How many writes make a loop. The audit log has no bodies for Secrets, so those need more.
    pub fn threshold(&self) -> usize {
        if self.writes[0].1.answer.is_object() { 10 } else { 20 }
    }

    /// Whether it is going on, and has to be watched longer to tell whether it is a loop.
    pub fn is_undecided(&self, now: Seconds) -> bool {
        (3..=self.threshold()).contains(&self.writes.len())
            && now - self.writes[self.writes.len() - 1].0 < LONGEST_PAUSE
    }
}

impl<'a> Activity<'a> {
    /// Each series of such writes by these Pods.
    pub fn repeats(&self, pods: &[&PodActivity<'a>]) -> Vec<Repeats<'a>> {
        // During an upgrade the old Pod may undo the new one's writes, so a ServiceAccount is not enough to go by.
        let own: HashSet<*const Request> =
            pods.iter().flat_map(|pod| &pod.requests).map(|(_, request)| std::ptr::from_ref(*request)).collect();
        let is_own = |request: &Request| own.contains(&std::ptr::from_ref(request));
        let (mut open, mut ended) = (BTreeMap::<[&str; 4], Repeats<'a>>::new(), Vec::new());
        for &(at, request) in self.requests.iter().filter(|(at, request)| *at >= self.since && request.is_work()) {
            if is_own(request) && ["update", "patch"].contains(&request.verb.as_str()) {
                let key =
                    [&request.resource, &request.subresource, &request.namespace, &request.name].map(String::as_str);
                let series = open.entry(key).or_insert(Repeats { writes: Vec::new() });
                if series.writes.last().is_some_and(|(last, _)| at - last > LONGEST_PAUSE) {
                    ended.push(Repeats { writes: std::mem::take(&mut series.writes) });
                }
                series.writes.push((at, request));
            } else if !is_own(request) {
                // A healthy controller applies all of its objects again whenever anything that it watches changes.
                let may_be_watched =
                    |key: &[&str; 4]| key[2] == request.namespace || !apis::is_built_in(&request.api_version);
                ended.extend(open.extract_if(.., |key, _| may_be_watched(key)).map(|(_, series)| series));
            }
        }
        ended.into_iter().chain(open.into_values()).collect()
    }
}

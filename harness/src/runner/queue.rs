//! Which job runs next. The [`Queue`] keeps a slot on the kind of cluster that it has, starts the longest work first,
//! and opens a second cluster of a kind only when that pays for its start.

use kubematrix_cluster::{Cost, Spec};

struct Group<J> {
    spec: Spec,
    cost: Cost,
    /// With the seconds that each should take, the longest last.
    jobs: Vec<(f64, J)>,
    work: f64,
    running: usize,
    /// The seconds that finished jobs should have taken, and those that they took.
    pace: (f64, f64),
}

impl<J> Group<J> {
    fn seconds_left(&self) -> f64 {
        self.work * self.pace.1 / self.pace.0
    }
}

pub struct Queue<J> {
    groups: Vec<Group<J>>,
    /// Every cell starts a cluster, so no kind of cluster is cheaper than another.
    fresh: bool,
}

impl<J> Queue<J> {
    pub fn new(fresh: bool) -> Self {
        Self { groups: Vec::new(), fresh }
    }

    /// Jobs of equal length keep their order.
    pub fn push(&mut self, spec: &Spec, cost: Cost, seconds: f64, job: J) {
        let index = self.groups.iter().position(|group| group.spec == *spec).unwrap_or_else(|| {
            self.groups.push(Group {
                spec: spec.clone(),
                cost,
                jobs: Vec::new(),
                work: 0.0,
                running: 0,
                pace: (1.0, 1.0),
            });
            self.groups.len() - 1
        });
        let group = &mut self.groups[index];
        group.jobs.insert(group.jobs.partition_point(|(other, _)| *other < seconds), (seconds, job));
        group.work += seconds;
    }

    /// A job for a slot that holds a cluster made to the spec `held`.
    pub fn take(&mut self, held: Option<&Spec>) -> Option<J> {
        let has_room = |group: &Group<J>| {
            let of_its_provider = self.groups.iter().filter(|other| other.spec.provider == group.spec.provider);
            of_its_provider.map(|other| other.running).sum::<usize>() < group.cost.most_at_once
        };
        let share = |group: &Group<J>| match group.running {
            _ if Some(&group.spec) == held && !self.fresh => Some(f64::INFINITY),
            0 => Some(group.seconds_left() + group.cost.seconds_to_start),
            running => (self.fresh || group.seconds_left() / running as f64 > group.cost.seconds_to_start)
                .then(|| group.seconds_left() / (running + 1) as f64),
        };
        let open = self.groups.iter().enumerate().filter(|(_, group)| !group.jobs.is_empty() && has_room(group));
        let shares = open.filter_map(|(index, group)| Some((share(group)?, index)));
        let (_, index) = shares.rev().max_by(|a, b| a.0.total_cmp(&b.0))?;
        let group = &mut self.groups[index];
        let (seconds, job) = group.jobs.pop()?;
        (group.work, group.running) = (group.work - seconds, group.running + 1);
        Some(job)
    }

    pub fn done(&mut self, spec: &Spec) {
        self.groups.iter_mut().filter(|group| group.spec == *spec).for_each(|group| group.running -= 1);
    }

    /// Takes note of how long a job took in a cluster that was ready. Old servers are several times slower than new ones.
    pub fn learn(&mut self, spec: &Spec, expected: f64, taken: f64) {
        for group in self.groups.iter_mut().filter(|group| group.spec == *spec) {
            group.pace = (group.pace.0 + expected, group.pace.1 + taken);
        }
    }
}

#[cfg(test)]
mod tests {
    use kubematrix_model::{Column, Profile, record::ProviderName, version::Minor};

    use super::*;

    fn spec(minor: u16, provider: ProviderName) -> Spec {
        Spec {
            provider,
            column: Column::new(Minor(minor).into(), &Default::default()),
            platform: Default::default(),
            profile: Profile::Bare,
            gates: Default::default(),
        }
    }

    #[test]
    fn the_longest_work_starts_first_and_a_slot_keeps_its_version() {
        let (old, new) = (spec(21, ProviderName::Local), spec(30, ProviderName::Local));
        let mut queue = Queue::new(false);
        for (spec, seconds, name) in [(&old, 1.0, "a"), (&new, 1.0, "b"), (&new, 5.0, "c"), (&new, 1.0, "d")] {
            queue.push(spec, Cost { seconds_to_start: 3.0, most_at_once: 9 }, seconds, name);
        }
        assert_eq!(queue.take(None), Some("c"));
        queue.done(&new);
        assert_eq!(queue.take(Some(&old)), Some("a"));
        assert_eq!(queue.take(Some(&new)), Some("b"));
        assert_eq!(queue.take(None), None, "one short job is not worth a second server");
        queue.learn(&new, 5.0, 50.0);
        assert_eq!(queue.take(None), Some("d"), "on a server that has proved slow, it is");
    }

    #[test]
    fn much_work_on_one_version_spreads_as_far_as_its_provider_has_room() {
        let mut queue = Queue::new(false);
        (0..100).for_each(|job| {
            queue.push(&spec(30, ProviderName::Kind), Cost { seconds_to_start: 30.0, most_at_once: 2 }, 10.0, job)
        });
        assert_eq!([(); 3].map(|()| queue.take(None)), [Some(0), Some(1), None]);
    }
}

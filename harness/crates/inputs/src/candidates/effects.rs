//! The [`Effects`] of one value on a release's objects.

use kubematrix_model::{Object, fields::changes, hook::Hook, json::Fields, prose::some_of, workload::workload_of};

#[derive(Default)]
pub struct Effects {
    pub lines: Vec<String>,
    /// The kinds of the objects that come, go or change.
    pub kinds: Vec<String>,
    /// Each object that comes or goes counts as ten fields.
    pub size: usize,
    /// It takes away a program that keeps running, a claim or a CRD.
    pub is_destructive: bool,
    /// The objects that it takes away, and that serve traffic or do work.
    pub lost: Vec<String>,
}

fn name(object: &Object) -> String {
    format!("{} {}", object.kind(), object.body.name())
}

fn twin_in<'a>(objects: &'a [Object], object: &Object) -> Option<&'a Object> {
    objects.iter().find(|it| (it.kind(), it.body.name()) == (object.kind(), object.body.name()))
}

impl Effects {
    /// `again` is a second rendering of `before`, which shows the names and fields that are random.
    pub fn between(before: &[Object], again: &[Object], after: &[Object]) -> Self {
        let is_installed = |it: &&Object| Hook::of(&it.body).is_none_or(|hook| hook.is_due(true));
        let (mut effects, mut removed, mut random_kinds) = (Self::default(), Vec::new(), Vec::new());
        for old in before.iter().filter(is_installed) {
            match (twin_in(again, old), twin_in(after, old)) {
                (None, _) => random_kinds.push(old.kind()),
                (_, None) => removed.push(old),
                (Some(twin), Some(new)) => effects.add_changes(old, twin, new),
            }
        }
        let is_added = |it: &&Object| twin_in(before, it).is_none() && !random_kinds.contains(&it.kind());
        let added = Vec::from_iter(after.iter().filter(is_installed).filter(is_added));
        let is_essential = |it: &&Object| {
            workload_of(it).is_some_and(|it| it.is_long_running()) || it.is_crd() || it.is("", "PersistentVolumeClaim")
        };
        effects.is_destructive = removed.iter().any(is_essential);
        effects.lost = removed
            .iter()
            .filter(|it| ["Ingress", "Service", "CronJob"].contains(&it.kind()))
            .map(|it| name(it))
            .collect();
        for (verb, objects) in
            [("adds", added), ("removes", removed)].into_iter().filter(|(_, objects)| !objects.is_empty())
        {
            effects.size += 10 * objects.len();
            effects.kinds.extend(objects.iter().map(|it| it.kind().to_owned()));
            effects.lines.insert(0, format!("{verb} {}", some_of(&Vec::from_iter(objects.into_iter().map(name)), 12)));
        }
        effects
    }

    fn add_changes(&mut self, old: &Object, twin: &Object, new: &Object) {
        let random = changes::between(&old.body, &twin.body);
        let changed = changes::between(&old.body, &new.body).into_iter().map(|it| it.path);
        let paths = Vec::from_iter(changed.filter(|path| random.iter().all(|it| it.path != *path)));
        if !paths.is_empty() {
            self.size += paths.len();
            self.kinds.push(old.kind().to_owned());
            self.lines.push(format!("changes {} at {}", name(old), some_of(&paths, 3)));
        }
    }
}

//! Each scenario as the timeline has it, a [`PlayedScenario`].

use kubematrix_model::{
    prose::has_word,
    record::TestResult,
    timeline::{Awaited, Entry, Event, Miss, MissKind, Seconds, SkipReason, Submission, Surroundings},
};

#[derive(Default)]
pub struct PlayedScenario<'a> {
    pub name: &'a str,
    pub namespace: &'a str,
    pub began: Seconds,
    /// Before anything that it made was removed.
    pub ended: Seconds,
    pub submissions: Vec<&'a Submission>,
    pub miss: Option<&'a Miss>,
    pub surroundings: Option<&'a Surroundings>,
    pub was_interrupted: bool,
    pub tests: &'a [TestResult],
    pub skipped: Option<SkipReason>,
}

impl<'a> PlayedScenario<'a> {
    /// A scenario that upgrades the cluster is played in parts, and only the last is kept.
    pub fn all_in(entries: impl Iterator<Item = &'a Entry>) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for Entry { at, event } in entries {
            match (event, all.last_mut()) {
                (Event::ScenarioBegan { name, namespace }, _) => {
                    all.retain(|earlier| earlier.name != name);
                    all.push(Self { name, namespace, began: *at, ended: *at, ..Self::default() });
                }
                (Event::ScenarioSkipped { name, reason }, _) => {
                    all.retain(|earlier| earlier.name != name);
                    all.push(Self { name, skipped: Some(*reason), ..Self::default() });
                }
                (Event::StepSent(submission), Some(last)) => last.submissions.push(submission),
                (Event::StepMissed(miss), Some(last)) => last.miss = Some(miss),
                (Event::Surroundings(surroundings), Some(last)) => last.surroundings = Some(surroundings),
                (Event::ScenarioEnded { tests, was_interrupted }, Some(last)) => {
                    (last.ended, last.tests, last.was_interrupted) = (*at, tests, *was_interrupted);
                }
                _ => {}
            }
        }
        all
    }

    pub fn was_playing_at(&self, at: Seconds) -> bool {
        (self.began..=self.ended).contains(&at)
    }

    pub fn awaited(&self) -> Option<&'a Awaited> {
        match &self.miss?.kind {
            MissKind::Unmet { awaited, .. } => Some(awaited),
            _ => None,
        }
    }

    /// Whether the step that did not hold was one that a program's work could have satisfied.
    pub fn waited_in_vain(&self) -> bool {
        self.waited_for_objects() || self.miss.is_some_and(|miss| matches!(miss.kind, MissKind::WronglyAccepted { .. }))
    }

    /// Whether that step was an `expect`, an `absent` or a `run`.
    pub fn waited_for_objects(&self) -> bool {
        match self.miss.map(|miss| &miss.kind) {
            Some(MissKind::Unmet { nearest, .. }) => !nearest.has_broken_condition,
            Some(MissKind::Script { .. }) => true,
            _ => false,
        }
    }

    /// The script of a `run` step that failed, with its last output.
    pub fn failed_script(&self) -> Option<String> {
        let miss = self.miss?;
        let MissKind::Script { script, .. } = &miss.kind else { return None };
        Some(format!("{script}\n{}", miss.quote))
    }

    /// Whether a text names one of the objects that its steps sent.
    pub fn is_named_in(&self, text: &str) -> bool {
        self.submissions
            .iter()
            .any(|submission| has_word(text, submission.created.as_ref().unwrap_or(&submission.object.name)))
    }
}

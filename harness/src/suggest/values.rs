//! What a release's values do: the one that would mend it, and those that a later chart no longer reads.

use anyhow::Result;
use futures::future::join_all;
use kubematrix_host::os::host;
use kubematrix_inputs::candidates::{Effects, values, values::Settings};
use kubematrix_model::{Object, version::Minor};

use super::{release::Edition, trials::Trials};

/// How many values are rendered for one question.
const MOST_VALUES: usize = 150;

/// An edition that is rendered with one more value at a time.
pub struct Probe<'a> {
    trials: &'a Trials<'a>,
    edition: &'a Edition,
    on: Minor,
    renderings: [Vec<Object>; 2],
}

impl<'a> Probe<'a> {
    pub async fn of(trials: &'a Trials<'a>, edition: &'a Edition, on: Minor) -> Result<Self> {
        Ok(Self {
            trials,
            edition,
            on,
            renderings: [trials.objects(edition, on).await?, trials.objects(edition, on).await?],
        })
    }

    fn with(&self, setting: &str) -> Edition {
        Edition { set: [&self.edition.set[..], &[setting.to_owned()]].concat(), ..self.edition.clone() }
    }

    async fn effects(&self, setting: &str) -> Result<Effects> {
        let after = self.trials.objects(&self.with(setting), self.on).await?;
        Ok(Effects::between(&self.renderings[0], &self.renderings[1], &after))
    }

    /// The likely values, and then the others.
    pub async fn settings(&self) -> Result<[Vec<String>; 2]> {
        let chart = self.trials.release.chart(self.edition).await?;
        let kinds = self.trials.faulty_kinds(self.edition, self.on).await;
        let Settings { likely, others } = Settings::of(&chart, &self.trials.release.folder(&chart)?, &kinds);
        Ok([likely, others])
    }

    /// Those of `settings` that may take it as far as `wanted`, the one that changes least first.
    pub async fn mends(&self, settings: &[String], wanted: Minor) -> Vec<(Edition, Effects)> {
        let mend = async |setting: &String| {
            self.trials.screen(self.edition, &self.with(setting), self.on, wanted).await.ok()?;
            let effects = self.effects(setting).await.ok().filter(|it| it.size > 0 && !it.is_destructive)?;
            Some((self.with(setting), effects))
        };
        let mut mends = Vec::new();
        for batch in settings[..settings.len().min(MOST_VALUES)].chunks(2 * host::cores()) {
            mends.extend(join_all(batch.iter().map(mend)).await.into_iter().flatten());
        }
        mends.sort_by_key(|(_, effects)| (effects.lost.len(), effects.size));
        mends
    }

    /// The keys of the user's values that do something here, and nothing in a later edition. Those of a PodSecurityPolicy
    /// have nothing left to do.
    pub async fn keys_ignored_by(&self, later: &Edition) -> Result<Vec<String>> {
        let later = Probe::of(self.trials, later, self.on).await?;
        let is_ignored = async |(_, undoing): &(String, String)| {
            let is_read =
                |effects: Effects| effects.size > 0 && !effects.kinds.iter().any(|kind| kind == "PodSecurityPolicy");
            later.effects(undoing).await.is_ok_and(|it| it.size == 0)
                && self.effects(undoing).await.map_or(true, is_read)
        };
        let (undoings, mut keys) = (values::undoings(&self.trials.release.chart(self.edition).await?), Vec::new());
        for batch in undoings[..undoings.len().min(MOST_VALUES)].chunks(2 * host::cores()) {
            let answers = join_all(batch.iter().map(is_ignored)).await;
            keys.extend(
                batch.iter().zip(answers).filter(|(_, is_ignored)| *is_ignored).map(|((key, _), _)| key.clone()),
            );
        }
        Ok(keys)
    }
}

//! Which changes to try, and in what order. A later version is never assumed to be better, so none is skipped unseen.

use std::collections::HashMap;

use futures::future::join_all;
use kubematrix_host::os::host;
use kubematrix_model::{
    prose::{count, some_of},
    record::NewestChart,
    version::Minor,
};

use super::{
    release::Edition,
    trials::{Proof, Rejection, Trials, Way},
    values::Probe,
};

/// How many candidates of one release may be installed: for direct upgrades, then for chains, and then for values.
const MOST_DIRECT: usize = 12;
const MOST_WITH_CHAINS: usize = 24;
const MOST_WITH_VALUES: usize = 30;

pub struct Hop {
    pub proof: Proof,
    pub needed_by: Minor,
    /// What its value does, if it is the setting of one.
    pub effects: Option<Vec<String>>,
    /// What the user would lose by it.
    pub loss: Option<String>,
}

pub struct Route {
    pub hops: Vec<Hop>,
    pub reaches: Minor,
    pub alternative: Option<Hop>,
    pub newest: Option<NewestChart>,
    pub notes: Vec<String>,
}

/// From one edition, which does not survive `breaks_on`, to one that gets as far as `wanted`.
#[derive(Clone, Copy)]
struct Leg<'a> {
    trials: &'a Trials<'a>,
    start: &'a Edition,
    on: Minor,
    breaks_on: Minor,
    wanted: Minor,
}

/// The later versions that a leg could not use.
#[derive(Default)]
struct PassedOver {
    /// Those that may work, with why the upgrade to each fails.
    out_of_reach: Vec<(Edition, String)>,
    not_tried: usize,
    /// The first that lacks the installed chart's fault and has another, with that one.
    unfit: Option<(Edition, String)>,
}

pub async fn find(trials: &Trials<'_>, first_break: Minor) -> Route {
    let way = &trials.way;
    let mut route =
        Route { hops: Vec::new(), reaches: first_break.previous(), alternative: None, newest: None, notes: Vec::new() };
    let (mut start, mut earliest) = (Edition::default(), way.from);
    while route.reaches < way.target {
        let (breaks_on, mut legs) = (route.reaches.next(), None);
        for wanted in breaks_on.through(way.target).rev() {
            if legs.is_none() {
                legs = Leg { trials, start: &start, on: earliest, breaks_on, wanted }
                    .best(&mut route)
                    .await
                    .zip(Some(wanted));
            }
        }
        let Some((hops, reaches)) = legs else {
            route.notes.push(format!("no one value takes it to {breaks_on}"));
            break;
        };
        start = hops.last().map(|hop| hop.proof.edition.clone()).unwrap_or_default();
        earliest = way.last_up_to(reaches);
        route.hops.extend(hops);
        route.reaches = reaches;
    }
    route.newest = newest(trials).await;
    route
}

async fn loss_of_values(trials: &Trials<'_>, earlier: &Edition, later: &Edition, on: Minor) -> Option<String> {
    let keys = Probe::of(trials, earlier, on).await.ok()?.keys_ignored_by(later).await.ok()?;
    (!keys.is_empty()).then(|| format!("it no longer reads your {}", some_of(&keys, 20)))
}

async fn newest(trials: &Trials<'_>) -> Option<NewestChart> {
    let edition = Edition { version: Some(trials.release.later_versions().checked_sub(1)?), set: Vec::new() };
    let line = [Edition::default(), edition.clone()];
    let Way { from, target, .. } = trials.way;
    let problem = match trials.attempt(&line, from, target, usize::MAX).await {
        Err(Rejection::Unfit(why)) => Some(why),
        Err(Rejection::OutOfReach(why)) => Some(format!("the upgrade to it fails: {why}")),
        Ok(_) | Err(Rejection::NotTried) => loss_of_values(trials, &line[0], &edition, from).await,
    };
    Some(NewestChart { version: trials.release.version(&edition).to_owned(), problem })
}

impl PassedOver {
    fn notes(&self, leg: Leg<'_>, has_found: bool) -> Vec<String> {
        let (release, mut notes) = (leg.trials.release, Vec::new());
        let searched = release.later_versions() - leg.start.version.map_or(0, |index| index + 1);
        if let Some((edition, why)) = self.out_of_reach.first() {
            let version = release.version(edition);
            notes.push(format!(
                "chart {version} is the oldest that may work up to {}, but the upgrade straight to it fails: {why}",
                leg.wanted
            ));
        } else if !has_found && release.history.is_some() {
            notes.push(format!(
                "{} were rendered or installed, and none works from {} to {}",
                count(searched, "later version"),
                leg.on,
                leg.wanted
            ));
        }
        if let Some((edition, why)) = self.unfit.as_ref().filter(|_| !has_found) {
            notes.push(format!("chart {} may do with other values: {why}", release.version(edition)));
        }
        if self.not_tried > 0 {
            notes.push(format!(
                "the limit of installs was reached, with {} left untried",
                count(self.not_tried, "version")
            ));
        }
        notes
    }
}

impl Leg<'_> {
    fn hop(self, proof: Proof) -> Hop {
        Hop { proof, needed_by: self.breaks_on, effects: None, loss: None }
    }

    /// A new chart is taken as early as it works, and a value only when it is needed. One that loses nothing is preferred.
    async fn best(self, route: &mut Route) -> Option<Vec<Hop>> {
        let (way, release) = (&self.trials.way, self.trials.release);
        let latest = Self { on: way.last_up_to(self.breaks_on.previous()), ..self };
        let (mut hops, mut passed_over) = self.by_version().await;
        if hops.is_none() && latest.on > self.on {
            (hops, passed_over) = latest.by_version().await;
        }
        if self.wanted == way.target {
            route.notes.extend(passed_over.notes(self, hops.is_some()));
        }
        let Some(mut hops) = hops else { return latest.by_value().await.map(|hop| vec![hop]) };
        let (on, last) = (hops.first()?.proof.on, hops.last_mut()?);
        if last.proof.edition == *self.start {
            return Some(hops);
        }
        last.loss = loss_of_values(self.trials, self.start, &last.proof.edition, on).await;
        if let Some(loss) = &last.loss {
            if let Some(value) = latest.by_value().await.filter(|it| it.loss.is_none()) {
                route.notes.push(format!("chart {} would do too, but {loss}", release.version(&last.proof.edition)));
                return Some(vec![value]);
            }
        } else if route.hops.is_empty() && self.wanted == way.target {
            route.alternative = Self { on, ..self }.by_value().await.filter(|it| it.loss.is_none());
        }
        Some(hops)
    }

    fn with_version(self, index: usize) -> Edition {
        Edition { version: Some(index), ..self.start.clone() }
    }

    /// The oldest version that one upgrade reaches, or else the oldest that several do. The chart that is installed comes
    /// first, as it may pick newer APIs on a newer cluster.
    async fn by_version(self) -> (Option<Vec<Hop>>, PassedOver) {
        let (trials, mut passed_over) = (self.trials, PassedOver::default());
        let later = self.start.version.map_or(0, |index| index + 1)..trials.release.later_versions();
        let editions =
            Vec::from_iter([self.start.clone()].into_iter().chain(later.map(|index| self.with_version(index))));
        for batch in editions.chunks(2 * host::cores()) {
            join_all(batch.iter().map(|edition| trials.outlook(edition, self.on))).await;
            for edition in batch {
                match trials.attempt(&[self.start.clone(), edition.clone()], self.on, self.wanted, MOST_DIRECT).await {
                    Ok(proof) => return (Some(vec![self.hop(proof)]), passed_over),
                    Err(Rejection::Unfit(why)) => {
                        let has_doomed_api = !trials.outlook(edition, self.on).await.kinds.is_empty();
                        if !has_doomed_api && edition != self.start {
                            passed_over.unfit.get_or_insert((edition.clone(), why));
                        }
                    }
                    Err(Rejection::OutOfReach(why)) => passed_over.out_of_reach.push((edition.clone(), why)),
                    Err(Rejection::NotTried) => passed_over.not_tried += 1,
                }
            }
        }
        let Some((goal, _)) = passed_over.out_of_reach.iter().find(|(edition, _)| edition != self.start) else {
            return (None, passed_over);
        };
        let chain = self.chain_to(goal, self.wanted, &mut HashMap::new()).await;
        (chain.map(|proofs| proofs.into_iter().map(|proof| self.hop(proof)).collect()), passed_over)
    }

    /// The newest patch of each minor before `goal`, the latest first.
    fn stepping_stones(self, goal: &Edition) -> Vec<Edition> {
        let between = self.start.version.map_or(0, |index| index + 1)..goal.version.unwrap_or(0);
        let mut stones = Vec::from_iter(between.rev().map(|index| self.with_version(index)));
        stones.dedup_by_key(|it| self.trials.release.published(it).map(|it| (it.version.major, it.version.minor)));
        stones
    }

    /// The upgrades that lead to `goal`, all on one version of Kubernetes. `known` has the chains to each stone.
    async fn chain_to(
        self,
        goal: &Edition,
        wanted: Minor,
        known: &mut HashMap<Edition, Option<Vec<Proof>>>,
    ) -> Option<Vec<Proof>> {
        let attempt = async |earlier: &[Proof]| {
            let editions = earlier.iter().map(|it| &it.edition);
            let line = Vec::from_iter([self.start].into_iter().chain(editions).chain([goal]).cloned());
            let proof = self.trials.attempt(&line, self.on, wanted, MOST_WITH_CHAINS).await?;
            Ok::<_, Rejection>([earlier, &[proof]].concat())
        };
        match attempt(&[]).await {
            Err(Rejection::OutOfReach(_)) => {}
            direct => return direct.ok(),
        }
        for stone in self.stepping_stones(goal) {
            let is_as_refused = self.trials.screen(self.start, &stone, self.on, self.on).await.is_err();
            if is_as_refused || self.trials.is_no_help(self.start, &stone, goal, self.on).await {
                continue;
            }
            if !known.contains_key(&stone) {
                let chain = Box::pin(self.chain_to(&stone, self.on, known)).await;
                known.insert(stone.clone(), chain);
            }
            if let Some(earlier) = &known[&stone]
                && let Ok(chain) = attempt(earlier).await
            {
                return Some(chain);
            }
        }
        None
    }

    /// The one value that mends the release and changes the least else.
    async fn by_value(self) -> Option<Hop> {
        // Where rendering does not show the fault, it cannot show which value removes it.
        self.trials.screen(self.start, self.start, self.on, self.wanted).await.err()?;
        let probe = Probe::of(self.trials, self.start, self.on).await.ok()?;
        for settings in probe.settings().await.ok()? {
            for (edition, effects) in probe.mends(&settings, self.wanted).await {
                let line = [self.start.clone(), edition];
                if let Ok(proof) = self.trials.attempt(&line, self.on, self.wanted, MOST_WITH_VALUES).await {
                    let loss =
                        (!effects.lost.is_empty()).then(|| format!("it takes away {}", some_of(&effects.lost, 5)));
                    return Some(Hop { effects: Some(effects.lines), loss, ..self.hop(proof) });
                }
            }
        }
        None
    }
}

//! A Job or a hook that did not run, where what is missing is what such Jobs make: a Secret, a ConfigMap or a caBundle.

use kubematrix_model::{Workload, messages::crash::Sign, timeline::WebhookState};

use crate::{
    facts::Facts,
    rule::{About, Excuse, Rule, Symptom},
};

pub const RULE: Rule = Rule::Excuses(excuse);

fn excuse(facts: &Facts<'_>, symptom: &Symptom<'_>) -> Option<Excuse> {
    let job = unrun_job(facts)?;
    let reason = match &symptom.about {
        About::Exit { crash, .. }
            if crash.sign == Some(Sign::MissingSecretOrConfigMap) && !facts.capabilities.runs_pods =>
        {
            format!("{job} did not run, and may make what is missing: {}", crash.last_words)
        }
        About::Start { workload, .. } => {
            let waiting = &facts.present_pod_of(workload)?.state.filter(|state| state.lacks_object)?.waiting;
            format!(
                "{job} did not run, and may make what is missing ({waiting}); give it a command in [operator.run.commands]"
            )
        }
        About::Probe(webhook) if webhook.state == WebhookState::NoCaBundle => {
            format!("{job}, which may fill in the webhook's caBundle, did not run")
        }
        _ => return None,
    };
    let is_upgrade_hook = facts.activity.install?.upgrade_hooks.contains(job);
    Some(if is_upgrade_hook { Excuse::Particular(reason) } else { Excuse::Untested(reason) })
}

fn unrun_job<'a>(facts: &Facts<'a>) -> Option<&'a Workload> {
    let has_run =
        |job: &Workload| facts.activity.pods.iter().any(|pod| pod.info.workload == *job && pod.info.main_runs());
    let install = facts.activity.install?;
    let upgrade_hooks = install.upgrade_hooks.iter().filter(|_| facts.fresh_install.is_some());
    upgrade_hooks.chain(&install.workloads).find(|it| !it.is_long_running() && it.kind != "CronJob" && !has_run(it))
}

#[cfg(test)]
mod tests {
    use crate::story::*;

    #[test]
    fn a_job_excuses_a_missing_secret_and_no_other_exit() {
        let with_job = Story::starting().install(|it| it.workloads.push(workload("Job", "keys")));
        let status = |story: &Story, words| story.clone().exit(1, words).verdict().status;
        assert_eq!(status(&with_job, "secret \"keys\" not found"), Status::Untested);
        assert_eq!(status(&with_job, "bad order"), Status::Fail);
        assert_eq!(status(&Story::starting(), "secret \"keys\" not found"), Status::Fail);
    }
}

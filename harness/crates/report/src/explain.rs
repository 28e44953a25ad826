//! One cell in full, as text.

use kubematrix_model::{
    prose::{one_line, printable, some_of},
    record::{
        Cell, CellAttempt, Claim, Finding, Occurrence, ScenarioResult, ScenarioStatus, Severity,
        table::{Cause, Table, TableRow},
    },
    version::spell,
};

use crate::lines::{leading, wrap};

fn quoted(text: &str, indent: &str) -> String {
    printable(text).lines().map(|line| format!("{indent}| {line}\n")).collect()
}

fn placed(occurrence: &Occurrence) -> String {
    let place = occurrence.origin.as_ref().map(|origin| format!("{origin}: ")).unwrap_or_default();
    format!("{place}{}", occurrence.message)
}

/// Each cause in a table with its objects, their files, and the next step.
pub(crate) fn places(table: &Table<'_>) -> String {
    const MOST_CAUSES: usize = 20;
    const MOST_PLACES: usize = 8;
    let rest =
        |n: usize, most: usize| (n > most).then(|| format!("  and {} more; --out DIR keeps them all\n", n - most));
    let mut text = String::new();
    for row in &table.rows {
        let (causes, mut heading) = (row.causes(), String::new());
        for Cause { finding, versions } in causes.iter().take(MOST_CAUSES) {
            let verb = if finding.severity == Severity::Fail { "fails" } else { "warns" };
            let own = format!("\n{} {verb} on {}:\n", leading(&row.id.to_string()), spell(versions));
            text += if own == heading { "" } else { &own };
            heading = own;
            let occurrences = finding.occurrences();
            text.extend(occurrences.iter().take(MOST_PLACES).map(|it| wrap(&placed(it), "  ", "    ")));
            text.extend(rest(occurrences.len(), MOST_PLACES));
            text.extend((!finding.next.is_empty()).then(|| wrap(&finding.next, "    next: ", "      ")));
        }
        text.extend(rest(causes.len(), MOST_CAUSES));
    }
    text
}

pub fn finding(finding: &Finding) -> String {
    let mut text = wrap(&finding.message, &format!("{} {}: ", finding.severity, finding.kind), "    ");
    let mut fact = |label: &str, value: String| {
        if !value.is_empty() {
            text += &wrap(&value, &format!("    {label}: "), "      ");
        }
    };
    fact("scenario", finding.scenario.clone().unwrap_or_default());
    fact("at", finding.origin.as_ref().map(ToString::to_string).unwrap_or_default());
    fact("objects", if finding.objects.len() > 1 { some_of(&finding.objects, 50) } else { String::new() });
    let elsewhere = Vec::from_iter(
        finding.others.iter().filter_map(|it| it.origin.as_ref().filter(|_| it.origin != finding.origin)),
    );
    fact("also at", some_of(&elsewhere, 8));
    fact("paths", if finding.paths.len() > 1 { some_of(&finding.paths, 5) } else { String::new() });
    fact("ignored because", finding.ignored_because.clone().unwrap_or_default());
    if let Some(forecast) = &finding.forecast {
        fact(
            "control",
            match forecast.disproved_on {
                Some(version) => format!("the same release works on {version} without this API"),
                None => {
                    format!("nothing in this run shows it working on {} or later without this API", forecast.breaks_on)
                }
            },
        );
    }
    if finding.only_on_platform {
        fact("control", "stock Kubernetes does not have this finding".to_owned());
    }
    fact("next", finding.next.clone());
    let settings = Some(finding).filter(|it| it.severity != Severity::Note).map(crate::ignore::settings);
    text + &quoted(&finding.quote, "    ") + &settings.unwrap_or_default()
}

pub fn cell(cell: &Cell) -> String {
    let claim = match cell.plan.claim {
        Claim::Supported if cell.plan.claim_is_assumed => "",
        Claim::Supported => " (claimed to work)",
        Claim::Broken => " (listed as broken)",
        Claim::None => " (not claimed)",
    };
    let partial = if cell.partial { ", partial" } else { "" };
    let mut text = format!("{}: {}{partial}{claim}\n", leading(&cell.plan.to_string()), cell.status);
    if let Some(server) = &cell.server_version {
        let (server, started) = (one_line(server), cell.started.strftime("%Y-%m-%d %H:%M UTC"));
        text += &format!("Server {server} on the {} provider, {started}, {:.1} s\n", cell.provider, cell.seconds);
        text += &format!("Depth {}: {}\n", cell.depth, cell.depth.meaning());
    }
    text.extend(cell.images.iter().map(|(name, digest)| format!("Image {}\n", one_line(&format!("{name} {digest}")))));
    text.extend(crate::summary::imitation(cell).map(|sentence| wrap(&sentence, "Platform ", "  ")));
    text.extend(cell.reason.iter().map(|reason| wrap(reason, "Reason: ", "  ")));
    text.extend(cell.findings.iter().map(|it| format!("\n{}", finding(it))));
    if !cell.scenarios.is_empty() {
        text += "\nScenarios\n";
    }
    text.extend(cell.scenarios.iter().map(scenario));
    text.extend(cell.samples.iter().map(samples));
    for upgrade in &cell.upgrades {
        let reason = upgrade.reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default();
        text += &wrap(&format!("{upgrade}: {}{reason}", upgrade.status), "\nThe ", "  ");
        text.extend(upgrade.scenarios.iter().map(scenario));
        text.extend(upgrade.findings.iter().map(|it| format!("\n{}", finding(it))));
        text += &remarks("  ", &upgrade.attempts, &upgrade.notes, &upgrade.unchecked);
    }
    if let Some(uninstall) = &cell.uninstall {
        let reason = uninstall.reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default();
        text += &wrap(&format!("uninstall: {}{reason}", uninstall.status), "\nThe ", "  ");
        text.extend(uninstall.findings.iter().map(|it| format!("\n{}", finding(it))));
    }
    text += "\n";
    text += &remarks("", &cell.attempts, &cell.notes, &cell.unchecked);
    if !cell.reproduce.is_empty() {
        let place = cell.reproduce_beside.as_ref().map(|name| format!(", in the directory that holds {name}"));
        text += &(one_line(&format!("Reproduce{}: {}", place.unwrap_or_default(), cell.reproduce)) + "\n");
    }
    text
}

fn samples(samples: &kubematrix_model::record::Samples) -> String {
    let control = match &samples.compared_with[..] {
        [] => "which no other version in these results has".to_owned(),
        versions => format!("compared with {}", spell(versions)),
    };
    let mut text = format!("\nSamples, {control}\n");
    for sample in &samples.each {
        let mut parts = Vec::from_iter(sample.refusal.iter().map(|refusal| format!("refused: {refusal}")));
        parts.extend(sample.conditions.iter().map(|(kind, status)| format!("{kind}={status}")));
        parts.extend((!sample.made.is_empty()).then(|| format!("made {}", some_of(&sample.made, 12))));
        let outcome = if parts.is_empty() { "accepted".to_owned() } else { parts.join("; ") };
        text += &wrap(&format!("{}: {outcome}", sample.object), "  ", "    ");
    }
    text.extend(
        (!samples.unowned.is_empty()).then(|| wrap(&some_of(&samples.unowned, 12), "  made with no owner: ", "    ")),
    );
    text
}

fn remarks(indent: &str, attempts: &[CellAttempt], notes: &[String], unchecked: &[String]) -> String {
    let attempts = attempts.iter().zip(1..).map(|(attempt, number)| {
        let cause = attempt.cause.as_ref().map(|cause| format!(": {cause}")).unwrap_or_default();
        let alone = if attempt.alone { ", alone" } else { "" };
        (format!("Attempt {number}"), format!("{} ({:.1} s{alone}){cause}", attempt.status, attempt.seconds))
    });
    let labelled = |label: &'static str| move |text: &String| (label.to_owned(), text.clone());
    let remarks =
        attempts.chain(notes.iter().map(labelled("Note"))).chain(unchecked.iter().map(labelled("Not checked")));
    remarks.map(|(label, text)| wrap(&text, &format!("{indent}{label}: "), &format!("{indent}  "))).collect()
}

fn scenario(scenario: &ScenarioResult) -> String {
    let line = |indent: &str, status: ScenarioStatus, name: &str, reason: &Option<String>| {
        let reason = reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default();
        wrap(&format!("{name}{reason}"), &format!("{indent}{status:8}"), &format!("{indent}        "))
    };
    let tests = scenario.tests.iter().map(|test| line("    ", test.status, &test.name, &test.reason));
    line("  ", scenario.status, &scenario.name, &scenario.reason) + &tests.collect::<String>()
}

/// A failing cell beside the nearest version on which its row works: which requests were answered differently.
pub fn comparison(cell: &Cell, row: &TableRow<'_>) -> String {
    let here = cell.plan.kubernetes;
    let nearest = row.cells().filter(|it| it.status.works()).min_by_key(|it| it.plan.kubernetes.0.abs_diff(here.0));
    let Some(other) = nearest.filter(|_| cell.status == kubematrix_model::record::Status::Fail) else {
        return String::new();
    };
    let there = other.plan.kubernetes;
    let differences = cell.answers.iter().filter_map(|(request, codes)| match other.answers.get(request) {
        Some(before) if before != codes => Some(format!("{request}: {before} on {there}, {codes} on {here}")),
        None if codes.split(' ').any(|code| code >= "400") => {
            Some(format!("{request}: not sent on {there}, {codes} on {here}"))
        }
        _ => None,
    });
    let refused =
        cell.findings.iter().filter(|it| it.severity == Severity::Fail && it.origin.is_some() && it.scenario.is_none());
    let refused = refused
        .filter(|it| !it.objects.is_empty())
        .map(|it| format!("{}: accepted on {there}, {} on {here}", some_of(&it.objects, 3), it.kind));
    let lines: String = differences.chain(refused).take(20).map(|line| wrap(&line, "  ", "    ")).collect();
    format!(
        "\nThe nearest version on which it works is {there}{}\n{lines}",
        if lines.is_empty() { "." } else { ". Answered differently:" }
    )
}

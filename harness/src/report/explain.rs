//! One cell in full, as text.

use super::terminal::{leading, wrap};
use crate::{
    prose::{one_line, printable, some_of},
    results::{Cell, Claim, Finding},
};

fn quoted(text: &str, indent: &str) -> String {
    printable(text).lines().map(|line| format!("{indent}| {line}\n")).collect()
}

/// A finding's message, place and next step.
pub fn brief(finding: &Finding) -> String {
    let place = finding.origin.as_ref().map(|origin| format!("{origin}: ")).unwrap_or_default();
    let next = Some(&finding.next).filter(|next| !next.is_empty()).map(|next| wrap(next, "    next: ", "      "));
    wrap(&format!("{place}{}", finding.message), "  ", "    ") + &next.unwrap_or_default()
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
    fact("paths", if finding.paths.len() > 1 { some_of(&finding.paths, 5) } else { String::new() });
    fact("next", finding.next.clone());
    text + &quoted(&finding.quote, "    ")
}

pub fn cell(cell: &Cell) -> String {
    let claim = match cell.plan.claim {
        Claim::Supported => "claimed to work",
        Claim::Broken => "listed as broken",
        Claim::None => "not claimed",
    };
    let partial = if cell.partial { ", partial" } else { "" };
    let mut text = format!("{}: {}{partial} ({claim})\n", leading(&cell.plan.to_string()), cell.status);
    if let Some(server) = &cell.server_version {
        let (server, started) = (one_line(server), cell.started.strftime("%Y-%m-%d %H:%M UTC"));
        text += &format!("Server {server} on the {} provider, {started}, {:.1} s\n", cell.provider, cell.seconds);
        text += &format!("Depth {}: {}\n", cell.depth, cell.depth.meaning());
    }
    text.extend(cell.reason.iter().map(|reason| wrap(reason, "Reason: ", "  ")));
    text.extend(cell.findings.iter().map(|it| format!("\n{}", finding(it))));
    if !cell.scenarios.is_empty() {
        text += "\nScenarios\n";
    }
    for scenario in &cell.scenarios {
        let reason = scenario.reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default();
        text += &wrap(&format!("{}{reason}", scenario.name), &format!("  {:8}", scenario.status), "          ");
    }
    text += "\n";
    text.extend(cell.notes.iter().map(|note| wrap(note, "Note: ", "  ")));
    if !cell.reproduce.is_empty() {
        text += &format!("Reproduce: {}\n", one_line(&cell.reproduce));
    }
    text
}

//! An upgrade plan for a terminal, and as Markdown.

use kubematrix_model::prose::{count, join};

use crate::{
    lines::wrap,
    markdown::escape,
    upgrade_plan::steps::{PlanAction, UpgradePlan},
};

fn title(plan: &UpgradePlan) -> String {
    let upgrades =
        count(plan.steps.iter().filter(|step| step.action == PlanAction::UpgradeOperator).count(), "operator upgrade");
    match plan.blocks[..] {
        [] => format!("Kubernetes {} to {}, with {upgrades}", plan.from, plan.to),
        _ if plan.from == plan.to => format!("Not everything works on Kubernetes {}.", plan.to),
        _ => format!("There is no path from Kubernetes {} to {}.", plan.from, plan.to),
    }
}

fn partial_steps(plan: &UpgradePlan) -> Option<String> {
    (!plan.blocks.is_empty() && !plan.steps.is_empty()).then(|| format!("These steps get as far as {}:", plan.reaches))
}

pub fn text(plan: &UpgradePlan) -> String {
    let mut parts = vec![title(plan) + "\n" + &wrap(&plan.installed.join(", "), "Installed: ", "  ")];
    let mut steps = String::from_iter(partial_steps(plan).map(|it| it + "\n"));
    for (step, number) in plan.steps.iter().zip(1..) {
        steps += &wrap(&step.text, &format!("{number:2}. "), "    ");
        steps.extend(step.caveats.iter().map(|caveat| wrap(caveat, "      ! ", "        ")));
    }
    parts.extend([steps, join(plan.caveats.iter().map(|caveat| wrap(caveat, "! Every step: ", "  ")), "")]);
    parts.extend(plan.blocks.is_empty().then(|| wrap(&plan.at_the_end.join(", "), "At the end: ", "  ")));
    for block in &plan.blocks {
        let reasons = block.reasons.iter().map(|reason| wrap(reason, "  - ", "    "));
        parts.push(wrap(&format!("{} blocks {}", block.operator, block.kubernetes), "", "  ") + &join(reasons, ""));
    }
    for changes in plan.changes.chunk_by(|a, b| a.by == b.by) {
        let mut part = format!("To change before {}\n", changes[0].by);
        for change in changes {
            let place = join([&change.object, &change.file].into_iter().flatten(), " in ");
            part += &wrap(&format!("{}: {place}: {}", change.row, change.cause), "  - ", "    ");
            part.extend((!change.fix.is_empty()).then(|| wrap(&change.fix, "    fix: ", "      ")));
        }
        parts.push(part);
    }
    join(parts.iter().filter(|part| !part.is_empty()), "\n")
}

pub fn markdown(plan: &UpgradePlan) -> String {
    let mut parts =
        vec![format!("# {}\n", title(plan)), format!("Installed: {}\n", escape(&plan.installed.join(", ")))];
    parts.extend(partial_steps(plan).map(|it| it + "\n"));
    let steps = plan.steps.iter().zip(1..).map(|(step, number)| {
        let indent = " ".repeat(format!("{number}. ").len());
        format!(
            "{number}. {}\n{}",
            escape(&step.text),
            join(step.caveats.iter().map(|it| format!("{indent}- {}\n", escape(it))), "")
        )
    });
    parts.push(join(steps, ""));
    parts.extend(plan.caveats.iter().map(|caveat| format!("**Every step:** {}.\n", escape(caveat))));
    parts.extend(plan.blocks.is_empty().then(|| format!("At the end: {}\n", escape(&plan.at_the_end.join(", ")))));
    for block in &plan.blocks {
        let reasons = join(block.reasons.iter().map(|reason| format!("- {}\n", escape(reason))), "");
        parts.push(format!("## {} blocks {}\n\n{reasons}", escape(&block.operator), block.kubernetes));
    }
    let rows = plan.changes.iter().map(|it| {
        let cells = [Some(&it.row), it.object.as_ref(), it.file.as_ref(), Some(&it.cause), Some(&it.fix)];
        format!("| {} | {} |\n", it.by, join(cells.map(|cell| escape(cell.map_or("", String::as_str))), " | "))
    });
    let head = "## What to change\n\n| Before | Row | Object | File | Cause | Fix |\n|---|---|---|---|---|---|\n";
    parts.extend((!plan.changes.is_empty()).then(|| head.to_owned() + &join(rows, "")));
    join(parts.iter().filter(|part| !part.is_empty()), "\n")
}

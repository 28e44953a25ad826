//! A runbook for a terminal, and as Markdown.

use kubematrix_model::prose::{count, join, one_line, some_of};

use super::{
    plan::UpgradePlan,
    step::{PlanAction, PlanEdit, PlanStep},
};
use crate::{lines::wrap, markdown_text::escape};

const MOST_ROWS: usize = 20;

/// What both forms say under a step's title.
enum Line {
    Command(String),
    Edit(String),
    Remark(&'static str, String),
    Caveat(String),
}

fn title(plan: &UpgradePlan) -> String {
    format!("Kubernetes {} to {}, in {}", plan.from, plan.to, count(plan.steps.len(), "step"))
}

fn preface(plan: &UpgradePlan) -> Vec<String> {
    let mut lines = Vec::from_iter((plan.blockers() > 0).then(|| {
        format!(
            "{} with no tested fix. The cluster cannot leave {} before the first is mended.",
            count(plan.blockers(), "BLOCKER"),
            plan.reaches
        )
    }));
    lines.push(format!("Installed: {}", some_of(&plan.installed, MOST_ROWS)));
    let dates = join(plan.end_of_life.iter().map(|(minor, day)| format!("{minor} on {day}")), ", ");
    lines.extend((!dates.is_empty()).then(|| format!("Upstream's end of life: {dates}")));
    lines.extend_from_slice(&plan.caveats);
    lines
}

fn ending(plan: &UpgradePlan) -> Option<String> {
    let changed = Vec::from_iter(plan.at_the_end.iter().filter(|it| !plan.installed.contains(it)));
    (!changed.is_empty()).then(|| format!("New releases by the end: {}", some_of(&changed, MOST_ROWS)))
}

fn heading(plan: &UpgradePlan, step: &PlanStep) -> String {
    let on = step.kubernetes;
    if on < plan.to { format!("On {on}, before {}", on.next()) } else { format!("On {on}") }
}

fn step_title(step: &PlanStep) -> String {
    format!("{}{}", if step.action == PlanAction::Blocker { "BLOCKER: " } else { "" }, step.text)
}

fn edit(edit: &PlanEdit) -> String {
    let place = match (&edit.object, &edit.file) {
        (Some(object), Some(file)) => format!("{object} ({file})"),
        (object, file) => object.as_ref().or(file.as_ref()).cloned().unwrap_or_default(),
    };
    let fix = edit.fix.as_ref().map(|fix| if edit.cause.is_some() { format!("fix: {fix}") } else { fix.clone() });
    let said = join(edit.cause.iter().chain(&fix), "; ");
    if place.is_empty() { said } else { format!("{place}: {said}") }
}

fn means(step: &PlanStep) -> impl Iterator<Item = Line> {
    step.commands.iter().map(|it| Line::Command(one_line(it))).chain(step.edits.iter().map(|it| Line::Edit(edit(it))))
}

fn lines(step: &PlanStep) -> Vec<Line> {
    let mut lines = Vec::from_iter(means(step));
    lines.extend(step.tested.iter().map(|it| Line::Remark("Tested:", it.clone())));
    lines.extend(step.notes.iter().map(|it| Line::Remark("Note:", it.clone())));
    lines.extend(step.caveats.iter().map(|it| Line::Caveat(it.clone())));
    if let Some(other) = &step.alternative {
        let warnings = other.caveats.iter().filter(|it| !step.caveats.contains(it));
        let said = join(other.notes.iter().chain(warnings), "; ");
        lines.push(Line::Remark(
            "Or:",
            format!("keep the chart, which was tested in the same way with one value changed; {said}"),
        ));
        lines.extend(means(other));
    }
    lines
}

/// The steps of each version, with their numbers.
fn by_version(plan: &UpgradePlan) -> Vec<Vec<(usize, &PlanStep)>> {
    let numbered = Vec::from_iter((1..).zip(&plan.steps));
    numbered.chunk_by(|a, b| a.1.kubernetes == b.1.kubernetes).map(<[_]>::to_vec).collect()
}

pub fn text(plan: &UpgradePlan) -> String {
    let mut text = title(plan) + "\n" + &join(preface(plan).iter().map(|line| wrap(line, "", "  ")), "");
    for steps in by_version(plan) {
        text += &format!("\n{}\n", heading(plan, steps[0].1));
        for (number, step) in steps {
            text += &format!("\n{}", wrap(&step_title(step), &format!("{number:2}. "), "    "));
            text.extend(lines(step).into_iter().map(|line| match line {
                // It is not wrapped, so that it can be pasted.
                Line::Command(command) => format!("      {command}\n"),
                Line::Caveat(caveat) => wrap(&caveat, "    ! ", "      "),
                Line::Edit(edit) => wrap(&edit, "    - ", "      "),
                Line::Remark(label, remark) => wrap(&remark, &format!("    {label} "), "      "),
            }));
        }
    }
    text.extend(ending(plan).map(|line| "\n".to_owned() + &wrap(&line, "", "  ")));
    text
}

pub fn markdown(plan: &UpgradePlan) -> String {
    let mut text = format!("# {}\n", title(plan));
    text.extend(preface(plan).iter().map(|line| format!("\n{}\n", escape(line))));
    for steps in by_version(plan) {
        text += &format!("\n## {}\n\n", heading(plan, steps[0].1));
        for (number, step) in steps {
            let indent = " ".repeat(format!("{number}. ").len());
            text += &format!("{number}. **{}**\n", escape(&step_title(step)));
            text.extend(lines(step).into_iter().map(|line| match line {
                Line::Command(command) => format!("{indent}```sh\n{indent}{command}\n{indent}```\n"),
                Line::Edit(edit) => format!("{indent}- [ ] {}\n", escape(&edit)),
                Line::Caveat(remark) => format!("{indent}- ⚠️ {}\n", escape(&remark)),
                Line::Remark(label, remark) => format!("{indent}- {label} {}\n", escape(&remark)),
            }));
        }
    }
    text.extend(ending(plan).map(|line| format!("\n{}\n", escape(&line))));
    text
}

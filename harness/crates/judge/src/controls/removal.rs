//! Will an API's removal break the operator that calls it? The control is the same release on the nearest version that
//! lacks the API. A program that lists whatever discovery names does without it there.

use kubematrix_model::{
    prose::has_word,
    record::{Cell, Finding, Kind, ScenarioStatus, Severity},
    version::Minor,
};

use crate::fold;

pub fn compare(cells: &mut [&mut Cell]) {
    for place in 0..cells.len() {
        let disproofs =
            Vec::from_iter(cells[place].findings.iter().map(|finding| disproof(cells[place], finding, cells)));
        let cell = &mut *cells[place];
        let mut has_changed = false;
        for (finding, disproved_on) in cell.findings.iter_mut().zip(disproofs) {
            let Some(forecast) = finding.forecast.as_mut().filter(|it| it.disproved_on != disproved_on) else {
                continue;
            };
            forecast.disproved_on = disproved_on;
            finding.severity = if disproved_on.is_some() { Severity::Note } else { Severity::Warn };
            has_changed = true;
        }
        if has_changed {
            cell.findings.sort_by_key(|finding| (finding.severity, finding.kind));
            cell.status = fold::status(&cell.findings);
        }
    }
}

/// The version on which the release did without the API that a finding warns of.
fn disproof(cell: &Cell, finding: &Finding, all: &[&mut Cell]) -> Option<Minor> {
    let forecast = finding.forecast.as_ref()?;
    if !cell.status.works() || (finding.severity != Severity::Warn && forecast.disproved_on.is_none()) {
        return None;
    }
    let later =
        all.iter().filter(|other| other.plan.row == cell.plan.row && other.plan.kubernetes >= forecast.breaks_on);
    let control = later.min_by_key(|other| other.plan.kubernetes)?;
    let passed = |cell: &Cell| cell.scenarios.iter().filter(|it| it.status == ScenarioStatus::Pass).count();
    let did_as_much = control.status.works() && control.depth == cell.depth && passed(control) >= passed(cell);
    // A client may find a kind missing from discovery, and give up without a request.
    let misses_it = control.findings.iter().any(|it| it.kind == Kind::ApiNotServed)
        || control.answers.keys().any(|request| has_word(request, &forecast.calls));
    (did_as_much && !control.answers.is_empty() && !misses_it).then_some(control.plan.kubernetes)
}

#[cfg(test)]
mod tests {
    use kubematrix_model::record::{Forecast, Status};

    use super::*;

    /// A row on 1.20, where it warns of a removal in 1.21, and on 1.21.
    fn row(statuses: &str, control_sends: &str) -> Vec<Cell> {
        let mut cells = crate::samples::sketch(&[("a@1", statuses)]).cells;
        let forecast = Forecast { breaks_on: Minor(21), calls: "a/v1 things".to_owned(), disproved_on: None };
        let warning = Finding::new(Kind::DeprecatedApi, Severity::Warn, "old");
        cells[0].findings = vec![Finding { forecast: Some(forecast), ..warning }];
        cells[1].answers.insert(control_sends.to_owned(), "200".to_owned());
        crate::controls::compare(&mut cells);
        cells
    }

    #[test]
    fn only_a_control_that_works_without_the_api_disproves_the_warning() {
        assert_eq!(row("wp", "list v1 pods")[0].status, Status::Pass);
        assert_eq!(row("wp", "list a/v1 things")[0].status, Status::Warn);
        assert_eq!(row("wf", "list v1 pods")[0].status, Status::Warn);
        assert_eq!(row("fp", "list v1 pods")[0].status, Status::Fail);
    }

    #[test]
    fn the_warning_comes_back_when_its_control_goes() {
        let mut cells = row("wp", "list v1 pods");
        crate::controls::compare(&mut cells);
        assert_eq!(cells[0].status, Status::Pass);
        crate::controls::compare(&mut cells[..1]);
        assert_eq!(cells[0].status, Status::Warn);
    }
}

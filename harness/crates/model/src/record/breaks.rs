//! What a row has to be rid of on the way from one version to another. Each [`Break`] has its own deadline, which need not
//! be a version that was tested.

use crate::{
    record::{Finding, Kind, Severity, table::TableRow},
    version::Minor,
};

pub struct Break<'a> {
    pub finding: &'a Finding,
    /// The first version that it breaks.
    pub by: Minor,
    /// The version on which it was first seen, if it may begin on any untested one from `by` up to that.
    pub seen_on: Option<Minor>,
    /// The row cannot go on with it. Otherwise somebody has to look whether the cluster can.
    pub is_blocker: bool,
}

impl TableRow<'_> {
    /// By deadline. A finding is listed again for each version that has it.
    pub fn breaks(&self, from: Minor, to: Minor) -> Vec<Break<'_>> {
        let judged = Vec::from_iter(self.cells().filter(|it| it.status.is_verdict() && it.plan.kubernetes >= from));
        let last_judged = judged.last().map(|cell| cell.plan.kubernetes);
        let (mut breaks, mut earliest) = (Vec::new(), from);
        for cell in judged {
            let minor = cell.plan.kubernetes;
            for finding in cell.findings.iter().filter(|it| it.ignored_because.is_none()) {
                let is_blocker = match (finding.severity, finding.kind) {
                    (Severity::Fail, _) => true,
                    (Severity::Warn, Kind::ApiNotServed | Kind::UpgradeObstacle) => false,
                    // Nothing later was tested, so the forecast is all there is to go by.
                    (_, Kind::DeprecatedApi) if finding.deadline > last_judged => true,
                    _ => continue,
                };
                let earliest = if is_blocker { earliest } else { earliest.max(from.next()) };
                let by = finding.deadline.map_or(earliest, |deadline| deadline.max(earliest));
                let seen_on = (finding.deadline.is_none() && by < minor).then_some(minor);
                breaks.extend((by <= to).then_some(Break { finding, by, seen_on, is_blocker }));
            }
            earliest = minor.next();
        }
        breaks.sort_by_key(|it| it.by);
        breaks
    }

    /// The APIs that a Helm release of this row stores if it is installed or upgraded on `on`, and that `by` removes.
    pub fn stored_apis(&self, on: Minor, by: Minor) -> impl Iterator<Item = &Finding> {
        let findings = self.cells.get(&on).into_iter().flat_map(|cell| &cell.findings);
        findings.filter(move |it| it.blocks_helm_on == Some(by) && it.ignored_because.is_none())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{record::table::Table, samples::sketch};

    fn deadlines(row: &str, cell: usize, finding: Finding) -> Vec<(u16, Option<Minor>)> {
        let mut record = sketch(&[("a@1", row)]);
        record.cells[cell].findings.push(finding);
        Table::of(&record).rows[0].breaks(Minor(20), Minor(24)).iter().map(|it| (it.by.0, it.seen_on)).collect()
    }

    #[test]
    fn a_deadline_is_the_removal_or_else_the_first_version_that_may_fail() {
        let failure = || Finding::new(Kind::ApiNotServed, Severity::Fail, "gone");
        assert_eq!(deadlines("p---f", 4, failure().due(Some(Minor(22)))), [(22, None)]);
        assert_eq!(deadlines("p---f", 4, failure()), [(21, Some(Minor(24)))]);
        assert_eq!(deadlines("p-----f", 6, failure().due(Some(Minor(25)))), []);
    }

    #[test]
    fn a_forecast_counts_only_beyond_what_was_tested() {
        let warning = || Finding::new(Kind::DeprecatedApi, Severity::Warn, "old").due(Some(Minor(22)));
        assert_eq!(deadlines("w--", 0, warning()), [(22, None)]);
        assert_eq!(deadlines("w--p", 0, warning()), []);
    }
}

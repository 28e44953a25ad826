//! Did this platform cause it? The control is the same cell on stock Kubernetes.

use kubematrix_model::record::{Cell, RowId, Severity};

pub fn compare(cells: &mut [&mut Cell]) {
    for place in (0..cells.len()).filter(|&place| cells[place].plan.row.platform.is_some()).collect::<Vec<_>>() {
        let plan = &cells[place].plan;
        let row = RowId { platform: None, ..plan.row.clone() };
        let stock = cells.iter().find(|other| other.plan.key() == (&row, plan.kubernetes) && other.status.is_verdict());
        let causes = stock.map(|stock| Vec::from_iter(stock.findings.iter().map(|finding| finding.cause.clone())));
        for finding in &mut cells[place].findings {
            finding.only_on_platform = finding.severity != Severity::Note
                && causes.as_ref().is_some_and(|causes| !causes.contains(&finding.cause));
        }
    }
}

#[cfg(test)]
mod tests {
    use kubematrix_model::record::{Finding, Kind};

    use super::*;

    #[test]
    fn only_a_finding_that_the_stock_cell_lacks_is_marked() {
        let mut cells = crate::samples::sketch(&[("a@1", "w"), ("a@1", "w")]).cells;
        let warning = |cause| Finding::new(Kind::Rejected, Severity::Warn, cause);
        cells[0].findings = vec![warning("both")];
        cells[1].findings = vec![warning("both"), warning("own")];
        cells[1].plan.row.platform = Some("gke".to_owned());
        let mut marks = |from: usize| {
            crate::compare(&mut cells[from..]);
            Vec::from_iter(cells[1].findings.iter().map(|finding| finding.only_on_platform))
        };
        assert_eq!(marks(0), [false, true]);
        assert_eq!(marks(1), [false, false]);
    }
}

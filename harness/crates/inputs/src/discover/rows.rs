//! Applications as the rows of a table.

use std::path::Path;

use kubematrix_model::record::RowId;

use crate::{
    config::{Located, Row, UNNAMED_RELEASE},
    discover::{Application, names},
};

/// `directory` is the working directory.
pub fn rows(applications: Vec<Application>, directory: &Path) -> Vec<Row> {
    let variants = names::variants(&applications);
    let row = |(application, variant): (Application, Option<String>)| Row {
        id: RowId {
            operator: kubematrix_model::prose::one_line(&application.name),
            release: application.release.unwrap_or(UNNAMED_RELEASE.to_owned()),
            variant,
            platform: None,
        },
        directory: directory.to_owned(),
        namespace: application.namespace,
        is_inventory: true,
        apply: application.apply,
        withheld_variables: application.withheld_variables,
        unopened: application.sources.as_ref().err().cloned(),
        install: application.sources.into_iter().flatten().map(Located::nowhere).collect(),
        ..Row::default()
    };
    applications.into_iter().zip(variants).map(row).collect()
}

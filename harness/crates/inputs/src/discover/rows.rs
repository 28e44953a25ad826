//! Applications as the rows of a table.

use std::{collections::HashMap, path::Path};

use kubematrix_model::record::RowId;

use crate::{
    config::{Located, Row, UNNAMED_RELEASE},
    discover::{Application, names},
    plan::row::LoadedRow,
};

/// One for each, still without variants. `directory` is the working directory.
pub fn rows(applications: &[Application], directory: &Path) -> Vec<Row> {
    let row = |application: Application| Row {
        id: RowId {
            operator: kubematrix_model::prose::one_line(&application.name),
            release: application.release.unwrap_or(UNNAMED_RELEASE.to_owned()),
            ..RowId::default()
        },
        directory: directory.to_owned(),
        namespace: application.namespace,
        is_inventory: true,
        apply: application.apply,
        controller: application.controller,
        clusters: Vec::from_iter(application.cluster.as_deref().map(kubematrix_model::prose::one_line)),
        withheld_variables: application.withheld_variables,
        declared_by: application.declared_by,
        declared_through: application.declared_through,
        live_release: application.live_release,
        obstacles: application.obstacles,
        unopened: application.sources.as_ref().err().map(|why| (why.clone(), application.obstruction)),
        install: application.sources.into_iter().flatten().map(Located::nowhere).collect(),
        ..Row::default()
    };
    applications.iter().cloned().map(row).collect()
}

/// Joins the rows that are the same in several clusters, with all that they borrow there, and gives a variant to those of
/// one name that remain. `loaded` has a row for each application.
pub fn each_once(applications: &[Application], loaded: Vec<LoadedRow>) -> Vec<LoadedRow> {
    let (mut rows, mut kept, mut places) = (Vec::<LoadedRow>::new(), Vec::new(), HashMap::new());
    for (application, loaded) in applications.iter().zip(loaded) {
        let Row { id, namespace, apply, controller, clusters, .. } = &loaded.row;
        let files = Vec::from_iter(loaded.sources.iter().flat_map(|source| source.preview()).map(|it| &it.origin.file));
        let key = format!("{:?}", (id, namespace, apply, controller, &loaded.load_failure, loaded.content(), files));
        let place = *places.entry(kubematrix_model::digest::digest_of(key.as_bytes())).or_insert(rows.len());
        match rows.get_mut(place) {
            Some(first) if clusters.iter().all(|it| first.row.clusters.contains(it)) => {}
            Some(first) => first.row.clusters.extend(loaded.row.clusters),
            None => {
                rows.push(loaded);
                kept.push(application);
            }
        }
    }
    rows.iter_mut().zip(names::variants(&kept)).for_each(|(loaded, variant)| loaded.row.id.variant = variant);
    rows
}

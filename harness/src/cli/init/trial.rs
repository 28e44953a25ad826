//! Running the drafted table on the newest Kubernetes, and taking out of it what cannot be judged here.

use std::{collections::BTreeMap, path::Path, sync::Arc};

use anyhow::Result;
use kubematrix_model::{
    prose::{count, one_line, some_of},
    record::{Cell, Status},
};

use super::{left_out::left_out, table::Operator};
use crate::{
    cli::{output, session::Session},
    runner::{self, Options, Update},
};

async fn cells(session: &Session, config: &Path) -> Result<Vec<Cell>> {
    let (matrix, problems) = session.config(config).await;
    let shown = Vec::from_iter((0..matrix.rows.len()).filter(|&place| !matrix.rows[place].hidden));
    let rows = session.load_rows(&matrix, &shown, problems).await?;
    let newest = session.cache.newest().await?;
    session.progress.note(&format!("trying {} on {newest}", count(rows.len(), "row")));
    session.progress.expect_cells(rows.len(), false);
    let (context, mut updates) = session.context(Options::default());
    let mut cells = Vec::new();
    let collect = async {
        while let Some(update) = updates.recv().await {
            if let Update::Finished(finished) = update {
                let cell = kubematrix_model::redact::publishable(
                    &finished.cell,
                    Vec::new(),
                    finished.secrets,
                    &Default::default(),
                    |_| false,
                )?
                .0;
                session.progress.finished(&cell);
                cells.push(cell);
            }
        }
        anyhow::Ok(())
    };
    tokio::join!(runner::run(context, rows.into_iter().map(Arc::new).collect(), vec![newest.into()], None), collect)
        .1?;
    session.progress.clear();
    Ok(cells)
}

/// `config` holds the table of `operators`.
pub async fn mend(session: &Session, config: &Path, operators: &mut [Operator]) -> Result<()> {
    let cells = cells(session, config).await?;
    // Each sample file with its first refusal, and the rows that refuse it.
    let mut refused = BTreeMap::new();
    for operator in operators {
        for place in 0..operator.releases.len() {
            let id = operator.id(&operator.releases[place].name);
            let Some(cell) = cells.iter().find(|cell| cell.plan.row == id) else { continue };
            let (release, cause) = (&mut operator.releases[place], cell.cause().unwrap_or_default());
            for sample in cell.samples.iter().flat_map(|samples| &samples.each) {
                let Some(refusal) = &sample.refusal else { continue };
                let is_its_file = |file: &mut super::samples::SampleFile| {
                    file.objects.iter().any(|it| it.reference().to_string() == sample.object)
                };
                for file in release.samples.extract_if(.., is_its_file) {
                    refused.entry(file.path).or_insert((refusal, Vec::new())).1.push(id.clone());
                }
            }
            if !cell.status.is_verdict() && cell.server_version.is_some() && release.run.take().is_some() {
                left_out(format!("[operator.run] of {id}"), cause)?;
            } else if cell.status != Status::Pass {
                output::data(&format!("{}: {}: {}\n", cell.plan, cell.status, one_line(cause)))?;
            }
        }
    }
    refused.iter().try_for_each(|(path, (why, rows))| left_out(format!("{path} of {}", some_of(rows, 1)), why))
}

//! `--shard`: which cells of a run are this machine's.

use std::sync::Arc;

use kubematrix_inputs::plan::row::LoadedRow;
use kubematrix_model::{fault::BadInput, record::RowId, version::Version};

use crate::cli::args::Shard;

impl Shard {
    /// Versions go to the shards in turn, so that each downloads few servers, and the slow old ones are spread. With more
    /// shards than versions, those that get one version divide its rows. So do all, if a row needs its `every_version`
    /// on one machine.
    pub fn share(
        self,
        rows: &[Arc<LoadedRow>],
        versions: &[Version],
        every_version: bool,
    ) -> Result<(Vec<Arc<LoadedRow>>, Vec<Version>), BadInput> {
        let lanes = if every_version { 1 } else { versions.len().clamp(1, self.of) };
        let (lane, turn) = ((self.index - 1) % lanes, (self.index - 1) / lanes);
        let turns = (self.of - lane).div_ceil(lanes);
        // In order of name, so that the like rows of several clusters are spread.
        let mut names = Vec::<&RowId>::from_iter(rows.iter().map(|loaded| &loaded.row.id));
        names.sort();
        let is_own =
            |loaded: &&Arc<LoadedRow>| names.binary_search(&&loaded.row.id).is_ok_and(|place| place % turns == turn);
        let own = Vec::from_iter(rows.iter().filter(is_own).cloned());
        if own.is_empty() {
            let (index, of) = (self.index, self.of);
            return Err(BadInput::of(format!(
                "--shard {index}/{of} gets no cell, as this run has too few rows and versions; use fewer shards"
            )));
        }
        Ok((own, versions.iter().copied().skip(lane).step_by(lanes).collect()))
    }
}

#[cfg(test)]
mod tests {
    use kubematrix_model::version::Minor;

    use super::*;

    #[test]
    fn every_cell_goes_to_one_shard() {
        let rows = Vec::from_iter((0..7).map(|number| {
            let mut loaded = LoadedRow::default();
            loaded.row.id.operator = format!("row {number}");
            Arc::new(loaded)
        }));
        let versions = [30, 31, 32].map(|minor| Version::from(Minor(minor)));
        for (of, every_version) in (1..=7).flat_map(|of| [(of, false), (of, true)]) {
            let mut cells = Vec::new();
            for index in 1..=of {
                let (rows, own) = Shard { index, of }.share(&rows, &versions, every_version).unwrap();
                assert!(!every_version || own.len() == 3);
                cells.extend(rows.iter().flat_map(|it| own.iter().map(|version| format!("{} {version}", it.row.id))));
            }
            assert_eq!((cells.len(), std::collections::HashSet::<_>::from_iter(&cells).len()), (21, 21), "{of} shards");
        }
    }
}

//! `--baseline`: finding the rows that differ from a commit, and what they were there.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    rc::Rc,
};

use anyhow::{Result, bail};
use kubematrix_inputs::{baseline::BaselineTree, discover::Deferral, plan::row::LoadedRow, sources::load::Loader};
use kubematrix_model::fault::BadInput;

use super::sources::{self, Inventory};
use crate::cli::{args, session::Session};

pub struct Change {
    /// The rows that are new or differ.
    pub inventory: Inventory,
    /// What they were, or may have been, at the baseline.
    pub controls: Vec<LoadedRow>,
    /// It has the files of those.
    pub tree: Rc<BaselineTree>,
}

/// Rows name their files from the working directory, so the baseline is searched from the same place in its own tree.
struct WorkingDirectory {
    users: PathBuf,
}

impl WorkingDirectory {
    fn in_baseline(tree: &BaselineTree) -> std::io::Result<Self> {
        let users = std::env::current_dir()?;
        std::fs::create_dir_all(tree.place_of(&users))?;
        std::env::set_current_dir(tree.place_of(&users))?;
        Ok(Self { users })
    }
}

impl Drop for WorkingDirectory {
    fn drop(&mut self) {
        std::env::set_current_dir(&self.users).expect("the working directory is still there");
    }
}

async fn search(
    args: &args::Check,
    session: &Session,
    loader: &mut Loader<'_>,
    deferral: &Deferral,
) -> Result<Inventory> {
    let found = sources::applications(args, loader, Some(deferral)).await?;
    sources::rows(found, args, session, loader).await
}

/// What could not be read at the baseline has no rows there.
async fn search_baseline(
    args: &args::Check,
    session: &Session,
    loader: &mut Loader<'_>,
    deferral: &Deferral,
    tree: &BaselineTree,
) -> Result<Inventory> {
    let moved = |paths: &[String]| Vec::from_iter(paths.iter().filter_map(|path| tree.argument(path)));
    let args = args::Check {
        sources: moved(&args.sources),
        values: moved(&args.values),
        crds: moved(&args.crds),
        ..args.clone()
    };
    if args.sources.is_empty() {
        return Ok(Inventory::default());
    }
    let (_moved, _muted) = (WorkingDirectory::in_baseline(tree)?, session.progress.without_notes());
    match search(&args, session, loader, deferral).await {
        Err(error) if error.is::<BadInput>() => Ok(Inventory::default()),
        found => found,
    }
}

/// The rows of each side that the other does not have just so.
fn differing(sides: [&[LoadedRow]; 2], tree: &BaselineTree) -> [Vec<LoadedRow>; 2] {
    let content = |loaded: &LoadedRow| {
        let row = &loaded.row;
        let settings = (&row.id.operator, &row.namespace, row.apply, row.controller, &loaded.load_failure);
        // A row that could not be read has no content, but it still says what it would install.
        let unread = Vec::from_iter(row.install.iter().filter(|_| loaded.load_failure.is_some()).map(|it| &it.value));
        tree.as_in_working_tree(&format!("{settings:?} {unread:?} {}", loaded.content()))
    };
    let has_changed_files = |loaded: &LoadedRow| {
        let mut paths = loaded.row.install.iter().flat_map(|source| source.value.paths());
        paths.any(|path| loaded.row.directory.join(path).canonicalize().is_ok_and(|path| tree.may_differ(&path)))
    };
    let contents = sides.map(|rows| HashSet::<_>::from_iter(rows.iter().map(content)));
    [0, 1].map(|side| {
        let differs = |loaded: &&LoadedRow| {
            !contents[1 - side].contains(&content(loaded))
                || (loaded.load_failure.is_some() && has_changed_files(loaded))
        };
        sides[side].iter().filter(differs).cloned().collect()
    })
}

pub async fn find(args: &args::Check, reference: &str, session: &Session) -> Result<Change> {
    let mut paths = args.sources.iter().filter(|it| !it.contains("://")).map(Path::new);
    if args.sources.iter().any(|it| it == sources::STANDARD_INPUT) {
        bail!(BadInput::of("--baseline compares files in Git, and standard input has no earlier version"));
    }
    let inside = paths.find(|path| path.exists()).unwrap_or(Path::new("."));
    let tree = Rc::new(BaselineTree::of(inside, reference, &session.scratch).await?);
    let (deferral, mut loader) = (Deferral::new(tree.clone()), session.loader());
    loader.is_for_a_gate = true;
    loop {
        deferral.begin(false);
        let mut inventory = search(args, session, &mut loader, &deferral).await?;
        deferral.begin(true);
        let earlier = search_baseline(args, session, &mut loader, &deferral, &tree).await?;
        let [changed, mut controls] = differing([&inventory.rows, &earlier.rows], &tree);
        if deferral.widen([&changed, &controls]) {
            continue;
        }
        // Clusters that shared one row may have parted, and the row still stands for the others.
        let is_origin = |old: &LoadedRow| {
            let of_its_name = changed.iter().filter(|new| new.row.id.operator == old.row.id.operator);
            of_its_name.flat_map(|new| &new.row.clusters).any(|cluster| old.row.clusters.contains(cluster))
        };
        let taken = HashSet::<_>::from_iter(controls.iter().map(|it| it.row.id.clone()));
        controls.extend(earlier.rows.into_iter().filter(|old| is_origin(old) && !taken.contains(&old.row.id)));
        controls.retain(|_| !changed.is_empty());
        inventory.secrets.extend(&earlier.secrets);
        return Ok(Change { inventory: Inventory { rows: changed, ..inventory }, controls, tree });
    }
}

//! Which platforms a run is on, from `--platform`, the config, and the suffixes of the versions.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use anyhow::{Result, bail};
use kubematrix_inputs::{
    config::{Matrix, Platforms},
    plan::row::LoadedRow,
};
use kubematrix_model::{
    Platform,
    fault::BadInput,
    version::{Minor, Range},
};

use crate::cli::session::Session;

/// The platform that a version with this suffix is of.
pub fn of_suffix<'a>(platforms: &'a Platforms, suffix: &str, note: impl Fn(&str)) -> &'a str {
    platforms.reporting(suffix).unwrap_or_else(|| {
        note(&format!("no platform reports a version that ends in {suffix}, so this is taken as stock Kubernetes"));
        Platform::STOCK
    })
}

/// Each row once for each of its platforms. `asked` are those of the command line. A version with a vendor's suffix is
/// for that vendor's platform alone.
pub async fn spread(
    session: &Session,
    matrix: &Matrix,
    rows: Vec<LoadedRow>,
    range: &Range,
    asked: &[String],
) -> Result<Vec<Arc<LoadedRow>>> {
    let (mut plain, mut of_vendors) = (BTreeSet::new(), BTreeMap::<&str, BTreeSet<Minor>>::new());
    for (part, suffix) in range.parts() {
        let minors = session.versions(&part).await?.into_iter().map(|version| version.minor);
        match suffix.map(|suffix| of_suffix(&matrix.platforms, suffix, |note| session.progress.note(note))) {
            Some(name) if name != Platform::STOCK => of_vendors.entry(name).or_default().extend(minors),
            _ => plain.extend(minors),
        }
    }
    if plain.is_empty() && asked.iter().any(|name| !of_vendors.contains_key(name.as_str())) {
        bail!(BadInput::of(
            "each version names its own platform, which leaves none for --platform; add a plain version such as 1.30"
        ));
    }
    let usual = matrix.chosen_platforms.clone().unwrap_or(vec![Platform::STOCK.to_owned()]);
    let (mut spread, mut preinstalled) = (Vec::new(), BTreeMap::new());
    for loaded in rows {
        let own = Vec::from_iter(usual.iter().chain(loaded.row.platform_claims.keys()).cloned());
        let (chosen, mut seen) = (if asked.is_empty() { &own } else { asked }, BTreeSet::new());
        for name in
            chosen.iter().map(String::as_str).chain(of_vendors.keys().copied()).filter(|name| seen.insert(*name))
        {
            let settings = matrix.platforms.find(name).map_err(BadInput::of)?;
            if !preinstalled.contains_key(name) {
                let alone = Matrix { rows: vec![settings.preinstalled.clone()], ..Matrix::default() };
                preinstalled
                    .insert(name.to_owned(), session.load_rows(&alone, &[0], BadInput::default()).await?.remove(0));
            }
            let mut minors = of_vendors.get(name).cloned().unwrap_or_default();
            minors.extend(plain.iter().filter(|_| chosen.iter().any(|it| it == name)));
            if !minors.is_empty() {
                let mut placed = loaded.clone().on(&settings.platform, &preinstalled[name]);
                placed.minors = Some(minors);
                placed.row.next = session.cache.next();
                spread.push(Arc::new(placed));
            }
        }
    }
    Ok(spread)
}

//! Made-up values for the unit tests of every crate. Each crate includes this file as its module `samples`.
#![allow(dead_code, reason = "no crate's tests use all of them")]

use kubematrix_model::{
    Object, Origin,
    record::{Cell, Claim, FORMAT, Planned, Record, RowId, Status},
    version::Minor,
};
use serde_json::{Value, json};

/// Small values from a small alphabet, so that two of them often share parts.
pub fn arbitrary() -> impl proptest::strategy::Strategy<Value = Value> {
    use proptest::prelude::*;
    let leaf = prop_oneof![(1..3i64).prop_map(Value::from), "[xy]".prop_map(Value::from), Just(Value::Bool(true))];
    leaf.prop_recursive(4, 32, 4, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::btree_map("a|b|c|name", inner, 0..4).prop_map(Value::from_iter),
        ]
    })
}

/// A record drawn as rows of letters, one for each version from 1.20: pass, warn, fla(k)y, fail, error, or `-`.
pub fn sketch(rows: &[(&str, &str)]) -> Record {
    let cells = rows.iter().flat_map(|(name, letters)| {
        let (operator, release) = name.split_once('@').unwrap();
        letters.chars().zip(20..).map(move |(letter, minor)| {
            let row = RowId { operator: operator.to_owned(), release: release.to_owned(), ..RowId::default() };
            let plan = Planned {
                row,
                kubernetes: Minor(minor),
                claim: Claim::Supported,
                clusters: Vec::new(),
                claim_is_assumed: false,
                is_next: false,
                is_packaged: false,
            };
            Cell::blank(plan, Status::ALL["pwkfe-".find(letter).unwrap()], None)
        })
    });
    Record { format: FORMAT, cells: cells.collect(), ..Record::default() }
}

/// Settings that make a property test repeatable.
pub fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn deployment(name: &str, containers: Value) -> Object {
    let body = json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": name}, "spec": {"template": {"spec": {"containers": containers}}}});
    Object { body: body.into(), origin: Origin { file: String::new(), line: 0 } }
}

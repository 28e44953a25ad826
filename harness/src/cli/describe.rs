//! `completions` and `schema`: the program's interface, for shells and editors.

use anyhow::Result;
use clap::CommandFactory;
use schemars::schema_for;

use super::{
    args::{Cli, Schema},
    exit::Exit,
    output,
};
use crate::{config::format::MatrixKeys, results::Record, scenario::format::ScenarioKeys};

pub fn completions(shell: clap_complete::Shell) -> Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "kubematrix", &mut script);
    output::data(&String::from_utf8(script)?).map(|()| Exit::OK)
}

pub fn schema(of: Schema) -> Result<Exit> {
    let schema = match of {
        Schema::Matrix => schema_for!(MatrixKeys),
        Schema::Scenario => schema_for!(ScenarioKeys),
        Schema::Results => schema_for!(Record),
    };
    output::data(&(serde_json::to_string_pretty(&schema)? + "\n")).map(|()| Exit::OK)
}

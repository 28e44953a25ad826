//! `completions` and `schema`: the program's interface, for shells and editors.

use anyhow::Result;
use clap::CommandFactory;
use kubematrix_inputs::{config::format::MatrixKeys, scenario::format::ScenarioKeys};
use kubematrix_model::record::Record;
use schemars::schema_for;

use crate::cli::{
    args::{Cli, Schema},
    exit::Exit,
    output,
};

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

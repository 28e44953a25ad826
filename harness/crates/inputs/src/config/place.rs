//! Finding a row's key in the config, to report a problem at its line.

use serde_json::Value;

/// Where a row's keys stand: in its entry of `releases`, or else in its table.
#[derive(Clone)]
pub struct Place {
    pub table: String,
    pub entry: String,
    pub overrides: Value,
}

impl Place {
    pub fn is_one_of_several(&self) -> bool {
        self.overrides.get("release").is_some()
    }

    pub fn of(&self, key: &str) -> String {
        let overridden = self.overrides.pointer(&format!("/{key}")).is_some();
        format!("{}/{key}", if overridden { &self.entry } else { &self.table })
    }
}

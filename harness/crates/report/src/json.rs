//! The results as JSON, exactly as they are stored.

use kubematrix_model::record::Record;

pub fn render(record: &Record) -> String {
    serde_json::to_string_pretty(record).expect("a record has only strings for keys") + "\n"
}

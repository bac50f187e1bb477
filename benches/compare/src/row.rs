//! The results of a comparison, before they are printed or plotted.

use serde_json::{Value, json};

use crate::{git::Commit, ratio::Ratio};

/// What became of one benchmark.
pub struct Row {
    pub bench: String,
    pub result: Result<Timing, Untimed>,
}

pub struct Timing {
    /// The old and the new time for one input.
    pub nanoseconds: [f64; 2],
    pub ratio: Ratio,
}

pub enum Untimed {
    /// Only this side has the benchmark.
    OnlyIn(&'static str),
    Failed(String),
}

impl Row {
    pub fn has_failed(&self) -> bool {
        matches!(self.result, Err(Untimed::Failed(_)))
    }

    pub fn verdict(&self) -> String {
        match &self.result {
            Ok(timing) => timing.ratio.verdict().to_string(),
            Err(Untimed::OnlyIn(side)) => format!("only in {side}"),
            Err(Untimed::Failed(cause)) => format!("failed {cause}"),
        }
    }

    pub fn json(&self) -> Value {
        match &self.result {
            Ok(Timing { nanoseconds: [old, new], ratio }) => json!({
                "bench": self.bench, "verdict": self.verdict(), "old_ns": old, "new_ns": new,
                "ratio": ratio.middle, "interval": [ratio.low, ratio.high],
            }),
            Err(_) => json!({ "bench": self.bench, "verdict": self.verdict() }),
        }
    }
}

/// A commit with its timings, or with the reason why it has none.
pub struct Entry {
    pub commit: Commit,
    pub rows: Result<Vec<Row>, String>,
}

impl Entry {
    pub fn row(&self, bench: &str) -> Option<&Row> {
        self.rows.iter().flatten().find(|row| row.bench == bench)
    }
}

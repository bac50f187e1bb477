//! Prints answers and statistics, as lines or as one JSON object.

use std::{
    fmt,
    io::Write,
    time::{Duration, Instant},
};

use anyhow::Result;
use search::{Searched, Stats};
use serde_json::{Map, Value, json};

use crate::{Outcome, Output, Solving};

/// What a number answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Part 1 or part 2.
    Part(u8),
    /// The one answer of an input that has no parts, under this label.
    Only(&'static str),
}

impl Question {
    /// Its name in JSON.
    pub fn key(self) -> String {
        self.to_string().to_lowercase().replace(' ', "")
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Part(part) => write!(f, "Part {part}"),
            Self::Only(label) => f.write_str(label),
        }
    }
}

/// The results of one run. Lines are printed as they come, and JSON at the end.
pub struct Report<'a> {
    args: &'a Solving,
    /// What "no solution" means in this puzzle.
    impasse: &'static str,
    json: Map<String, Value>,
    phases: Vec<(String, Duration, Stats)>,
    is_solved: bool,
}

impl<'a> Report<'a> {
    /// A report with nothing in it yet.
    pub fn new(args: &'a Solving, impasse: &'static str) -> Self {
        Self { args, impasse, json: Map::new(), phases: Vec::new(), is_solved: true }
    }

    /// Whether the user asked this question.
    pub fn wants(&self, question: Question) -> bool {
        self.args.part.is_none_or(|part| question == Question::Part(part))
    }

    /// Times one phase of the work.
    pub fn phase<Done>(&mut self, name: &str, work: impl FnOnce() -> Done) -> Done {
        let began = Instant::now();
        let done = work();
        self.phases.push((name.to_owned(), began.elapsed(), Stats::default()));
        done
    }

    /// Times a phase that searches, and notes how many states it took.
    pub fn search<Answer>(
        &mut self,
        name: &str,
        work: impl FnOnce() -> Result<Searched<Answer>, search::Error>,
    ) -> Result<Option<Answer>> {
        let began = Instant::now();
        let Searched { answer, stats } = work()?;
        self.phases.push((name.to_owned(), began.elapsed(), stats));
        Ok(answer)
    }

    /// Gives an answer, if it was asked for. `None` means that there is no solution.
    pub fn answer(
        &mut self,
        out: &mut Output,
        question: Question,
        value: Option<u64>,
    ) -> Result<()> {
        if !self.wants(question) {
            return Ok(());
        }
        self.is_solved &= value.is_some();
        match value {
            _ if self.args.common.json => drop(self.json.insert(question.key(), value.into())),
            Some(value) => writeln!(out, "{question}: {value}")?,
            None => writeln!(out, "{question}: no solution, as {}", self.impasse)?,
        }
        Ok(out.flush()?)
    }

    /// Adds to the JSON.
    pub fn detail(&mut self, key: &str, value: Value) {
        self.json.insert(key.to_owned(), value);
    }

    /// Prints what is left to print.
    pub fn finish(mut self, out: &mut Output) -> Result<Outcome> {
        if self.args.common.json {
            if self.args.stats {
                let phases = self.phases.iter().map(|(phase, time, Stats { expanded, reached })| {
                    let seconds = time.as_secs_f64();
                    json!({ "phase": phase, "seconds": seconds, "expanded": expanded, "reached": reached })
                });
                self.json.insert("stats".to_owned(), phases.collect());
            }
            writeln!(out, "{}", Value::Object(self.json))?;
        } else if self.args.stats {
            out.flush()?;
            for (phase, time, Stats { expanded, reached }) in self.phases {
                crate::note(match reached {
                    0 => format!("{phase:<7}{time:>10.1?}"),
                    _ => format!(
                        "{phase:<7}{time:>10.1?}  {expanded} states expanded, {reached} reached"
                    ),
                });
            }
        }
        Ok(Outcome::good_if(self.is_solved))
    }
}

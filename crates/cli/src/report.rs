//! Prints answers and statistics, as lines or as one JSON object.

use std::{
    fmt::{self, Display},
    io::Write,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use search::{Found, Searched, Stats};
use serde_json::{Map, Number, Value, json};

use crate::{Input, Outcome, Output, PictureFile, Sample, Source};

/// The arguments that every puzzle has.
#[derive(clap::Args, Debug)]
#[command(about = None, long_about = None)]
pub(crate) struct Asking {
    #[command(flatten)]
    source: Source,
    /// Solve the bundled sample, and leave standard input alone
    #[arg(long, conflicts_with = "file")]
    sample: bool,
    /// Solve only this part
    #[arg(long, value_name = "1|2", value_parser = clap::value_parser!(u8).range(1..=2))]
    part: Option<u8>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Also print the time of each phase, and any count of its states
    #[arg(long)]
    stats: bool,
}

impl Asking {
    pub fn input(&self, package: &str, sample: Sample) -> Result<Input> {
        if self.sample { Ok(Input::sample(sample)) } else { self.source.read_or(package, sample) }
    }
}

/// What an answer is for.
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
    /// Where to print anything besides the answers.
    pub out: &'a mut Output,
    asking: Asking,
    input: &'a Input,
    no_solution: &'static str,
    json: Map<String, Value>,
    /// Each with the states that it took, unless nobody counted them.
    phases: Vec<(String, Duration, Option<Stats>)>,
    /// `None` until there is an answer.
    is_solved: Option<bool>,
}

impl<'a> Report<'a> {
    pub(crate) fn new(
        asking: Asking,
        input: &'a Input,
        time_to_read: Duration,
        no_solution: &'static str,
        out: &'a mut Output,
    ) -> Self {
        let phases = vec![("read".to_owned(), time_to_read, Some(Stats::default()))];
        Self { out, asking, input, no_solution, json: Map::new(), phases, is_solved: None }
    }

    /// The one part that the user asked for, if any.
    pub fn part(&self) -> Option<u8> {
        self.asking.part
    }

    /// Whether the user asked for JSON.
    pub fn is_json(&self) -> bool {
        self.asking.json
    }

    /// Whether the user asked this question.
    pub fn wants(&self, question: Question) -> bool {
        self.part().is_none_or(|part| question == Question::Part(part))
    }

    /// Works out an answer, times that and prints it, if the question was asked.
    pub fn solve<Answer: Display>(
        &mut self,
        question: Question,
        work: impl FnOnce() -> Found<Answer>,
    ) -> Result<()> {
        if self.wants(question) {
            let (began, answer) = (Instant::now(), work()?);
            self.phases.push((question.key(), began.elapsed(), None));
            self.answer(question, answer)?;
        }
        Ok(())
    }

    /// Times a phase that does not search, for `--stats`.
    pub fn time<Done>(&mut self, phase: &str, work: impl FnOnce() -> Done) -> Done {
        let began = Instant::now();
        let done = work();
        self.phases.push((phase.to_owned(), began.elapsed(), Some(Stats::default())));
        done
    }

    /// Times a phase that searches, and notes how many states it took.
    pub fn search<Answer>(
        &mut self,
        phase: &str,
        work: impl FnOnce() -> Result<Searched<Answer>, search::Error>,
    ) -> Result<Option<Answer>> {
        let began = Instant::now();
        let Searched { answer, stats } = work()?;
        self.phases.push((phase.to_owned(), began.elapsed(), Some(stats)));
        Ok(answer)
    }

    /// Gives an answer, if it was asked for. `None` means that there is no solution.
    pub fn answer(&mut self, question: Question, answer: Option<impl Display>) -> Result<()> {
        if !self.wants(question) {
            return Ok(());
        }
        *self.is_solved.get_or_insert(true) &= answer.is_some();
        match answer.map(|answer| answer.to_string()) {
            answer if self.is_json() => self.detail(&question.key(), answer.map(typed).into()),
            Some(answer) => writeln!(self.out, "{question}: {answer}")?,
            None => writeln!(self.out, "{question}: no solution, as {}", self.no_solution)?,
        }
        Ok(self.out.flush()?)
    }

    /// Adds to the JSON.
    pub fn detail(&mut self, key: &str, value: Value) {
        self.json.insert(key.to_owned(), value);
    }

    /// Saves a picture, but never over the input.
    pub fn save(&mut self, file: &PictureFile, picture: impl Display) -> Result<()> {
        file.save(picture, &[self.input], self.out)
    }

    /// Prints what is left to print.
    pub(crate) fn finish(mut self) -> Result<Outcome> {
        let is_solved = self.is_solved.context("this puzzle has no such part")?;
        if self.is_json() {
            if self.asking.stats {
                let phases = self.phases.iter().map(|(phase, time, stats)| {
                    let (expanded, reached) = stats.map(|it| (it.expanded, it.reached)).unzip();
                    let seconds = time.as_secs_f64();
                    json!({ "phase": phase, "seconds": seconds, "expanded": expanded, "reached": reached })
                });
                self.json.insert("stats".to_owned(), phases.collect());
            }
            writeln!(self.out, "{}", Value::Object(self.json))?;
        } else if self.asking.stats {
            self.out.flush()?;
            for (phase, time, stats) in self.phases {
                let Stats { expanded, reached } = stats.unwrap_or_default();
                crate::note(match reached {
                    0 => format!("{phase:<7}{time:>10.1?}"),
                    _ => format!(
                        "{phase:<7}{time:>10.1?}  {expanded} states expanded, {reached} reached"
                    ),
                });
            }
        }
        Ok(Outcome::good_if(is_solved))
    }
}

/// An answer as a JSON number if it is one, digit for digit, and otherwise as a string.
fn typed(answer: String) -> Value {
    let number = answer.parse().ok().filter(|number: &Number| number.to_string() == answer);
    number.map_or(Value::String(answer), Value::Number)
}

//! One puzzle's benchmarks.

use std::{
    fmt::Display,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use anyhow::Result;
use grid::ParseError;
use search::Found;

use crate::{Bench, Case, Cases};

type Benches = dyn Fn(&Cases) -> Vec<Bench>;

/// One puzzle's inputs, and the benchmarks on them. The two are apart so that two builds can be
/// timed on the inputs of one.
pub struct Suite {
    cases: Box<dyn Fn() -> Result<Cases>>,
    benches: Box<Benches>,
}

impl Suite {
    /// A suite from a function that makes the inputs, and one that makes the benchmarks.
    pub fn new(
        cases: impl Fn() -> Result<Cases> + 'static,
        benches: impl Fn(&Cases) -> Vec<Bench> + 'static,
    ) -> Self {
        Self { cases: Box::new(cases), benches: Box::new(benches) }
    }

    /// Times text in to both answers out: on the sample as `NAME/solve`, and on each file in
    /// `inputs/mine/NAME`. Every call, in both builds of a comparison, must give the same answers.
    pub fn of_parts<Parsed, One: Display, Two: Display>(
        name: &'static str,
        sample: &'static str,
        parse: impl Fn(&str) -> Result<Parsed, ParseError> + Copy + 'static,
        part1: impl Fn(&Parsed) -> Found<One> + Copy + 'static,
        part2: impl Fn(&Parsed) -> Found<Two> + Copy + 'static,
    ) -> Self {
        let solve = move |text: &str| -> Result<_> {
            let parsed = parse(text)?;
            Ok([part1(&parsed)?.map(as_number), part2(&parsed)?.map(as_number)])
        };
        let case = move |text: String| Ok(Case { answers: solve(&text)?, text });
        let cases = move || {
            let mut cases = Cases::default();
            cases.add("usual", [case(sample.to_owned())?]);
            cases.add_own(name, case)?;
            Ok(cases)
        };
        let bench = move |job: &str, set: &[Case]| {
            let texts = set.iter().map(|case| (case.text.clone(), case.answers));
            Bench::new(&format!("{name}/{job}"), texts, move |text| solve(text).expect("it solves"))
        };
        Self::new(cases, move |cases| {
            let own = cases.own().map(|(file, set)| bench(&format!("mine/{file}"), set));
            [bench("solve", cases.set("usual"))].into_iter().chain(own).collect()
        })
    }

    /// The same suite with other inputs and answers for `solve`, such as [`mazes::usual`](crate::mazes::usual).
    pub fn on(self, usual: fn() -> Result<Vec<Case>>) -> Self {
        let cases = move || {
            let mut cases = (self.cases)()?;
            cases.add("usual", usual()?);
            Ok(cases)
        };
        Self { cases: Box::new(cases), benches: self.benches }
    }

    /// Makes the inputs, with their answers.
    pub fn cases(&self) -> Result<Cases> {
        (self.cases)()
    }

    /// The benchmarks that have any input.
    pub fn benches(&self, cases: &Cases) -> Vec<Bench> {
        (self.benches)(cases).into_iter().filter(|bench| bench.inputs > 0).collect()
    }
}

/// A case holds numbers, so an answer such as `6,1` is known by its hash.
fn as_number(answer: impl Display) -> u64 {
    let answer = answer.to_string();
    answer.parse().unwrap_or_else(|_| BuildHasherDefault::<DefaultHasher>::new().hash_one(answer))
}

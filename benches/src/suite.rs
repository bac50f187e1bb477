//! One puzzle's benchmarks.

use std::{
    fmt::Display,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use anyhow::{Context, Result};
use grid::ParseError;
use search::Found;

use crate::{Bench, Case, Cases};

type Usual = dyn Fn() -> Result<Vec<Case>>;
type AddOthers = dyn Fn(&mut Cases) -> Result<()>;
type Benches = dyn Fn(&Cases) -> Vec<Bench>;

/// One puzzle's inputs, and the benchmarks on them. The two are apart so that two builds can be
/// timed on the inputs of one.
pub struct Suite {
    usual: Box<Usual>,
    add_others: Box<AddOthers>,
    benches: Box<Benches>,
}

impl Suite {
    /// A suite from functions that make the set `usual`, add any other sets, and make the benchmarks.
    pub fn new(
        usual: impl Fn() -> Result<Vec<Case>> + 'static,
        add_others: impl Fn(&mut Cases) -> Result<()> + 'static,
        benches: impl Fn(&Cases) -> Vec<Bench> + 'static,
    ) -> Self {
        Self {
            usual: Box::new(usual),
            add_others: Box::new(add_others),
            benches: Box::new(benches),
        }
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
        let usual =
            move || Ok(vec![case(sample.to_owned()).context(format!("the sample of {name}"))?]);
        let bench = move |job: &str, set: &[Case]| {
            let texts = set.iter().map(|case| (case.text.clone(), case.answers));
            Bench::new(&format!("{name}/{job}"), texts, move |text| solve(text).expect("it solves"))
        };
        Self::new(
            usual,
            move |cases| cases.add_own(name, case),
            move |cases| {
                let own = cases.own().map(|(file, set)| bench(&format!("mine/{file}"), set));
                [bench("solve", cases.set("usual"))].into_iter().chain(own).collect()
            },
        )
    }

    /// The same suite with other inputs and answers for `solve`, such as [`mazes::usual`](crate::mazes::usual).
    pub fn on(self, usual: fn() -> Result<Vec<Case>>) -> Self {
        Self { usual: Box::new(usual), ..self }
    }

    /// Makes the inputs, with their answers.
    pub fn cases(&self) -> Result<Cases> {
        let mut cases = Cases::default();
        cases.add("usual", (self.usual)()?);
        (self.add_others)(&mut cases)?;
        Ok(cases)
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

//! The benchmarks: what is timed, on which inputs, and what the answers must be.
//!
//! A puzzle's [`Suite`] is one file, `src/bin/worker-NAME.rs`. `just bench` runs each such file under
//! criterion, and comparisons across commits run it as a program.

pub mod burrows;
mod case;
pub mod mazes;
mod suite;
mod worker;

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

pub use case::{Answers, Case, Cases};
pub use suite::Suite;

/// One job, done on each of several inputs in turn so that the processor cannot learn any one.
pub struct Bench {
    /// Such as `day16/solve`.
    pub name: String,
    /// How many inputs make a pass.
    pub inputs: usize,
    pass: Box<dyn Fn()>,
}

impl Bench {
    /// A benchmark of `job`. It panics if any call gives an answer other than the one beside its
    /// input.
    pub fn new<Input: 'static, Answer: PartialEq + std::fmt::Debug + 'static>(
        name: &str,
        inputs: impl IntoIterator<Item = (Input, Answer)>,
        job: impl Fn(&Input) -> Answer + 'static,
    ) -> Self {
        let (inputs, label) = (Vec::from_iter(inputs), name.to_owned());
        Self {
            name: name.to_owned(),
            inputs: inputs.len(),
            pass: Box::new(move || {
                for (input, answer) in &inputs {
                    assert_eq!(&job(black_box(input)), answer, "{label} gave a wrong answer");
                }
            }),
        }
    }

    /// The mean time for one input, over this many passes.
    pub fn time(&self, passes: u32) -> Duration {
        let began = Instant::now();
        (0..passes).for_each(|_| (self.pass)());
        began.elapsed() / passes / self.inputs as u32
    }
}

/// The middle one of some times.
pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    times[times.len() / 2]
}

/// Runs the benchmarks in turn, round after round, and gives the median time of each.
pub fn race<const COUNT: usize>(benches: [&Bench; COUNT], rounds: usize) -> [Duration; COUNT] {
    let passes = benches.map(|bench| {
        let pass = bench.time(1) * bench.inputs as u32;
        Duration::from_millis(20).div_duration_f64(pass).ceil() as u32
    });
    let round = |_| std::array::from_fn::<_, COUNT, _>(|at| benches[at].time(passes[at]));
    let rounds = Vec::from_iter((0..rounds).map(round));
    std::array::from_fn(|at| median(rounds.iter().map(|round| round[at]).collect()))
}

//! Times two builds in turns.
//!
//! Noise comes on several time scales, and each has its answer here:
//!
//! - A *round* is old, new, new, old, a few milliseconds each, so slow drift falls on both alike.
//! - A *block* is many rounds in a fresh pair of processes. Its median ignores interruptions.
//! - A process can be lucky with its memory for life, so only blocks count as independent.

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    build::Build,
    ratio::{Ratio, median},
    run::{Run, go_on},
    worker::{Worker, save_inputs},
};

const BLOCKS: u32 = 24;
const TURN: Duration = Duration::from_millis(4);

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Effort {
    /// About how long to spend on each benchmark
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u64).range(1..=3600))]
    seconds: u64,
}

/// The inputs that both builds get, in a folder for each worker.
pub struct Inputs(TempDir);

impl Inputs {
    /// Takes each puzzle's inputs from the first of the builds that has the puzzle.
    pub fn from(run: &Run, builds: &[&Build]) -> Result<Self> {
        let folder = run.scratch()?;
        for (name, worker) in builds.iter().flat_map(|build| &build.workers).unique_by(|it| it.0) {
            save_inputs(worker, &run.root, &folder.path().join(name))?;
        }
        Ok(Self(folder))
    }

    fn start(&self, build: &Build, worker: &str) -> Result<Worker> {
        Worker::start(&build.workers[worker], &self.0.path().join(worker))
    }
}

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

const SIDES: [&str; 2] = ["old", "new"];

/// One block's median of the old time, the new time, and the ratio within a round.
type Block = [f64; 3];

/// A benchmark while it is being timed.
struct Trial<'a> {
    worker: &'a str,
    bench: String,
    blocks: Result<Vec<Block>, Untimed>,
}

/// Times each benchmark whose name holds `filter` in the old and the new build.
pub fn compare(
    builds: [&Build; 2],
    inputs: &Inputs,
    filter: &str,
    effort: &Effort,
) -> Result<Vec<Row>> {
    let mut trials = trials(builds, inputs)?;
    trials.retain(|trial| trial.bench.contains(filter));
    ensure!(!trials.is_empty(), "no benchmark has `{filter}` in its name");

    for number in 0..BLOCKS {
        let end = if io::stderr().is_terminal() && number + 1 < BLOCKS { '\r' } else { '\n' };
        eprint!("Timing block {} of {BLOCKS}{end}", number + 1);
        for trial in &mut trials {
            let Ok(blocks) = &mut trial.blocks else { continue };
            let length = Duration::from_secs(effort.seconds) / BLOCKS;
            let start = |side: usize| inputs.start(builds[side], trial.worker);
            match block(start, &trial.bench, number as usize % 2, length) {
                Ok(block) => blocks.push(block),
                Err(cause) => trial.blocks = Err(Untimed::Failed(format!("{cause:#}"))),
            }
            go_on()?;
        }
    }

    let timing = |blocks: Vec<Block>| {
        let [old, new, ratios] = columns(&blocks);
        Timing { nanoseconds: [median(old), median(new)], ratio: Ratio::of(ratios) }
    };
    let row = |trial: Trial| Row { bench: trial.bench, result: trial.blocks.map(timing) };
    Ok(trials.into_iter().map(row).collect())
}

fn trials<'a>(builds: [&'a Build; 2], inputs: &Inputs) -> Result<Vec<Trial<'a>>> {
    let mut trials: Vec<Trial> = Vec::new();
    for (side, build) in SIDES.into_iter().zip(builds) {
        for worker in build.workers.keys() {
            let started = inputs.start(build, worker);
            let started = started.with_context(|| format!("{worker} failed on the {side} side"))?;
            for bench in started.benches.clone() {
                match trials.iter_mut().find(|trial| trial.bench == bench) {
                    Some(trial) => trial.blocks = Ok(Vec::new()),
                    None => {
                        trials.push(Trial { worker, bench, blocks: Err(Untimed::OnlyIn(side)) })
                    }
                }
            }
        }
    }
    Ok(trials)
}

fn block(
    start: impl Fn(usize) -> Result<Worker>,
    bench: &str,
    first: usize,
    length: Duration,
) -> Result<Block> {
    let second = 1 - first;
    let mut workers = [start(first)?, start(second)?];
    workers.rotate_left(first);
    let mut time = |side: usize, passes| {
        workers[side].time(bench, passes).with_context(|| format!("in {}", SIDES[side]))
    };

    // Finding how many passes fill a turn also warms both sides up.
    let mut passes = 1;
    loop {
        let began = Instant::now();
        let mut times = [time(first, passes)?, time(second, passes)?];
        times.rotate_left(first);
        match began.elapsed() {
            // A job this slow needs no warming up, and has no time for more.
            spent if spent > length => return Ok(block_of(times)),
            spent if spent < 2 * TURN && passes < 1 << 24 => passes *= 2,
            _ => break,
        }
    }

    let (began, mut rounds) = (Instant::now(), Vec::new());
    while rounds.is_empty() || began.elapsed() < length {
        let mut means = [0.0; 2];
        for side in [first, second, second, first] {
            means[side] += time(side, passes)? / 2.0;
        }
        rounds.push(block_of(means));
    }
    Ok(columns(&rounds).map(median))
}

fn block_of([old, new]: [f64; 2]) -> Block {
    [old, new, new / old]
}

fn columns(rows: &[Block]) -> [Vec<f64>; 3] {
    std::array::from_fn(|column| rows.iter().map(|row| row[column]).collect())
}

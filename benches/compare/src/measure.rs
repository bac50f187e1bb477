//! Shares the time among the benchmarks: each is timed block by block, until it has a verdict.

use std::{
    io::{self, IsTerminal},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use tempfile::TempDir;

use crate::{
    block::{Block, SIDES, block, columns},
    build::Build,
    ratio::{FEWEST_BLOCKS, Ratio, Verdict, median},
    row::{Row, Timing, Untimed},
    run::{Run, go_on},
    worker::{Worker, save_inputs},
};

/// The length of a block, for each second of `--seconds`.
const BLOCK: Duration = Duration::from_millis(15);
/// A few benchmarks may still use the time of this many.
const FEWEST_SHARES: u32 = 12;
/// How much more time a benchmark may get while it seems to have changed.
const SUSPICION: u32 = 3;

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Effort {
    /// The time for each benchmark. What one does not need goes to those that are still undecided
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..=3600))]
    seconds: u32,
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

/// A benchmark while it is being timed.
struct Trial<'a> {
    worker: &'a str,
    bench: String,
    blocks: Result<Vec<Block>, Untimed>,
    spent: Duration,
}

impl Trial<'_> {
    /// The trial with the lowest of these goes next. `None` once it needs or gets no more time.
    fn turn(&self, elapsed: Duration, allowed: Duration) -> Option<(bool, Duration)> {
        let [_, _, ratios] = columns(self.blocks.as_ref().ok()?);
        if ratios.len() < FEWEST_BLOCKS {
            return Some((false, self.spent));
        }
        let ratio = Some(Ratio::of(ratios)).filter(|it| it.verdict() == Verdict::Inconclusive)?;
        let weight = if ratio.seems_changed() { SUSPICION } else { 1 };
        (elapsed < allowed * weight).then_some((true, self.spent / weight))
    }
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

    // The timing thread is tied to one core, which later builds must not inherit.
    let timed = thread::scope(|all| all.spawn(|| time(&mut trials, builds, inputs, effort)).join());
    timed.unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;

    let timing = |blocks: Vec<Block>| {
        let [old, new, ratios] = columns(&blocks);
        Timing { nanoseconds: [median(old), median(new)], ratio: Ratio::of(ratios) }
    };
    let row = |trial: Trial| Row { bench: trial.bench, result: trial.blocks.map(timing) };
    Ok(trials.into_iter().map(row).collect())
}

fn time(trials: &mut [Trial], builds: [&Build; 2], inputs: &Inputs, effort: &Effort) -> Result<()> {
    let shares = trials.iter().filter(|trial| trial.blocks.is_ok()).count() as u32;
    let allowed = Duration::from_secs(effort.seconds.into()) * shares.max(FEWEST_SHARES);
    let (began, cores) = (Instant::now(), core_affinity::get_core_ids().unwrap_or_default());
    eprintln!("Timing");
    loop {
        go_on()?;
        let turns =
            trials.iter_mut().filter_map(|it| Some((it.turn(began.elapsed(), allowed)?, it)));
        let waiting = turns.collect_vec();
        if io::stderr().is_terminal() {
            eprint!("{} undecided after {} s  \r", waiting.len(), began.elapsed().as_secs());
        }
        let Some((_, trial)) = waiting.into_iter().min_by_key(|it| it.0) else { return Ok(()) };
        let Ok(blocks) = &mut trial.blocks else { continue };

        // Cores differ in speed, so both workers inherit the same one where the system allows.
        cores
            .iter()
            .cycle()
            .nth(blocks.len() / 2)
            .map(|&core| core_affinity::set_for_current(core));
        let (started, start) =
            (Instant::now(), |side: usize| inputs.start(builds[side], trial.worker));
        match block(start, &trial.bench, blocks.len() % 2, BLOCK * effort.seconds.min(20)) {
            Ok(block) => blocks.push(block),
            Err(cause) => trial.blocks = Err(Untimed::Failed(format!("{cause:#}"))),
        }
        trial.spent += started.elapsed();
    }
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
                        let blocks = Err(Untimed::OnlyIn(side));
                        trials.push(Trial { worker, bench, blocks, spent: Duration::ZERO });
                    }
                }
            }
        }
    }
    Ok(trials)
}

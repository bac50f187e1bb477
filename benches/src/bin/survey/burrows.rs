//! The corners of `day23`.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use benches::{burrows, median};
use day23::{Burrow, Kind};
use fastrand::Rng;
use itertools::Itertools;

/// Every two-deep opening, each timed between the others so that none is learnt.
pub fn openings() -> Result<()> {
    let all = burrows::openings().collect_vec();
    let benches = all.iter().map(|(case, _)| burrows::solve("opening", std::slice::from_ref(case)));
    let benches = benches.collect_vec();
    let rounds =
        (0..7).map(|_| benches.iter().map(|bench| bench.time(1)).collect_vec()).collect_vec();
    let times = (0..all.len()).map(|at| median(rounds.iter().map(|round| round[at]).collect()));
    let timed = times.zip(&all).collect_vec();

    let typical = timed.iter().filter(|(_, opening)| opening.1).map(|it| it.0).collect_vec();
    let mean = typical.iter().sum::<Duration>() / typical.len() as u32;
    let (worst, (case, _)) = timed.iter().max_by_key(|it| it.0).context("there are no openings")?;
    let rows = String::from_iter(case.text.chars().filter(char::is_ascii_uppercase));
    println!("Mean of the {} typical openings: {mean:.1?}", typical.len());
    println!(
        "Worst of all {}: {worst:.1?} ({rows}), {:.1}x the mean",
        all.len(),
        worst.div_duration_f64(mean)
    );
    Ok(())
}

/// A deep burrow with a long hallway, on the fast path and by A* on the rules.
pub fn wide() -> Result<()> {
    let burrow = Burrow::parse(include_str!("../../../../inputs/day23/six-deep.txt"))?;
    let (energy, fast) = timed(|| day23::least_energy(&burrow));
    let (literal, astar) = timed(|| burrows::literally(burrow, true));
    ensure!(energy?.map(u64::from) == literal, "the two disagree");
    println!("fast {fast:.1?}, astar {astar:.1?}: {:.0}x", astar.div_duration_f64(fast));
    Ok(())
}

/// Random openings of each depth, with more and more stops at the hallway's ends.
pub fn depths() -> Result<()> {
    const COUNT: usize = 10;
    println!("hallway  depth  solved  unsolvable  over budget      median       worst");
    for (hallway, depth) in [11, 13, 16].into_iter().cartesian_product(1..=8) {
        let rng = &mut Rng::with_seed(depth as u64);
        let burrows: Vec<_> = (0..COUNT).map(|_| opening(hallway, depth, rng)).try_collect()?;
        let (outcomes, times): (Vec<_>, Vec<_>) =
            burrows.iter().map(|burrow| timed(|| day23::least_energy(burrow))).unzip();
        let solved = outcomes.iter().flatten().flatten().count();
        let over = COUNT - outcomes.iter().flatten().count();
        let (unsolvable, worst) =
            (COUNT - solved - over, times.iter().max().copied().unwrap_or_default());
        let median = median(times);
        println!(
            "{hallway:>7}{depth:>7}{solved:>8}{unsolvable:>12}{over:>13}{median:>12.1?}{worst:>12.1?}"
        );
    }
    Ok(())
}

fn opening(hallway: usize, depth: usize, rng: &mut Rng) -> Result<Burrow> {
    let mut kinds = Kind::ALL.repeat(depth);
    rng.shuffle(&mut kinds);
    let width = hallway + 2;
    let rooms = kinds.chunks(4).map(|row| format!("{:#^width$}", row.iter().join("#"))).join("\n");
    let (wall, cells) = ("#".repeat(width), ".".repeat(hallway));
    Ok(Burrow::parse(&format!("{wall}\n#{cells}#\n{rooms}\n{wall}"))?)
}

fn timed<Done>(work: impl FnOnce() -> Done) -> (Done, Duration) {
    let began = Instant::now();
    (work(), began.elapsed())
}

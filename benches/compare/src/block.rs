//! Times one benchmark in two builds, in turns.
//!
//! Noise comes on several time scales, and each has its answer here:
//!
//! - A *round* is old, new, new, old, a millisecond or so each, so slow drift falls on both alike.
//! - A *block* is some rounds in a fresh pair of processes. Its median ignores interruptions.
//! - A process can be lucky with its memory for life, so only blocks count as independent.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::{ratio::median, worker::Worker};

const TURN: Duration = Duration::from_millis(1);

pub const SIDES: [&str; 2] = ["old", "new"];

/// One block's median of the old time, the new time, and the ratio within a round.
pub type Block = [f64; 3];

/// Times `bench` for about `length`. `start` starts a side's worker, and the side `first` leads.
pub fn block(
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

pub fn columns(rows: &[Block]) -> [Vec<f64>; 3] {
    std::array::from_fn(|column| rows.iter().map(|row| row[column]).collect())
}

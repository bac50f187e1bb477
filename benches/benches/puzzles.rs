//! Runs every benchmark under criterion, and ends with a table.

use std::time::Duration;

use benches::median;
use criterion::{Criterion, SamplingMode, Throughput};

// `fn suites()`, from `build.rs`.
include!(concat!(env!("OUT_DIR"), "/suites.rs"));

fn main() -> anyhow::Result<()> {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .sample_size(20)
        .configure_from_args();
    let (mut rows, mut outcome) = (Vec::new(), Ok(()));
    for suite in suites() {
        // One puzzle's bad input must not stop the timing of the others.
        let cases = suite.cases().map_err(|error| outcome = Err(error));
        for bench in cases.iter().flat_map(|cases| suite.benches(cases)) {
            let (puzzle, job) = bench.name.split_once('/').expect("names begin with the puzzle");
            let mut times = Vec::new();
            let mut group = criterion.benchmark_group(puzzle);
            group.sampling_mode(SamplingMode::Flat);
            group.throughput(Throughput::Elements(bench.inputs as u64));
            group.bench_function(job, |bencher| {
                bencher.iter_custom(|passes| {
                    times.push(bench.time(passes as u32));
                    times[times.len() - 1] * passes as u32 * bench.inputs as u32
                });
            });
            if !times.is_empty() {
                rows.push(format!("{:<28}{:>12.1?}{:>8}", bench.name, median(times), bench.inputs));
            }
        }
    }
    match rows.is_empty() {
        true => println!("No benchmark was run."),
        false => {
            println!("{:<28}{:>12}{:>8}\n{}", "benchmark", "per input", "inputs", rows.join("\n"))
        }
    }
    outcome
}

//! Holds the fast path to the literal rules on every 4x4 maze, and on every lattice of 3x3 cells.

#[path = "../tests/agreement/exhaust.rs"]
mod exhaust;

use std::{process::ExitCode, thread};

use exhaust::Family;

fn main() -> ExitCode {
    for (name, family) in
        [("4x4 mazes", Family::of_size(4, 4)), ("lattices of 3x3 cells", Family::lattice(3, 3))]
    {
        match on_every_core(&family) {
            Ok([compared, solvable]) => {
                println!("day16: all {compared} {name} agree, and {solvable} of them have a route");
            }
            Err(disagreement) => {
                eprintln!("day16: the fast path disagrees with the rules on\n{disagreement}");
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}

fn on_every_core(family: &Family) -> Result<[usize; 2], String> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let share = |core| scope.spawn(move || family.compare(core, cores));
        let shares: Vec<_> = (0..cores).map(share).collect();
        shares.into_iter().try_fold([0, 0], |sums, share| {
            let counts = share.join().expect("no maze causes a panic")?;
            Ok([sums[0] + counts[0], sums[1] + counts[1]])
        })
    })
}

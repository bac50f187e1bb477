//! Holds the fast path to the literal rules on millions of positions.
//!
//! ```sh
//! cargo run --release -p day23 --example exhaust [two-deep | unfolded | layouts]
//! ```
//!
//! It exits with 1 if the two disagree anywhere. The `agreement` tests run a sample of it.

mod sections;
mod sketch;
mod table;

use std::{env, process::ExitCode};

use day23::Burrow;
use sections::Size;
use table::Tally;

const SIZES: [Size; 11] = [
    (8, 4, 0),
    (9, 3, 0),
    (9, 8, 6),
    (10, 2, 0),
    (10, 3, 0),
    (10, 4, 2),
    (11, 2, 0),
    (12, 2, 0),
    (12, 1, 0),
    (14, 1, 0),
    (16, 1, 0),
];

type Section = (&'static str, fn() -> Tally);

const SECTIONS: [Section; 3] = [
    ("two-deep", sections::two_deep),
    ("unfolded", || sections::unfolded(50)),
    ("layouts", || sections::layouts(&SIZES.repeat(2), 1000, 0)),
];

fn main() -> ExitCode {
    let wanted: Vec<_> = env::args_os().skip(1).collect();
    if let Some(unknown) = wanted.iter().find(|&it| SECTIONS.iter().all(|(name, _)| it != name)) {
        let names = SECTIONS.map(|(name, _)| name).join(", ");
        eprintln!("error: there is no section {unknown:?}; the sections are {names}");
        return ExitCode::from(2);
    }
    let mut exit = ExitCode::SUCCESS;
    for (name, run) in SECTIONS {
        if !wanted.is_empty() && wanted.iter().all(|it| it != name) {
            continue;
        }
        let Tally { positions, mid_game, solvable, disagreements } = run();
        let (kinds, wrong) =
            (format!("{mid_game} in mid-game, {solvable} solvable"), disagreements.len());
        println!("day23 {name}: {positions} positions ({kinds}), {wrong} wrong");
        for disagreement in disagreements.iter().take(3) {
            println!("{disagreement}");
            exit = ExitCode::FAILURE;
        }
    }
    exit
}

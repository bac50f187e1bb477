//! Times the solvers and `search` beside their peers on crates.io, in one run.
//!
//! An argument runs only the races of `search` whose names contain it, and `search` is in them all.

mod searches;

use benches::{Bench, Case, burrows, mazes, race};

fn main() -> anyhow::Result<()> {
    println!("{:<22}{:<32}{:>10}{:>10}{:>9}", "work", "peer", "ours", "theirs", "ratio");
    let filter = std::env::args().nth(1);
    if filter.is_none() {
        compare_solvers()?;
    }
    searches::compare_all(&filter.unwrap_or_default());
    Ok(())
}

fn compare_solvers() -> anyhow::Result<()> {
    let usual = mazes::usual()?;
    let ours = mazes::solve("day16", &usual);
    compare(
        "maze, both parts",
        &ours,
        &advent_of_code("advent-of-code, part 2", (2024, 16), &[2], &usual),
    );
    let scores = usual.iter().map(|case| (case.text.clone(), case.answers[0]));
    compare(
        "maze, both parts",
        &ours,
        &Bench::new("pathfinding dijkstra, part 1", scores, |text| lowest_score(text)),
    );

    let typical = Vec::from_iter(burrows::typical());
    let theirs = advent_of_code("advent-of-code, both parts", (2021, 23), &[1, 2], &typical);
    compare("burrow, both parts", &burrows::solve("day23", &typical), &theirs);
    Ok(())
}

fn compare(work: &str, ours: &Bench, theirs: &Bench) {
    let [our_time, their_time] = race([ours, theirs], if ours.inputs > 100 { 1 } else { 9 });
    let ratio = their_time.div_duration_f64(our_time);
    println!("{work:<22}{:<32}{our_time:>10.1?}{their_time:>10.1?}{ratio:>8.1}x", theirs.name);
}

/// That crate is wrong on some openings, so its answers go unchecked.
fn advent_of_code(
    name: &str,
    (year, day): (u16, u8),
    parts: &'static [u8],
    cases: &[Case],
) -> Bench {
    Bench::new(name, cases.iter().map(|case| (case.text.clone(), ())), move |text| {
        for &part in parts {
            _ = std::hint::black_box(advent_of_code::solve(year, day, part, text));
        }
    })
}

/// Part 1 of a maze with a border, as people write it with `pathfinding`.
fn lowest_score(text: &str) -> Option<u64> {
    let (tiles, line) = (text.as_bytes(), text.find('\n')? as isize + 1);
    let moves = |&(tile, facing): &(usize, usize)| {
        let ahead = tile.wrapping_add_signed([1, line, -1, -line][facing]);
        let turns = [1, 3].map(|turn| ((tile, (facing + turn) % 4), 1000));
        turns.into_iter().chain((tiles[ahead] != b'#').then_some(((ahead, facing), 1)))
    };
    let is_end = |&(tile, _): &(usize, usize)| tiles[tile] == b'E';
    pathfinding::prelude::dijkstra(&(text.find('S')?, 0), moves, is_end).map(|path| path.1)
}

//! How the time and memory of `day16` grow with the maze.

#[path = "../../../../crates/day16/tests/agreement/hooks.rs"]
mod hooks;

use std::{
    env, fs,
    io::{self, Write},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use benches::{Case, mazes, race};
use day16::generate::{Shape, generate};
use fastrand::Rng;
use itertools::Itertools;

const SIDES: [usize; 3] = [141, 1401, 4001];

/// Time and peak memory for each tile, in every shape and size.
pub fn scale() -> Result<()> {
    println!("{:<20}ns a tile at {SIDES:?}, the larger step, and bytes a tile at the last two", "");
    for (name, shape) in Shape::ALL {
        let corners = |side, seed| Ok(generate(side, side, shape, seed)?.to_string());
        row(&format!("{name}, corners"), corners)?;
        row(&format!("{name}, anywhere"), |side, seed| {
            Ok(ends_anywhere(&corners(side, seed)?, seed))
        })?;
    }
    row("more turns win", |side, _| Ok(more_turns_win(side)))?;
    row("hooks in a corner", |side, _| Ok(hooks_in_a_corner(side)))?;
    row("room, no route", |side, _| Ok(room_with_no_route(side)))?;
    row("one tile wide", |side, _| Ok(format!("S\n{}E\n", ".\n".repeat(side * side - 2))))
}

fn row(name: &str, maze: impl Fn(usize, u64) -> Result<String>) -> Result<()> {
    let (mut times, mut bytes) = (Vec::new(), Vec::new());
    for (side, count) in SIDES.into_iter().zip([32, 8, 4]) {
        let cases: Vec<Case> =
            (0..count).map(|seed| mazes::case(maze(side, seed)?)).try_collect()?;
        let [time] = race([&mazes::solve(name, &cases)], 3);
        let tiles = (side * side) as f64;
        times.push(time.as_nanos() as f64 / tiles);
        let peaks: Vec<_> =
            cases.iter().take(4).map(|case| peak_bytes(&case.text)).try_collect()?;
        bytes.push(peaks.into_iter().max().flatten().map_or(f64::NAN, |peak| peak as f64 / tiles));
    }
    let step = (times[1] / times[0]).max(times[2] / times[1]);
    let [times, bytes] =
        [&times, &bytes[1..]].map(|all| all.iter().map(|it| format!("{it:>8.1}")).join(""));
    println!("{name:<20}{times}{step:>8.2}x{bytes}");
    Ok(())
}

fn ends_anywhere(text: &str, seed: u64) -> String {
    let (mut text, mut rng) = (text.replace(['S', 'E'], "."), Rng::with_seed(seed));
    for letter in ["S", "E"] {
        let from = rng.usize(..text.len());
        let at = text[from..].find('.').map(|at| from + at).or(text.find('.')).unwrap_or_default();
        text.replace_range(at..=at, letter);
    }
    text
}

/// A chain of forks. At each, a zigzag takes two more turns than the way round, and in a wide maze
/// saves over 2,000 steps.
///
/// ```text
/// S.............
/// ##.##########.
/// ##...########.
/// ####.########.
/// ..............
/// ```
fn more_turns_win(side: usize) -> String {
    let mut rows = vec![vec![b'#'; side]; side];
    let forks = (side - 2) / 8;
    for top in (0..forks).map(|fork| 8 * fork + 1) {
        rows[top][1..side - 1].fill(b'.');
        rows[top + 6][1..side - 1].fill(b'.');
        (top..top + 6).for_each(|y| rows[y][side - 2] = b'.');
        for (x, down) in [(3, 1), (3, 2), (4, 2), (5, 2), (5, 3), (5, 4), (5, 5), (1, 7), (1, 8)] {
            rows[top + down][x] = b'.';
        }
    }
    (rows[1][1], rows[8 * forks - 1][1]) = (b'S', b'E');
    String::from_utf8_lossy(&rows.join(&b'\n')).into_owned()
}

/// The most work for the fast path's graph: hooks over as large a room as it will still fold.
fn hooks_in_a_corner(side: usize) -> String {
    let corner = hooks::hooks(side / 16, 3 * side / 16);
    let rows = corner.lines().pad_using(side, |_| "");
    rows.map(|row| format!("{row:#<side$}\n")).collect()
}

/// The most work for a search by tiles, which must try every state.
fn room_with_no_route(side: usize) -> String {
    let mut rows = vec![vec![b'.'; side]; side];
    (rows[0][0], rows[0][1], rows[1][0], rows[side / 2][side / 2]) = (b'E', b'#', b'#', b'S');
    String::from_utf8_lossy(&rows.join(&b'\n')).into_owned()
}

/// The argument that makes this program a [`child`].
pub const CHILD: &str = "peak-of-stdin";

/// The peak resident memory of a new process that reads and solves the maze, where Linux tells it.
fn peak_bytes(text: &str) -> Result<Option<usize>> {
    let mut command = Command::new(env::current_exe()?);
    let mut child = command.arg(CHILD).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().context("it has no input")?.write_all(text.as_bytes())?;
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), "the child failed");
    let status = String::from_utf8(output.stdout)?;
    let kibibytes = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
    Ok(kibibytes.and_then(|it| it.parse().ok()).map(|it: usize| 1024 * it))
}

pub fn child() -> Result<()> {
    std::hint::black_box(day16::solve(&io::read_to_string(io::stdin())?)?);
    print!("{}", fs::read_to_string("/proc/self/status").unwrap_or_default());
    Ok(())
}

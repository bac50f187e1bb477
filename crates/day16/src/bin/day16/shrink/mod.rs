//! `day16 shrink`: a small maze on which the user's solver is still wrong.

mod numbers;
mod solver;

use std::{
    cmp::Ordering,
    ffi::OsString,
    io::Write,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, ensure};
use cli::{Outcome, Output, Source, progress};
use day16::{Answers, Maze, explain::shrink::shrink, rules::TURN};
use serde_json::json;

use self::{numbers::Numbers, solver::Solver};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Look only at this part. If the solver prints one bare number, it is for this part
    #[arg(long, value_name = "1|2", value_parser = clap::value_parser!(u8).range(1..=2))]
    part: Option<u8>,
    /// The time limit for each run of the solver
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Your solver. It gets each maze on its standard input, and in the file that `{}` stands for
    #[arg(last = true, required = true, value_name = "CMD")]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// A maze, with the right answers and the solver's.
struct Trial {
    maze: Maze,
    right: [i128; 2],
    given: Numbers,
}

impl Trial {
    /// How a part is wrong: too high or too low, and by turns or only by steps. A cut must keep
    /// this, or it may have swapped the fault for another.
    fn fault(&self, part: usize) -> Option<(Ordering, bool)> {
        let gap = self.given[part]?.saturating_sub(self.right[part]);
        (gap != 0).then(|| (gap.cmp(&0), part == 0 && gap.unsigned_abs() >= u128::from(TURN / 2)))
    }
}

pub fn run(args: &Arguments, out: &mut Output) -> Result<Outcome> {
    let maze = args.source.read()?.parse(Maze::parse)?;
    let answers = day16::answers(&maze)?
        .context(format!("{}, so there is no answer to keep wrong", crate::NO_ROUTE))?;
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Relaxed))?;
    let (solver, only) = (Solver::new(&args.command)?, args.part.map(|part| usize::from(part) - 1));
    let try_on = |maze: &Maze, answers: Answers, time_limit, status: &str| -> Result<Trial> {
        let watch = || {
            progress::show(status);
            !IS_INTERRUPTED.load(Relaxed)
        };
        let given = numbers::read(&solver.run(maze, time_limit, watch)?, only.unwrap_or(0))?;
        Ok(Trial { maze: maze.clone(), right: answers.numbers().map(i128::from), given })
    };

    let began = Instant::now();
    let first = try_on(&maze, answers, args.timeout, "Running the solver on the whole maze");
    let first = first.map_err(|failure| anyhow!("the solver {failure:#}"))?;
    ensure!(
        only.is_none_or(|part| first.given[part].is_some()),
        "the solver printed no number for that part"
    );
    let mut parts = (0..2).filter(|&part| only.is_none_or(|only| only == part));
    let Some(part) = parts.find(|&part| first.fault(part).is_some()) else {
        print(&first, None, args.json, out)?;
        return Ok(Outcome::Bad);
    };
    // A smaller maze that takes far longer has hung, and there may be many such.
    let time_limit = args.timeout.min(5 * began.elapsed() + Duration::from_secs(1));

    let (fault, given) = (first.fault(part), first.given);
    let (mut smallest, mut runs, mut failures, mut has_varied) = (first, 1, 0, false);
    let outcome = shrink(&maze, |cut, answers| {
        ensure!(!IS_INTERRUPTED.load(Relaxed));
        runs += 1;
        let status = format!("Run {runs}: down to {}", size(&smallest.maze));
        let trial = try_on(cut, answers, time_limit, &status).inspect_err(|_| failures += 1).ok();
        has_varied |= trial.as_ref().is_none_or(|trial| trial.given != given);
        Ok(trial.filter(|trial| trial.fault(part) == fault).map(|trial| smallest = trial).is_some())
    });
    match outcome {
        Err(_) if IS_INTERRUPTED.load(Relaxed) => {
            cli::note("Interrupted, so this is the smallest so far.")
        }
        outcome => _ = outcome?,
    }
    ensure!(
        has_varied || smallest.right[part] == answers.numbers()[part].into(),
        "the solver printed the same for every maze: it has to read its standard input, or `{{}}`"
    );
    cli::note(format_args!(
        "Shrunk from {} to {} in {runs} runs.",
        size(&maze),
        size(&smallest.maze)
    ));
    if failures > 0 {
        cli::note(format_args!(
            "The solver crashed, hung or printed no answer in {failures} of them."
        ));
    }
    print(&smallest, Some(part), args.json, out)?;
    Ok(Outcome::Good)
}

fn size(maze: &Maze) -> String {
    format!("{}x{}", maze.open().width(), maze.open().height())
}

fn print(trial: &Trial, wrong_part: Option<usize>, json: bool, out: &mut Output) -> Result<()> {
    let Trial { maze, right, given } = trial;
    if json {
        let number = |number: i128| serde_json::Number::from_i128(number);
        let part = |part: usize| json!({ "right": number(right[part]), "solver": given[part].and_then(number) });
        let (maze, wrong) = (wrong_part.map(|_| maze.to_string()), wrong_part.map(|part| part + 1));
        let json = json!({ "maze": maze, "wrong_part": wrong, "part1": part(0), "part2": part(1) });
        return Ok(writeln!(out, "{json}")?);
    }
    match wrong_part {
        Some(_) => writeln!(out, "{maze}")?,
        None => writeln!(out, "The solver is right on this maze, so there is nothing to shrink.")?,
    }
    for (part, (right, given)) in (1..).zip(right.iter().zip(given)) {
        let given = given.map_or(String::new(), |given| format!(", and the solver says {given}"));
        writeln!(out, "Part {part}: {right}{given}")?;
    }
    Ok(())
}

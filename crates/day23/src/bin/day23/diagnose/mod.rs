//! `day23 diagnose`: the mistake behind a wrong answer.

mod causes;
mod numbers;
mod solver;

use anyhow::{Result, bail};
use cli::{Common, Outcome, Output, PictureFile, Question, Source};
use day23::{
    Burrow, DEFAULT_BUDGET,
    diagnose::{DEFAULT_SHARE, diagnose},
    explain::Game,
    fast,
};
use itertools::Itertools;
use search::Budget;

use crate::frames::frames;

const PART_2_ROWS: &str =
    "In part 2, the middle rows of the rooms are #D#C#B#A# and then #D#B#A#C#";

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("claim").arg("command").multiple(true).required(true))]
#[command(override_usage = "day23 diagnose [OPTIONS] [FILE] -- <CMD>...
       day23 diagnose [OPTIONS] [FILE] <--part1 <N>|--part2 <N>|--energy <N>>")]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Your answer to part 1
    #[arg(long, value_name = "N", group = "claim", conflicts_with = "command")]
    part1: Option<u64>,
    /// Your answer to part 2
    #[arg(long, value_name = "N", group = "claim", conflicts_with = "command")]
    part2: Option<u64>,
    /// Your answer for the burrow as it is drawn, such as one that has no parts
    #[arg(long, value_name = "N", group = "claim", conflicts_with_all = ["part1", "part2", "command"])]
    energy: Option<u64>,
    /// Save a picture of a best game for each of your numbers, or print it with `-`. It cannot
    /// be used with a solver
    #[arg(long, value_name = "FILE", conflicts_with = "command")]
    svg: Option<PictureFile>,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    solver: cli::solver::Flags,
}

pub fn run(args: &Arguments, out: &mut Output) -> Result<Outcome> {
    let input = args.source.read()?;
    let drawn = input.parse(Burrow::parse)?;
    let [budget, share] = [DEFAULT_BUDGET, DEFAULT_SHARE].map(|it| args.common.cap.budget(it));
    if args.solver.has_command() {
        let burrows = solver::Burrows { own: drawn, text: input.text(), budget, share };
        return cli::solver::diagnose(&burrows, drawn, &input, &args.solver, args.common.json, out);
    }

    let asked = match (args.energy, drawn.parts()) {
        (Some(energy), _) => vec![(Question::Only("Energy"), (drawn, energy))],
        (None, Some(parts)) => itertools::izip!(1.., parts, [args.part1, args.part2])
            .filter_map(|(part, start, claimed)| Some((Question::Part(part), (start, claimed?))))
            .collect(),
        (None, None) => {
            bail!(
                "only a standard opening has parts: give your number with `--energy`. {PART_2_ROWS}"
            )
        }
    };
    let (questions, claims): (Vec<_>, Vec<_>) = asked.into_iter().unzip();
    let found = questions.into_iter().zip(diagnose(&claims, budget, share)?).collect_vec();
    if let Some(file) = &args.svg {
        let games = found.iter().map(|(question, it)| {
            Ok::<_, search::Error>((
                format!("{question}: a best game"),
                best_game(it.start, budget)?,
            ))
        });
        file.save(frames(&games.try_collect::<_, Vec<_>, _>()?), &[&input], out)?;
    }
    numbers::report(&found, args.common.json, budget, out)
}

/// A best game, or just the start if there is none.
fn best_game(start: Burrow, budget: Budget) -> Result<Game, search::Error> {
    let mut game = Game::new(start);
    game.extend(fast::best_moves(&start, budget)?.answer.into_iter().flatten());
    Ok(game)
}

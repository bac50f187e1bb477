use std::io::Write;

use anyhow::{Result, bail};
use cli::{Algorithm, Outcome, Output, Question, Report, Solving};
use day23::{
    Burrow, DEFAULT_BUDGET,
    explain::Game,
    fast,
    rules::{Rules, energy_of},
};
use search::Search;

use crate::{frames::frames, show};

pub fn run(args: &Solving, out: &mut Output) -> Result<Outcome> {
    let mut report = Report::new(args, "the amphipods cannot all get home");
    let input = report.phase("read", || args.source.read_or(crate::SAMPLE))?;
    let drawn = report.phase("parse", || input.parse(Burrow::parse))?;
    let budget = args.common.cap.budget(DEFAULT_BUDGET);

    let mut games = Vec::new();
    for (question, start) in questions(drawn, args.part)? {
        let rules = Rules { start, guided: args.algorithm != Algorithm::Dijkstra };
        if args.trace {
            cli::trace(Search::new(rules).within(budget), show::on_one_line, args, out)?;
        }
        let moves = report.search(&question.key(), || match args.algorithm {
            Algorithm::Fast => fast::best_moves(&start, budget),
            _ => rules.best_moves(budget),
        })?;
        let energy = moves.as_deref().map(energy_of);
        let mut game = Game::new(start);
        game.extend(moves.into_iter().flatten());

        if args.show && args.common.json {
            let turns = game.turns().map(show::turn_json).collect();
            report.detail(&format!("{}_moves", question.key()), turns);
        } else if args.show {
            write!(out, "{}", if games.is_empty() { "" } else { "\n" })?;
            show::paint(&format!("{game}\n"), out)?;
        }
        report.answer(out, question, energy.map(u64::from))?;
        let answer = energy.map_or("no solution".to_owned(), |energy| energy.to_string());
        games.push((format!("{question}: {answer}"), game));
    }
    if let Some(file) = &args.svg {
        cli::save(file, frames(&games))?;
    }
    report.finish(out)
}

/// The burrows that a diagram and a `--part` ask about.
pub fn questions(drawn: Burrow, part: Option<u8>) -> Result<Vec<(Question, Burrow)>> {
    match (drawn.parts(), part) {
        (Some(parts), _) => {
            let asked = (1..).zip(parts).filter(|&(number, _)| part.is_none_or(|p| p == number));
            Ok(asked.map(|(number, burrow)| (Question::Part(number), burrow)).collect())
        }
        (None, None) => Ok(vec![(Question::Only("Energy"), drawn)]),
        (None, Some(_)) => bail!("only a standard opening has parts: leave out `--part`"),
    }
}

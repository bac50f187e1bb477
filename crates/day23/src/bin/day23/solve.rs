//! `day23` with no command: the answers, and any trace or picture.

use std::io::Write;

use anyhow::{Result, bail};
use cli::{Algorithm, Pictures, Question, Report, Searching, Tracing};
use day23::{
    Burrow, DEFAULT_BUDGET,
    explain::Game,
    fast,
    rules::{Rules, energy_of},
};
use search::Search;

use crate::{frames::frames, show};

pub fn run(
    &drawn: &Burrow,
    (Searching { algorithm, cap }, pictures, tracing): (Searching, Pictures, Tracing),
    report: &mut Report,
) -> Result<()> {
    let (budget, mut games) = (cap.budget(DEFAULT_BUDGET), Vec::new());
    for (question, start) in questions(drawn, report.part())? {
        let rules = Rules { start, guided: algorithm.is_guided() };
        if tracing.trace {
            tracing.print(Search::new(rules).within(budget), show::on_one_line, report)?;
        }
        let moves = report.search(&question.key(), || match algorithm {
            Algorithm::Fast => fast::best_moves(&start, budget),
            _ => rules.best_moves(budget),
        })?;
        let energy = moves.as_deref().map(energy_of);
        let mut game = Game::new(start);
        game.extend(moves.into_iter().flatten());

        if pictures.show && report.is_json() {
            let turns = game.turns().map(show::turn_json).collect();
            report.detail(&format!("{}_moves", question.key()), turns);
        } else if pictures.show {
            write!(report.out, "{}", if games.is_empty() { "" } else { "\n" })?;
            show::paint(&format!("{game}\n"), report.out)?;
        }
        report.answer(question, energy)?;
        let answer = energy.map_or("no solution".to_owned(), |energy| energy.to_string());
        games.push((format!("{question}: {answer}"), game));
    }
    pictures.svg.map_or(Ok(()), |file| report.save(&file, frames(&games)))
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

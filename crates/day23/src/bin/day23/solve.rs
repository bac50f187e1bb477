use anyhow::{Result, bail};
use cli::{Algorithm, Outcome, Output, Question, Report, Solving};
use day23::{
    Burrow, DEFAULT_BUDGET, fast,
    rules::{Rules, energy_of},
};

pub fn run(args: &Solving, out: &mut Output) -> Result<Outcome> {
    let mut report = Report::new(args, "the amphipods cannot all get home");
    let input = report.phase("read", |_| args.source.read_or(crate::SAMPLE))?;
    let drawn = report.phase("parse", |_| input.parse(Burrow::parse))?;
    let budget = args.common.budget(DEFAULT_BUDGET);

    for (question, start) in questions(drawn, args.part)? {
        let rules = Rules { start, guided: args.algorithm != Algorithm::Dijkstra };
        let moves = report.phase(&question.key(), |stats| match args.algorithm {
            Algorithm::Fast => fast::best_moves(&start, budget, stats),
            _ => rules.best_moves(budget, stats),
        })?;
        report.answer(out, question, moves.as_deref().map(energy_of).map(u64::from))?;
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

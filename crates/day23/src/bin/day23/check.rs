//! `day23 check`: the verdict on a recorded game.

use std::io::Write;

use anyhow::Result;
use cli::{Common, Outcome, Output, Source};
use day23::{
    DEFAULT_BUDGET,
    explain::{Record, Replay, Review},
};
use itertools::izip;
use serde_json::{Value, json};

use crate::show;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    common: Common,
}

pub fn run(args: &Arguments, out: &mut Output) -> Result<Outcome> {
    let records = args.source.read()?.parse(Record::parse_all)?;
    let budget = args.common.cap.budget(DEFAULT_BUDGET);
    let (mut games, mut is_best) = (Vec::new(), true);
    for (at, record) in records.iter().enumerate() {
        let replay = record.replay(budget)?;
        let review = replay.game.review(budget)?;
        is_best &= replay.breach.is_none() && review.best.is_some();
        is_best &= review.outlook() == review.best;
        if args.common.json {
            games.push(json(&replay, &review));
        } else {
            if records.len() > 1 {
                writeln!(out, "{}Game {}", if at == 0 { "" } else { "\n" }, at + 1)?;
            }
            print_moves(&replay, &review, out)?;
            print_verdict(&replay, &review, out)?;
        }
    }
    if args.common.json {
        writeln!(out, "{}", json!({ "ok": is_best, "games": games }))?;
    }
    Ok(Outcome::good_if(is_best))
}

fn print_moves(
    Replay { game, lines, .. }: &Replay,
    review: &Review,
    out: &mut Output,
) -> Result<()> {
    for (number, made, line, lost) in izip!(1.., game.moves(), lines, review.losses()) {
        let remark = match lost {
            Some(lost @ 1..) => format!(", which loses {lost}"),
            None if review.dead_end() == Some(number) => ", and no finish remains".to_owned(),
            _ => String::new(),
        };
        writeln!(out, "Move {number} (line {line}): {made} for {}{remark}", made.energy())?;
    }
    Ok(())
}

fn print_verdict(
    Replay { game, breach, .. }: &Replay,
    review: &Review,
    out: &mut Output,
) -> Result<()> {
    let spent = game.energy();
    if let Some((breach, line)) = breach {
        writeln!(out, "The diagram at line {line} breaks a rule: {breach}.")?;
        return Ok(show::paint(&format!("The last legal position is:\n{}", game.now()), out)?);
    }
    let Some(best) = review.best else {
        return Ok(writeln!(
            out,
            "Legal so far, with {spent} spent, but this burrow has no solution."
        )?);
    };
    match (game.now().is_organized(), review.outlook()) {
        (true, _) if spent == best => writeln!(out, "Legal, with {spent} spent: the best.")?,
        (true, _) => {
            writeln!(
                out,
                "Legal, with {spent} spent: {} more than the best, {best}.",
                spent - best
            )?;
        }
        (false, Some(outlook)) => writeln!(
            out,
            "Legal so far, with {spent} spent. It can still end in {outlook}, and the best is {best}."
        )?,
        (false, None) => writeln!(out, "Legal so far, with {spent} spent. The best is {best}.")?,
    }
    if let Some(moves) = review.dead_end() {
        let burrow = game.burrows()[moves];
        show::paint(&format!("No way to finish remains after move {moves}:\n{burrow}"), out)?;
    }
    Ok(())
}

fn json(Replay { game, lines, breach }: &Replay, review: &Review) -> Value {
    let moves = izip!(game.turns(), lines, review.losses()).map(|(turn, &line, lost)| {
        let mut json = show::turn_json(turn);
        (json["line"], json["lost"]) = (line.into(), lost.into());
        json
    });
    json!({
        "broken_rule": breach.map(|(rule, line)| json!({ "rule": rule.to_string(), "line": line })),
        "finished": game.now().is_organized(),
        "energy": game.energy(),
        "best": review.best,
        "outlook": review.outlook(),
        "dead_end_after": review.dead_end(),
        "moves": Value::from_iter(moves),
    })
}

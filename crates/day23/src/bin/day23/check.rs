//! `day23 check`: the verdict on a recorded game.

use std::io::Write;

use anyhow::Result;
use cli::{Common, Outcome, Output, Source};
use day23::{
    Burrow, DEFAULT_BUDGET,
    explain::{Breach, Evidence, Record, Replay, Review},
    rules::Refusal,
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
    let records = args.source.read()?.parse(Record::parse_played)?;
    let budget = args.common.cap.budget(DEFAULT_BUDGET);
    let (mut games, mut is_faultless, mut unfinished) = (Vec::new(), true, None);
    for (number, record) in (1..).zip(&records) {
        let mut replay = record.replay(budget)?;
        let review = replay.coach.review(&replay.game)?;
        is_faultless &= replay.breach.is_none() && review.outlook().is_some();
        is_faultless &= losses(&replay, &review).all(|lost| lost == Some(0));
        if args.common.json {
            games.push(json(record, &replay, &review));
            continue;
        }
        if records.len() > 1 {
            let gap = if number == 1 { "" } else { "\n" };
            writeln!(out, "{gap}Game {number}, from the diagram at line {}", record.line)?;
        }
        if unfinished
            .is_some_and(|it: Burrow| it != record.start && it.layout() == record.start.layout())
        {
            writeln!(
                out,
                "No legal moves lead there from the last game, so it counts as a new opening."
            )?;
        }
        unfinished = (!replay.game.now().is_organized()).then_some(record.start);
        print_moves(&replay, &review, out)?;
        print_verdict(&replay, &review, out)?;
        print_doubts(record, &replay, &review, out)?;
    }
    if args.common.json {
        writeln!(out, "{}", json!({ "ok": is_faultless, "games": games }))?;
    }
    Ok(Outcome::good_if(is_faultless))
}

/// What each move lost. The player is not blamed for the energy of a guess.
fn losses(replay: &Replay, review: &Review) -> impl Iterator<Item = Option<u32>> {
    let blamed = |(lost, &(how, _)): (Option<u32>, _)| {
        lost.map(|lost| if how == Evidence::Guessed { 0 } else { lost })
    };
    review.losses().zip(&replay.evidence).map(blamed)
}

/// The line of the first diagram before which the moves are a guess.
fn first_guess(replay: &Replay) -> Option<usize> {
    replay.evidence.iter().find(|(how, _)| *how == Evidence::Guessed).map(|&(_, line)| line)
}

fn print_moves(replay: &Replay, review: &Review, out: &mut Output) -> Result<()> {
    let moves = izip!(1.., replay.game.moves(), &replay.evidence, losses(replay, review));
    for (number, made, &(how, line), lost) in moves {
        let mark = if how == Evidence::Seen { "" } else { ", assumed" };
        let remark = match lost {
            Some(lost @ 1..) => format!(", which loses {lost}"),
            None if review.dead_end() == Some(number) => ", and no finish remains".to_owned(),
            _ => String::new(),
        };
        writeln!(out, "Move {number} (line {line}{mark}): {made} for {}{remark}", made.energy())?;
    }
    Ok(())
}

fn print_verdict(replay: &Replay, review: &Review, out: &mut Output) -> Result<()> {
    let Replay { game, breach, .. } = replay;
    if let Some((breach, line)) = breach {
        writeln!(out, "Line {line} breaks a rule: {breach}.")?;
        if let Breach::Rule(Refusal::WrongRoom { .. }) = breach {
            writeln!(out, "If a fresh attempt begins there, draw its start above it.")?;
        }
        return Ok(show::paint(&format!("The last legal position is:\n{}", game.now()), out)?);
    }
    let (energy, is_over) = (game.energy(), game.now().is_organized());
    let (is_seen, is_guess) = (replay.assumed() == 0, first_guess(replay).is_some());
    let bound = match (is_seen, is_guess) {
        (true, _) => "",
        (_, true) => "perhaps ",
        _ => "at least ",
    };
    let played = match is_over {
        true => format!("Legal, with {bound}{energy} spent"),
        false if game.moves().is_empty() => "No move is recorded".to_owned(),
        false => format!("Legal so far, with {bound}{energy} spent"),
    };
    let standing = match (review.best, review.outlook()) {
        (None, _) => ", but this burrow has no solution".to_owned(),
        (Some(best), _) if is_over && is_seen && energy == best => ": the best".to_owned(),
        (Some(best), _) if is_over && !is_guess && energy > best => {
            format!(": {} more than the best, {best}", energy - best)
        }
        (Some(best), Some(outlook)) if !is_over && !game.moves().is_empty() => {
            format!(". It can still end in {outlook}, and the best is {best}")
        }
        (Some(best), _) => format!(". The best is {best}"),
    };
    writeln!(out, "{played}{standing}.")?;
    if let Some(moves @ 1..) = review.dead_end() {
        let burrow = game.burrows()[moves];
        show::paint(&format!("No way to finish remains after move {moves}:\n{burrow}"), out)?;
    }
    Ok(())
}

/// Says what the verdict takes on trust.
fn print_doubts(record: &Record, replay: &Replay, review: &Review, out: &mut Output) -> Result<()> {
    if record.start.hallway().iter().any(Option::is_some) {
        writeln!(
            out,
            "Line {} is already in mid-game, so energies count from there.",
            record.line
        )?;
    }
    if let Some(line) = record.doubtful_line {
        writeln!(out, "Line {line} looks like a move but does not fit, so it counts as a note.")?;
    }
    if let Some(line) = record.undo_line {
        writeln!(out, "Line {line} goes back to an earlier diagram, so it counts as an undo.")?;
    }
    let (assumed, all) = (replay.assumed(), replay.game.moves().len());
    if assumed == 0 {
        return Ok(());
    }
    let share = if assumed == all { "All".to_owned() } else { format!("{assumed} of the") };
    write!(out, "{share} {all} moves are assumed")?;
    match first_guess(replay) {
        None => writeln!(out, ": the cheapest that fit the diagrams. Yours may have cost more.")?,
        Some(line) => writeln!(
            out,
            ". The gap before line {line} is too long to search in full, so cheaper moves may fit."
        )?,
    }
    if let Some(line) = replay.unseen_return() {
        writeln!(out, "Before line {line}, they take an amphipod home and one out again.")?;
        writeln!(out, "If yours went a shorter way, it broke a rule.")?;
    }
    let parts = record.start.parts().filter(|_| replay.game.now().is_organized());
    if let (Some([folded, _]), Some(best)) = (parts, review.best) {
        let part = if record.start == folded { 1 } else { 2 };
        writeln!(
            out,
            "No tally can be under {best}. To have your tally N explained, save the diagram"
        )?;
        writeln!(
            out,
            "at line {} as FILE, and run `day23 diagnose FILE --part{part} N`.",
            record.line
        )?;
    }
    Ok(())
}

fn json(record: &Record, replay: &Replay, review: &Review) -> Value {
    let Replay { game, evidence, breach, .. } = replay;
    let moves = izip!(game.turns(), evidence, losses(replay, review)).map(|(turn, known, lost)| {
        let (&(how, line), mut json) = (known, show::turn_json(turn));
        (json["line"], json["lost"]) = (line.into(), lost.into());
        json["assumed"] = (how != Evidence::Seen).into();
        json
    });
    json!({
        "line": record.line,
        "broken_rule": breach.map(|(rule, line)| json!({ "rule": rule.to_string(), "line": line })),
        "finished": game.now().is_organized(),
        "energy": game.energy(),
        "best": review.best,
        "outlook": review.outlook(),
        "dead_end_after": review.dead_end(),
        "assumed": replay.assumed(),
        "cheapest": first_guess(replay).is_none(),
        "moves": Value::from_iter(moves),
    })
}

//! The burrow as [`cli::solver`] needs to know it, to put a user's solver on trial.

use std::io::Write;

use anyhow::Result;
use cli::{
    Output,
    solver::{Puzzle, Words, Wrong},
};
use day23::{
    Burrow, Kind,
    diagnose::{Cause, MISTAKES, Mistake, Verdict, trials},
    fast,
};
use itertools::{Itertools, chain};
use search::{Budget, Found};
use serde_json::Value;

use super::{PART_2_ROWS, best_game, causes};

/// How many openings a solver is tried on, at most.
const TRIALS: usize = 300;

pub struct Burrows<'a> {
    /// The user's burrow, and the text that it was read from.
    pub own: Burrow,
    pub text: &'a str,
    pub budget: Budget<'a>,
    pub share: Budget<'a>,
}

/// The part, from 0, that a burrow is drawn as.
fn drawn_part(burrow: &Burrow) -> usize {
    usize::from(burrow.layout().depth() == 4)
}

/// Where a part begins. A burrow with no parts is solved as it is drawn.
fn start(burrow: &Burrow, part: usize) -> Burrow {
    burrow.parts().map_or(*burrow, |parts| parts[part])
}

impl Burrows<'_> {
    fn least_energy(&self, burrow: &Burrow, part: usize) -> Found<u64> {
        if burrow.parts().is_none() && part != drawn_part(burrow) {
            return Ok(None);
        }
        Ok(fast::least_energy(&start(burrow, part), self.budget)?.answer.map(u64::from))
    }

    /// The named mistakes, each with a game that costs what the solver says.
    fn causes(&self, wrong: &Wrong<Self>) -> Vec<Cause> {
        let (start, given) = (start(wrong.input, wrong.part), wrong.given.unwrap_or(u64::MAX));
        let cause = |&mistake: &&'static Mistake| {
            let replay = mistake.replay(start, given, self.share).ok().flatten();
            let replay = replay.filter(|game| game.energy() == given).or_else(|| {
                let broad = Verdict::new(start, given, Some(wrong.right), self.share).suspect()?;
                broad.replay.filter(|_| broad.mistake.key == mistake.key)
            });
            Cause { mistake, replay }
        };
        wrong.causes.iter().map(cause).collect()
    }
}

impl Puzzle for Burrows<'_> {
    type Input = Burrow;
    type Mistake = &'static Mistake;
    const NOUN: &'static str = "burrow";

    /// The user's diagram with other letters in it, so that it keeps its walls and its padding.
    fn text(&self, burrow: &Burrow) -> String {
        let (plain, is_letter) = (burrow.to_string(), |it| Kind::from_letter(it).is_some());
        let mut letters = plain.chars().filter(|&it| is_letter(it));
        let is_row = |line: &&str| {
            line.contains('#') && line.chars().all(|it| !it.is_alphanumeric() || is_letter(it))
        };
        let rows = self.text.lines().filter(is_row).flat_map(|row| row.chars().chain(['\n']));
        let alike: Option<String> =
            rows.map(|it| if is_letter(it) { letters.next() } else { Some(it) }).collect();
        alike.filter(|text| Burrow::parse(text).is_ok_and(|it| it == *burrow)).unwrap_or(plain)
    }

    fn answers(&self, burrow: &Burrow) -> Result<[Option<u64>; 2]> {
        Ok([self.least_energy(burrow, 0)?, self.least_energy(burrow, 1)?])
    }

    fn trials(&self) -> impl Iterator<Item = Burrow> {
        trials().take(TRIALS).map(|parts| parts[drawn_part(&self.own)])
    }

    fn mistakes(&self, _part: usize) -> Vec<&'static Mistake> {
        MISTAKES.iter().collect()
    }

    fn words(&self, mistake: &&'static Mistake) -> Words {
        Words { key: mistake.key, name: mistake.name.to_owned(), fix: mistake.fix.to_owned() }
    }

    fn mistaken(
        &self,
        mistake: &&'static Mistake,
        burrow: &Burrow,
        part: usize,
    ) -> Result<Vec<u64>> {
        let replay = mistake.replay(start(burrow, part), u64::MAX, self.share);
        Ok(replay.iter().flatten().map(|game| game.energy()).collect())
    }

    fn classify(
        &self,
        burrow: &Burrow,
        part: usize,
        given: u64,
    ) -> Result<Option<&'static Mistake>> {
        let right = self.least_energy(burrow, part)?;
        let verdict = Verdict::new(start(burrow, part), given, right, self.share);
        Ok(verdict.suspect().map(|cause| cause.mistake))
    }

    fn untested(&self) -> Option<String> {
        let is_odd = self.own.parts().is_none();
        is_odd.then(|| format!("Your burrow was solved as drawn, since it is not a standard opening. {PART_2_ROWS}."))
    }

    fn show(&self, wrong: &Wrong<Self>, out: &mut Output) -> Result<()> {
        let start = start(wrong.input, wrong.part);
        let game = best_game(start, self.budget)?;
        let turns = game.turns().map(|(made, now, spent)| (format!("{}: {spent}", made.kind), now));
        writeln!(out, "A best game, with who moves and the energy spent so far:")?;
        causes::print_side_by_side(
            &chain!([("Start".to_owned(), start)], turns).collect_vec(),
            out,
        )?;
        for cause in self.causes(wrong).iter().filter(|cause| cause.replay.is_some()) {
            writeln!(out, "\nA game that costs what the solver says goes wrong like this.")?;
            causes::print_slip(cause, start, self.budget, out)?;
        }
        Ok(())
    }

    fn add_json(&self, wrong: &Wrong<Self>, json: &mut Value) -> Result<()> {
        let start = start(wrong.input, wrong.part);
        let all = self.causes(wrong);
        json["causes"] =
            all.iter().map(|it| causes::json(it, true, start, self.budget)).try_collect()?;
        json["difference"] = wrong.given.and_then(|it| causes::difference(it, wrong.right)).into();
        Ok(())
    }
}

//! A game as a mistaken solver plays it, and the first place where it goes wrong.

use search::{Budget, Found};

use crate::{
    Burrow, fast,
    rules::{Move, energy_of},
};

/// A game that may break the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// Where the solver begins.
    pub start: Burrow,
    /// Its moves, with their steps as it counts them.
    pub moves: Vec<Move>,
}

/// The first place where a game parts from the best legal play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// The number of the move, from 1. It is 0 if the start is at fault.
    pub number: usize,
    /// What happens there, in words.
    pub event: String,
    /// Burrows that show it, each with its caption.
    pub pictures: Vec<(&'static str, Burrow)>,
}

impl Replay {
    /// The answer that the solver gives.
    pub fn energy(&self) -> u64 {
        energy_of(&self.moves).into()
    }

    /// The first rule that it breaks as a game from `start`, or else the first move that loses.
    pub fn slip(&self, start: Burrow, budget: Budget) -> Found<Slip> {
        let slip = |number, event, pictures| Ok(Some(Slip { number, event, pictures }));
        if self.start != start {
            let event = "before the first move, the rows are in the wrong order".to_owned();
            return slip(0, event, vec![("Wrong", self.start), ("Right", start)]);
        }
        let (mut now, mut turns) = (start, Vec::new());
        for (number, &made) in (1..).zip(&self.moves) {
            let before = now;
            now = now.after(made);
            turns.push((number, before, made));
            let fault = match before.judge(made.from, made.to) {
                Ok(legal) if legal == made => continue,
                Ok(legal) => format!("that is {} steps, and not {}", legal.steps, made.steps),
                Err(rule) => rule.to_string(),
            };
            let event = format!("at move {number}, {made}, but {fault}");
            return slip(number, event, vec![("Before", before), ("After", now)]);
        }
        if !now.is_organized() {
            let event = format!("the game ends after {} moves, with some not home", turns.len());
            return slip(turns.len(), event, vec![("The end", now)]);
        }
        for (number, before, made) in turns {
            let best_from = |burrow| fast::best_moves(&burrow, budget).map(|it| it.answer);
            let best = best_from(before)?.unwrap_or_default();
            let rest = best_from(before.after(made))?.unwrap_or_default();
            if let lost @ 1.. = made.energy() + energy_of(&rest) - energy_of(&best) {
                let missed = best[0];
                let event = format!(
                    "at move {number}, {made}, which loses {lost}. In a best game, {missed}"
                );
                let [played, better] = [made, missed].map(|it| before.after(it));
                let pictures = vec![("Before", before), ("Played", played), ("Missed", better)];
                return slip(number, event, pictures);
            }
        }
        Ok(None)
    }
}

//! A game in play, and the replies to commands.

use std::{cmp::Reverse, fs::File, io::Read, path::Path};

use anyhow::{Context, Result, ensure};
use day23::{
    Spot,
    explain::{Coach, Game},
    rules::{Move, energy_of},
};
use itertools::{Itertools, izip};

use super::screen;

/// How many wasteful moves are named at the end: the worst, if more would not fit the screen.
const MOST_NAMED: usize = 14;

pub struct Table<'a> {
    pub game: Game,
    pub coach: Coach<'a>,
}

impl Table<'_> {
    pub fn play_listed(&mut self, number: usize) -> Result<String> {
        let listed = number.checked_sub(1).and_then(|at| self.game.now().moves().nth(at));
        let Move { from, to, .. } = listed.context("the list has no such move")?;
        self.play(from, to)
    }

    pub fn play(&mut self, from: Spot, to: Spot) -> Result<String> {
        let limit = Game::LONGEST;
        ensure!(self.game.moves().len() < limit, "the game is at the limit of {limit} moves");
        let made = self.game.play(from, to)?;
        Ok(format!("{made} for {}.", made.energy()))
    }

    pub fn undo(&mut self, count: usize) -> Result<String> {
        let made = self.game.moves().len();
        ensure!(made > 0, "there is no move to undo");
        ensure!(count <= made, "the game has only come to move {made}");
        let undone = (0..count).filter_map(|_| self.game.undo()).collect_vec();
        Ok(match undone[..] {
            [only] => format!("Undone: {only}."),
            _ => format!("Undone: {count} moves."),
        })
    }

    pub fn restart(&mut self) -> String {
        self.game = Game::new(self.game.burrows()[0]);
        "Back at the start.".to_owned()
    }

    /// What can happen next or, once everyone is home, how the game went.
    pub fn panel(&mut self) -> Vec<String> {
        if !self.game.now().is_organized() {
            return screen::list(&self.game.now());
        }
        let Ok(review) = self.coach.review(&self.game) else {
            return vec!["Everyone is home. The best is too hard to find.".to_owned()];
        };
        let Some(best) = review.best.filter(|&best| best < self.game.energy()) else {
            return vec!["Everyone is home, with the least energy.".to_owned()];
        };
        let losses = izip!(review.losses().flatten(), 1_usize.., self.game.moves());
        let mut wasteful = losses.filter(|&(lost, ..)| lost > 0).collect_vec();
        wasteful.sort_by_key(|&(lost, ..)| Reverse(lost));
        let rest = wasteful.split_off(MOST_NAMED.min(wasteful.len()));
        wasteful.sort_by_key(|&(_, number, _)| number);

        let mut panel = vec![format!("Everyone is home. The best is {best}.")];
        panel.extend(
            wasteful.iter().map(|(lost, at, made)| format!("Move {at} lost {lost}: {made}")),
        );
        if !rest.is_empty() {
            panel.push(format!("Others lost {} in all.", rest.iter().map(|it| it.0).sum::<u32>()));
        }
        panel
    }

    pub fn hint(&mut self) -> Result<String> {
        let (burrow, made) = (self.game.now(), self.game.moves().len());
        if let Some(moves) = self.coach.best_moves(&burrow)? {
            let best = moves.first().context("everyone is home already")?;
            let number = 1 + burrow.moves().take_while(|legal| legal != best).count();
            let total = self.game.energy() + energy_of(moves);
            return Ok(format!("Hint: move {number}, {best}.\nThe game can still end in {total}."));
        }
        for (count, kept) in (1..).zip((0..made).rev()) {
            if let Some(total) = self.coach.outlook(&self.game, kept)? {
                return Ok(format!(
                    "No way to finish remains since {}.\n\
                     Type `undo {count}`, and the game can still end in {total}.",
                    format_args!("move {}: {}", kept + 1, self.game.moves()[kept])
                ));
            }
        }
        Ok("No way to finish remains: this burrow has no solution.".to_owned())
    }

    /// Writes over an earlier save, but never over someone's input or notes.
    pub fn save(&self, file: &Path) -> Result<String> {
        let mut start = Vec::new();
        if file.is_file() {
            File::open(file)?.take(Game::FIRST_LINE.len() as u64).read_to_end(&mut start)?;
        }
        let is_free = start.is_empty() || start == Game::FIRST_LINE.as_bytes();
        ensure!(is_free, "that file holds something other than a saved game: choose another name");
        cli::save(file, &self.game)?;
        Ok("Saved.".to_owned())
    }
}

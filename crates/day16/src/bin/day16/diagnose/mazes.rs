//! The maze as a puzzle on which a user's solver is put on trial.

use std::{cell::OnceCell, io::Write};

use anyhow::{Context, Result};
use cli::{
    Output,
    solver::{Judge, Puzzle, Words, Wrong},
};
use day16::{
    Maze,
    explain::{
        Sketch,
        diagnose::{Cause, Diagnosis, Mistake, diagnose, difference, trials},
        shrink::shrink,
    },
    fast,
    rules::Reindeer,
};
use grid::Direction;
use search::Budget;
use serde_json::Value;

use super::{cause_json, legend, paint_place};
use crate::show;

/// A maze with more junctions than this has so many routes that a loose mistake fits nearly any
/// solver that strays a little. A match there is no evidence for it.
const MOST_JUNCTIONS: usize = 26;
/// Of a maze that is wider than this, only the part near the mistake is drawn.
const WIDEST: usize = 45;

pub struct Mazes {
    /// The user's own maze.
    own: Maze,
    budget: Budget<'static>,
    /// The first wrong maze that was reported.
    pub reported: OnceCell<(Maze, Diagnosis)>,
}

impl Mazes {
    pub fn new(own: &Maze, budget: Budget<'static>) -> Self {
        Self { own: own.clone(), budget, reported: OnceCell::new() }
    }

    /// The right solution, and the place of each cause.
    fn explain(&self, wrong: &Wrong<Self>) -> Result<Diagnosis> {
        let claim = [0, 1].map(|part| wrong.given.filter(|_| part == wrong.part));
        let found = diagnose(wrong.input, claim, wrong.causes.iter().copied(), self.budget)?;
        let found = found.context(crate::NO_ROUTE)?;
        self.reported.get_or_init(|| (wrong.input.clone(), found.clone()));
        Ok(found)
    }
}

impl Puzzle for Mazes {
    type Input = Maze;
    type Mistake = Mistake;
    const NOUN: &str = "maze";

    fn text(&self, maze: &Maze) -> String {
        maze.to_string()
    }

    fn answers(&self, maze: &Maze) -> Result<[Option<u64>; 2]> {
        let answers = fast::answers(maze, self.budget)?.answer;
        Ok(answers.map_or([None; 2], |answers| answers.numbers().map(Some)))
    }

    fn trials(&self) -> impl Iterator<Item = Maze> {
        trials(&self.own)
    }

    fn mistakes(&self, part: usize) -> Vec<Mistake> {
        Mistake::all().filter(|mistake| part == 1 || mistake.spoils_score()).collect()
    }

    fn words(&self, mistake: &Mistake) -> Words {
        let twin = match mistake {
            Mistake::CostPerTile => " (a first arrival that wins gives the same answers)",
            _ => "",
        };
        Words {
            key: mistake.key(),
            name: format!("{mistake}{twin}"),
            fix: mistake.fix().to_owned(),
        }
    }

    fn mistaken(&self, mistake: &Mistake, maze: &Maze, part: usize) -> Result<Vec<u64>> {
        let is_junction = |&tile: &_| Reindeer::starting_on(tile).steps(maze).count() > 2;
        if mistake.is_loose() && maze.open().points().filter(is_junction).count() > MOST_JUNCTIONS {
            return Ok(Vec::new());
        }
        Ok(std::mem::take(&mut mistake.answers(maze, self.budget)?[part]))
    }

    fn asides(&self, maze: &Maze, part: usize) -> Vec<u64> {
        let route = fast::best_route(maze, self.budget).ok().flatten().filter(|_| part == 1);
        route.map_or(Vec::new(), |route| vec![route.steps(), route.steps() + 1])
    }

    fn cut(&self, maze: &mut Maze, part: usize, judge: &mut Judge<Maze>) -> Result<()> {
        shrink(maze, part, judge)
    }

    fn untested(&self) -> Option<String> {
        let has_way_west = self.own.open().get(self.own.start().step(Direction::West));
        let caveat = "A real maze has a wall to the west of S, so about-turns may be untested.";
        (!has_way_west).then(|| caveat.to_owned())
    }

    fn show(&self, wrong: &Wrong<Self>, out: &mut Output) -> Result<()> {
        let Diagnosis { right, causes } = self.explain(wrong)?;
        let causes = &causes[wrong.part];
        let sketch = Sketch::solved(wrong.input, &right.route, &right.best);
        writeln!(out, "A best route scores {}.", right.route)?;
        match causes.first() {
            Some(cause) if wrong.input.open().width() > WIDEST => {
                paint_place(wrong.input, &right, cause.place, out)?
            }
            Some(cause) => {
                writeln!(out, "\nThe right solution ({}):", legend(wrong.input, cause.place))?;
                show::paint(&sketch.fill([cause.place], 'X'), out)?
            }
            None => {
                writeln!(out, "\nThe right solution (arrows and O are best tiles):")?;
                show::paint(&sketch, out)?
            }
        }
        if let Some(Cause { place, event, .. }) = causes.first() {
            writeln!(out, "At {place}, {event}.")?;
        }
        Ok(())
    }

    fn add_json(&self, wrong: &Wrong<Self>, json: &mut Value) -> Result<()> {
        let score = wrong.given.filter(|_| wrong.part == 0);
        json["difference"] = score.map(|given| difference(given, wrong.right)).into();
        for cause in &self.explain(wrong)?.causes[wrong.part] {
            // One number may leave a doubt, but the solver's answers on many mazes have settled it.
            if let Some(at) = wrong.causes.iter().position(|it| *it == cause.mistake) {
                json["causes"][at] = cause_json(&Cause { doubt: None, ..cause.clone() });
            }
        }
        Ok(())
    }
}

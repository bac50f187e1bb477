//! Prints a search one expansion at a time.

use std::{
    fmt::Display,
    io::{self, Write},
};

use anyhow::Result;
use itertools::Itertools;
use search::{Cost, Frontier, Neighbour, Outcome, Reversible, Search, Space, Step, Store, Trace};
use serde_json::Value;

use crate::{Output, Report};

/// `--trace` and `--limit`.
#[derive(clap::Args, Debug)]
#[command(about = None, long_about = None)]
pub struct Tracing {
    /// Print each expansion of the literal search: A*, or Dijkstra's if that is the algorithm
    #[arg(long)]
    pub trace: bool,
    /// Stop each trace after this many expansions
    #[arg(long, value_name = "N", requires = "trace")]
    limit: Option<usize>,
}

impl Tracing {
    /// Prints each expansion of a search, and returns whether the search ended within `--limit`.
    /// `words` describes a state.
    pub fn print<Puzzle: Space, Costs: Store<Puzzle::State, Puzzle::Cost>, Words: Display>(
        &self,
        search: Search<Puzzle, Costs, impl Frontier<Costs::Key, Puzzle::Cost>>,
        words: impl Fn(&Puzzle::State) -> Words,
        report: &mut Report,
    ) -> Result<bool> {
        let mut trace = Trace::new(search);
        for number in 1..=self.limit.unwrap_or(usize::MAX) {
            let Some(step) = trace.step()? else { return Ok(true) };
            match report.is_json() {
                true => print_json(number, &step, &words, report.out)?,
                false => print_text(number, &step, &words, report.out)?,
            }
        }
        Ok(false)
    }

    /// Prints each move on a best path, as the walk back from the goals finds it.
    pub fn print_walk_back<
        Puzzle: Reversible,
        Costs: Store<Puzzle::State, Puzzle::Cost>,
        Words: Display,
    >(
        &self,
        mut search: Search<Puzzle, Costs, impl Frontier<Costs::Key, Puzzle::Cost>>,
        words: impl Fn(&Puzzle::State) -> Words,
        report: &mut Report,
    ) -> Result<()> {
        let mut moves = Vec::new();
        search.walk_back(|from, to, price| moves.push((from.clone(), to.clone(), price)))?;
        for (number, (from, to, price)) in (1..).zip(moves) {
            let before = search.cost_so_far(&from).unwrap_or(Cost::ZERO);
            let (from, to, g) = (words(&from), words(&to), before.plus(price));
            if report.is_json() {
                let (to, from) = (quoted(to), quoted(from));
                writeln!(
                    report.out,
                    r#"{{"back":{number},"state":{to},"g":{g},"from":{from},"cost":{price}}}"#
                )?;
            } else {
                writeln!(
                    report.out,
                    "back {number}: {to}  g={g} = {before} + {price} from {from}"
                )?;
            }
        }
        Ok(())
    }
}

fn print_text<State, C: Cost, Words: Display>(
    number: usize,
    Step { state, cost: g, heuristic: h, is_goal, neighbours, open }: &Step<State, C>,
    words: impl Fn(&State) -> Words,
    out: &mut Output,
) -> io::Result<()> {
    let (f, goal) = (g.plus(*h), if *is_goal { "  goal" } else { "" });
    writeln!(out, "{number}: {}  g={g} h={h} f={f}  open={open}{goal}", words(state))?;
    for Neighbour { state, price, outcome } in neighbours {
        write!(out, "  {price:>+6}  {}  {}", words(state), name_of(outcome))?;
        match outcome {
            Outcome::Improved { was } => writeln!(out, " from g={was}")?,
            Outcome::Rejected { known } => writeln!(out, " for g={known}")?,
            Outcome::Queued | Outcome::Dropped => writeln!(out)?,
        }
    }
    Ok(())
}

/// The JSON is written piece by piece, since a trace has millions of lines.
fn print_json<State, C: Cost, Words: Display>(
    number: usize,
    Step { state, cost: g, heuristic: h, is_goal, neighbours, open }: &Step<State, C>,
    words: impl Fn(&State) -> Words,
    out: &mut Output,
) -> io::Result<()> {
    let neighbours =
        neighbours.iter().format_with(",", |Neighbour { state, price, outcome }, f| {
            let (state, outcome) = (quoted(words(state)), name_of(outcome));
            f(&format_args!(r#"{{"state":{state},"cost":{price},"outcome":"{outcome}"}}"#))
        });
    let (state, f) = (quoted(words(state)), g.plus(*h));
    write!(out, r#"{{"expansion":{number},"state":{state},"g":{g},"h":{h},"f":{f},"#)?;
    writeln!(out, r#""goal":{is_goal},"open":{open},"neighbours":[{neighbours}]}}"#)
}

fn quoted(words: impl Display) -> Value {
    words.to_string().into()
}

fn name_of<C>(outcome: &Outcome<C>) -> &'static str {
    match outcome {
        Outcome::Queued => "queued",
        Outcome::Improved { .. } => "improved",
        Outcome::Rejected { .. } => "rejected",
        Outcome::Dropped => "dropped",
    }
}

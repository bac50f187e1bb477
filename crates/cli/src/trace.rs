//! Prints a search one expansion at a time.

use std::{fmt::Display, io::Write};

use anyhow::Result;
use itertools::Itertools;
use search::{Cost, Expansion, Frontier, Search, Space, Store};
use serde_json::Value;

use crate::Report;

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
    /// Steps through a search until it ends or reaches `--limit`. `words` describes a state.
    pub fn print<Puzzle: Space, Costs: Store<Puzzle::State, Puzzle::Cost>, Words: Display>(
        &self,
        search: &mut Search<Puzzle, Costs, impl Frontier<Costs::Key, Puzzle::Cost>>,
        words: impl Fn(&Puzzle::State) -> Words,
        report: &mut Report,
    ) -> Result<()> {
        let mut neighbours = Vec::new();
        for number in 1..=self.limit.unwrap_or(usize::MAX) {
            let Some(Expansion { state, cost }) = search.step()? else { break };
            let space = search.space();
            let (g, h, is_goal) =
                (cost.widen(), space.heuristic(&state).widen(), space.is_goal(&state));
            neighbours.clear();
            if !is_goal {
                space
                    .successors(&state, |next, cost| neighbours.push((words(&next), cost.widen())));
            }

            let (state, f) = (words(&state), g + h);
            if report.is_json() {
                // Written out by hand, since a trace has millions of lines.
                let quoted = |words: &Words| Value::from(words.to_string());
                let neighbours = neighbours.iter().format_with(",", |(next, cost), f| {
                    f(&format_args!(r#"{{"state":{},"cost":{cost}}}"#, quoted(next)))
                });
                write!(report.out, r#"{{"expansion":{number},"state":{},"#, quoted(&state))?;
                writeln!(
                    report.out,
                    r#""g":{g},"h":{h},"f":{f},"goal":{is_goal},"neighbours":[{neighbours}]}}"#
                )?;
            } else {
                let goal = if is_goal { "  goal" } else { "" };
                writeln!(report.out, "{number}: {state}  g={g} h={h} f={f}{goal}")?;
                for (next, cost) in &neighbours {
                    writeln!(report.out, "  {cost:>+6}  {next}")?;
                }
            }
        }
        Ok(())
    }
}

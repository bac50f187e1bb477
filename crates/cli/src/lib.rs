//! Turns the description of a puzzle into a whole command: input, flags, answers, errors and exit
//! codes.
//!
//! ```no_run
//! use grid::{Grid, ParseError};
//! use search::Found;
//!
//! fn parse(text: &str) -> Result<Grid<u32>, ParseError> {
//!     Grid::parse(text, |digit| digit.to_digit(10))
//! }
//!
//! fn lowest(heights: &Grid<u32>) -> Found<u32> {
//!     Ok(heights.points().map(|point| heights[point]).min())
//! }
//!
//! fn highest(heights: &Grid<u32>) -> Found<u32> {
//!     Ok(heights.points().map(|point| heights[point]).max())
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     cli::puzzle!("123\n456", parse).run(lowest, highest)
//! }
//! ```
//!
//! [`Puzzle::run_with`] adds pictures, traces, a choice of algorithm and further commands.

mod command_line;
mod flags;
mod input;
mod output;
pub mod progress;
mod puzzle;
mod report;
mod save;
pub mod solver;
mod trace;

pub use anyhow::Result;
pub use flags::{Algorithm, Cap, Common, Flags, Pictures, Searching};
pub use input::{Input, Sample, Source};
pub use output::{Output, note};
pub use puzzle::{Lookalike, Outcome, Puzzle};
pub use report::{Question, Report};
pub use save::{PictureFile, save};
pub use trace::Tracing;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/new-puzzle.md")]
struct Guide;

//! Finds the mistake behind a wrong answer, by making each known one.

mod bent;
mod mistake;
mod replay;
mod verdict;

pub use mistake::{MISTAKES, Mistake, NOT_BEST, STEPS_MISCOUNTED};
pub use replay::{Replay, Slip};
pub use verdict::Verdict;

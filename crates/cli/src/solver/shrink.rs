//! Cuts the user's own input down while their solver stays wrong on it.

use std::time::Duration;

use anyhow::{Result, bail, ensure};

use super::{Flags, Puzzle, calibrate, doubt::ambiguity, inquiry::Inquiry, suspects::ENOUGH};
use crate::note;

/// How many trials may be spent on finding the answers in the solver's output.
const CALIBRATION: std::ops::RangeInclusive<usize> = 2 * ENOUGH..=20;

/// The smallest input that was found.
pub struct Shrunk<Input> {
    /// The input. It is the user's own if the solver is right.
    pub input: Input,
    /// The part, from 0, that the solver gets wrong.
    pub wrong_part: Option<usize>,
    /// The right answers.
    pub right: [Option<u64>; 2],
    /// The solver's answers.
    pub given: [Option<i128>; 2],
    /// How often the solver was run.
    pub runs: usize,
}

/// Cuts `own`, which was parsed from `file`, with [`Puzzle::cut`].
pub fn shrink<P: Puzzle>(
    puzzle: &P,
    own: P::Input,
    file: &crate::Input,
    flags: &Flags,
) -> Result<Shrunk<P::Input>> {
    let mut inquiry = Inquiry::new(puzzle, own, file, flags)?;
    inquiry.open()?;
    inquiry.attempt_own()?;
    while let tried = inquiry.trials.len()
        && (tried < *CALIBRATION.start() || inquiry.found().count() < flags.parts().count())
        && tried < *CALIBRATION.end()
        && let Some(case) = inquiry.next_case()?
    {
        inquiry.attempt(case)?;
    }
    ensure!(inquiry.found().next().is_some(), inquiry.why_no_answers());

    let index = inquiry.trials.iter().position(|trial| trial.is_own()).expect("it was tried");
    let answer = |(part, place)| inquiry.trials[index].answer(part, place);
    let wrong = inquiry.found().find(|&found| answer(found).is_some_and(|it| it.is_wrong()));
    let (cut, silent) = match wrong {
        Some((part, place)) if calibrate::is_ambiguous(&inquiry.trials, part, place) => {
            bail!(ambiguity(part))
        }
        Some((part, place)) => match inquiry.may_be_an_aside(part, place) {
            Some(why) => bail!(why),
            None => inquiry.cut(index, (part, place), Duration::MAX)?,
        },
        None if inquiry.found().all(|found| answer(found).is_some()) => (None, 0),
        None => bail!("on your {}, the solver {}", P::NOUN, inquiry.trials[index].run.ending),
    };
    if inquiry.solver.is_interrupted() {
        note("Interrupted, so this is the smallest so far.");
    }
    if silent > 0 {
        note(format_args!("The solver crashed, hung or printed no answer in {silent} runs."));
    }
    let smallest = cut.as_ref().unwrap_or(&inquiry.trials[index]);
    Ok(Shrunk {
        input: smallest.input.clone(),
        wrong_part: wrong.map(|(part, _)| part),
        right: smallest.right,
        given: inquiry.places.map(|place| smallest.run.printed.at(place?)),
        runs: inquiry.runs,
    })
}

//! One input, and what the solver did with it.

use std::ops::Deref;

use super::{
    printed::{Place, Printed},
    process::Run,
};

/// The id of the user's own input.
pub const OWN: usize = 0;
/// The id of every input that is made by cutting. Those are too alike to count as evidence.
pub const CUT: usize = usize::MAX;

/// An input, ready to be tried.
#[derive(Clone)]
pub struct Case<Input> {
    pub id: usize,
    pub input: Input,
    /// As the puzzle writes it.
    pub text: String,
    pub right: [Option<u64>; 2],
}

impl<Input> Case<Input> {
    pub fn is_own(&self) -> bool {
        self.id == OWN
    }
}

/// A case, and what the solver did with it.
pub struct Trial<Input> {
    pub case: Case<Input>,
    pub run: Run,
    /// What it printed the second time, if it was run twice.
    pub again: Option<Printed>,
}

impl<Input> Deref for Trial<Input> {
    type Target = Case<Input>;

    fn deref(&self) -> &Case<Input> {
        &self.case
    }
}

impl<Input> Trial<Input> {
    pub fn answer(&self, part: usize, place: Place) -> Option<Answer<'_, Input>> {
        Some(Answer { case: self, right: self.right[part]?, given: self.run.printed.at(place)? })
    }

    pub fn places_of_right(&self, part: usize) -> impl Iterator<Item = Place> {
        self.run.printed.places_of(self.right[part])
    }

    pub fn shows_right_answer(&self) -> bool {
        (0..2).any(|part| self.places_of_right(part).next().is_some())
    }

    pub fn is_steady_at(&self, place: Place) -> bool {
        self.again.as_ref().is_none_or(|again| again.at(place) == self.run.printed.at(place))
    }
}

/// The solver's answer to one part of one input.
pub struct Answer<'a, Input> {
    pub case: &'a Trial<Input>,
    pub right: u64,
    pub given: i128,
}

impl<Input> Answer<'_, Input> {
    pub fn is_wrong(&self) -> bool {
        self.given != self.right.into()
    }
}

/// The answers that were printed at a place.
pub fn answers<Input>(trials: &[Trial<Input>], part: usize, at: Place) -> Vec<Answer<'_, Input>> {
    trials.iter().filter_map(|trial| trial.answer(part, at)).collect()
}

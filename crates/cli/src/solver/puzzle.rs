//! What the runner needs to know about a puzzle.

use anyhow::Result;
use serde_json::Value;

use crate::Output;

/// A puzzle whose solvers can be put on trial. A `part` is 0 or 1.
pub trait Puzzle {
    /// One input, parsed.
    type Input: Clone;
    /// A mistake that solvers are known to make.
    type Mistake: Clone;
    /// What an input is called, such as "maze". Its plural adds an `s`.
    const NOUN: &str;

    /// An input as text, with `\n` for line ends. The solver gets it with the user's own.
    fn text(&self, input: &Self::Input) -> String;

    /// The right answers. A part with `None` is not judged on this input.
    fn answers(&self, input: &Self::Input) -> Result<[Option<u64>; 2]>;

    /// A few hundred inputs to try, cheap and telling ones first. The first four show where the
    /// solver prints its answers, so they should be ordinary, and their answers should differ.
    fn trials(&self) -> impl Iterator<Item = Self::Input>;

    /// The known mistakes that can spoil a part. Variants of one mistake share a key.
    fn mistakes(&self, part: usize) -> Vec<Self::Mistake>;

    /// A mistake in words.
    fn words(&self, mistake: &Self::Mistake) -> Words;

    /// Every answer that a solver with this mistake may give, which is the right one where the
    /// mistake does not show. An empty list says nothing either way.
    fn mistaken(
        &self,
        mistake: &Self::Mistake,
        input: &Self::Input,
        part: usize,
    ) -> Result<Vec<u64>>;

    /// Numbers that a right solver may print in passing, and that look like a wrong answer to a
    /// part: the length of a path, say. They are judged only if labelled as that part, or asked for.
    fn asides(&self, _input: &Self::Input, _part: usize) -> Vec<u64> {
        Vec::new()
    }

    /// The broad kind of one wrong answer. It is named only if none of
    /// [`mistakes`](Self::mistakes) fits, and the solver's wrong answers are all of one kind.
    fn classify(
        &self,
        _input: &Self::Input,
        _part: usize,
        _given: u64,
    ) -> Result<Option<Self::Mistake>> {
        Ok(None)
    }

    /// Makes an input smaller while the solver stays wrong on it. An error from `judge` is passed
    /// on, and leaves `input` as the smallest so far.
    fn cut(
        &self,
        _input: &mut Self::Input,
        _part: usize,
        _judge: &mut Judge<Self::Input>,
    ) -> Result<()> {
        Ok(())
    }

    /// A sentence on what the trials cannot show, for a solver that passes them all.
    fn untested(&self) -> Option<String> {
        None
    }

    /// Prints a picture of the right solution, and where each cause strikes.
    fn show(&self, wrong: &Wrong<Self>, out: &mut Output) -> Result<()>;

    /// Adds to the JSON of a wrong part, whose `causes` are in the order of [`Wrong::causes`].
    fn add_json(&self, _wrong: &Wrong<Self>, _json: &mut Value) -> Result<()> {
        Ok(())
    }
}

/// Runs the solver on an input, and gives its answer minus the right one, or `None` if it gave no
/// answer. The solver is not run twice on one input.
pub type Judge<'a, Input> = dyn FnMut(&Input) -> Result<Option<i128>> + 'a;

/// A mistake in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words {
    /// Its name in JSON.
    pub key: &'static str,
    /// What it is, to follow "The mistake:".
    pub name: String,
    /// How to mend it, in full sentences.
    pub fix: String,
}

/// A wrong answer on one input.
pub struct Wrong<'a, P: Puzzle + ?Sized> {
    /// The input.
    pub input: &'a P::Input,
    /// The part, from 0.
    pub part: usize,
    /// The right answer.
    pub right: u64,
    /// The solver's answer, unless that is negative or huge.
    pub given: Option<u64>,
    /// The mistakes that its behaviour shows, one for each key.
    pub causes: Vec<P::Mistake>,
}

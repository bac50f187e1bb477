//! Names a mistake by a solver's behaviour on many inputs, since one number may match by chance.

use std::collections::HashMap;

use anyhow::Result;
use itertools::Itertools;

use super::{
    Puzzle,
    trial::{Answer, Case},
};

/// How many wrong answers a mistake must explain before it is named, and not only a lead.
pub const ENOUGH: usize = 3;
/// A mistake may miss once for each so many wrong answers that it explains. No model breaks every
/// tie as the solver does.
const EXPLAINED_PER_MISS: usize = 6;
/// What a miss counts against a mistake, in bits.
const MISS: f64 = 6.0;
/// A mistake that fits worse than the best by this many bits is ruled out.
const MARGIN: f64 = 3.0;

/// A mistake that fits the solver's answers.
pub struct Fit<Mistake> {
    pub mistake: Mistake,
    /// Its index among the part's known mistakes, or `None` for a broad kind of answer.
    pub model: Option<usize>,
    /// The cases whose wrong answers it explains.
    pub explained: Vec<usize>,
    /// How surprising the answers are under it, in bits. One that allows many answers fits worse.
    surprise: f64,
}

impl<Mistake> Fit<Mistake> {
    pub fn is_named(&self) -> bool {
        self.explained.len() >= ENOUGH
    }
}

/// The known mistakes, and what each was found to answer.
pub struct Suspects<'a, P: Puzzle> {
    puzzle: &'a P,
    mistakes: [Vec<P::Mistake>; 2],
    /// By part, mistake and case.
    predicted: HashMap<(usize, usize, usize), Vec<u64>>,
    /// By part, case and answer.
    kinds: HashMap<(usize, usize, u64), Option<P::Mistake>>,
}

impl<'a, P: Puzzle> Suspects<'a, P> {
    pub fn new(puzzle: &'a P) -> Self {
        let mistakes = [0, 1].map(|part| puzzle.mistakes(part));
        Self { puzzle, mistakes, predicted: HashMap::new(), kinds: HashMap::new() }
    }

    pub fn predict(&mut self, part: usize, model: usize, case: &Case<P::Input>) -> Result<&[u64]> {
        let key = (part, model, case.id);
        if !self.predicted.contains_key(&key) {
            let answers = self.puzzle.mistaken(&self.mistakes[part][model], &case.input, part)?;
            self.predicted.insert(key, answers.into_iter().sorted().dedup().collect());
        }
        Ok(&self.predicted[&key])
    }

    /// The known mistakes that fit best, one for each key.
    pub fn models(
        &mut self,
        part: usize,
        answers: &[Answer<P::Input>],
    ) -> Result<Vec<Fit<P::Mistake>>> {
        let mut fits = Vec::new();
        for model in 0..self.mistakes[part].len() {
            fits.extend(self.fit(part, model, answers)?);
        }
        fits.sort_by(|a, b| a.surprise.total_cmp(&b.surprise));
        let worst = fits.first().map_or(0.0, |best| best.surprise + MARGIN);
        let close = fits.into_iter().filter(|fit| fit.surprise < worst);
        Ok(close.unique_by(|fit| self.puzzle.words(&fit.mistake).key).collect())
    }

    fn fit(
        &mut self,
        part: usize,
        model: usize,
        answers: &[Answer<P::Input>],
    ) -> Result<Option<Fit<P::Mistake>>> {
        // Wrong answers come first, since they rule out most mistakes at once.
        let (wrong, right): (Vec<_>, Vec<_>) = answers.iter().partition(|it| it.is_wrong());
        let (mut explained, mut misses, mut surprise) = (Vec::new(), 0, 0.0);
        for (index, answer) in wrong.iter().chain(&right).enumerate() {
            let may_yet_explain = explained.len() + wrong.len().saturating_sub(index);
            if may_yet_explain == 0 || misses * EXPLAINED_PER_MISS > may_yet_explain {
                return Ok(None);
            }
            let predicted = self.predict(part, model, answer.case)?;
            if predicted.iter().any(|&it| i128::from(it) == answer.given) {
                explained.extend(answer.is_wrong().then_some(answer.case.id));
                surprise += (predicted.len() as f64).log2();
            } else if !predicted.is_empty() {
                misses += 1;
                surprise += MISS;
            } else if answer.is_wrong() {
                surprise += MISS / 2.0;
            }
        }
        let fits = 2 * explained.len() >= wrong.len().max(1)
            && misses * EXPLAINED_PER_MISS <= explained.len();
        let mistake = self.mistakes[part][model].clone();
        Ok(fits.then_some(Fit { mistake, model: Some(model), explained, surprise }))
    }

    /// The broad kind that the wrong answers share, if no two are of different kinds.
    pub fn kind(
        &mut self,
        part: usize,
        answers: &[Answer<P::Input>],
    ) -> Result<Option<Fit<P::Mistake>>> {
        let (wrong, mut kinds) = (answers.iter().filter(|it| it.is_wrong()), Vec::new());
        for answer in wrong.clone() {
            let Ok(given) = u64::try_from(answer.given) else { continue };
            let key = (part, answer.case.id, given);
            if !self.kinds.contains_key(&key) {
                self.kinds.insert(key, self.puzzle.classify(&answer.case.input, part, given)?);
            }
            kinds.extend(self.kinds[&key].clone().map(|kind| (answer.case.id, kind)));
            if !kinds.iter().map(|(_, kind)| self.puzzle.words(kind).key).all_equal() {
                return Ok(None);
            }
        }
        let (explained, kinds): (Vec<_>, Vec<_>) = kinds.into_iter().unzip();
        let is_shared = 4 * explained.len() >= 3 * wrong.count();
        let mistake = kinds.into_iter().next().filter(|_| is_shared);
        Ok(mistake.map(|mistake| Fit { mistake, model: None, explained, surprise: 0.0 }))
    }
}

//! Tries a solver on one input after another, until its fault is clear or the time is up.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::{
    Flags, Puzzle, calibrate,
    inquiry::{Inquiry, unless_stopped},
    printed::Place,
    process::Ending,
    suspects::{ENOUGH, Fit},
    trial::{Answer, Case, Trial, answers},
};
use crate::{Outcome, Output};

/// The time for trials, unless the solver is so slow that they have shown too little by then.
const TRIAL_TIME: Duration = Duration::from_secs(40);
const CUTTING_TIME: Duration = Duration::from_secs(25);
const SLOW_RUN: Duration = Duration::from_secs(4);
/// How many runs of a slow solver may end after part 1, while nothing has been found wrong.
const MAX_SPARED: usize = 24;
/// Trials end after this many times `--timeout`, whatever they have shown.
const MAX_TIMEOUTS: u32 = 5;
/// No verdict is hurried on fewer trials than this.
const FEW: usize = 8;
/// This many wrong answers have shown all that they will.
const PLENTY: usize = 4 * ENOUGH;
/// A wrong input with a longer text is too large to follow by hand, so it is cut down.
const LARGE: usize = 1000;

/// What the trials show about a part that the solver gets wrong.
pub struct Fault<P: Puzzle> {
    pub part: usize,
    pub place: Place,
    pub wrong: usize,
    /// The mistakes that fit, whether they are named or only leads.
    pub fits: Vec<Fit<P::Mistake>>,
    /// The index of the smallest wrong trial.
    pub smallest: usize,
    /// That trial, cut down.
    pub cut: Option<Trial<P::Input>>,
}

/// Runs the user's solver and prints what is wrong with it. `own` was parsed from `file`.
///
/// The outcome is good if the solver was right on everything tried, and bad if it was wrong. If
/// neither is certain, the error says why.
pub fn diagnose<P: Puzzle>(
    puzzle: &P,
    own: P::Input,
    file: &crate::Input,
    flags: &Flags,
    json: bool,
    out: &mut Output,
) -> Result<Outcome> {
    let mut inquiry = Inquiry::new(puzzle, own, file, flags)?;
    // Until the opening is over, a wrong answer may be no fault of the solver's.
    inquiry.open()?;
    unless_stopped(inquiry.investigate())?;
    let mut faults = inquiry.faults()?;
    if let Some(fault) = faults.first_mut()
        && let smallest = &inquiry.trials[fault.smallest]
        && (smallest.is_own() || smallest.text.len() > LARGE)
        && !inquiry.solver.is_interrupted()
    {
        let time = CUTTING_TIME.max(20 * smallest.run.took);
        if let (Some(cut), _) = inquiry.cut(fault.smallest, (fault.part, fault.place), time)?
            && inquiry.keeps_causes(fault, &cut)?
        {
            fault.cut = Some(cut);
        }
    }
    // Some solvers are wrong only now and then, and the user should know that before they try.
    if let Some(Fault { smallest, cut: None, .. }) = faults.first()
        && inquiry.trials[*smallest].run.took < SLOW_RUN
        && !inquiry.solver.is_interrupted()
    {
        unless_stopped(inquiry.repeat(*smallest))?;
    }
    inquiry.report(&faults, json, out)
}

impl<P: Puzzle> Inquiry<'_, P> {
    fn investigate(&mut self) -> Result<()> {
        let mut faults = self.faults()?;
        while !self.has_seen_enough(&faults)
            && let Some(case) = self.next_case()?
        {
            if self.is_telling(&case, &faults)? {
                self.status = match faults.first() {
                    Some(fault) => format!("wrong on {}, looking for the cause", fault.wrong),
                    None => "nothing wrong so far".to_owned(),
                };
                self.awaited = self.enough_of_part_1(&case, &faults)?;
                self.attempt(case)?;
                faults = self.faults()?;
            }
        }
        // The user's own input is the slowest, so it is run only if it may still show something.
        let is_first_right = faults.first().map(|it| it.part) != self.found().next().map(|it| it.0);
        if faults.is_empty() || (is_first_right && self.began.elapsed() < TRIAL_TIME / 2) {
            self.attempt_own()?;
        }
        Ok(())
    }

    fn has_seen_enough(&self, faults: &[Fault<P>]) -> bool {
        let (time, tried) = (self.began.elapsed(), self.trials.len());
        let is_clear = |fault: &Fault<P>| match &fault.fits[..] {
            [fit] if fit.model.is_some() => fit.explained.len() >= 2 * ENOUGH && tried >= 2 * FEW,
            [] | [_] => fault.wrong >= PLENTY,
            _ => false,
        };
        if time >= TRIAL_TIME.max(self.flags.timeout.saturating_mul(MAX_TIMEOUTS)) {
            return true;
        }
        if time >= TRIAL_TIME {
            let has_lead = |fault: &Fault<P>| fault.fits.iter().any(|fit| !fit.is_named());
            let spared = if self.wants_part_2(faults) { self.spared() } else { 0 };
            return tried - spared >= FEW && !faults.first().is_some_and(has_lead);
        }
        match (self.found().next(), faults.first()) {
            (None, _) => tried >= 2 * FEW,
            (_, None) => false,
            // A fault in part 1 would come first, so that is sought for a while longer.
            (Some((first, _)), Some(fault)) => {
                is_clear(fault) && (fault.part == first || tried >= 8 * FEW)
            }
        }
    }

    fn wants_part_2(&self, faults: &[Fault<P>]) -> bool {
        self.flags.only() != Some(0) && faults.first().is_none_or(|fault| fault.part == 1)
    }

    fn spared(&self) -> usize {
        self.trials.iter().filter(|trial| trial.run.ending == Ending::Spared).count()
    }

    /// The answers to part 1 on which a run may end. Part 2 can take fifty times as long, and most
    /// mistakes show in both, so a slow solver also gets some runs that end after part 1.
    fn enough_of_part_1(&mut self, case: &Case<P::Input>, faults: &[Fault<P>]) -> Result<Vec<u64>> {
        let slow_runs = self.trials.iter().filter(|it| it.text.len() == case.text.len());
        let slow_runs = slow_runs.filter(|trial| trial.run.took > SLOW_RUN).count();
        let is_part_1_due = faults.is_empty()
            && self.found().count() == 2
            && slow_runs >= 2
            && self.spared() < MAX_SPARED;
        if self.wants_part_2(faults) && !is_part_1_due {
            return Ok(Vec::new());
        }
        let mut awaited = Vec::from_iter(case.right[0]);
        for model in faults.iter().take(1).flat_map(|fault| &fault.fits).filter_map(|it| it.model) {
            awaited.extend(self.suspects.predict(0, model, case)?);
        }
        Ok(awaited)
    }

    /// Whether a case is worth a run. With suspects in hand, it has to put one of them to the test.
    fn is_telling(&mut self, case: &Case<P::Input>, faults: &[Fault<P>]) -> Result<bool> {
        let Some(Fault { part, fits, smallest, .. }) = faults.first() else { return Ok(true) };
        let is_cheap = self.began.elapsed() < TRIAL_TIME / 8 && fits.len() == 1;
        let models = fits.iter().filter_map(|fit| fit.model).collect_vec();
        if is_cheap || models.is_empty() || case.text.len() < self.trials[*smallest].text.len() {
            return Ok(true);
        }
        let mut predictions = Vec::new();
        for model in models {
            predictions.push(self.suspects.predict(*part, model, case)?.to_vec());
        }
        let shows = predictions.iter().flatten().any(|&it| Some(it) != case.right[*part]);
        let is_tie = fits.len() > 1 && fits.iter().all(|fit| fit.explained.len() >= 2 * ENOUGH);
        Ok(if is_tie { !predictions.iter().all_equal() } else { shows })
    }

    /// Whether the named mistakes also explain the answer on a cut input.
    fn keeps_causes(&mut self, fault: &Fault<P>, cut: &Trial<P::Input>) -> Result<bool> {
        for fit in fault.fits.iter().filter(|fit| fit.is_named()) {
            let Some(model) = fit.model else { return Ok(false) };
            let predicted = self.suspects.predict(fault.part, model, cut)?;
            if !predicted.iter().any(|&it| cut.run.printed.at(fault.place) == Some(it.into())) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The parts that are certainly wrong, in order.
    fn faults(&mut self) -> Result<Vec<Fault<P>>> {
        let mut faults = Vec::<Fault<P>>::new();
        for (part, place) in self.found() {
            let answers = answers(&self.trials, part, place);
            let wrong = answers.iter().filter(|answer| answer.is_wrong()).collect_vec();
            let unclear = calibrate::unclear(&self.trials, part, place);
            if wrong.len() == unclear.len() || self.may_be_an_aside(part, place).is_some() {
                continue;
            }
            let mut fits = self.suspects.models(part, &answers)?;
            if fits.is_empty() {
                fits.extend(self.suspects.kind(part, &answers)?);
            }
            if fits.iter().any(Fit::is_named) {
                fits.retain(Fit::is_named);
            }
            // One mistake that explains both parts is likelier than two.
            let key = |fit: &Fit<_>| self.puzzle.words(&fit.mistake).key;
            let earlier = faults.iter().flat_map(|it| &it.fits).filter(|it| it.is_named());
            let is_shared = |fit: &Fit<_>| earlier.clone().map(key).contains(&key(fit));
            if fits.iter().any(is_shared) {
                fits.retain(is_shared);
            }
            // The input that is shown should be beyond doubt, and explained by what is named.
            let rank = |answer: &&&Answer<_>| {
                let id = answer.case.id;
                let unexplained =
                    fits.iter().filter(|it| it.is_named() && !it.explained.contains(&id));
                (unclear.contains(&id), unexplained.count(), answer.case.text.len(), answer.right)
            };
            let id = wrong.iter().min_by_key(rank).map(|answer| answer.case.id);
            let smallest = self.trials.iter().position(|it| Some(it.id) == id).expect("it was run");
            faults.push(Fault { part, place, wrong: wrong.len(), fits, smallest, cut: None });
        }
        Ok(faults)
    }
}

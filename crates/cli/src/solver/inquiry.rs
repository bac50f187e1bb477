//! The inputs that a solver has been tried on, and what they show.

use std::{
    collections::{HashMap, HashSet},
    ops::Deref,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};

use super::{
    Flags, Puzzle, calibrate,
    patience::Patience,
    printed::{Place, Printed},
    process::{Run, Solver, Stopped},
    suspects::Suspects,
};

/// The id of the user's own input.
const OWN: usize = 0;

/// An input, ready to be tried.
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

pub struct Inquiry<'a, P: Puzzle> {
    pub puzzle: &'a P,
    pub flags: &'a Flags,
    pub file: &'a crate::Input,
    pub solver: Solver,
    pub suspects: Suspects<'a, P>,
    pub trials: Vec<Trial<P::Input>>,
    /// Where each part's answer is printed, as far as is known.
    pub places: [Option<Place>; 2],
    pub runs: usize,
    pub began: Instant,
    /// What has been found so far, for the line of progress.
    pub status: String,
    /// Trials with a shorter text are beyond this solver, unless they are of the user's own size.
    pub least_size: usize,
    pub own_size: usize,
    own: P::Input,
    untried: Box<dyn Iterator<Item = P::Input> + 'a>,
    /// The texts of all cases so far.
    known: HashSet<String>,
    patience: Patience,
}

impl<'a, P: Puzzle> Inquiry<'a, P> {
    pub fn new(
        puzzle: &'a P,
        own: P::Input,
        file: &'a crate::Input,
        flags: &'a Flags,
    ) -> Result<Self> {
        let own_text = puzzle.text(&own);
        Ok(Self {
            puzzle,
            flags,
            file,
            solver: Solver::new(&flags.command, file)?,
            suspects: Suspects::new(puzzle),
            trials: Vec::new(),
            places: [None; 2],
            runs: 0,
            began: Instant::now(),
            status: format!("trying small {}s", P::NOUN),
            least_size: 0,
            own_size: own_text.len(),
            own,
            untried: Box::new(puzzle.trials()),
            known: HashSet::from([own_text]),
            patience: Patience::new(flags.timeout),
        })
    }

    /// The puzzle's next trial input, unless there are no more or `--runs` have been tried.
    pub fn next_case(&mut self) -> Result<Option<Case<P::Input>>> {
        let tried = self.trials.iter().filter(|trial| !trial.is_own()).count();
        while self.flags.runs.is_none_or(|most| tried < most as usize)
            && let Some(input) = self.untried.next()
        {
            ensure!(!self.solver.is_interrupted(), Stopped);
            let (id, text) = (self.known.len(), self.puzzle.text(&input));
            if (text.len() >= self.least_size || text.len() == self.own_size)
                && self.known.insert(text.clone())
                && let right = self.puzzle.answers(&input)?
                && self.flags.parts().any(|part| right[part].is_some())
            {
                return Ok(Some(Case { id, input, text, right }));
            }
        }
        Ok(None)
    }

    /// Runs the solver on a case. The user's own input goes to it just as it was saved.
    pub fn run(&mut self, case: Case<P::Input>) -> Result<Trial<P::Input>> {
        let run = self.run_on(case.is_own(), &case.text)?;
        let trial = Trial { case, run, again: None };
        self.patience.learn(&trial.run, trial.shows_right_answer());
        Ok(trial)
    }

    fn run_on(&mut self, is_own: bool, text: &str) -> Result<Run> {
        self.runs += 1;
        if is_own {
            let status = format!("Run {}: trying your {}", self.runs, P::NOUN);
            return self.solver.run(self.file.text(), self.flags.timeout, &status);
        }
        let status = format!("Run {}: {}", self.runs, self.status);
        self.solver.run(&saved_like(self.file.text(), text), self.patience.limit(), &status)
    }

    /// Tries a case, and finds the answers anew.
    pub fn attempt(&mut self, case: Case<P::Input>) -> Result<()> {
        let trial = self.run(case)?;
        self.trials.push(trial);
        self.calibrate()
    }

    pub fn own(&self) -> Option<&Trial<P::Input>> {
        self.trials.iter().find(|trial| trial.is_own())
    }

    /// Tries the user's own input, unless that has been done.
    pub fn attempt_own(&mut self) -> Result<()> {
        if self.own().is_some() {
            return Ok(());
        }
        let (text, right) = (self.puzzle.text(&self.own), self.puzzle.answers(&self.own)?);
        self.attempt(Case { id: OWN, input: self.own.clone(), text, right })
    }

    pub fn calibrate(&mut self) -> Result<()> {
        loop {
            let Self { trials, suspects, .. } = self;
            self.places = calibrate::find(trials, self.flags.only(), |part, place| {
                let fits = suspects.models(part, &answers(trials, part, place))?;
                Ok(fits.iter().any(|fit| fit.is_named()))
            })?;
            let needs_repeats = self.flags.parts().any(|part| self.places[part].is_none())
                && self.trials.len() >= 4
                && self.trials.iter().all(|trial| trial.again.is_none())
                && !calibrate::varying(&self.trials, self.places).is_empty();
            if !needs_repeats {
                return Ok(());
            }
            // Running an input twice tells an answer that is never right from a time.
            for index in [1, 2] {
                let (is_own, text) = (self.trials[index].is_own(), self.trials[index].text.clone());
                self.trials[index].again = Some(self.run_on(is_own, &text)?.printed);
            }
        }
    }

    /// The parts that were asked for and found, with their places.
    pub fn found(&self) -> impl Iterator<Item = (usize, Place)> + use<P> {
        let places = self.places;
        self.flags.parts().filter_map(move |part| Some((part, places[part]?)))
    }

    /// Cuts a wrong trial down until no cut helps, `time` is up or the user interrupts. Gives the
    /// smallest trial, unless that is still the first, and how many runs gave no answer.
    pub fn cut(
        &mut self,
        index: usize,
        (part, place): (usize, Place),
        time: Duration,
    ) -> Result<(Option<Trial<P::Input>>, usize)> {
        let gap = |trial: &Trial<P::Input>| {
            trial.answer(part, place).map(|it| it.given.saturating_sub(it.right.into()))
        };
        let first = &self.trials[index];
        let mut input = first.input.clone();
        let mut gaps = HashMap::from([(first.text.clone(), gap(first))]);
        let (puzzle, began, mut wrong, mut silent) = (self.puzzle, Instant::now(), Vec::new(), 0);
        let outcome = puzzle.cut(&mut input, part, &mut |input| {
            let text = puzzle.text(input);
            if let Some(&gap) = gaps.get(&text) {
                return Ok(gap);
            }
            ensure!(began.elapsed() < time, Stopped);
            let (width, height) = (text.find('\n').unwrap_or(text.len()), text.lines().count());
            self.status = format!("cutting down, at {width}x{height}");
            let right = puzzle.answers(input)?;
            let case = Case { id: usize::MAX, input: input.clone(), text: text.clone(), right };
            let trial = self.run(case)?;
            let gap = gap(&trial);
            gaps.insert(text, gap);
            silent += usize::from(gap.is_none());
            wrong.extend(gap.is_some_and(|gap| gap != 0).then_some(trial));
            Ok(gap)
        });
        unless_stopped(outcome)?;
        let text = puzzle.text(&input);
        Ok((wrong.into_iter().find(|trial| trial.text == text), silent))
    }
}

/// Passes on every error but an early stop.
pub fn unless_stopped(outcome: Result<()>) -> Result<()> {
    outcome.or_else(|error| if error.is::<Stopped>() { Ok(()) } else { Err(error) })
}

/// `text` with the line ends of `model`, and with whatever ends its last line.
fn saved_like(model: &str, text: &str) -> String {
    let line_end = if model.contains("\r\n") { "\r\n" } else { "\n" };
    let last = &model[model.trim_end_matches(['\r', '\n']).len()..];
    text.trim_end_matches('\n').replace('\n', line_end) + last
}

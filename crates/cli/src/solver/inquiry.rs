//! The inputs that a solver has been tried on, and what they show.

use std::{
    collections::{HashMap, HashSet},
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};

use super::{
    Flags, Puzzle, calibrate,
    patience::Patience,
    printed::Place,
    process::{Order, Run, Solver, Stopped},
    suspects::Suspects,
    trial::{CUT, Case, OWN, Trial, answers},
};

/// One solver on trial.
pub struct Inquiry<'a, P: Puzzle> {
    pub puzzle: &'a P,
    pub flags: &'a Flags,
    /// The user's input as they saved it. Every other input is given the same line ends.
    pub saved: &'a str,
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
    /// The length of the user's input, as the puzzle writes it.
    pub own_size: usize,
    /// Answers to part 1 on which the next run may end, without waiting for part 2. Any other
    /// number may be only a step on the way, so a run that prints one goes on.
    pub awaited: Vec<u64>,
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
            saved: file.text(),
            solver: Solver::new(&flags.command, file)?,
            suspects: Suspects::new(puzzle),
            trials: Vec::new(),
            places: [None; 2],
            runs: 0,
            began: Instant::now(),
            status: format!("trying small {}s", P::NOUN),
            least_size: 0,
            own_size: own_text.len(),
            awaited: Vec::new(),
            own,
            untried: Box::new(puzzle.trials()),
            known: HashSet::from([own_text]),
            patience: Patience::new(flags.timeout),
        })
    }

    /// Forgets every trial, and starts from the puzzle's first again.
    pub fn restart(&mut self) {
        (self.trials, self.places) = (Vec::new(), [None; 2]);
        (self.untried, self.suspects) =
            (Box::new(self.puzzle.trials()), Suspects::new(self.puzzle));
        self.known = HashSet::from([self.puzzle.text(&self.own)]);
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
        let run = self.run_on(&case)?;
        let trial = Trial { case, run, again: None };
        self.patience.learn(&trial);
        Ok(trial)
    }

    fn run_on(&mut self, case: &Case<P::Input>) -> Result<Run> {
        self.runs += 1;
        let (text, limit, status) = if case.is_own() {
            (self.saved.to_owned(), self.flags.timeout, format!("trying your {}", P::NOUN))
        } else {
            let limit = self.patience.limit(case.text.len());
            (saved_like(self.saved, &case.text), limit, self.status.clone())
        };
        let mut awaited = std::mem::take(&mut self.awaited);
        awaited.extend(case.right[0].filter(|_| self.flags.only() == Some(0)));
        let (status, awaited) =
            (format!("Run {}: {status}", self.runs), (&*awaited, self.places[0]));
        self.solver.run(&Order { text: &text, right: case.right, limit, status, awaited })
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
                self.repeat(index)?;
            }
        }
    }

    pub fn repeat(&mut self, index: usize) -> Result<()> {
        let case = self.trials[index].case.clone();
        self.trials[index].again = Some(self.run_on(&case)?.printed);
        Ok(())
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
            self.status = format!("cutting down, at {} lines", text.lines().count());
            let right = puzzle.answers(input)?;
            let case = Case { id: CUT, input: input.clone(), text: text.clone(), right };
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

//! The first few runs, which show whether the solver works on our inputs at all.

use std::time::Duration;

use anyhow::{Result, bail, ensure};

use super::{
    Puzzle, calibrate,
    inquiry::Inquiry,
    printed::Place,
    process::Ending,
    scratch::{MAX_FILES, MAX_MEBIBYTES},
    trial::Trial,
};

use crate::note;

const MAX_RUNS: usize = 5;
/// After this long, two runs that look alike are enough to go on.
const SLOW: Duration = Duration::from_secs(8);

impl<P: Puzzle> Inquiry<'_, P> {
    /// Fails, and says what to do, if the solver's output does not depend on the input.
    pub fn open(&mut self) -> Result<()> {
        while self.trials.len() < MAX_RUNS
            && let Some(case) = self.next_case()?
        {
            self.attempt(case)?;
            let has_been_right = self.trials.iter().any(Trial::shows_right_answer);
            if has_been_right && self.places != [None; 2] {
                return Ok(());
            }
            let is_slow = self.trials.len() >= 2 && self.began.elapsed() > SLOW;
            if is_slow && !has_been_right && !self.varies() {
                break;
            }
        }
        let varies = self.varies();
        if varies && self.trials.iter().all(|trial| trial.text.len() == self.own_size) {
            return Ok(());
        }
        self.attempt_own()?;
        let Some((own, others)) = self.trials.split_last() else { return Ok(()) };
        let is_far_off = |(part, place)| is_sensible_only_on(own, others, part, place);
        if works_only_on(own, others, varies) || self.found().any(is_far_off) {
            return self.find_least_size();
        }
        // A solver that always prints the answer to the user's own file is not reading ours, even if
        // some other number, such as a time, varies.
        let is_constant =
            |at| others.iter().all(|it| it.run.printed.at(at) == own.run.printed.at(at));
        let answers_own_always = (0..2).any(|part| own.places_of_right(part).any(is_constant));
        if self.places != [None; 2] || ((varies || self.varies()) && !answers_own_always) {
            return Ok(());
        }
        match &own.run.ending {
            Ending::Finished if own.run.printed.count == 0 => {
                bail!("the solver printed no number\n{}", self.how_to_feed())
            }
            Ending::TimedOut(_) => bail!("the solver {}: `--timeout` allows more", own.run.ending),
            Ending::Flooded => bail!("the solver {}", own.run.ending),
            Ending::Crashed(..) if !own.shows_right_answer() => {
                let failure = format!("the solver {}\n{}", own.run.ending, self.how_to_feed());
                ensure!(self.works_without_final_newline()?, failure);
                note("The solver crashes on your file's final newline, so it is given none.");
                self.restart();
                self.open()
            }
            _ if answers_own_always => bail!(
                "the solver printed the answer to your own {0} for every {0}, so it does not seem to read ours: it has a copy or the full path of yours\n{1}",
                P::NOUN,
                self.how_to_feed()
            ),
            _ => bail!(
                "the solver printed the same for every {}, so it does not seem to read ours\n{}",
                P::NOUN,
                self.how_to_feed()
            ),
        }
    }

    fn works_without_final_newline(&mut self) -> Result<bool> {
        let trimmed = self.saved.trim_end_matches(['\r', '\n']);
        let Some(own) = self.own().filter(|_| trimmed != self.saved) else { return Ok(false) };
        let case = own.case.clone();
        self.saved = trimmed;
        Ok(!matches!(self.run(case)?.run.ending, Ending::Crashed(..)))
    }

    fn varies(&self) -> bool {
        self.places != [None; 2] || !calibrate::varying(&self.trials, [None; 2]).is_empty()
    }

    /// A solver may fairly assume the size of a real input, so its failures on other sizes are set
    /// aside. Ever larger inputs are tried until it gets one right.
    fn find_least_size(&mut self) -> Result<()> {
        let is_fair = |trial: &Trial<_>, own_size| trial.text.len() == own_size;
        let unfair = self.trials.extract_if(.., |trial| !is_fair(trial, self.own_size));
        self.least_size = unfair.map(|trial| trial.text.len() + 1).max().unwrap_or(0);
        while let Some(case) = self.next_case()? {
            let trial = self.run(case)?;
            if is_fair(&trial, self.own_size) || trial.shows_right_answer() {
                self.trials.push(trial);
                break;
            }
            self.least_size = trial.text.len() + 1;
        }
        self.calibrate()
    }

    /// What the user can do about a solver that does not get our inputs.
    pub fn how_to_feed(&self) -> String {
        let file = match self.solver.scratch.input() {
            Some(_) => "the file that you named, by a relative path",
            None => "its own input file, if you name that file before `--`",
        };
        let mut advice = format!(
            "It has to read the {} as it runs: from its standard input, from an argument `\"{{}}\"`, \
             or from {file}.\nIf it opens a fixed file, name that very file.\n\
             It runs in a copy of this folder, without `.git` and build caches.",
            P::NOUN
        );
        if self.solver.scratch.is_partial {
            advice += &format!(
                " This folder is past the limit of {MAX_MEBIBYTES} MiB or {MAX_FILES} files, so \
                 only the files in the command were copied. Run from a smaller folder."
            );
        }
        advice
    }
}

/// Whether the solver gives a real answer to the user's own input, and to none of the others.
fn works_only_on<Input>(own: &Trial<Input>, others: &[Trial<Input>], others_vary: bool) -> bool {
    let is_new = |place| {
        let value = own.run.printed.at(place);
        value.is_some()
            && others.iter().all(|it| it.is_steady_at(place) && it.run.printed.at(place) != value)
    };
    let is_right_alone = |part| {
        own.places_of_right(part).any(is_new)
            && others.iter().all(|other| other.places_of_right(part).next().is_none())
    };
    let answers_alone = !others_vary
        && !others.iter().any(Trial::shows_right_answer)
        && own.run.ending == Ending::Finished
        && own.run.printed.numbers.keys().copied().any(is_new);
    answers_alone || (0..2).any(is_right_alone)
}

/// Whether the number at a place is nearly right on the user's own input, and wild on the others.
fn is_sensible_only_on<Input>(
    own: &Trial<Input>,
    others: &[Trial<Input>],
    part: usize,
    place: Place,
) -> bool {
    let is_within = |trial: &Trial<Input>, percent: u128| {
        let answer = trial.answer(part, place);
        answer.is_some_and(|it| {
            it.given.abs_diff(it.right.into()) <= u128::from(it.right) * percent / 100
        })
    };
    is_within(own, 10) && !others.iter().any(|other| is_within(other, 75))
}

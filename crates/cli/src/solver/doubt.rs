//! Why a solver that was never seen to be wrong may still not be called right.

use itertools::Itertools;

use super::{
    Puzzle, calibrate,
    inquiry::Inquiry,
    printed::Place,
    process::Ending,
    report::counted,
    trial::{Answer, Trial, answers},
};

/// A run that takes this many times as long as its like is stuck, and not just slow.
const HANG: u32 = 30;

pub struct Doubt<'a, Input> {
    pub why: String,
    /// The smallest input on which it gave no answer.
    pub trial: Option<&'a Trial<Input>>,
}

pub fn ambiguity(part: usize) -> String {
    let part = part + 1;
    format!(
        "cannot tell which number is the answer to part {part}, since the right one moves about \
         in the solver's output: print it after `Part {part}:`"
    )
}

impl<P: Puzzle> Inquiry<'_, P> {
    pub fn doubt(&self) -> Option<Doubt<'_, P::Input>> {
        let doubt = |why| Some(Doubt { why, trial: None });
        if self.solver.is_interrupted() {
            return doubt("interrupted before any answer was found to be wrong".to_owned());
        }
        if self.found().next().is_none() {
            return doubt(self.why_no_answers());
        }
        let is_ambiguous = |&(part, place): &_| calibrate::is_ambiguous(&self.trials, part, place);
        if let Some((part, _)) = self.found().find(is_ambiguous) {
            return doubt(ambiguity(part));
        }
        if let Some(why) = self.found().find_map(|(part, place)| self.may_be_an_aside(part, place))
        {
            return doubt(why);
        }
        let is_silent = |trial: &&Trial<_>| {
            let lacks = |part: usize| {
                trial.right[part].is_some() && trial.places_of_right(part).count() == 0
            };
            (!trial.run.ending.is_cut_off() || self.has_hung(trial))
                && self.found().any(|(part, _)| lacks(part))
        };
        if let Some(trial) = self.trials.iter().filter(is_silent).min_by_key(|it| it.text.len()) {
            let which = match self.trials.iter().filter(is_silent).count() {
                _ if trial.is_own() => format!("your {}", P::NOUN),
                count => counted(count, P::NOUN),
            };
            let why = format!("on {which}, the solver {}", trial.run.ending);
            return Some(Doubt { why, trial: Some(trial) });
        }
        let missing = self.missing().next()?;
        let last = &self.trials.last()?.run;
        let endings = || self.trials.iter().map(|trial| &trial.run.ending);
        let why = if !endings().contains(&Ending::Finished) {
            let more = if matches!(last.ending, Ending::TimedOut(_)) {
                ": `--timeout` allows more"
            } else {
                ""
            };
            format!("the solver {}{more}", last.ending)
        } else {
            // Such as `Part 2: inf`. With no such line, the solver just does not do that part.
            let mut numbers = last.printed.numbers.iter();
            let (&place, number) = numbers.find(|(_, it)| it.claims(missing))?;
            let is_constant = self.trials.iter().map(|it| it.run.printed.at(place)).all_equal();
            let always = if is_constant { " for every input" } else { "" };
            format!("the solver prints `{}`{always}", number.line())
        };
        doubt(format!(
            "part {} could not be checked, as {why}\nTo leave it out, pass `--part {}`.",
            missing + 1,
            2 - missing
        ))
    }

    /// Why the numbers at a place, which look wrong, may not be meant as a part's answer at all.
    pub fn may_be_an_aside(&self, part: usize, place: Place) -> Option<String> {
        let answers = answers(&self.trials, part, place);
        let number =
            &answers.iter().find(|answer| answer.is_wrong())?.case.run.printed.numbers[&place];
        let is_aside = |answer: &Answer<P::Input>| {
            self.puzzle
                .asides(&answer.case.input, part)
                .into_iter()
                .any(|it| answer.given == it.into())
        };
        let is_vouched_for = self.flags.only() == Some(part) || number.claims(part);
        (!is_vouched_for && answers.iter().all(is_aside)).then(|| {
            format!(
                "cannot tell whether `{}` is a wrong answer to part {}, or only a remark on the solution\n\
                 If it is the answer, pass `--part {1}`. If not, pass `--part {}`.",
                number.line(), part + 1, 2 - part
            )
        })
    }

    /// Whether a run was stopped after far longer than any other input of its size has taken.
    fn has_hung(&self, trial: &Trial<P::Input>) -> bool {
        let alike = self.trials.iter().filter(|it| it.text.len() == trial.text.len());
        let ended = alike.filter(|it| !it.run.ending.is_cut_off()).map(|it| it.run.took);
        trial.run.ending.is_past_limit() && ended.max().is_some_and(|it| trial.run.took > HANG * it)
    }

    /// The parts that were asked for and have right answers, but were not found in the output.
    pub fn missing(&self) -> impl Iterator<Item = usize> {
        let has_answers = |part: usize| self.trials.iter().any(|it| it.right[part].is_some());
        self.flags.parts().filter(move |&part| self.places[part].is_none() && has_answers(part))
    }

    pub fn why_no_answers(&self) -> String {
        let part = self.flags.part.unwrap_or(1);
        let failure =
            self.trials.iter().map(|it| &it.run.ending).rfind(|it| **it != Ending::Finished);
        let failure = failure.map_or(String::new(), |ending| format!("\nThe solver {ending}"));
        format!(
            "cannot tell which number in the solver's output is its answer: print it after \
             `Part {part}:`{failure}\n{}",
            self.how_to_feed()
        )
    }
}

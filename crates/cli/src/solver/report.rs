//! Says what an inquiry found, in words or as JSON.

use std::io::Write;

use anyhow::{Result, bail};
use itertools::Itertools;
use serde_json::{Number, Value, json};

use super::{
    Puzzle, Words, Wrong,
    diagnose::Fault,
    doubt::Doubt,
    inquiry::Inquiry,
    suspects::Fit,
    trial::{Trial, answers},
};
use crate::{Outcome, Output, note};

impl<P: Puzzle> Inquiry<'_, P> {
    pub fn report(&self, faults: &[Fault<P>], json: bool, out: &mut Output) -> Result<Outcome> {
        let doubt = self.doubt().filter(|_| faults.is_empty());
        if json {
            writeln!(out, "{}", self.json(faults, doubt.as_ref())?)?;
        } else {
            self.print_tallies(faults, out)?;
            for (index, fault) in faults.iter().enumerate() {
                // A later part is often wrong only because the first is.
                let is_news = |fit: &Fit<_>| {
                    let key = |fit: &Fit<_>| self.puzzle.words(&fit.mistake).key;
                    fit.is_named() && !faults[0].fits.iter().map(key).contains(&key(fit))
                };
                if index == 0 || fault.fits.iter().any(is_news) {
                    self.print_fault(fault, out)?;
                }
            }
            if let Some(trial) = doubt.as_ref().and_then(|it| it.trial).filter(|it| !it.is_own()) {
                write!(out, "\nThe smallest {} with no answer:\n{}", P::NOUN, trial.text)?;
            }
            if let Some(gap) =
                self.puzzle.untested().filter(|_| faults.is_empty() && doubt.is_none())
            {
                writeln!(out, "{gap}")?;
            }
        }
        out.flush()?;
        match doubt {
            Some(doubt) => bail!(doubt.why),
            None if self.solver.is_interrupted() => note("Interrupted, so this is all so far."),
            None => {}
        }
        Ok(Outcome::good_if(faults.is_empty()))
    }

    /// What was tried, and how the solver did.
    fn print_tallies(&self, faults: &[Fault<P>], out: &mut Output) -> Result<()> {
        for (part, place) in self.found() {
            let answers = answers(&self.trials, part, place);
            let all = counted(answers.len(), P::NOUN);
            let own = answers.iter().find(|answer| answer.case.is_own());
            let own = own.map_or(String::new(), |own| match own.is_wrong() {
                true => format!(
                    " On yours the solver says {}, and the answer is {}.",
                    own.given, own.right
                ),
                false => format!(" On yours the solver says {}, which is right.", own.given),
            });
            match faults.iter().find(|fault| fault.part == part) {
                Some(it) => {
                    writeln!(out, "Part {} is wrong on {} of {all}.{own}", part + 1, it.wrong)?
                }
                None if answers.iter().any(|answer| answer.is_wrong()) => {}
                None => writeln!(out, "Part {} is right on all {all} tried.{own}", part + 1)?,
            }
        }
        for part in self.missing().filter(|_| self.found().next().is_some()) {
            writeln!(out, "Part {} was not checked: no answer to it was recognised.", part + 1)?;
        }
        if self.least_size > 0 {
            writeln!(
                out,
                "The solver needs a {} of a real size, so small ones were left out.",
                P::NOUN
            )?;
        }
        let cut_off = self.trials.iter().filter(|trial| trial.run.ending.is_past_limit());
        if let Some(last) = cut_off.clone().next_back() {
            let (count, ending) = (counted(cut_off.count(), P::NOUN), &last.run.ending);
            let which = if last.is_own() { "yours" } else { "the last" };
            writeln!(out, "The solver was stopped on {count}. On {which} it {ending}.")?;
        }
        Ok(())
    }

    fn smallest<'a>(&'a self, fault: &'a Fault<P>) -> &'a Trial<P::Input> {
        fault.cut.as_ref().unwrap_or(&self.trials[fault.smallest])
    }

    fn wrong<'a>(&'a self, fault: &'a Fault<P>) -> (Wrong<'a, P>, i128) {
        let (trial, part) = (self.smallest(fault), fault.part);
        let answer = trial.answer(part, fault.place).expect("a wrong trial has an answer");
        let named = fault.fits.iter().filter(|fit| fit.is_named());
        let (given, causes) =
            (answer.given.try_into().ok(), named.map(|it| it.mistake.clone()).collect());
        (Wrong { input: &trial.case.input, part, right: answer.right, given, causes }, answer.given)
    }

    fn print_fault(&self, fault: &Fault<P>, out: &mut Output) -> Result<()> {
        let (trial, (wrong, given)) = (self.smallest(fault), self.wrong(fault));
        let (noun, part) = (P::NOUN, fault.part + 1);
        write!(out, "\nThe smallest {noun} found on which part {part} is wrong:\n{}", trial.text)?;
        write!(out, "\nThe answer is {}, and the solver says {given}", wrong.right)?;
        let line = trial.run.printed.numbers[&fault.place].line();
        match line == given.to_string() {
            true => writeln!(out, ".")?,
            false => writeln!(out, ", in the line `{line}`.")?,
        }
        if let Some(again) = trial.again.as_ref().and_then(|again| again.at(fault.place))
            && again != given
        {
            let why = "A hash table's order or a race between threads can do that";
            writeln!(out, "A second run gave {again}, so its answers vary. {why}.")?;
        }
        self.puzzle.show(&wrong, out)?;

        if wrong.causes.len() > 1 {
            writeln!(out, "\nNo {noun} that was tried tells these mistakes apart.")?;
        }
        for fit in &fault.fits {
            let Words { name, fix, .. } = self.puzzle.words(&fit.mistake);
            let (explained, all) = (fit.explained.len(), counted(fault.wrong, "wrong answer"));
            if fit.is_named() {
                let which = if wrong.causes.len() > 1 { "One of them" } else { "The mistake" };
                writeln!(out, "\n{which}: {name}.")?;
                writeln!(out, "It explains {explained} of the solver's {all}.\nFix: {fix}")?;
            } else {
                writeln!(out, "\nA lead, and not a finding: {name}.")?;
                writeln!(out, "It explains {explained} of {all}, which may be chance.")?;
            }
        }
        if fault.fits.is_empty() {
            writeln!(
                out,
                "\nNo known mistake explains the solver's answers. Follow it on this {noun}."
            )?;
        }
        Ok(())
    }

    fn json(&self, faults: &[Fault<P>], doubt: Option<&Doubt<P::Input>>) -> Result<Value> {
        let smallest = faults.first().map(|it| self.smallest(it)).or(doubt.and_then(|it| it.trial));
        let mut report = json!({
            "ok": doubt.is_none().then_some(faults.is_empty()),
            "smallest_input": smallest.map(|trial| &trial.text),
            "unsure": doubt.map(|doubt| &doubt.why),
            "runs": self.runs,
            "unfinished": self.trials.iter().filter(|it| it.run.ending.is_past_limit()).count(),
        });
        for (part, place) in self.found() {
            let fault = faults.iter().find(|fault| fault.part == part);
            let trial = fault.map(|fault| self.smallest(fault)).or(smallest).or(self.own());
            let mistakes = |are_named| {
                let fits =
                    fault.iter().flat_map(|it| &it.fits).filter(|it| it.is_named() == are_named);
                let words = fits.map(|fit| self.puzzle.words(&fit.mistake));
                Value::from_iter(
                    words.map(|it| json!({ "mistake": it.key, "name": it.name, "fix": it.fix })),
                )
            };
            let mut json = json!({
                "claimed": trial.and_then(|it| it.run.printed.at(place)).and_then(Number::from_i128),
                "right": trial.and_then(|trial| trial.right[part]),
                "difference": null,
                "causes": mistakes(true),
                "leads": mistakes(false),
                "smallest_input": fault.map(|fault| &self.smallest(fault).text),
                "tried": answers(&self.trials, part, place).len(),
                "wrong": fault.map_or(0, |fault| fault.wrong),
            });
            if let Some(fault) = fault {
                self.puzzle.add_json(&self.wrong(fault).0, &mut json)?;
            }
            report[format!("part{}", part + 1)] = json;
        }
        Ok(report)
    }
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

//! How long to wait for the next run, so that a solver that hangs does not use up all the time.

use std::time::Duration;

use super::{process::Ending, trial::Trial};

const SECOND: Duration = Duration::from_secs(1);

pub struct Patience {
    timeout: Duration,
    /// The time and the size of input of each run that ended by itself.
    times: Vec<(Duration, usize)>,
    /// The longest that a right answer has taken, in runs that then hung.
    answered_within: Option<Duration>,
    /// How many runs in a row may have been cut off too soon. Each doubles the next limit.
    cut_short: u32,
}

impl Patience {
    pub fn new(timeout: Duration) -> Self {
        Self { timeout, times: Vec::new(), answered_within: None, cut_short: 0 }
    }

    /// Several times what the solver has needed lately, in proportion if the input's text is
    /// longer, and never more than `--timeout`.
    pub fn limit(&self, size: usize) -> Duration {
        let scaled = |&(time, then): &(Duration, usize)| {
            time.mul_f64((size as f64 / then.max(1) as f64).max(1.0))
        };
        let usual = match (self.times.iter().rev().take(8).map(scaled).max(), self.answered_within)
        {
            (Some(slowest), _) => 5 * slowest + 3 * SECOND,
            (None, Some(time)) => 3 * time + SECOND,
            (None, None) => self.timeout,
        };
        usual.saturating_mul(2u32.saturating_pow(self.cut_short)).min(self.timeout)
    }

    pub fn learn<Input>(&mut self, trial: &Trial<Input>) {
        let run = &trial.run;
        match run.ending {
            Ending::TimedOut(_) if trial.shows_right_answer() && self.times.is_empty() => {
                self.answered_within = self.answered_within.max(Some(run.last_spoke));
            }
            Ending::TimedOut(_) => return self.cut_short += 1,
            Ending::Spared => {}
            _ => self.times.push((run.took, trial.text.len())),
        }
        self.cut_short = 0;
    }
}

//! How long to wait for the next run, so that a solver that hangs does not use up all the time.

use std::time::Duration;

use super::process::{Ending, Run};

const SECOND: Duration = Duration::from_secs(1);

pub struct Patience {
    timeout: Duration,
    /// The times of the runs that ended by themselves.
    times: Vec<Duration>,
    /// The longest that a right answer has taken, in runs that then hung.
    answered_within: Option<Duration>,
    /// How many runs in a row may have been cut off too soon. Each doubles the next limit.
    doubts: u32,
}

impl Patience {
    pub fn new(timeout: Duration) -> Self {
        Self { timeout, times: Vec::new(), answered_within: None, doubts: 0 }
    }

    /// Several times what the solver has needed lately, and never more than `--timeout`.
    pub fn limit(&self) -> Duration {
        let usual = match (self.times.iter().rev().take(8).max(), self.answered_within) {
            (Some(&slowest), _) => 10 * slowest + 3 * SECOND,
            (None, Some(time)) => 3 * time + SECOND,
            (None, None) => self.timeout,
        };
        usual.saturating_mul(2u32.saturating_pow(self.doubts)).min(self.timeout)
    }

    pub fn learn(&mut self, run: &Run, shows_right_answer: bool) {
        match run.ending {
            Ending::TimedOut(_) if shows_right_answer && self.times.is_empty() => {
                self.answered_within = self.answered_within.max(Some(run.last_spoke));
            }
            Ending::TimedOut(_) => return self.doubts += 1,
            _ => self.times.push(run.took),
        }
        self.doubts = 0;
    }
}

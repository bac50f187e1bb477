//! The statistics: from the ratios of independent blocks to an interval and a verdict.

use std::fmt;

/// A change within this factor is no news: moving code around in a binary can do as much.
pub const SMALL: f64 = 1.02;
/// `same` rules out a change of this factor, and its median is within [`SMALL`].
const LARGE: f64 = 1.04;
/// How often the true ratio may ever leave the interval, however long a run goes on.
const RISK: f64 = 0.01;
/// With fewer blocks, even their whole range is not sure enough.
pub const FEWEST_BLOCKS: usize = 11;

/// New time over old time, with an interval that holds the true median 99 times in 100.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ratio {
    pub low: f64,
    pub middle: f64,
    pub high: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Faster,
    Slower,
    Same,
    Inconclusive,
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}

impl Ratio {
    /// A confidence sequence for the median: an interval that stays valid when it is looked at after
    /// each block, and assumes nothing about the shape of the noise.
    pub fn of(mut ratios: Vec<f64>) -> Self {
        ratios.sort_by(f64::total_cmp);
        let spare = outliers_allowed(ratios.len());
        Self { low: ratios[spare], high: ratios[ratios.len() - 1 - spare], middle: median(ratios) }
    }

    /// Whether the median alone would be news.
    pub fn seems_changed(self) -> bool {
        !(1.0 / SMALL..=SMALL).contains(&self.middle)
    }

    pub fn verdict(self) -> Verdict {
        match self {
            Self { low, .. } if low > SMALL => Verdict::Slower,
            Self { high, .. } if high < 1.0 / SMALL => Verdict::Faster,
            Self { low, high, .. }
                if low >= 1.0 / LARGE && high <= LARGE && !self.seems_changed() =>
            {
                Verdict::Same
            }
            _ => Verdict::Inconclusive,
        }
    }
}

/// How many of `count` values may be left out at each end.
///
/// Each falls below the true median as often as a fair coin shows heads. A coin of unknown bias
/// gives any number of heads with chance `1 / (count + 1)`. By Ville's inequality, the fair coin's
/// chance ever drops to [`RISK`] times that in at most that share of runs (Robbins' mixture test).
fn outliers_allowed(count: usize) -> usize {
    let mut log_chance = count as f64 * 0.5_f64.ln();
    let is_rare = |&heads: &usize| {
        let is_rare = log_chance <= (RISK / (count + 1) as f64).ln();
        log_chance += ((count - heads) as f64 / (heads + 1) as f64).ln();
        is_rare
    };
    (0..count).take_while(is_rare).last().unwrap_or(0)
}

impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.3} ({:.3} to {:.3})", self.middle, self.low, self.high)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 300 runs, each with its interval after every block up to the 100th. A block is off by up to
    /// `noise`, and one in twenty by a factor of two.
    fn runs(truth: f64, noise: f64) -> impl Iterator<Item = impl Iterator<Item = Ratio>> {
        let mut random = fastrand::Rng::with_seed(1);
        let mut block = move |_| {
            let size = if random.u8(..20) == 0 { 2.0 } else { 1.0 + noise * random.f64() };
            if random.bool() { truth * size } else { truth / size }
        };
        (0..300).map(move |_| {
            let blocks = Vec::from_iter((0..100).map(&mut block));
            (FEWEST_BLOCKS..=100).map(move |count| Ratio::of(blocks[..count].to_vec()))
        })
    }

    /// How many runs end in this verdict, if each stops at its first.
    fn count(verdict: Verdict, truth: f64, noise: f64) -> usize {
        let is_decided = |verdict: &Verdict| *verdict != Verdict::Inconclusive;
        let ends = runs(truth, noise).filter_map(|run| run.map(Ratio::verdict).find(is_decided));
        ends.filter(|&end| end == verdict).count()
    }

    #[test]
    fn the_interval_leaves_out_what_the_mixture_test_allows() {
        // 21 * C(20, 2) / 2^20 is 0.004, and 21 * C(20, 3) / 2^20 is 0.023.
        assert_eq!([11, 20].map(outliers_allowed), [0, 2]);
        let ratio = Ratio::of((1..=20).rev().map(f64::from).collect());
        assert_eq!(ratio, Ratio { low: 3.0, middle: 10.5, high: 18.0 });
        assert!((850..1000).contains(&outliers_allowed(2000)));
        let risk = |blocks: usize| (blocks + 1) as f64 / 2_f64.powi(blocks as i32);
        assert!(risk(FEWEST_BLOCKS) <= RISK && risk(FEWEST_BLOCKS - 1) > RISK);
    }

    #[test]
    fn the_truth_stays_inside_at_every_look_in_99_runs_of_100() {
        let held = runs(1.2, 0.3).map(|mut run| run.all(|it| (it.low..it.high).contains(&1.2)));
        assert!(held.filter(|&held| !held).count() <= 3);
    }

    #[test]
    fn stopping_early_gives_the_true_verdict() {
        assert!(count(Verdict::Slower, 1.0, 0.3) <= 1);
        assert!(count(Verdict::Same, 1.0, 0.05) >= 295);
        assert!(count(Verdict::Slower, 1.05, 0.05) >= 295);
        assert!(
            count(Verdict::Slower, 1.03, 0.02) >= 250 && count(Verdict::Same, 1.03, 0.02) <= 15
        );
        assert!(count(Verdict::Faster, 0.95, 0.05) >= 295);
    }
}

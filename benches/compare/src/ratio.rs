//! The statistics: from the ratios of independent blocks to an interval and a verdict.

use std::fmt;

/// A change within this factor is no news: moving code around in a binary can do as much.
pub const TOLERANCE: f64 = 1.03;
/// How often the true ratio may lie beyond each end of the interval.
const RISK: f64 = 0.005;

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
    /// The sign test's interval, which assumes nothing about the shape of the noise. It takes at
    /// least eight ratios to reach its confidence.
    pub fn of(mut ratios: Vec<f64>) -> Self {
        ratios.sort_by(f64::total_cmp);
        let spare = outliers_allowed(ratios.len());
        Self { low: ratios[spare], high: ratios[ratios.len() - 1 - spare], middle: median(ratios) }
    }

    pub fn verdict(self) -> Verdict {
        match self {
            Self { low, .. } if low > TOLERANCE => Verdict::Slower,
            Self { high, .. } if high < 1.0 / TOLERANCE => Verdict::Faster,
            Self { low, high, .. } if low >= 1.0 / TOLERANCE && high <= TOLERANCE => Verdict::Same,
            _ => Verdict::Inconclusive,
        }
    }
}

/// How many of `count` values may be left out at each end. Each falls below the true median as
/// often as a coin shows heads, so this is the most heads that are still rarer than [`RISK`].
fn outliers_allowed(count: usize) -> usize {
    let (mut exactly, mut at_most) = (0.5_f64.powi(count as i32), 0.0);
    let is_rare = |&heads: &usize| {
        at_most += exactly;
        exactly *= (count - heads) as f64 / (heads + 1) as f64;
        at_most <= RISK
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

    /// 1,000 runs of 24 blocks, each off by up to `noise`, and one in twenty by a factor of two.
    fn runs(truth: f64, noise: f64) -> impl Iterator<Item = Ratio> {
        let mut random = fastrand::Rng::with_seed(1);
        let mut block = move || {
            let size = if random.u8(..20) == 0 { 2.0 } else { 1.0 + noise * random.f64() };
            if random.bool() { truth * size } else { truth / size }
        };
        (0..1000).map(move |_| Ratio::of((0..24).map(|_| block()).collect()))
    }

    fn count(verdict: Verdict, truth: f64, noise: f64) -> usize {
        runs(truth, noise).filter(|ratio| ratio.verdict() == verdict).count()
    }

    #[test]
    fn the_interval_matches_the_tables_of_the_sign_test() {
        assert_eq!([8, 12, 16, 20, 50].map(outliers_allowed), [0, 1, 2, 3, 15]);
        let ratio = Ratio::of((1..=16).rev().map(f64::from).collect());
        assert_eq!(ratio, Ratio { low: 3.0, middle: 8.5, high: 14.0 });
    }

    #[test]
    fn the_interval_holds_the_truth_99_times_in_100() {
        let held = runs(1.2, 0.3).filter(|ratio| (ratio.low..ratio.high).contains(&1.2));
        assert!(held.count() >= 990);
    }

    #[test]
    fn heavy_noise_is_inconclusive_and_hardly_ever_slower() {
        assert!(count(Verdict::Slower, 1.0, 0.3) <= 2);
        assert!(count(Verdict::Inconclusive, 1.0, 0.3) >= 990);
    }

    #[test]
    fn light_noise_gives_the_true_verdict() {
        assert!(count(Verdict::Same, 1.0, 0.02) >= 950);
        assert!(count(Verdict::Slower, 1.1, 0.05) >= 950);
        assert!(count(Verdict::Faster, 0.9, 0.05) >= 950);
    }
}

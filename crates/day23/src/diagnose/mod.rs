//! Finds the mistake behind a wrong answer, by making each known one.
//!
//! ```
//! use day23::{Burrow, diagnose::diagnose};
//! use search::Budget;
//!
//! let text = "#############\n#...........#\n###B#C#B#D###\n  #A#D#C#A#\n  #########";
//! let [folded, unfolded] = Burrow::parse(text)?.parts().expect("it is a standard opening");
//! let claims = [(folded, 12521), (unfolded, 44149)];
//! let found = diagnose(&claims, Budget::UNLIMITED, Budget::UNLIMITED)?;
//! assert_eq!(found[1].right, Some(44169));
//! assert_eq!(found[1].causes[0].mistake.key, "stops-on-door");
//! # Ok::<(), day23::Error>(())
//! ```

mod bent;
mod mistake;
mod replay;
mod trials;
mod verdict;

use itertools::Itertools;
pub use mistake::{MISTAKES, Mistake, NOT_BEST, STEPS_MISCOUNTED};
pub use replay::{Replay, Slip};
use search::{Budget, Error, Found};
pub use trials::trials;
pub use verdict::Verdict;

use crate::{Burrow, Kind, fast};

/// How many states one replay may reach unless it is told otherwise.
pub const DEFAULT_SHARE: usize = 500_000;

/// What is known of one claimed answer.
#[derive(Clone, Debug)]
pub struct Diagnosis {
    /// The burrow.
    pub start: Burrow,
    /// The energy that is claimed for it.
    pub claimed: u64,
    /// The least energy, if the amphipods can all get home.
    pub right: Option<u64>,
    /// What the number says by itself.
    pub verdict: Verdict,
    /// The mistakes that could be behind the number, one for each key.
    pub causes: Vec<Cause>,
    /// Whether one cause alone explains every claim, and hardly by chance. If not, they are leads.
    pub is_finding: bool,
    /// The mistakes whose replays spent their share of work, and so are not ruled out.
    pub cut_short: Vec<&'static Mistake>,
}

/// A mistake that gives a claimed answer.
#[derive(Clone, Debug)]
pub struct Cause {
    /// Which one.
    pub mistake: &'static Mistake,
    /// A game that costs exactly what is claimed, unless the mistake is too broad to have one.
    pub replay: Option<Replay>,
}

/// Diagnoses the answers that one solver gave for some burrows, such as the two parts of a puzzle.
///
/// The right answers are found within `budget`. Each other search gets a `share`, and is reported
/// if it spends it.
pub fn diagnose(
    claims: &[(Burrow, u64)],
    budget: Budget,
    share: Budget,
) -> Result<Vec<Diagnosis>, Error> {
    let judge = |&(start, claimed): &(Burrow, u64)| {
        let right = fast::least_energy(&start, budget)?.answer.map(u64::from);
        let verdict = Verdict::new(start, claimed, right, share);
        let (causes, is_finding, cut_short) = Default::default();
        Ok(Diagnosis { start, claimed, right, verdict, causes, is_finding, cut_short })
    };
    let mut all: Vec<Diagnosis> = claims.iter().map(judge).try_collect()?;
    let wrong = all.iter().filter(|it| !it.is_right()).count();

    // A mistake that gives every claim, the right ones too, outranks those that miss any.
    let mut suspects = MISTAKES.iter().map(|it| (it, replays(it, &all, share))).collect_vec();
    let one_fits = suspects.iter().any(|(_, all)| all.iter().all(|it| matches!(it, Ok(Some(_)))));
    suspects.retain(|(_, all)| !one_fits || !all.contains(&Ok(None)));
    let is_alone = one_fits && suspects.iter().map(|(mistake, _)| mistake.key).all_equal();

    for (part, claim) in all.iter_mut().enumerate().filter(|(_, it)| !it.is_right()) {
        if claim.answers_other_part(budget)? {
            claim.causes = vec![Cause { mistake: &mistake::OTHER_PART, replay: None }];
            claim.is_finding = true;
            continue;
        }
        let mut matches = Vec::new();
        for &(mistake, ref outcomes) in &suspects {
            match outcomes[part].clone() {
                Ok(None) => {}
                Ok(replay) => matches.push(Cause { mistake, replay }),
                Err(_) => claim.cut_short.push(mistake),
            }
        }
        claim.is_finding = is_alone && (wrong > 1 || !claim.is_common());
        let broad = claim.verdict.suspect();
        matches.extend(broad.filter(|it| !one_fits || !claim.is_finding && it.replay.is_some()));
        claim.causes = matches.into_iter().unique_by(|cause| cause.mistake.key).collect();
    }
    Ok(all)
}

/// A mistake's replay for each claim. The right ones matter only if it may explain a wrong one.
fn replays(mistake: &Mistake, claims: &[Diagnosis], share: Budget) -> Vec<Found<Replay>> {
    let mut replays = vec![Ok(None); claims.len()];
    for (part, claim) in claims.iter().enumerate().sorted_by_key(|(_, it)| it.is_right()) {
        let matters = !claim.is_right() || replays.iter().any(|it| *it != Ok(None));
        if matters && mistake.may_give(claim.claimed, claim.right) {
            let replay = mistake.replay(claim.start, claim.claimed, share);
            replays[part] = replay.map(|it| it.filter(|game| game.energy() == claim.claimed));
        }
    }
    replays
}

/// The fewest steps of each kind that spend this energy, dearest kind first.
pub fn steps_worth(mut energy: u64) -> Vec<(Kind, u64)> {
    let take = |kind: Kind| {
        let steps = energy / u64::from(kind.energy());
        energy %= u64::from(kind.energy());
        (steps > 0).then_some((kind, steps))
    };
    Kind::ALL.into_iter().rev().filter_map(take).collect()
}

impl Diagnosis {
    /// Whether the claim is the least energy.
    pub fn is_right(&self) -> bool {
        self.verdict == Verdict::Right
    }

    fn answers_other_part(&self, budget: Budget) -> Result<bool, Error> {
        let other = self.start.parts().into_iter().flatten().find(|&part| part != self.start);
        let Some(other) = other else { return Ok(false) };
        Ok(fast::least_energy(&other, budget)?.answer.map(u64::from) == Some(self.claimed))
    }

    /// Whether many slips give this number: a legal game costs it, or one walk makes up the gap.
    fn is_common(&self) -> bool {
        matches!(self.verdict, Verdict::Legal(_) | Verdict::Undecided)
            || self.right.is_none_or(|right| steps_worth(right.abs_diff(self.claimed)).len() < 2)
    }
}

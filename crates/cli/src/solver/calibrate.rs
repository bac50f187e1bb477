//! Finds the places where a solver prints its answers.
//!
//! **An answer is where the right numbers turn up.** Only a solver that is hardly ever right needs
//! more, and then a place has to earn its trust in one of the ways in [`find`].

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use anyhow::Result;
use itertools::Itertools;

use super::{
    printed::{Number, Place},
    process::Ending,
    trial::Trial,
};

/// The most numbers that are weighed as an answer that is never right.
const MAX_CANDIDATES: usize = 24;

/// The place of each part's answer. `is_explained` says whether a known mistake in a part gives the
/// numbers at a place. `only` is the part that the user has asked for, and so vouched for.
pub fn find<Input>(
    trials: &[Trial<Input>],
    only: Option<usize>,
    mut is_explained: impl FnMut(usize, Place) -> Result<bool>,
) -> Result<[Option<Place>; 2]> {
    let sample = |place| trials.iter().find_map(|trial| trial.run.printed.numbers.get(&place));
    let is_aside =
        |part, place| only != Some(part) && sample(place).is_some_and(|it| it.is_aside(part));
    let mut places = [0, 1].map(|part| often_right(trials, part));
    if let [Some(_), Some(second)] = places
        && is_aside(1, second)
        && misses(trials, 1, second).next().is_some()
    {
        places[1] = None;
    }
    if trials.len() < 4 || trials.iter().all(|trial| trial.again.is_none()) {
        return Ok(places);
    }

    for part in only.map_or(0..2, |part| part..part + 1) {
        if places[part].is_some() {
            continue;
        }
        let is_alone = places[1 - part].is_none();
        let mut candidates = varying(trials, places);
        candidates.retain(|&place| is_alone || !is_aside(part, place));
        let sole = |test: &dyn Fn(Place, &Number) -> bool| {
            let passes = |&place: &Place| sample(place).is_some_and(|number| test(place, number));
            candidates.iter().copied().filter(passes).exactly_one().ok()
        };
        let mut explained = None;
        for &place in &candidates {
            if explained.is_none() && is_explained(part, place)? {
                explained = Some(place);
            }
        }
        let is_expected = is_alone || only.is_some();
        let is_one_number = trials.iter().all(|trial| trial.run.printed.count <= 1);
        places[part] = explained
            .or_else(|| {
                sole(&|at, it| {
                    it.claims(part) && (it.follows_its_label() || tracks(trials, part, at))
                })
            })
            .or_else(|| sole(&|at, it| (is_expected || it.is_bare()) && tracks(trials, part, at)))
            .or_else(|| {
                // One bare number is part 1, unless it behaves like part 2.
                let is_other = |place| only.is_none() && tracks(trials, 1 - part, place);
                sole(&|place, it| is_alone && is_one_number && it.is_bare() && !is_other(place))
            });
    }
    Ok(places)
}

/// The place that most often holds the right answer, if that is too often to be chance.
pub fn often_right<Input>(trials: &[Trial<Input>], part: usize) -> Option<Place> {
    let ranked = hits(trials, part).into_iter().filter_map(|(place, answers)| {
        let (misses, kinds) =
            (misses(trials, part, place).count(), answers.iter().unique().count());
        let is_trusted = (kinds >= 3 && 3 * answers.len() >= misses) || (kinds == 2 && misses == 0);
        is_trusted.then_some((Reverse(answers.len()), misses, place))
    });
    ranked.min().map(|(.., place)| place)
}

/// The ids of the trials that look wrong at a place, where the fault may be in our reading.
///
/// That is so if the right answer is printed later, as by a solver that reports each improvement,
/// or in another place that often has it, as when two threads race. It is also so if the run was
/// cut off, and nothing shows that the solver had gone on to the other part.
pub fn unclear<Input>(trials: &[Trial<Input>], part: usize, place: Place) -> Vec<usize> {
    let hits = hits(trials, part);
    let is_rival = |place| !hits[&place].iter().all_equal();
    let mut whole = trials.iter().filter(|trial| !trial.run.ending.is_cut_off()).peekable();
    let is_last =
        whole.peek().is_some() && !whole.any(|it| it.run.printed.is_right_after(place, 1 - part));
    let is_unclear = |trial: &&Trial<Input>| {
        trial.run.printed.is_right_after(place, part)
            || trial.places_of_right(part).any(is_rival)
            || (is_last && trial.run.ending.is_past_limit())
    };
    misses(trials, part, place).filter(is_unclear).map(|trial| trial.id).collect()
}

/// Whether some trials look wrong at a place, and all of those are [`unclear`].
pub fn is_ambiguous<Input>(trials: &[Trial<Input>], part: usize, place: Place) -> bool {
    let count = misses(trials, part, place).count();
    count > 0 && unclear(trials, part, place).len() == count
}

/// One place for each number that depends on the input alone, and is not at a place already
/// `taken`. A time is left out, since it differs when an input is run again.
pub fn varying<Input>(trials: &[Trial<Input>], taken: [Option<Place>; 2]) -> Vec<Place> {
    let values = |place: Place| {
        // The numbers in a stack trace are nobody's answer.
        let counts =
            move |trial: &Trial<_>| !place.is_in_errors || trial.run.ending == Ending::Finished;
        trials.iter().map(move |trial| trial.run.printed.at(place).filter(|_| counts(trial)))
    };
    let is_taken = |place| {
        let mut taken = taken.into_iter().flatten();
        taken.any(|it| values(it).zip(values(place)).all(|(a, b)| a == b || a.and(b).is_none()))
    };
    let is_candidate = |&place: &Place| {
        trials.iter().all(|trial| trial.is_steady_at(place))
            && 2 * values(place).flatten().count() > trials.len()
            && !values(place).flatten().all_equal()
            && !is_taken(place)
    };
    let places = trials.iter().take(3).flat_map(|trial| trial.run.printed.numbers.keys().copied());
    let candidates = BTreeSet::from_iter(places).into_iter().filter(is_candidate);
    let mut candidates = candidates.unique_by(|&place| values(place).collect_vec()).collect_vec();
    candidates.sort_by_key(|place| place.depth());
    candidates.truncate(MAX_CANDIDATES);
    candidates
}

/// The right answers that each place has held.
fn hits<Input>(trials: &[Trial<Input>], part: usize) -> BTreeMap<Place, Vec<u64>> {
    let mut hits = BTreeMap::<_, Vec<_>>::new();
    for trial in trials {
        trial
            .places_of_right(part)
            .for_each(|it| hits.entry(it).or_default().extend(trial.right[part]));
    }
    hits
}

fn misses<Input>(
    trials: &[Trial<Input>],
    part: usize,
    place: Place,
) -> impl Iterator<Item = &Trial<Input>> {
    trials.iter().filter(move |trial| trial.answer(part, place).is_some_and(|it| it.is_wrong()))
}

/// Whether the numbers at a place stay within a factor of two of the right ones, and rise and fall
/// with them.
fn tracks<Input>(trials: &[Trial<Input>], part: usize, place: Place) -> bool {
    let answers = trials.iter().filter_map(|trial| trial.answer(part, place));
    let pairs = answers.map(|it| (it.given, i128::from(it.right))).collect_vec();
    let mostly = |tests: Vec<bool>| {
        tests.len() >= 3 && 5 * tests.iter().filter(|&&holds| holds).count() >= 4 * tests.len()
    };
    let is_near = |&(given, right): &(i128, i128)| (right / 2..=2 * right).contains(&given);
    let changes =
        pairs.iter().enumerate().flat_map(|(at, a)| pairs[..at].iter().map(move |b| (a, b)));
    let changes = changes.filter(|(a, b)| a.1 != b.1).map(|(a, b)| a.0.cmp(&b.0) == a.1.cmp(&b.1));
    mostly(pairs.iter().map(is_near).collect()) && mostly(changes.collect())
}

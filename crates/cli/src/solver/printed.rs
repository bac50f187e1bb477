//! The numbers in a solver's output, and the places where they stand.
//!
//! A place is a way to pick one number out of any run, such as "the last number after `score: `"
//! or "the second number of all". Each number stands in up to four places. Nothing here guesses
//! which one is an answer.

use std::{
    collections::{BTreeMap, HashMap, VecDeque},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use super::{
    process::Ending,
    scan::{Right, scan},
};

/// How far a place may be from the first or the last number with its label.
const DEPTH: usize = 12;
const MAX_LABELS: usize = 400;

/// Places are ordered from the most telling to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub is_in_errors: bool,
    label: Label,
    position: Position,
}

impl Place {
    /// How many numbers with its label lie between it and the end that it is counted from.
    pub fn depth(self) -> usize {
        use Position::*;
        let (First(depth) | Last(depth) | BeforeCrash(depth)) = self.position;
        depth
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Label {
    /// The hash of the line from its last word up to the number.
    Text(u64),
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Position {
    First(usize),
    Last(usize),
    /// Counted back from a crash. A run that had finished would have printed more, so this is not `Last`.
    BeforeCrash(usize),
}

/// A number, and the words around it on its line.
#[derive(Clone, Debug)]
pub struct Number {
    /// `None` for a fraction, or a word such as `inf`.
    pub value: Option<i128>,
    pub before: String,
    /// The number as it was printed, and what follows it.
    pub onward: String,
    /// How many numbers came before it.
    index: usize,
}

#[derive(Default)]
pub struct Printed {
    pub numbers: BTreeMap<Place, Number>,
    /// How many numbers there were in all.
    pub count: usize,
    /// The index of the last number that is a right answer, by stream and part.
    last_right: [[Option<usize>; 2]; 2],
}

impl Printed {
    pub fn new(output: &str, errors: &str, ending: &Ending, right: Right) -> Self {
        let mut printed = Self::default();
        for (is_in_errors, text) in [(false, output), (true, errors)] {
            let last_right = &mut printed.last_right[usize::from(is_in_errors)];
            for (label, Series { count, first, last, .. }) in series(text, right, last_right) {
                printed.count += if label == Label::Any { count } else { 0 };
                let mut keep = |position, token: &Token| {
                    printed.numbers.insert(Place { is_in_errors, label, position }, token.number());
                };
                // In a run that was cut off, a series of numbers is only work in progress.
                for (index, token) in first.iter().enumerate() {
                    if count == 1 || !ending.is_cut_off() {
                        keep(Position::First(index), token);
                    }
                }
                for (index, token) in last.iter().rev().enumerate() {
                    match ending {
                        Ending::Finished => keep(Position::Last(index), token),
                        Ending::Crashed(..) => keep(Position::BeforeCrash(index), token),
                        _ => {}
                    }
                }
            }
        }
        printed
    }

    pub fn at(&self, place: Place) -> Option<i128> {
        self.numbers.get(&place)?.value
    }

    /// Whether the right answer to a part is printed anywhere after a place.
    pub fn is_right_after(&self, place: Place, part: usize) -> bool {
        let last_right = self.last_right[usize::from(place.is_in_errors)][part];
        self.numbers.get(&place).is_some_and(|number| last_right > Some(number.index))
    }

    pub fn places_of(&self, answer: Option<u64>) -> impl Iterator<Item = Place> {
        let is_it = move |number: &Number| answer.is_some_and(|it| number.value == Some(it.into()));
        self.numbers.iter().filter(move |(_, number)| is_it(number)).map(|(&place, _)| place)
    }
}

#[derive(Clone, Copy)]
struct Token<'a> {
    value: Option<i128>,
    line: &'a str,
    at: usize,
    index: usize,
}

impl Token<'_> {
    fn number(&self) -> Number {
        let (before, onward) = self.line.split_at(self.at);
        let start = before.char_indices().rev().take(48).last().map_or(0, |(start, _)| start);
        let (before, onward) = (before[start..].to_owned(), onward.chars().take(48).collect());
        Number { value: self.value, before, onward, index: self.index }
    }
}

/// The numbers that have one label.
#[derive(Default)]
struct Series<'a> {
    count: usize,
    first: Vec<Token<'a>>,
    last: VecDeque<Token<'a>>,
    is_early: bool,
}

fn series<'a>(
    text: &'a str,
    right: Right,
    last_right: &mut [Option<usize>; 2],
) -> HashMap<Label, Series<'a>> {
    let mut index = 0;
    let (mut all, hasher) = (HashMap::new(), BuildHasherDefault::<DefaultHasher>::default());
    for line in text.split(['\n', '\r']) {
        scan(line, right, |at, value, label| {
            let token = Token { value, line, at, index };
            for part in (0..2).filter(|&it| value.is_some() && value == right[it].map(i128::from)) {
                last_right[part] = Some(index);
            }
            index += 1;
            for label in [Label::Any, Label::Text(hasher.hash_one(label))] {
                let is_early = all.len() < MAX_LABELS / 2;
                let series = all.entry(label).or_insert(Series { is_early, ..Series::default() });
                series.count += 1;
                if series.count <= DEPTH {
                    series.first.push(token);
                } else {
                    series.last.pop_front();
                }
                series.last.push_back(token);
            }
            if all.len() > MAX_LABELS {
                all.retain(|_, series| series.is_early);
            }
        });
    }
    all
}

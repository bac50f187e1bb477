//! The numbers in a solver's output, and the places where they stand.
//!
//! A place is a way to pick one number out of any run, such as "the last number after `score: `"
//! or "the second number of all". Each number stands in up to four places. Nothing here guesses
//! which one is an answer.

use std::{
    collections::{BTreeMap, HashMap, VecDeque},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use super::process::Ending;

/// How far a place may be from the first or the last number with its label.
const DEPTH: usize = 12;
const MAX_LABELS: usize = 400;
const MAX_LABEL_BYTES: usize = 32;
/// What solvers print where they have found no answer.
const BLANKS: [&str; 7] = ["inf", "infinity", "nan", "nil", "none", "null", "undefined"];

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
    /// What comes last before a crash is not what would have come last.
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
}

#[derive(Default)]
pub struct Printed {
    pub numbers: BTreeMap<Place, Number>,
    /// How many numbers there were in all.
    pub count: usize,
}

impl Printed {
    pub fn new(output: &str, errors: &str, ending: &Ending) -> Self {
        let mut printed = Self::default();
        for (is_in_errors, text) in [(false, output), (true, errors)] {
            for (label, Series { count, first, last, .. }) in series(text) {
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
}

impl Token<'_> {
    fn number(&self) -> Number {
        let (before, onward) = self.line.split_at(self.at);
        let start = before.char_indices().rev().take(48).last().map_or(0, |(start, _)| start);
        let (before, onward) = (before[start..].to_owned(), onward.chars().take(48).collect());
        Number { value: self.value, before, onward }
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

fn series(text: &str) -> HashMap<Label, Series<'_>> {
    let (mut all, hasher) = (HashMap::new(), BuildHasherDefault::<DefaultHasher>::default());
    for line in text.split(['\n', '\r']) {
        scan(line, |token, label| {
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

/// Visits each number of a line with its label. In a label, other numbers are masked, since they
/// vary from run to run, but for the 1 or 2 of `Part 1`.
fn scan<'a>(line: &'a str, mut visit: impl FnMut(Token<'a>, &str)) {
    let (mut at, mut label) = (0, String::new());
    while let Some(next) = line[at..].chars().next() {
        let (before, rest) = line.split_at(at);
        let follows_word = || before.trim_end().ends_with(char::is_alphabetic);
        let (length, piece) = if next.is_ascii_digit() {
            let (length, value) = number(rest, !follows_word());
            let is_negative = before.strip_suffix('-').is_some_and(|before| {
                before.chars().next_back().is_none_or(|it| " \t=([".contains(it))
            });
            label.truncate(label.trim_end_matches('-').len());
            let signed = value.map(|value| if is_negative { -value } else { value });
            visit(Token { value: signed, line, at }, &label);
            (length, if matches!(value, Some(1 | 2)) && follows_word() { &rest[..1] } else { "#" })
        } else if next.is_alphabetic() {
            let word = rest.split(|it: char| !it.is_alphabetic()).next().unwrap_or(rest);
            if BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(word)) {
                visit(Token { value: None, line, at }, &label);
                (word.len(), "#")
            } else {
                label.clear();
                (word.len(), word)
            }
        } else {
            // Padding varies with the width of a number.
            (next.len_utf8(), if next.is_whitespace() { "" } else { &rest[..next.len_utf8()] })
        };
        if label.len() < MAX_LABEL_BYTES {
            label.push_str(piece);
        }
        at += length;
    }
}

/// The length and the value of the number that `text` starts with. `7,036` is one number, and
/// `7036,45` is two. `7 036` is one only if spaces may group, which they may not in `Part 1 460`.
fn number(text: &str, may_spaces_group: bool) -> (usize, Option<i128>) {
    let digits = |at: usize| text[at..].bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits(0);
    let is_separator =
        |&it: &char| ",._'\u{a0}\u{202f}".contains(it) || (it == ' ' && may_spaces_group);
    if let Some(separator) = text[end..].chars().next().filter(is_separator)
        && end <= 3
        && !text.starts_with('0')
    {
        while text[end..].starts_with(separator) && digits(end + separator.len_utf8()) == 3 {
            end += separator.len_utf8() + 3;
        }
    }
    let whole = text[..end].chars().filter_map(|it| it.to_digit(10));
    let mut value =
        Some(whole.fold(0, |sum: i128, digit| sum.saturating_mul(10).saturating_add(digit.into())));
    if text[end..].starts_with('.') && digits(end + 1) > 0 {
        let fraction = &text[end + 1..][..digits(end + 1)];
        value = value.filter(|_| fraction.bytes().all(|digit| digit == b'0'));
        end += 1 + fraction.len();
    }
    if ["e-", "e+", "E-", "E+"].iter().any(|it| text[end..].starts_with(it)) && digits(end + 2) > 0
    {
        (end, value) = (end + 2 + digits(end + 2), None);
    }
    (end, value)
}

#[cfg(test)]
mod tests {
    use super::scan;

    #[test]
    fn numbers_are_read_as_people_print_them() {
        for (line, expected) in [
            ("7,036 and 7.036, 7_036: 7 036", &[Some(7036); 4][..]),
            ("7036,45 7036.0.", &[Some(7036), Some(45), Some(7036)]),
            ("Part 1 460", &[Some(1), Some(460)]),
            ("-1 day-16 is:-45", &[Some(-1), Some(16), Some(45)]),
            ("0.036s 1.5e-05 inf information", &[None; 3]),
        ] {
            let mut values = Vec::new();
            scan(line, |token, _| values.push(token.value));
            assert_eq!(values, expected, "{line}");
        }
    }
}

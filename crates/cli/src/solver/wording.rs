//! What the words around a number say about it. They count only where behaviour cannot decide.

use super::printed::Number;

const LENGTHS: [&str; 4] = ["len", "length", "steps", "moves"];
const TIMES: [&str; 9] = ["time", "took", "elapsed", "in", "s", "ms", "us", "µs", "ns"];

impl Number {
    /// Its line, or as much as is near it, fit to print.
    pub fn line(&self) -> String {
        grid::printable([&*self.before, &self.onward].concat().trim().chars())
    }

    pub fn is_bare(&self) -> bool {
        !self.before.contains(char::is_alphabetic) && !self.onward.contains(char::is_alphabetic)
    }

    /// Whether its line says that it is the answer to a part.
    pub fn claims(&self, part: usize) -> bool {
        self.part_named() == Some(part) && !self.is_called(&TIMES) && !self.is_called(&LENGTHS)
    }

    /// Whether it is like `Part 2: 45`, and not like `Part 2: exploring 68 states`.
    pub fn follows_its_label(&self) -> bool {
        words(&self.before)
            .pop()
            .is_some_and(|word| ["1", "2", "one", "two"].iter().any(|it| word.ends_with(it)))
    }

    /// Whether its line says that it is something else. A solver of one part may print the length
    /// of its path, which no behaviour can tell from a wrong answer to the other part.
    pub fn is_aside(&self, part: usize) -> bool {
        self.part_named().map_or(self.is_called(&LENGTHS), |named| named != part)
    }

    /// The part, from 0, of the last label such as `Part 2` or `p2` before the number.
    fn part_named(&self) -> Option<usize> {
        let words = words(&self.before);
        let names = words.iter().enumerate().filter_map(|(index, word)| match &**word {
            "part" | "answer" | "star" => words.get(index + 1).map(String::as_str),
            _ => word.strip_prefix("part").or(word.strip_prefix('p')),
        });
        let part = |name| [["1", "one"], ["2", "two"]].iter().position(|it| it.contains(&name));
        names.filter_map(part).next_back()
    }

    /// Whether one of `names` is the word before it, or its unit, as in `36 steps`.
    fn is_called(&self, names: &[&str]) -> bool {
        let after = self.onward.trim_start_matches(|it: char| it.is_ascii_digit()).trim_start();
        let (unit, rest) =
            after.split_at(after.find(|it: char| !it.is_alphabetic()).unwrap_or(after.len()));
        // In `45 steps: 36`, the word belongs to the next number.
        let is_unit =
            !rest.trim_start().starts_with(|it: char| it.is_ascii_digit() || ":=".contains(it));
        let mut beside =
            words(&self.before).pop().into_iter().chain(is_unit.then(|| unit.to_lowercase()));
        beside.any(|word| names.contains(&&*word))
    }
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

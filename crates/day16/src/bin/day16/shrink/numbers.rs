//! Finds the answers in what a solver prints.

use anyhow::{Result, bail};
use itertools::Itertools;

/// A solver's numbers for part 1 and part 2. They may be negative, such as -1 for "no route".
pub type Numbers = [Option<i128>; 2];

/// Numbers after labels such as `Part 1` count first. With no label, two numbers are both parts,
/// and one is the part `only`, from 0. Times and the numbers of days are no answers.
pub fn read(output: &str, only: usize) -> Result<Numbers> {
    let output = anstream::adapter::strip_str(output).to_string().to_lowercase();
    let is_in_word = |character: char| character.is_alphanumeric() || "-.,".contains(character);
    let words = output.split(|character| !is_in_word(character)).flat_map(split_list);
    let mut words =
        words.map(|word| word.trim_end_matches(['.', ','])).filter(|w| !w.is_empty()).peekable();

    let (mut labelled, mut label, mut loose) = ([None; 2], None, Vec::new());
    while let Some(word) = words.next() {
        let part = match word {
            "part" => words.next(),
            "day" => words.next().and(None),
            _ => word.strip_prefix("part").or(word.strip_prefix('p')),
        };
        match (part, word.trim_end_matches(".0").replace(',', "").parse()) {
            (Some("1" | "one" | "a" | "i"), _) => label = Some(0),
            (Some("2" | "two" | "b" | "ii"), _) => label = Some(1),
            (None, Ok(_)) if words.next_if(|unit| is_time_unit(unit)).is_some() => {}
            (None, Ok(number)) => match label.take() {
                Some(part) => labelled[part] = Some(number),
                None => loose.push(number),
            },
            _ => {}
        }
    }
    Ok(match loose[..] {
        _ if labelled != [None; 2] => labelled,
        [] => bail!("printed no number"),
        [number] => [0, 1].map(|part| (part == only).then_some(number)),
        [score, tiles] => [Some(score), Some(tiles)],
        _ => bail!("printed {} numbers: label the answers `Part 1:` and `Part 2:`", loose.len()),
    })
}

/// `7,036` is one number, and `7036,45` is two.
fn split_list(word: &str) -> Vec<&str> {
    let groups = word.trim_end_matches(['.', ',']).split(',').collect_vec();
    let is_grouped = groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3);
    if is_grouped { vec![word] } else { groups }
}

fn is_time_unit(word: &str) -> bool {
    ["s", "ms", "us", "µs", "μs", "ns", "sec", "secs"].contains(&word) || word.ends_with("seconds")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_answers_are_found_however_they_are_printed() {
        for output in [
            "7036\n45\n",
            "(7036, 45)",
            "7036,45",
            "7036.0 45.",
            "Part 1: 7,036\nPart 2: 45",
            "part2=45 part1=7036",
            "Day 16 (2024)\np1 7036 (12 ms)\np2 45 (0.5s)",
            "score 7036, tiles 45, in 3 seconds",
            "Part One: \x1b[1m7036\x1b[0m\nvisited 900\nPart Two: 45",
            r#"{"part_1": 7036, "part_2": 45}"#,
        ] {
            assert_eq!(read(output, 0).unwrap(), [Some(7036), Some(45)], "{output}");
        }
    }

    #[test]
    fn one_number_is_the_part_asked_for_and_many_are_refused() {
        assert_eq!(read("-1", 0).unwrap(), [Some(-1), None]);
        assert_eq!(read("45", 1).unwrap(), [None, Some(45)]);
        assert_eq!(read("Part 2: 45", 0).unwrap(), [None, Some(45)]);
        assert!(read("1 2 3", 0).is_err() && read("Part 1: inf", 0).is_err());
    }
}

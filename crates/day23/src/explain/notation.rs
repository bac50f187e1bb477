//! Moves as players type them.

use itertools::Itertools;

use crate::{Kind, Spot};

/// Reads a move from its two spots: a letter is a room, and a number is a hallway cell.
///
/// ```
/// use day23::{Kind, Spot, explain::parse_move};
///
/// for form in ["C 4", "c -> 4", "room C to hallway 4"] {
///     assert_eq!(parse_move(form), Some((Spot::Room(Kind::C), Spot::Hallway(3))));
/// }
/// ```
pub fn parse_move(text: &str) -> Option<(Spot, Spot)> {
    let text = text.to_lowercase().replace("->", " ").replace('→', " ");
    let is_filler = |word: &&str| ["move", "from", "to", "room", "hallway"].contains(word);
    let spot = |word: &str| match word.starts_with(|first: char| first.is_ascii_digit()) {
        true => Some(Spot::Hallway(word.parse::<usize>().ok()?.checked_sub(1)?)),
        false => Kind::from_letter(word.parse().ok()?).map(Spot::Room),
    };
    let [from, to] = text.split_whitespace().filter(|word| !is_filler(word)).collect_array()?;
    Some((spot(from)?, spot(to)?))
}

/// The moves on a line of a list, such as `// 3. C 4, 4 B (both cheap)`. Prose has none.
pub(super) fn moves_on(line: &str) -> Vec<(Spot, Spot)> {
    let line = without_bullet(line).replace(" - ", "(");
    let moves = line.split(['(', '#', '/', ':', '=']).next().unwrap_or(&line).split([',', ';']);
    let moves = moves.filter(|text| !text.trim().is_empty()).map(parse_move);
    moves.collect::<Option<_>>().unwrap_or_default()
}

pub(super) fn begins_like_a_move(line: &str) -> bool {
    parse_move(&without_bullet(line).split_whitespace().take(2).join(" ")).is_some()
}

fn without_bullet(line: &str) -> &str {
    let line = line.trim_start_matches(|character: char| !character.is_alphanumeric());
    let unnumbered = line.trim_start_matches(|character: char| character.is_ascii_digit());
    unnumbered.strip_prefix(['.', ')', ':']).unwrap_or(line)
}

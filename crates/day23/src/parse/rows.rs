//! The grammar of a diagram's rows.

use nom::{
    IResult, Parser,
    bytes::complete::{take, take_while, take_while1},
    character::complete::{char, satisfy},
    combinator::{eof, recognize, verify},
    sequence::{delimited, preceded, terminated},
};

pub fn is_cell(character: char) -> bool {
    matches!(character, '.' | 'A'..='D' | 'a'..='d')
}

/// A cell of a room. Between its two walls a space can only mean that it is empty.
fn room(input: &str) -> IResult<&str, &str> {
    recognize(satisfy(|character| is_cell(character) || character == ' ')).parse(input)
}

fn walls(input: &str) -> IResult<&str, &str> {
    take_while1(|character| character == '#')(input)
}

/// `#############`
pub fn wall(input: &str) -> IResult<&str, &str> {
    terminated(walls, eof).parse(input)
}

/// `#...A.......#`
pub fn hallway(input: &str) -> IResult<&str, &str> {
    delimited(char('#'), take_while1(is_cell), (char('#'), eof)).parse(input)
}

/// `###B#C#B#D###`
pub fn upper_rooms(input: &str) -> IResult<&str, [&str; 4]> {
    let room = || terminated(room, walls);
    delimited(walls, (room(), room(), room(), room()), eof).map(Into::into).parse(input)
}

/// `#A#D#C#A#`, with dots or more wall around it, and anything but amphipods between its walls.
pub fn lower_rooms<'a>(doors: [u8; 4]) -> impl Fn(&'a str) -> IResult<&'a str, [&'a str; 4]> {
    move |input| {
        let dots = || take_while(|character| character == '.');
        let next_room = |number: usize| {
            let gap = usize::from(doors[number] - doors[number - 1]) - 1;
            let is_sealed = |gap: &str| {
                gap.starts_with('#') && gap.ends_with('#') && !gap.contains(char::is_alphabetic)
            };
            preceded(verify(take(gap), is_sealed), room)
        };
        let rooms = (room, next_room(1), next_room(2), next_room(3));
        delimited((dots(), walls), rooms, (walls, dots(), eof)).map(Into::into).parse(input)
    }
}

/// How many of a diagram's first three rows are what they should be.
pub fn sound_among([top, middle, upper]: [&str; 3]) -> usize {
    let verdicts = [wall(top).is_ok(), hallway(middle).is_ok(), upper_rooms(upper).is_ok()];
    verdicts.into_iter().filter(|&is_sound| is_sound).count()
}

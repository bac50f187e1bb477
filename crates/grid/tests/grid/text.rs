//! `Grid::parse` and nom's errors.

use grid::{Grid, ParseError, parse_all};
use nom::{bytes::complete::tag, character::complete::u32, sequence::separated_pair};

const CLEAN: &str = "123\n456\n789\n";

fn digits(text: &str) -> Result<Grid<u32>, ParseError> {
    Grid::parse(text, |c| c.to_digit(10))
}

fn fault(text: &str) -> (String, usize, usize) {
    let error = digits(text).expect_err(text);
    let place = error.place().expect(text);
    (error.to_string().lines().take(1).collect(), place.line, place.column)
}

#[test]
fn every_saved_form_gives_the_clean_grid() {
    for end in ["\n", "\r\n", "\r", " \n", "\n\t"] {
        for (above, below) in itertools::iproduct!(["", "\u{feff}", "\n \n"], ["", "\n", "\n \n"]) {
            let text = format!("{above}{}{below}", CLEAN.trim().replace('\n', end));
            assert_eq!(digits(&text).expect(&text).to_string(), CLEAN);
        }
    }
}

#[test]
fn a_damaged_row_is_pointed_at_and_never_dropped() {
    for (at, _) in CLEAN.match_indices(char::is_numeric) {
        let with = |piece| format!("{}{piece}{}", &CLEAN[..at], &CLEAN[at + 1..]);
        let (line, column) = (at / 4 + 1, at % 4 + 1);
        assert_eq!(fault(&with("é")), ("unexpected `é` in the grid".into(), line, column));
        assert_eq!(fault(&with("")), ("a row of the grid is too short".into(), line, 3));
        assert_eq!(fault(&with("00")), ("a row of the grid is too long".into(), line, 4));
    }
    assert_eq!(fault("123\n\n456"), ("a row of the grid is too short".into(), 2, 1));
    assert_eq!(fault("Day\n123\n456").1, 1);
    assert!(digits("\u{feff} \r\n").unwrap_err().to_string().contains("empty"));
}

#[test]
fn a_row_of_spaces_is_kept_where_a_space_is_a_tile() {
    let text = "   \n █ \n   \n";
    assert_eq!(Grid::parse(text, Some).unwrap().to_string(), text);
}

#[test]
fn a_nom_error_gets_a_caret() {
    let size = |text| parse_all(text, separated_pair(u32, tag("x"), u32));
    assert_eq!(size("\u{feff}3x4\r\n"), Ok((3, 4)));
    for (text, message) in [
        ("3y4", "unexpected `y`\n --> input:1:2"),
        ("3x", "unexpected end of the text\n --> input:1:3"),
        ("3x\n4", "unexpected end of the line\n --> input:1:3"),
        ("3x4\n5x6", "the input cannot be read to its end\n --> input:2:1"),
    ] {
        assert!(size(text).unwrap_err().to_string().starts_with(message), "{text}");
    }
}

#[test]
fn where_a_space_is_a_tile_only_a_full_line_of_them_is_a_row() {
    let height = |text| Grid::parse(text, Some).unwrap().height();
    assert_eq!([" \nab\ncd\n \n", "  \nab\ncd\n  \n"].map(height), [2, 4]);
}

#[test]
fn a_list_that_stops_early_blames_no_character() {
    let numbers = |text| parse_all(text, nom::multi::separated_list1(tag("\n"), (u32, tag("!"))));
    assert_eq!(numbers("\n1!\n").map(|all| all.len()), Ok(1));
    assert!(numbers("1!\n2?").unwrap_err().to_string().starts_with("the input cannot be read to"));
}

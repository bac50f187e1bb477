//! Telling the rows of a drawing from the prose around it.

use grid::{BitGrid, Legend, ParseError, Vectors};
use itertools::{Itertools, iproduct};

const fn legend(characters: &'static str) -> Legend {
    Legend { name: "map", characters, expected: "a tile" }
}

const MARKS: Legend = legend("#.SEseoO^>v<-|");
const DIGITS: Legend = legend("0123456789");
const LETTERS: Legend = legend("abcdefghijklmnopqrstuvwxyz");

/// Drawings with no border, so that a row more or less changes them.
const OPEN: [(Legend, &str); 8] = [
    (MARKS, "S#E\n.#."),
    (MARKS, "S#..E\n.#.##\n...##"),
    (MARKS, ">>>>>v\nS###.E\nooooo.\noooooo"),
    (MARKS, "S>>v\nv<<<\n>>>E"),
    (DIGITS, "11637\n13813\n21365\n36949"),
    (DIGITS, "116\n1.8\n213"),
    (LETTERS, "sabqponm\nabcryxxl\naccszexk\nacctuvwj\nabdefghi"),
    (LETTERS, "ab\ncd\nef"),
];

/// The rows of a drawing that has been read without a fault.
fn rows(legend: Legend, text: &str) -> Result<String, ParseError> {
    let drawing = legend.find(text)?;
    BitGrid::read(&drawing, Vectors::detect(), 1000, |_, _| {})?;
    Ok(drawing.rows().map(|line| legend.without_note(line)).join("\n"))
}

#[test]
fn every_small_clean_rectangle_is_read_whole() {
    for (width, height) in iproduct!(1..=6, 1..=6).filter(|(width, height)| width * height <= 6) {
        for tiles in (0..width * height).map(|_| "#.So".chars()).multi_cartesian_product() {
            let text = tiles.chunks(width).map(String::from_iter).join("\n");
            assert_eq!(rows(MARKS, &text).as_ref(), Ok(&text));
        }
    }
}

#[test]
fn a_row_with_a_character_changed_added_or_lost_is_never_dropped() {
    for (legend, clean) in OPEN {
        assert_eq!(rows(legend, clean).as_deref(), Ok(clean));
        for (at, tile) in clean.char_indices().filter(|&(_, tile)| tile != '\n') {
            for slip in ["X", "é", " ", "", &format!("{tile}X"), &format!("{tile}{tile}")] {
                let text = format!("{}{slip}{}", &clean[..at], &clean[at + 1..]);
                assert!(rows(legend, &text).is_err(), "\n{text}");
            }
        }
    }
}

#[test]
fn prose_beside_an_open_edge_is_left_out_or_refused_and_never_becomes_a_row() {
    let words = ["Title", "See above", "# Day 1", "## Input ##", "--- Day 1 ---", "... and so on"];
    let rules = iproduct!(["-", "=", "*", "_", "`", "^", ">", "|"], 3..9);
    let prose = rules.map(|(rule, width)| rule.repeat(width)).chain(words.map(String::from));
    for (line, (legend, clean), gap) in iproduct!(prose, OPEN, ["\n", "\n\n", "\r\n\r\n"]) {
        for text in [format!("{line}{gap}{clean}"), format!("{clean}{gap}{line}")] {
            match rows(legend, &text) {
                // A heading's `###` may be taken for more wall, which changes no route.
                Ok(rows) => {
                    assert_eq!(rows.trim_matches('#').trim(), clean.trim_matches('#'), "\n{text}")
                }
                Err(_) => {
                    let touches_as_a_row =
                        gap == "\n" && Some(line.len()) == clean.find('\n') && !line.contains('`');
                    assert!(touches_as_a_row || line.chars().any(|c| legend.has(c)), "\n{text}")
                }
            }
        }
    }
}

#[test]
fn a_line_that_could_be_either_is_named() {
    for (legend, text, line) in [
        (MARKS, "Title\n-----\nS#..E\n.#.##", 2),
        (MARKS, "S#E\n.#.\n^^^", 3),
        (MARKS, "ooo\n\nS#E\n.#.", 1),
        (MARKS, "S#E\n\n.#.\n\n---", 5),
        (MARKS, "S#E\n.#.\n... and so on", 3),
        (DIGITS, "2024\n\n1234\n5678", 1),
    ] {
        let error = rows(legend, text).expect_err(text);
        assert!(error.to_string().starts_with("this line could be a row"), "{error}");
        assert_eq!(error.place().map(|place| place.line), Some(line), "{error}");
    }
}

#[test]
fn whatever_lies_beyond_a_solid_wall_is_prose() {
    let clean = "#####\n#S.E#\n#####";
    for line in ["-----", "Notes", "ooo", "see.txt", "... and so on"] {
        assert_eq!(rows(MARKS, &format!("{line}\n{clean}\n{line}")).as_deref(), Ok(clean));
    }
}

#[test]
fn rows_may_all_have_notes_but_not_spaces_between_their_tiles() {
    let noted = "Title\n##### top\n#S.E# <- here\n##### bottom\nThe end";
    assert_eq!(rows(MARKS, noted).as_deref(), Ok("#####\n#S.E#\n#####"));
    assert!(rows(MARKS, "# # #\nS # .\nE . .\n# . #").is_err());
}

#[test]
fn every_width_is_read_to_its_last_tile_by_all_vectors() {
    let random = &mut fastrand::Rng::with_seed(1);
    for (width, vectors) in iproduct!(1..200, [Vectors::detect(), Vectors::portable()]) {
        let tiles = grid::Grid::from_fn(width, 3, |_| if random.bool() { '#' } else { '.' });
        let text = tiles.to_string();
        let open = BitGrid::read(&MARKS.find(&text).unwrap(), vectors, 600, |_, _| {}).unwrap();
        assert!(open.points().eq(tiles.points().filter(|&at| tiles[at] == '.')), "\n{text}");
    }
}

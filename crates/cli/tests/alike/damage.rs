//! A damaged file gives a message with the place and the cause, and never a number.

use super::{is_refused, run};
use crate::{EXAMPLE, OTHER_PUZZLE, parse};

fn with_row(number: usize, change: impl Fn(&mut String)) -> String {
    let mut rows = Vec::from_iter(EXAMPLE.lines().map(str::to_owned));
    change(&mut rows[number]);
    rows.join("\n")
}

#[test]
fn a_stray_character_anywhere_is_pointed_at() {
    for (number, row) in EXAMPLE.lines().enumerate() {
        for (column, _) in row.match_indices(|character| character != ' ') {
            for stray in ["X", "é", "\x1b"] {
                let text = with_row(number, |row| row.replace_range(column..=column, stray));
                let error = parse(&text).expect_err(&text);
                let place = error.place().map(|place| (place.line, place.column));
                assert_eq!(place, Some((number + 1, column + 1)), "\n{text}\n{error}");
                assert!(!error.to_string().contains('\x1b'));
            }
        }
    }
}

#[test]
fn a_short_row_is_named_even_at_the_top_or_the_bottom() {
    for (number, row) in EXAMPLE.lines().enumerate() {
        for lost in 1..row.trim().len() - 1 {
            let text = with_row(number, |row| row.truncate(row.len() - lost));
            let error = parse(&text).expect_err(&text);
            assert!(error.to_string().contains("too short"), "\n{text}\n{error}");
            assert_eq!(
                error.place().map(|place| place.line),
                Some(number + 1),
                "\n{text}\n{error}"
            );
        }
    }
}

#[test]
fn a_message_shows_the_line_and_a_caret() {
    let text = with_row(0, |row| row.replace_range(2..3, "X"));
    let message = "error: unexpected `X` in the [..]\n --> standard input:1:3\n  |\n1 | ##X#[..]\n  |   ^ [..]\n";
    run(&[], text).code(2).stdout_eq("").stderr_eq(message);
}

#[test]
fn a_message_about_a_long_row_shows_a_window() {
    let wall = "#".repeat(2000);
    let error = parse(&format!("{wall}\x07{wall}\n#{0}{0}\n", ".".repeat(2000))).unwrap_err();
    assert!(error.to_string().len() < 400 && error.to_string().contains("\\u{7}"), "{error}");
}

#[test]
fn what_is_no_input_is_named() {
    let log_in = "Puzzle inputs differ by user.  Please log in to get your puzzle input.\n";
    for (input, cause) in [
        ("", "empty"),
        (" \n\n", "empty"),
        (log_in, "please log in"),
        ("\x7fELF\0\0\x01", "binary data"),
        (&format!("{EXAMPLE}\n{EXAMPLE}"), "more than one"),
        (&format!("First\n{EXAMPLE}Second\n{EXAMPLE}"), "more than one"),
        OTHER_PUZZLE,
    ] {
        is_refused(run(&[], input), cause);
    }
    is_refused(run(&["src"], ""), "src is a folder");
    is_refused(run(&["nowhere.txt"], ""), "cannot read nowhere.txt");
    #[cfg(unix)]
    is_refused(run(&["/dev/zero"], ""), "limit of 64 MiB");
}

#[test]
fn no_text_makes_a_parser_panic() {
    let pieces = [
        "#", ".", "S", "E", "A", "d", "o", ">", "-", " ", "\n", "\r", "\t", "é", "\u{feff}",
        "\u{2003}", "####", "```",
    ];
    let random = &mut fastrand::Rng::with_seed(1);
    let mut accepted = 0;
    for _ in 0..30_000 {
        let mut text = Vec::from_iter(EXAMPLE.split_inclusive(|_| true));
        for _ in 0..random.usize(1..6) {
            let first = random.usize(..=text.len());
            let most = if random.bool() { 2 } else { text.len() };
            let cut = first..text.len().min(first + random.usize(..=most));
            text.splice(cut, (0..random.usize(..4)).map(|_| pieces[random.usize(..pieces.len())]));
        }
        accepted += usize::from(parse(&text.concat()).is_ok());
    }
    assert!((100..20_000).contains(&accepted), "{accepted} texts were accepted");
}

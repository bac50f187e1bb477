//! Files as people save them give the same answers as a clean one.

use super::run;
use crate::{ANSWERS, EXAMPLE};

fn each_row(change: impl Fn(&str) -> String) -> String {
    EXAMPLE.lines().map(|row| change(row) + "\n").collect()
}

fn forms() -> Vec<String> {
    let mut forms = vec![
        EXAMPLE.replace('\n', "\r\n"),
        EXAMPLE.replace('\n', "\r"),
        EXAMPLE.replace('\n', "\n\n"),
        EXAMPLE.trim_end().to_owned(),
        EXAMPLE.to_lowercase(),
        each_row(|row| format!("{row}  ")),
        each_row(|row| format!("    {row}")),
        each_row(|row| format!("\t{row}\t")),
        each_row(|row| row.trim().to_owned()),
        each_row(|row| row.replace(' ', "\u{a0}")),
    ];
    let titles =
        ["\u{feff}", "\n\n", "Day 16\n", "# Données, jour 23\n", "#day16\n", "## Input ##\n"];
    let more_titles =
        ["Example\n-------\n", "--- Day 23: Amphipod ---\n", "input.txt\n", "Bad case\n"];
    forms.extend(titles.iter().chain(&more_titles).map(|title| format!("{title}{EXAMPLE}")));
    let footers = ["\n\n", ANSWERS, "7036\n45\n", "\n# answer: 12521\n", "too high...\n", "\x1a"];
    forms.extend(footers.map(|footer| format!("{EXAMPLE}{footer}")));
    forms.push(format!("# Notes\n\n```text\n{EXAMPLE}```\n\nSee above.\n"));
    forms
}

#[test]
fn every_form_gives_the_clean_answers() {
    for form in forms() {
        println!("{form:?}");
        run(&[], &form).success().stdout_eq(ANSWERS);
        assert!(crate::parse(&form).is_ok());
    }
}

#[test]
fn utf16_as_powershell_saves_it_gives_the_clean_answers() {
    let text = format!("\u{feff}{}", EXAMPLE.replace('\n', "\r\n"));
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        run(&[], Vec::from_iter(text.encode_utf16().flat_map(bytes))).success().stdout_eq(ANSWERS);
    }
}

#[test]
fn a_title_in_latin_1_does_no_harm() {
    run(&[], [b"Donn\xe9es\n", EXAMPLE.as_bytes()].concat()).success().stdout_eq(ANSWERS);
}

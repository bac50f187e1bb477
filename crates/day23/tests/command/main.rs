//! Runs the `day23` binary as users do.

#[path = "../../../cli/tests/alike/mod.rs"]
mod alike;
mod diagnose;
mod games;

use alike::{is_refused, run};
use day23::{Burrow, explain::Record};

const BINARY: &str = env!("CARGO_BIN_EXE_day23");
const EXAMPLE: &str = include_str!("../../../../inputs/day23/example.txt");
const ANSWERS: &str = "Part 1: 12521\nPart 2: 44169\n";
const OTHER_PUZZLE: (&str, &str) =
    (include_str!("../../../../inputs/day16/example-1.txt"), "`day16`");

/// Runs every parser, and solves what they accept.
fn parse(text: &str) -> Result<(), grid::ParseError> {
    for record in Record::parse_all(text).into_iter().flatten() {
        record.replay(search::Budget::UNLIMITED).unwrap();
    }
    Burrow::parse(text).map(|burrow| _ = day23::least_energy(&burrow).unwrap())
}

/// A diagram from its hallway and its rows of rooms, top first.
fn diagram(hallway: &str, rows: &[&str]) -> String {
    let walled = |row: &&str| {
        format!("{:#<1$}\n", format!("###{}", itertools::join(row.chars(), "#")), hallway.len() + 2)
    };
    let wall = "#".repeat(hallway.len() + 2);
    format!("{wall}\n#{hallway}#\n{}{wall}\n", String::from_iter(rows.iter().map(walled)))
}

#[test]
fn outer_dots_full_walls_and_the_unfolded_form_give_both_parts() {
    let dotted = EXAMPLE.lines().map(|row| format!("{:.^13}\n", row.trim())).collect();
    let [filled, unfolded] = [&["BCBD", "ADCA"][..], &["BCBD", "DCBA", "DBAC", "ADCA"]]
        .map(|rows| diagram("...........", rows));
    for text in [dotted, filled, unfolded] {
        run(&[], text).success().stdout_eq(ANSWERS);
    }
}

#[test]
fn any_other_burrow_is_solved_as_drawn() {
    let mid_game = diagram("...B.......", &["BC.D", "ADCA"]);
    run(&[], &mid_game).success().stdout_eq("Energy: 12481\n");
    is_refused(run(&["--part=2"], mid_game), "only a standard opening has parts");
    run(&[], diagram("...D.A.....", &[".BC."])).code(1).stdout_eq("Energy: no solution, [..]\n");
}

#[test]
fn part_1_is_printed_when_only_part_2_has_no_solution() {
    let table = include_str!("../../../../inputs/day23/openings.tsv");
    let line = table.lines().find(|line| line.contains("none")).unwrap();
    let expected =
        format!("Part 1: {}\nPart 2: no solution, [..]\n", line.split('\t').nth(1).unwrap());
    run(&[], diagram("...........", &[&line[..4], &line[4..8]])).code(1).stdout_eq(expected);
}

#[test]
fn a_burrow_against_the_rules_or_past_a_limit_is_refused() {
    for (text, cause) in [
        (diagram("...........", &["BCBD", "ADCB"]), "1 A, 3 B"),
        (diagram("....B......", &["BC.D", "ADCA"]), "B stands right outside room B"),
        (diagram("C..........", &["BCBD", "AD.A"]), "B floats above an empty cell"),
        (diagram("...........", &["ABCD"; 9]), "limit of 8 deep"),
        (diagram(".................", &["ABCD"]), "limit of 16 cells"),
        (EXAMPLE.repeat(2), "`day23 check`"),
    ] {
        is_refused(run(&[], text), cause);
    }
}

#[test]
fn every_layout_is_read_as_it_is_drawn() {
    for (hallway, depth) in itertools::iproduct!(7..=16, 1..=3) {
        for doors in itertools::Itertools::combinations(1..=hallway - 3, 4) {
            let wall = "#".repeat(hallway + 2);
            let mut rooms = wall.clone();
            for (room, door) in doors.into_iter().enumerate() {
                rooms.replace_range(door + room..=door + room, &"ABCD"[room..=room]);
            }
            let text = format!(
                "{wall}\n#{}#\n{}{wall}\n",
                ".".repeat(hallway),
                format!("{rooms}\n").repeat(depth)
            );
            let burrow = Burrow::parse(&text).unwrap_or_else(|error| panic!("{text}{error}"));
            assert_eq!((burrow.layout().hallway(), burrow.layout().depth()), (hallway, depth));
            assert_eq!(Burrow::parse(&burrow.to_string()), Ok(burrow));
        }
    }
}

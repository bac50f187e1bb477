//! `day16 shrink`, with small shell scripts for solvers.

use crate::{BINARY, EXAMPLE, is_refused, json, run};

#[test]
fn a_solver_that_is_one_too_high_is_left_with_two_tiles() {
    let script = r#"echo $(( $("$0" --part 1 "$1" | cut -d' ' -f3) + 1 ))"#;
    for input in ["-", "{}"] {
        let args = ["shrink", "--json", "--", "sh", "-c", script, BINARY, input];
        let small = json(run(&args, EXAMPLE).success());
        let maze = small["maze"].as_str().unwrap();
        assert_eq!(maze.matches(['#', '.']).count(), 10, "{maze}");
        let score = day16::solve(maze).unwrap().unwrap().score;
        assert_eq!([&small["part1"]["right"], &small["part1"]["solver"]], [score, score + 1]);
    }
}

#[test]
fn a_right_solver_leaves_nothing_to_shrink() {
    run(&["shrink", "--", BINARY], EXAMPLE).code(1).stdout_eq("The solver is right[..]\n...\n");
}

#[test]
fn a_solver_that_gives_no_answer_gets_a_message() {
    for (command, cause) in [
        (&["sh", "-c", "echo oops >&2; exit 3"][..], "crashed (exit status: 3)\n  oops"),
        (&["echo", "nothing; echo $HOME"], "printed no number"),
        (&["echo", "99999"], "the same for every maze"),
        (&["yes"], "printed more than 16 MiB"),
        (&["./no-such-solver"], "cannot be started"),
    ] {
        is_refused(run(&[&["shrink", "--"], command].concat(), EXAMPLE), cause);
    }
    is_refused(
        run(&["shrink", "--timeout=0.1", "--", "sleep", "60"], EXAMPLE),
        "did not finish in 100ms",
    );
}

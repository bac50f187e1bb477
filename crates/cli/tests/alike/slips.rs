//! A slip on the command line, or a pipe that brings nothing, gets a useful message.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use super::{installed, is_refused, run};
use crate::{ANSWERS, BINARY, EXAMPLE};

#[test]
fn the_help_begins_with_what_the_command_is_for() {
    let first_lines = concat!(env!("CARGO_PKG_DESCRIPTION"), "\n\nUsage: [..]\n...\n");
    run(&["--help"], "").success().stdout_eq(first_lines);
}

#[test]
fn a_mistyped_or_misplaced_command_is_named() {
    for (args, cause) in [
        (&["chek", "b.txt"][..], "a similar subcommand exists: 'check'"),
        (&["chek"], "'check'"),
        (&["explain", "b.txt"], "unrecognized subcommand 'explain'"),
        (&["--part", "2", "check"], "the command comes first"),
        (&["--part", "2", "diagnose", "44169"], "the command comes first"),
        (&["--part", "2", "chek"], "'check'"),
        (&["b.txt", "check"], "the command comes first"),
        (&["input"], "cannot read input"),
    ] {
        is_refused(run(args, ""), cause);
    }
}

#[test]
fn an_empty_pipe_gives_the_sample_only_under_cargo_run() {
    let under = |package, args| installed(args).env("CARGO_PKG_NAME", package).stdin("").assert();
    let own = env!("CARGO_PKG_NAME");
    under(own, &[]).success().stderr_eq("No input given, so this is the bundled sample[..]\n");
    is_refused(under(own, &["-"]), "empty");
    is_refused(under("another-program", &[]), "empty");
}

#[test]
fn an_idle_pipe_is_reported_and_still_read() {
    let mut command = Command::new(BINARY);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.as_ref().unwrap().write_all(b"\n").unwrap();
    let mut notes = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(notes.next().unwrap().starts_with("Waiting for the input on standard input"));
    assert!(notes.next().unwrap().contains("`--sample`"));
    child.stdin.take().unwrap().write_all(EXAMPLE.as_bytes()).unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, ANSWERS.as_bytes());
}

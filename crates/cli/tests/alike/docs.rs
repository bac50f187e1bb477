//! The console examples in the docs give the output that they show. `TRYCMD=overwrite` updates them.

use std::{fs, process::Command};

use trycmd::schema::Bin;

use crate::BINARY;

#[test]
fn the_console_examples_are_true() {
    // The examples name files from the repository's root, and no other test may be moved there. So
    // this test runs itself again, alone.
    if !fs::exists("docs").unwrap() {
        let mut alone = Command::new(std::env::current_exe().unwrap());
        alone.args(["--exact", "alike::docs::the_console_examples_are_true"]).current_dir("../..");
        return assert!(alone.status().unwrap().success());
    }
    let examples = trycmd::TestCases::new();
    for puzzle in fs::read_dir("crates").unwrap() {
        examples.register_bin(puzzle.unwrap().file_name().to_str().unwrap(), Bin::Ignore);
    }
    examples.register_bin(env!("CARGO_PKG_NAME"), std::path::Path::new(BINARY));
    examples.case("README.md").case("docs/*.md");
    // That page runs a solver in Python, which the tests do not otherwise need.
    if !Command::new("python3").arg("--version").output().is_ok_and(|it| it.status.success()) {
        examples.skip("docs/wrong-answers.md");
    }
}

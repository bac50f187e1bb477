//! How `diagnose` runs a solver, whatever the puzzle. The solvers are shell scripts that get the
//! right answers from `day16` itself.

mod feeding;
mod guards;
mod reading;

use std::{fs, path::PathBuf, process::Command};

use serde_json::Value;
use snapbox::cmd::OutputAssert;
use tempfile::TempDir;

use crate::{BINARY, EXAMPLE};

/// Starts each script. `solve FILE` sets `a` and `b` to the answers.
const PRELUDE: &str = r#"solve() { set -- $("$DAY16" "$1"); a=$3; b=$6; }; "#;

/// A user's folder, which holds `input.txt`.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("input.txt", EXAMPLE);
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path("")).env("DAY16", BINARY).env("FOLDER", self.path(""));
        command
    }

    /// `day16 diagnose`, with a few trials.
    fn diagnose(&self, args: &[&str]) -> Command {
        let mut command = self.command(BINARY);
        command.args(["diagnose", "--runs=8"]).args(args);
        command
    }

    fn script(&self, flags: &[&str], script: &str) -> Command {
        let mut command = self.diagnose(flags);
        command.args(["input.txt", "--", "sh", "-c", &format!("{PRELUDE}{script}")]);
        command
    }
}

fn done(command: &mut Command) -> OutputAssert {
    OutputAssert::new(command.output().unwrap())
}

/// The JSON for a script that starts with the right answers in `a` and `b`.
fn verdict(script: &str) -> Value {
    crate::json(done(&mut Folder::new().script(&["--json"], &format!("solve -; {script}"))))
}

/// Asserts that both parts were read, and found right, on every trial and on the user's maze.
#[track_caller]
fn is_right(command: &mut Command) {
    let tally = "is right on all 9 mazes tried. On yours the solver says";
    done(command)
        .success()
        .stdout_eq(format!("Part 1 {tally} 7036[..]\nPart 2 {tally} 45[..]\n...\n"));
}

//! Runs the user's solver on a maze, with no shell.

use std::{
    ffi::OsString,
    fs::{self, File},
    process::{Command, ExitStatus},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use day16::Maze;
use tempfile::TempDir;
use wait_timeout::ChildExt;

const MOST_MEBIBYTES: u64 = 16;

pub struct Solver<'a> {
    command: &'a [OsString],
    /// Its input and output go through files, so that no pipe can fill up and stall it.
    folder: TempDir,
}

impl<'a> Solver<'a> {
    pub fn new(command: &'a [OsString]) -> Result<Self> {
        Ok(Self { command, folder: TempDir::new().context("cannot make a temporary folder")? })
    }

    /// What the solver prints. An error reads on from "the solver".
    pub fn run(
        &self,
        maze: &Maze,
        time_limit: Duration,
        watch: impl Fn() -> bool,
    ) -> Result<String> {
        let [input, output, errors] =
            ["maze.txt", "out", "err"].map(|it| self.folder.path().join(it));
        fs::write(&input, maze.to_string()).context("got no maze")?;
        let mut words = self.command.iter().map(|word| match word.to_str() {
            Some(word) => word.replace("{}", &input.to_string_lossy()).into(),
            None => word.clone(),
        });
        let program = words.next().unwrap_or_default();
        let mut child = Command::new(&program)
            .args(words)
            .stdin(File::open(&input)?)
            .stdout(File::create(&output)?)
            .stderr(File::create(&errors)?)
            .spawn()
            .with_context(|| format!("{program:?} cannot be started"))?;

        let began = Instant::now();
        let mut wait = || -> Result<ExitStatus> {
            loop {
                let status = child.wait_timeout(Duration::from_millis(50))?;
                let printed = fs::metadata(&output)?.len() + fs::metadata(&errors)?.len();
                ensure!(printed <= MOST_MEBIBYTES << 20, "printed more than {MOST_MEBIBYTES} MiB");
                ensure!(watch(), "was interrupted");
                match status {
                    Some(status) => return Ok(status),
                    None if began.elapsed() < time_limit => {}
                    None => bail!("did not finish in {time_limit:?}: `--timeout` allows more"),
                }
            }
        };
        let status = wait().inspect_err(|_| _ = child.kill().and(child.wait()))?;
        let text = |file| fs::read(file).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        if !status.success() {
            let errors = text(errors)?;
            let last_lines = Vec::from_iter(errors.lines().rev().take(4));
            let quoted =
                last_lines.iter().rev().map(|line| grid::printable(line.chars().take(200)));
            bail!(
                "crashed ({status}){}",
                String::from_iter(quoted.map(|line| format!("\n  {line}")))
            );
        }
        Ok(text(output)?)
    }
}

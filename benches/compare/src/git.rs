//! Reads the repository. Nothing here writes to it.

use std::{
    fmt,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, anyhow, ensure};

#[derive(Clone, Debug)]
pub struct Commit {
    pub hash: String,
    pub subject: String,
}

impl fmt::Display for Commit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.7} {}", self.hash, self.subject)
    }
}

fn git(args: &[&str]) -> Command {
    let mut command = Command::new("git");
    command.args(args);
    command
}

fn output(command: &mut Command) -> Result<String> {
    let output = command.output().context("cannot run git")?;
    ensure!(output.status.success(), "git: {}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(String::from_utf8_lossy(&output.stdout).trim_end_matches('\n').to_owned())
}

pub fn work_tree() -> Result<PathBuf> {
    let root = output(&mut git(&["rev-parse", "--show-toplevel"]));
    Ok(root.context("comparing commits needs a git checkout")?.into())
}

/// What to tell the user if this clone lacks the older commits.
pub fn shallow_advice() -> Option<&'static str> {
    let is_shallow = output(&mut git(&["rev-parse", "--is-shallow-repository"])).ok()? == "true";
    is_shallow.then_some("This clone is shallow: `git fetch --unshallow` gets the older commits.")
}

/// The commits of a range, oldest first, leaving out those inside merged branches.
pub fn commits(range: &str, newest: Option<usize>) -> Result<Vec<Commit>> {
    let mut log = git(&["log", "--first-parent", "--no-show-signature", "--format=%H %s"]);
    log.args(newest.map(|count| format!("-{count}"))).args(["--end-of-options", range, "--"]);
    let log = output(&mut log).map_err(|_| unknown(range))?;
    let commit = |(hash, subject): (&str, &str)| Commit {
        hash: hash.to_owned(),
        subject: subject.replace(char::is_control, " "),
    };
    Ok(log.lines().rev().filter_map(|line| line.split_once(' ')).map(commit).collect())
}

pub fn commit(revision: &str) -> Result<Commit> {
    ensure!(!revision.contains(".."), "`{revision}` is a range, where one revision is expected");
    commits(revision, Some(1))?.pop().ok_or_else(|| unknown(revision))
}

fn unknown(revision: &str) -> anyhow::Error {
    let advice = shallow_advice().map_or(String::new(), |advice| format!(". {advice}"));
    anyhow!("unknown revision `{revision}`{advice}")
}

/// Copies a commit's files to `scratch/files`, through an index of its own.
pub fn export(commit: &Commit, root: &Path, scratch: &Path) -> Result<PathBuf> {
    let files = scratch.join("files");
    let prefix = format!("--prefix={}/", files.display());
    for args in [&["read-tree", &commit.hash][..], &["checkout-index", "--all", &prefix]] {
        output(git(args).current_dir(root).env("GIT_INDEX_FILE", scratch.join("index")))?;
    }
    Ok(files)
}

//! Builds the workers of one revision, in a build directory that no other revision shares.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    path::{Path, PathBuf},
    process::Command,
    thread,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::{
    git::{self, Commit},
    run::{Run, go_on},
};

pub struct Build {
    /// What was built, in words.
    pub label: String,
    /// Each puzzle's worker, by the name of its binary.
    pub workers: BTreeMap<String, PathBuf>,
}

impl Build {
    pub fn of_work_tree(run: &Run) -> Result<Self> {
        Self::new(run, "the work tree".to_owned(), &run.root, "work-tree")
    }

    pub fn of_commit(run: &Run, commit: &Commit) -> Result<Self> {
        let source = run.folder.join(&commit.hash).join("source");
        if !source.exists() {
            // The files get their final name only once they are all there.
            let scratch = run.scratch()?;
            let files = git::export(commit, &run.root, scratch.path())?;
            fs::create_dir_all(run.folder.join(&commit.hash))?;
            fs::rename(files, &source)?;
        }
        Self::new(run, commit.to_string(), &source, &commit.hash)
    }

    fn new(run: &Run, label: String, source: &Path, name: &str) -> Result<Self> {
        ensure!(source.join("benches/Cargo.toml").exists(), "it has no benchmarks");
        eprintln!("Building {label}");
        let folder = run.folder.join(name);
        fs::create_dir_all(&folder)?;
        let [messages, log, target] =
            ["build.json", "build.log", "target"].map(|it| folder.join(it));
        // Cargo takes its settings from the current folder and those above it. From above the work
        // tree, both sides share the user's, and each has only its own `.cargo`.
        let settings = ["config", "config.toml"].map(|file| source.join(".cargo").join(file));
        let settings = settings.iter().find(|file| file.exists());
        let mut cargo = Command::new("cargo")
            .args(["build", "--release", "--locked", "--package=benches", "--bin=worker-*"])
            .arg("--message-format=json-render-diagnostics")
            .args(settings.into_iter().flat_map(|file| [Path::new("--config"), file]))
            .args([Path::new("--manifest-path"), &source.join("Cargo.toml")])
            .args([Path::new("--target-dir"), &target])
            .env("CARGO_BUILD_BUILD_DIR", &target)
            .current_dir(run.root.parent().unwrap_or(&run.root))
            .stdout(File::create(&messages)?)
            .stderr(File::create(&log)?)
            .spawn()
            .context("cannot run cargo")?;
        while cargo.try_wait()?.is_none() {
            thread::sleep(Duration::from_millis(20));
            if go_on().is_err() {
                cargo.kill()?;
            }
        }
        ensure!(cargo.wait()?.success(), "it does not build: see {}", run.shown(&log));

        let worker = |message: &str| {
            let message: Value = serde_json::from_str(message).ok()?;
            let (name, path) = (message["target"]["name"].as_str(), message["executable"].as_str());
            Some((name?.to_owned(), PathBuf::from(path?)))
        };
        let workers = fs::read_to_string(messages)?.lines().filter_map(worker).collect();
        Ok(Self { label, workers })
    }
}

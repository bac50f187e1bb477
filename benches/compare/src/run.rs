//! What one run owns: the folder `compare` in cargo's target folder, and the signal to stop.

use std::{
    fmt::Display,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    process::Command,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use signal_hook::{consts as signals, flag};
use tempfile::TempDir;

use crate::git;

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Fails after Ctrl-C. Leaving through an error removes what is temporary and ends the workers.
pub fn go_on() -> Result<()> {
    ensure!(!IS_INTERRUPTED.load(Relaxed), "interrupted");
    Ok(())
}

pub struct Run {
    /// The work tree.
    pub root: PathBuf,
    /// Where builds and reports are kept.
    pub folder: PathBuf,
    /// Two runs at once would disturb each other's timings and builds.
    _lock: File,
}

impl Run {
    pub fn begin() -> Result<Self> {
        flag::register(signals::SIGINT, Arc::clone(&IS_INTERRUPTED))?;
        flag::register(signals::SIGTERM, Arc::clone(&IS_INTERRUPTED))?;
        // If our parent left this ignored, the system would throw our children's exit status away.
        #[cfg(unix)]
        flag::register(signals::SIGCHLD, Arc::default())?;
        let root = git::work_tree()?;
        let folder = target_folder(&root)?.join("compare");
        fs::create_dir_all(&folder).context(format!("cannot make {}", folder.display()))?;
        let lock = File::create(folder.join("lock"))?;
        lock.try_lock().context("another comparison is running in this checkout")?;
        Ok(Self { root, folder, _lock: lock })
    }

    /// A path as short as the work tree allows.
    pub fn shown<'a>(&self, path: &'a Path) -> impl Display + use<'a> {
        path.strip_prefix(&self.root).unwrap_or(path).display()
    }

    pub fn scratch(&self) -> Result<TempDir> {
        Ok(TempDir::with_prefix_in("scratch-", &self.folder)?)
    }

    /// Removes earlier reports, so that none can be taken for the result of this run.
    pub fn remove_reports(&self, names: &[&str]) {
        names.iter().for_each(|name| _ = fs::remove_file(self.folder.join(name)));
    }

    /// Writes the reports, and prints the summary.
    pub fn finish(&self, summary: &str, names: &[&str], reports: &[String]) -> Result<()> {
        for (name, report) in names.iter().zip(reports) {
            fs::write(self.folder.join(name), report)?;
        }
        match writeln!(io::stdout(), "\n{summary}") {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => return Err(error.into()),
            _ => eprintln!("Saved in {}: {}", self.shown(&self.folder), names.join(", ")),
        }
        Ok(())
    }
}

/// The folder that `cargo clean` removes.
fn target_folder(root: &Path) -> Result<PathBuf> {
    let mut cargo = Command::new("cargo");
    cargo.args(["metadata", "--no-deps", "--format-version=1"]).current_dir(root);
    let output = cargo.output().context("cannot run cargo")?;
    ensure!(output.status.success(), "cargo: {}", String::from_utf8_lossy(&output.stderr).trim());
    let metadata: Value = serde_json::from_slice(&output.stdout)?;
    Ok(metadata["target_directory"].as_str().context("cargo names no target folder")?.into())
}

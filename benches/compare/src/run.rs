//! What one run owns: the folder `target/compare`, and the signal to stop.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::git;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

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
        ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Relaxed))?;
        let root = git::work_tree()?;
        let folder = root.join("target/compare");
        fs::create_dir_all(&folder).context("cannot make target/compare")?;
        let lock = File::create(folder.join("lock"))?;
        lock.try_lock().context("another comparison is running in this checkout")?;
        Ok(Self { root, folder, _lock: lock })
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
            _ => eprintln!("Saved in target/compare: {}", names.join(", ")),
        }
        Ok(())
    }
}

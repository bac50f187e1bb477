//! Talks to a revision's worker. `benches/src/worker.rs` is the other end, and has the protocol.

use std::{
    io::{self, BufRead, BufReader, Write},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use tempfile::NamedTempFile;

use crate::run::go_on;

/// Has a worker write its inputs, and the user's own from the work tree, to a folder.
pub fn save_inputs(worker: &Path, work_tree: &Path, folder: &Path) -> Result<()> {
    let mut command = Command::new(worker);
    let saved = command.arg("save").arg(folder).current_dir(work_tree.join("benches")).output()?;
    let complaint = String::from_utf8_lossy(&saved.stderr);
    ensure!(saved.status.success(), "cannot make the inputs\n{}", complaint.trim());
    Ok(())
}

/// A running worker. It ends when this is dropped.
pub struct Worker {
    pub benches: Vec<String>,
    process: Child,
    replies: Receiver<io::Result<String>>,
    /// Its standard error, in a file so that no pipe can fill up and stall it.
    complaints: NamedTempFile,
}

impl Worker {
    pub fn start(worker: &Path, inputs: &Path) -> Result<Self> {
        let (mut command, complaints) = (Command::new(worker), NamedTempFile::new()?);
        command.arg("serve").arg(inputs).env("RUST_BACKTRACE", "0");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(complaints.reopen()?);
        let mut process = command.spawn().context("cannot start the worker")?;
        let mut lines = BufReader::new(process.stdout.take().expect("it is piped")).lines();
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || lines.try_for_each(|line| sender.send(line)));
        let mut worker = Self { benches: Vec::new(), process, replies, complaints };
        worker.benches = worker.reply()?.split_terminator('\t').map(str::to_owned).collect();
        Ok(worker)
    }

    /// The nanoseconds for one input, over this many passes through the inputs.
    pub fn time(&mut self, bench: &str, passes: u32) -> Result<f64> {
        let requests = self.process.stdin.as_mut().expect("it is piped");
        // If the worker has died, its missing reply says why.
        _ = requests.write_all(format!("{passes} {bench}\n").as_bytes());
        self.reply()?.parse().context("the worker printed something other than a time")
    }

    fn reply(&mut self) -> Result<String> {
        loop {
            match self.replies.recv_timeout(Duration::from_millis(200)) {
                Ok(reply) => return Ok(reply?),
                Err(RecvTimeoutError::Timeout) => go_on()?,
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        let complaint = io::read_to_string(&self.complaints)?;
        let lines = complaint.lines().filter(|line| !line.contains("RUST_BACKTRACE"));
        let cause = lines.tail(6).flat_map(str::split_whitespace).join(" ");
        bail!("{}: {cause}", self.process.wait()?)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

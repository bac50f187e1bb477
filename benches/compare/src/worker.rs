//! Talks to a revision's worker. `benches/src/worker.rs` is the other end, and has the protocol.

use std::{
    io::{self, BufRead, BufReader, Lines, Write},
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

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
    replies: Lines<BufReader<ChildStdout>>,
}

impl Worker {
    pub fn start(worker: &Path, inputs: &Path) -> Result<Self> {
        let mut command = Command::new(worker);
        command.arg("serve").arg(inputs).env("RUST_BACKTRACE", "0");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = command.spawn().context("cannot start the worker")?;
        let replies = BufReader::new(process.stdout.take().expect("it is piped")).lines();
        let mut worker = Self { benches: Vec::new(), process, replies };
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
        if let Some(reply) = self.replies.next() {
            return Ok(reply?);
        }
        let complaint = io::read_to_string(self.process.stderr.as_mut().expect("it is piped"))?;
        let cause = complaint.lines().filter(|line| !line.contains("RUST_BACKTRACE"));
        bail!("{}: {}", self.process.wait()?, cause.flat_map(str::split_whitespace).join(" "))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

//! A process that times benchmarks on request, so that two builds can take turns.
//!
//! The comparison talks to workers of old commits too, so this protocol may only be added to:
//!
//! - `worker save FOLDER` writes the cases there.
//! - `worker serve FOLDER` prints the names of its benchmarks on one line, with tabs between. Then
//!   it answers each line `PASSES NAME` with the nanoseconds for one input, until its input ends.

use std::{env, io, path::Path};

use anyhow::{Context, Result, bail};
use itertools::Itertools;

use crate::{Cases, Suite};

impl Suite {
    /// The `main` of a worker.
    pub fn work(&self) -> Result<()> {
        match env::args_os().skip(1).collect_array() {
            Some([verb, folder]) if verb == "save" => self.cases()?.save(Path::new(&folder)),
            Some([verb, folder]) if verb == "serve" => serve(self, Path::new(&folder)),
            _ => bail!("this is run by `just bench-compare`, as `worker save|serve FOLDER`"),
        }
    }
}

fn serve(suite: &Suite, folder: &Path) -> Result<()> {
    let benches = suite.benches(&Cases::load(folder)?);
    println!("{}", benches.iter().map(|bench| &bench.name).join("\t"));
    for request in io::stdin().lines() {
        let request = request?;
        let (passes, name) = request.split_once(' ').context("expected `PASSES NAME`")?;
        let bench = benches.iter().find(|bench| bench.name == name).context("no such benchmark")?;
        println!("{}", bench.time(passes.parse()?).as_nanos());
    }
    Ok(())
}

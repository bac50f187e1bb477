//! The release binaries as whole processes, beside a Rust program that does nothing.

use std::{env, fs, path::PathBuf, process::Command};

use anyhow::{Result, ensure};
use benches::{Bench, race};

pub fn whole() -> Result<()> {
    let beside = |name: &str| Ok::<_, anyhow::Error>(env::current_exe()?.with_file_name(name));
    let (source, empty) = (beside("empty.rs")?, beside("empty")?);
    fs::write(&source, "fn main() {}")?;
    let built = Command::new("rustc").args(["-O", "-o"]).args([&empty, &source]).status()?;
    ensure!(built.success(), "rustc failed");

    let inputs = PathBuf::from(concat!(env!("CARGO_MANIFEST_DIR"), "/../inputs"));
    let bench = |program: PathBuf, input: &str| {
        Bench::new(&program.display().to_string(), [(inputs.join(input), true)], move |input| {
            Command::new(&program).arg(input).output().is_ok_and(|run| run.status.success())
        })
    };
    let day16 = bench(beside("day16")?, "day16/sample.txt");
    let day23 = bench(beside("day23")?, "day23/example.txt");
    let [empty, day16, day23] = race([&bench(empty, ""), &day16, &day23], 51);
    println!("empty program {empty:.2?}, day16 {day16:.2?}, day23 {day23:.2?}");
    Ok(())
}

//! Times what lies beyond the headline: slow corners, deep rooms, large mazes and whole processes.

mod burrows;
mod mazes;
mod process;

use anyhow::{Result, bail};

type Survey = fn() -> Result<()>;

const SURVEYS: [(&str, Survey); 5] = [
    ("openings", burrows::openings),
    ("wide", burrows::wide),
    ("depths", burrows::depths),
    ("scale", mazes::scale),
    ("process", process::whole),
];

fn main() -> Result<()> {
    let wanted = std::env::args().nth(1);
    if wanted.as_deref() == Some(mazes::CHILD) {
        return mazes::child();
    }
    let is_wanted = |name: &str| wanted.as_deref().is_none_or(|wanted| wanted == name);
    if !SURVEYS.iter().any(|(name, _)| is_wanted(name)) {
        bail!("the surveys are: {}", SURVEYS.map(|(name, _)| name).join(", "));
    }
    for (name, survey) in SURVEYS.into_iter().filter(|(name, _)| is_wanted(name)) {
        println!("\n{name}");
        survey()?;
    }
    Ok(())
}

//! Inputs with their answers, and the folder in which two builds share them.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result};
use itertools::Itertools;

/// Both parts, or one answer and `None`. `None` also stands for "no solution".
pub type Answers = [Option<u64>; 2];

/// An input and its right answers.
#[derive(Clone, Debug)]
pub struct Case {
    /// The input.
    pub text: String,
    /// Its answers.
    pub answers: Answers,
}

/// Sets of cases, by name.
#[derive(Clone, Debug, Default)]
pub struct Cases(BTreeMap<String, Vec<Case>>);

const OWN: &str = "mine-";

impl Cases {
    /// Adds a set, in place of any that has its name.
    pub fn add(&mut self, name: &str, cases: impl IntoIterator<Item = Case>) {
        self.0.insert(name.to_owned(), cases.into_iter().collect());
    }

    /// One set, which is empty if it was never added.
    pub fn set(&self, name: &str) -> &[Case] {
        self.0.get(name).map_or(&[], Vec::as_slice)
    }

    /// Adds each file in `inputs/mine/<puzzle>` as a set of its own.
    pub fn add_own(&mut self, puzzle: &str, case: impl Fn(String) -> Result<Case>) -> Result<()> {
        // Both cargo and the comparison run benchmarks from the `benches` folder.
        let Ok(files) = fs::read_dir(Path::new("../inputs/mine").join(puzzle)) else {
            return Ok(());
        };
        for file in files {
            let file = file?;
            let name = file.file_name().to_string_lossy().replace(char::is_control, "?");
            if !name.starts_with('.') {
                let read =
                    || case(encoding_rs::UTF_8.decode(&fs::read(file.path())?).0.into_owned());
                let case = read().with_context(|| format!("inputs/mine/{puzzle}/{name}"))?;
                self.add(&format!("{OWN}{name}"), [case]);
            }
        }
        Ok(())
    }

    /// The user's own sets.
    pub fn own(&self) -> impl Iterator<Item = (&str, &[Case])> {
        self.0.iter().filter_map(|(name, set)| Some((name.strip_prefix(OWN)?, set.as_slice())))
    }

    /// Writes a folder for each set and a file for each case, with the answers on its first line.
    pub fn save(&self, folder: &Path) -> Result<()> {
        for (name, set) in &self.0 {
            fs::create_dir_all(folder.join(name))?;
            for (number, Case { text, answers }) in set.iter().enumerate() {
                let [one, two] =
                    answers.map(|it| it.map_or("none".to_owned(), |it| it.to_string()));
                let file = folder.join(name).join(format!("{number:04}"));
                fs::write(file, format!("{one} {two}\n{text}"))?;
            }
        }
        Ok(())
    }

    /// Reads what [`save`](Self::save) wrote.
    pub fn load(folder: &Path) -> Result<Self> {
        let mut cases = Self::default();
        for set in fs::read_dir(folder)? {
            let set = set?;
            let files: Vec<_> = fs::read_dir(set.path())?.map_ok(|it| it.path()).try_collect()?;
            for file in files.into_iter().sorted() {
                let saved = fs::read_to_string(file)?;
                let (answers, text) = saved.split_once('\n').context("a case has no answers")?;
                let answers = answers.split(' ').map(|answer| answer.parse().ok()).collect_array();
                let answers = answers.context("a case has two answers")?;
                let case = Case { text: text.to_owned(), answers };
                cases.0.entry(set.file_name().to_string_lossy().into()).or_default().push(case);
            }
        }
        Ok(cases)
    }
}

//! Gets the text of a puzzle from a file, standard input or the bundled sample.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use grid::ParseError;

const MAX_MEBIBYTES: u64 = 64;

/// Where the input is.
#[derive(clap::Args, Debug)]
#[command(about = None, long_about = None)]
pub struct Source {
    /// The input, or `-` for standard input, which is also read when it is piped or redirected
    file: Option<PathBuf>,
}

/// The input that is built into a binary.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    /// What it is, in words.
    pub name: &'static str,
    /// Its text.
    pub text: &'static str,
}

/// A text, and the name to call it by in messages.
#[derive(Debug)]
pub struct Input {
    name: String,
    text: String,
}

impl Source {
    /// Reads the input. With none at all, takes the sample and says so.
    pub fn read_or(&self, sample: Sample) -> Result<Input> {
        if self.file.is_some() || is_stdin_redirected() {
            return self.read();
        }
        Ok(Input::sample(sample))
    }

    /// Reads the input, which has to be given.
    pub fn read(&self) -> Result<Input> {
        match &self.file {
            Some(path) if path != Path::new("-") => Input::file(path),
            None if !is_stdin_redirected() => bail!("no input: name a file, or pipe one in"),
            _ => Input::from_reader("standard input".to_owned(), io::stdin().lock(), 0),
        }
    }
}

impl Input {
    /// Takes the sample, and says so.
    pub fn sample(Sample { name, text }: Sample) -> Self {
        crate::note(format_args!("No input given, so this is {name}."));
        Self { name: name.to_owned(), text: text.to_owned() }
    }

    /// Reads a file.
    pub fn file(path: &Path) -> Result<Self> {
        let name = crate::output::name_of(path);
        ensure!(!path.is_dir(), "{name} is a folder, and not a file");
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        let size = file.metadata().map_or(0, |metadata| metadata.len());
        Self::from_reader(name, file, size)
    }

    fn from_reader(name: String, reader: impl Read, likely_size: u64) -> Result<Self> {
        let limit = MAX_MEBIBYTES << 20;
        let mut bytes = Vec::with_capacity(likely_size.min(limit) as usize + 1);
        let read = reader.take(limit + 1).read_to_end(&mut bytes);
        let size = read.with_context(|| format!("cannot read {name}"))? as u64;
        ensure!(size <= limit, "{name} is past the limit of {MAX_MEBIBYTES} MiB of input");
        let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        ensure!(
            !text.contains('\0'),
            "{name} is binary data, and not text in UTF-8, or in UTF-16 with a byte-order mark"
        );
        Ok(Self { name, text })
    }

    /// Parses the text, and names the input in any error.
    pub fn parse<Parsed>(
        self,
        parse: impl Fn(&str) -> Result<Parsed, ParseError>,
    ) -> Result<Parsed> {
        Ok(parse(&self.text).map_err(|error| error.in_file(&self.name))?)
    }
}

/// Whether standard input is a file, a pipe or a socket, and not a terminal or `/dev/null`.
#[cfg(unix)]
fn is_stdin_redirected() -> bool {
    use std::os::{fd::AsFd, unix::fs::FileTypeExt};

    let stdin = io::stdin().as_fd().try_clone_to_owned().map(File::from);
    let kind = stdin.and_then(|file| file.metadata()).map(|metadata| metadata.file_type());
    kind.is_ok_and(|kind| kind.is_file() || kind.is_fifo() || kind.is_socket())
}

#[cfg(not(unix))]
fn is_stdin_redirected() -> bool {
    !io::IsTerminal::is_terminal(&io::stdin())
}

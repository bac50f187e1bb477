//! Gets the text of a puzzle from a file, standard input or the bundled sample.

use std::{
    env, fmt,
    fs::{File, FileType},
    io::{self, Read},
    path::{Path, PathBuf},
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
#[cfg(not(unix))]
use grep_cli::is_readable_stdin;
use grid::ParseError;
use same_file::Handle;

use crate::{note, output::name_of};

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

impl From<&'static str> for Sample {
    fn from(text: &'static str) -> Self {
        Self { name: "the bundled sample", text }
    }
}

/// A text, and where it came from.
#[derive(Debug)]
pub struct Input {
    name: String,
    text: String,
    path: Option<PathBuf>,
}

impl From<PathBuf> for Source {
    fn from(file: PathBuf) -> Self {
        Self { file: Some(file) }
    }
}

impl Source {
    /// Reads the input, which has to be given.
    pub fn read(&self) -> Result<Input> {
        match &self.file {
            Some(path) if path != Path::new("-") => Input::file(path),
            None if !is_readable_stdin() => bail!("no input: name a file, or pipe one in"),
            _ => Input::standard("name a file"),
        }
    }

    /// Reads the input of the command `package`. With none at all, takes the sample and says so.
    pub(crate) fn read_or(&self, package: &str, sample: Sample) -> Result<Input> {
        if self.file.is_some() {
            return self.read();
        }
        if !is_readable_stdin() {
            return Ok(Input::sample(sample));
        }
        let input = Input::standard("name a file, or add `--sample`")?;
        // CI runners and editors give `cargo run` an empty pipe. Anywhere else, and in a file,
        // emptiness is more likely a download that failed.
        let is_cargo_run = env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == package);
        let is_absent = is_cargo_run
            && input.text.is_empty()
            && !stdin_type().is_some_and(|kind| kind.is_file());
        Ok(if is_absent { Input::sample(sample) } else { input })
    }
}

impl Input {
    /// Takes the sample, and says so.
    pub fn sample(Sample { name, text }: Sample) -> Self {
        note(format_args!("No input given, so this is {name}."));
        Self { name: name.to_owned(), text: text.to_owned(), path: None }
    }

    /// Reads a file.
    pub fn file(path: &Path) -> Result<Self> {
        let name = name_of(path);
        ensure!(!path.is_dir(), "{name} is a folder, and not a file");
        // Opening a named pipe may wait too.
        let _waiting = (!path.is_file()).then(|| waiting_for(&name, "name another file"));
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        let text = decoded(&name, &file, file.metadata().map_or(0, |metadata| metadata.len()))?;
        Ok(Self { name, text, path: Some(path.to_owned()) })
    }

    fn standard(instead: &str) -> Result<Self> {
        let name = "standard input".to_owned();
        let _waiting = waiting_for(&name, instead);
        Ok(Self { text: decoded(&name, io::stdin().lock(), 0)?, name, path: None })
    }

    /// The text, without any byte-order mark.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The file as the user named it, unless the input is standard input or the sample.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Parses the text, and names the input in any error.
    pub fn parse<Parsed>(
        &self,
        parse: impl FnOnce(&str) -> Result<Parsed, ParseError>,
    ) -> Result<Parsed> {
        let Self { name, text, .. } = self;
        parse(text).map_err(|mut error| {
            if text.contains("Please log in") {
                let message = "this is the site's \"please log in\" text, and not a puzzle input";
                let advice = "download your input again while you are logged in";
                error = ParseError::new(message).at(text, text, advice);
            }
            Unreadable { error: error.in_file(name), name: name.clone(), text: text.clone() }.into()
        })
    }
}

/// Unless the result is dropped within a second, says what is awaited and what to do `instead`.
fn waiting_for(name: &str, instead: &str) -> Sender<()> {
    let (waiting, has_ended) = mpsc::channel();
    let words = format!(
        "Waiting for the input on {name}.\nIf none is coming, press Ctrl-C, and {instead}."
    );
    thread::spawn(move || {
        if has_ended.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
            note(words);
        }
    });
    waiting
}

/// What standard input is. Only Unix tells a pipe from a file this way.
fn stdin_type() -> Option<FileType> {
    let metadata = Handle::stdin().and_then(|handle| handle.as_file().metadata());
    metadata.ok().filter(|_| cfg!(unix)).map(|metadata| metadata.file_type())
}

/// Whether standard input is a file, a pipe or a socket, and not a terminal or `/dev/null`.
/// `grep-cli` decides the same, but brings a regex engine that adds a tenth to the first build.
#[cfg(unix)]
fn is_readable_stdin() -> bool {
    use std::os::unix::fs::FileTypeExt;

    stdin_type().is_some_and(|kind| kind.is_file() || kind.is_fifo() || kind.is_socket())
}

fn decoded(name: &str, reader: impl Read, likely_size: u64) -> Result<String> {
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
    Ok(text)
}

/// A parser's error with the text that it is about, which may turn out to be another puzzle's.
#[derive(Debug)]
pub(crate) struct Unreadable {
    error: ParseError,
    pub name: String,
    pub text: String,
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.error.fmt(f)
    }
}

impl std::error::Error for Unreadable {}

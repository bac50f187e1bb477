use std::{
    fmt::Display,
    fs::File,
    io::{self, BufWriter, ErrorKind, StdoutLock, Write},
    path::Path,
};

use anstream::{AutoStream, ColorChoice};
use anstyle::Style;
use anyhow::Context;
use itertools::Itertools;

use crate::progress;

/// Standard output, buffered. Colours pass only to a terminal, and not if `NO_COLOR` is set.
pub struct Output {
    stream: BufWriter<AutoStream<StdoutLock<'static>>>,
    has_colour: bool,
    is_closed: bool,
}

impl Output {
    pub(crate) fn new() -> Self {
        let has_colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        // Only `paint` adds colour, so plain output needs no filter to take it out again.
        let choice = if has_colour { ColorChoice::Always } else { ColorChoice::AlwaysAnsi };
        let stdout = AutoStream::new(io::stdout().lock(), choice);
        Self { stream: BufWriter::with_capacity(1 << 16, stdout), has_colour, is_closed: false }
    }

    /// Prints the rows of a drawing, with each character in its style.
    pub fn paint(&mut self, drawing: &str, style_of: impl Fn(char) -> Style) -> io::Result<()> {
        if !self.has_colour {
            return self.write_all(drawing.as_bytes());
        }
        for (style, run) in &drawing.chars().chunk_by(|&character| style_of(character)) {
            write!(self, "{style}{}{style:#}", String::from_iter(run))?;
        }
        Ok(())
    }

    /// Whether the reader has gone away.
    pub(crate) fn is_closed(&self) -> bool {
        self.is_closed
    }

    fn failure(&mut self, error: io::Error) -> io::Error {
        self.is_closed |= error.kind() == ErrorKind::BrokenPipe;
        io::Error::new(error.kind(), format!("cannot write the output: {error}"))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        progress::clear();
        self.stream.write(bytes).map_err(|error| self.failure(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        progress::clear();
        self.stream.flush().map_err(|error| self.failure(error))
    }
}

/// Writes a file, and names it in any error.
pub fn save(path: &Path, contents: impl Display) -> anyhow::Result<()> {
    let written = File::create(path).map(BufWriter::new).and_then(|mut file| {
        write!(file, "{contents}")?;
        file.flush()
    });
    written.with_context(|| format!("cannot write {}", name_of(path)))
}

/// A file's name, fit to print.
pub(crate) fn name_of(path: &Path) -> String {
    grid::printable(path.to_string_lossy().chars())
}

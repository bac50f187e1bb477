//! Standard output and standard error.

use std::{
    fmt::Display,
    io::{self, BufWriter, ErrorKind, Write},
    path::Path,
};

use anstream::{
    AutoStream, ColorChoice,
    stream::{AsLockedWrite, RawStream},
};
use anstyle::Style;
use itertools::Itertools;
use terminal_size::{Width, terminal_size_of};

use crate::progress;

/// Standard output, buffered. It has colour on a terminal, unless `NO_COLOR` or `CLICOLOR_FORCE`
/// says otherwise.
pub struct Output {
    stream: BufWriter<Box<dyn Write>>,
    has_colour: bool,
    columns: Option<usize>,
    is_closed: bool,
}

impl Output {
    /// If a picture is to have standard output to itself, text goes to standard error.
    pub(crate) fn new(prints_a_picture: bool) -> Self {
        match prints_a_picture {
            true => Self::to(io::stderr(), terminal_size_of(io::stderr()).map(|size| size.0)),
            false => Self::to(io::stdout(), terminal_size_of(io::stdout()).map(|size| size.0)),
        }
    }

    fn to(stream: impl RawStream + AsLockedWrite + 'static, width: Option<Width>) -> Self {
        let has_colour = AutoStream::choice(&stream) != ColorChoice::Never;
        // Only `paint` adds colour, so plain output needs no filter to take it out again.
        let choice = if has_colour { ColorChoice::Always } else { ColorChoice::AlwaysAnsi };
        let stream: Box<dyn Write> = Box::new(AutoStream::new(stream, choice));
        Self {
            stream: BufWriter::with_capacity(1 << 16, stream),
            has_colour,
            columns: width.map(|Width(columns)| columns.into()),
            is_closed: false,
        }
    }

    /// The width of the terminal, if the output goes to one.
    pub fn columns(&self) -> Option<usize> {
        self.columns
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

    /// Prints `--help` or `--version`, which clap hands over as an error.
    pub(crate) fn help(&mut self, help: &clap::Error) -> anyhow::Result<()> {
        Ok(help.print().and_then(|()| io::stdout().flush()).map_err(|error| self.failure(error))?)
    }

    /// Prints a picture on standard output.
    pub(crate) fn picture(&mut self, picture: &dyn Display) -> io::Result<()> {
        let mut stdout = BufWriter::new(io::stdout());
        writeln!(stdout, "{picture}").and_then(|()| stdout.flush()).map_err(|it| self.failure(it))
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
        self.write_all(bytes).map(|()| bytes.len())
    }

    /// A trace calls this millions of times.
    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        progress::clear();
        self.stream.write_all(bytes).map_err(|error| self.failure(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        progress::clear();
        self.stream.flush().map_err(|error| self.failure(error))
    }
}

/// Prints a line on standard error. If that fails, there is nowhere left to say so.
pub fn note(line: impl Display) {
    progress::clear();
    _ = writeln!(anstream::stderr(), "{line}");
}

/// A file's name, fit to print.
pub(crate) fn name_of(path: &Path) -> String {
    grid::printable(path.to_string_lossy().chars())
}

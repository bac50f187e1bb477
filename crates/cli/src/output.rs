use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};

use anstream::AutoStream;

use crate::progress;

/// Standard output, buffered. Colours pass only to a terminal, and not if `NO_COLOR` is set.
pub struct Output {
    stream: BufWriter<AutoStream<StdoutLock<'static>>>,
    is_closed: bool,
}

impl Output {
    pub(crate) fn new() -> Self {
        let stream = BufWriter::with_capacity(1 << 16, anstream::stdout().lock());
        Self { stream, is_closed: false }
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

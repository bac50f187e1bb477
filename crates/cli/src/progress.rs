//! One line on a terminal that says what slow work is doing. It needs no thread: the work calls in.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

const QUIET_START: Duration = Duration::from_millis(700);
const INTERVAL: Duration = Duration::from_millis(100);

static NEXT_SHOWING: Mutex<Option<Instant>> = Mutex::new(None);
static WIDTH_SHOWN: AtomicUsize = AtomicUsize::new(0);

/// Shows a status, if standard error is a terminal and the work has gone on for a while.
pub fn show(status: impl Display) {
    let now = Instant::now();
    let Ok(mut next) = NEXT_SHOWING.lock() else { return };
    if now >= *next.get_or_insert(now + QUIET_START) && io::stderr().is_terminal() {
        *next = Some(now + INTERVAL);
        let status = status.to_string();
        let width = WIDTH_SHOWN.fetch_max(status.len(), Relaxed);
        _ = write!(io::stderr(), "\r{status:width$}");
    }
}

/// Shows how far a search has come. A small one is over too soon to be worth the line.
pub fn searching(states: usize) {
    if states > 10_000 {
        show(format_args!("Searching: {states} states"));
    }
}

/// Wipes the status, to make way for other output.
#[inline]
pub fn clear() {
    let width = WIDTH_SHOWN.load(Relaxed);
    if width > 0 {
        WIDTH_SHOWN.store(0, Relaxed);
        _ = write!(io::stderr(), "\r{:width$}\r", "");
    }
}

//! Runs the solver once, with no shell, and leaves none of its processes behind.

use std::{
    ffi::OsString,
    fmt,
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
    process::ExitStatus,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use process_wrap::std::{ChildWrapper, CommandWrap};
use signal_hook::{consts as signals, flag};

use super::{
    command,
    printed::{Place, Printed},
    scan::Right,
    scratch::Scratch,
};
use crate::{Input, progress};

const MAX_MEBIBYTES: u64 = 16;
/// How often the output of a run is read while it lasts.
const PEEK: Duration = Duration::from_millis(500);

/// The error that ends an inquiry early. What was confirmed before it still stands.
#[derive(Debug)]
pub struct Stopped;

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("interrupted before the solver's answers could be judged")
    }
}

/// How a run ended. It displays as what follows "the solver".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// With the last lines of its standard error.
    Crashed(ExitStatus, String),
    TimedOut(Duration),
    Flooded,
    /// It had printed all that was wanted, and the rest would have been slow.
    Spared,
}

impl Ending {
    /// Whether we ended the run, for any reason.
    pub fn is_cut_off(&self) -> bool {
        self.is_past_limit() || *self == Self::Spared
    }

    pub fn is_past_limit(&self) -> bool {
        matches!(self, Self::TimedOut(_) | Self::Flooded)
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Finished | Self::Spared => f.write_str("printed no answer"),
            Self::Crashed(status, lines) => write!(f, "crashed ({status}){lines}"),
            Self::TimedOut(limit) => write!(f, "did not finish in {limit:.0?}"),
            Self::Flooded => write!(f, "printed more than {MAX_MEBIBYTES} MiB"),
        }
    }
}

/// What one run is given, and when it ends.
pub struct Order<'a> {
    pub text: &'a str,
    pub right: Right,
    pub limit: Duration,
    /// For the line of progress.
    pub status: String,
    /// A run that lasts is ended once it has printed one of these numbers, at this place if known.
    pub awaited: (&'a [u64], Option<Place>),
}

pub struct Run {
    pub ending: Ending,
    pub printed: Printed,
    pub took: Duration,
    /// When it printed for the last time.
    pub last_spoke: Duration,
}

pub struct Solver {
    command: Vec<OsString>,
    pub scratch: Scratch,
    is_interrupted: Arc<AtomicBool>,
}

impl Solver {
    pub fn new(command: &[OsString], input: &Input) -> Result<Self> {
        ensure!(!command.is_empty(), "no solver: give its command after `--`");
        let is_interrupted = watch_signals().context("cannot watch for Ctrl-C")?;
        let scratch = Scratch::new(input.path(), &command[0], &command::paths(command))?;
        let command = command::rewritten(command, &scratch, &scratch.file("input.txt"));
        Ok(Self { command, scratch, is_interrupted })
    }

    pub fn is_interrupted(&self) -> bool {
        self.is_interrupted.load(Relaxed)
    }

    /// Gives a text to the solver in every way at once. Its output goes to files, so that no pipe
    /// can fill up and stall it.
    pub fn run(&self, order: &Order) -> Result<Run> {
        let [input, output, errors] = ["input.txt", "out", "err"].map(|it| self.scratch.file(it));
        for file in [input.clone()].into_iter().chain(self.scratch.input()) {
            let written = fresh(&file)?.write_all(order.text.as_bytes());
            written.context("cannot write the solver's input")?;
        }
        let (stdin, stdout, stderr) = (File::open(input)?, fresh(&output)?, fresh(&errors)?);
        let files = [stdout.try_clone()?, stderr.try_clone()?];
        let read = |ending: &Ending| -> Result<Printed> {
            Ok(Printed::new(&plain_text(&output)?, &plain_text(&errors)?, ending, order.right))
        };
        let mut group = self.start(stdin, stdout, stderr)?;

        let (began, mut size) = (Instant::now(), 0);
        let (mut last_spoke, mut next_peek) = (Duration::ZERO, PEEK);
        let ending = loop {
            // The run is over when the solver itself ends, whatever it has left running.
            let exit = group.0.inner_mut().try_wait()?;
            ensure!(!self.is_interrupted(), Stopped);
            let took = began.elapsed();
            let printed = files[0].metadata()?.len() + files[1].metadata()?.len();
            if printed > size {
                (size, last_spoke) = (printed, took);
            }
            match exit {
                _ if size > MAX_MEBIBYTES << 20 => break Ending::Flooded,
                Some(exit) if exit.success() => break Ending::Finished,
                Some(exit) => break Ending::Crashed(exit, self.excerpt(&plain_text(&errors)?)),
                None if took >= order.limit => break Ending::TimedOut(order.limit),
                None if took >= next_peek && !order.awaited.0.is_empty() => {
                    let (printed, (numbers, place)) = (read(&Ending::Spared)?, order.awaited);
                    let mut places = numbers.iter().flat_map(|&it| printed.places_of(Some(it)));
                    if places.any(|at| place.is_none_or(|place| place == at)) {
                        break Ending::Spared;
                    }
                    next_peek = began.elapsed() + PEEK;
                }
                None => {}
            }
            progress::show(format_args!("{}, {} s", order.status, took.as_secs()));
            thread::sleep((took / 16).clamp(Duration::from_micros(300), Duration::from_millis(20)));
        };
        let took = began.elapsed();
        drop(group);
        let printed = if ending == Ending::Flooded { Printed::default() } else { read(&ending)? };
        Ok(Run { ending, printed, took, last_spoke })
    }

    fn start(&self, stdin: File, stdout: File, stderr: File) -> Result<Group> {
        let (program, here) = (&self.command[0], self.scratch.here());
        let mut command = CommandWrap::with_new(program, |command| {
            command.args(&self.command[1..]).stdin(stdin).stdout(stdout).stderr(stderr);
            command.current_dir(&here).env("PWD", &here);
            // Otherwise Python holds back part 1 while it hangs in part 2.
            command.env("PYTHONUNBUFFERED", "1").env_remove("CARGO_TARGET_DIR");
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessSession);
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let started = command.spawn().map(Group);
        let advice = "give each word as an argument of its own, and a local program as `./solve`";
        started.with_context(|| format!("the solver {program:?} cannot be started ({advice})"))
    }

    /// The start and the end of an error, since languages put its cause at one or the other.
    fn excerpt(&self, errors: &str) -> String {
        let errors = errors.replace(&*self.scratch.file("copy").to_string_lossy(), "");
        let mut lines = Vec::from_iter(errors.lines().filter(|line| !line.trim().is_empty()));
        if lines.len() > 8 {
            lines.splice(4..lines.len() - 3, ["..."]);
        }
        let quoted = lines.iter().map(|line| grid::printable(line.chars().take(200)));
        quoted.map(|line| format!("\n  {line}")).collect()
    }
}

/// The solver and every process that it started. They all end when this is dropped.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // A child such as `timeout` leaves the process group, but stays in the session.
        #[cfg(unix)]
        if matches!(self.0.try_wait(), Ok(None)) {
            let session = self.0.id().to_string();
            _ = std::process::Command::new("pkill").args(["-KILL", "-s", &session]).output();
        }
        // This fails only if they have all ended already.
        _ = self.0.kill();
    }
}

/// A new, empty file. Whatever still has the old one open cannot write into it.
fn fresh(path: &Path) -> Result<File> {
    _ = fs::remove_file(path);
    File::create_new(path).context("cannot write in the temporary folder")
}

/// A file's text, without colours.
fn plain_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(2 * (MAX_MEBIBYTES << 20)).read_to_end(&mut bytes)?;
    Ok(anstream::adapter::strip_str(&String::from_utf8_lossy(&bytes)).to_string())
}

/// A flag that is raised by a request to stop. The solver has a process group of its own, so no
/// signal from the terminal reaches it, and we have to live long enough to end it.
fn watch_signals() -> io::Result<Arc<AtomicBool>> {
    let is_interrupted = Arc::default();
    let watch = |signal| flag::register(signal, Arc::clone(&is_interrupted));
    watch(signals::SIGINT)?;
    watch(signals::SIGTERM)?;
    #[cfg(unix)]
    {
        use std::io::IsTerminal;

        watch(signals::SIGQUIT)?;
        // `nohup` takes both of these off the terminal, and then a hang-up must stay ignored.
        if io::stdout().is_terminal() || io::stderr().is_terminal() {
            watch(signals::SIGHUP)?;
        }
        // If our parent left this ignored, the system would throw the solver's exit status away.
        flag::register(signals::SIGCHLD, Arc::default())?;
    }
    Ok(is_interrupted)
}

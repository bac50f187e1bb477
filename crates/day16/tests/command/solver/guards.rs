//! A solver that fails gets a clear message, and none of its processes outlives its run.

use std::{
    fs,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use snapbox::cmd::OutputAssert;

use super::{Folder, PRELUDE, done, is_right};
use crate::{BINARY, is_refused, json};

/// Starts a child that would run for ten minutes, and notes its id.
const LINGER: &str = "sleep 600 & echo $! >>$FOLDER/pids";

fn wait_until(what: &str, is_so: impl Fn() -> bool) {
    let is_in_time =
        (0..3000).any(|_| is_so() || (thread::sleep(Duration::from_millis(10)), false).1);
    assert!(is_in_time, "waited in vain until {what}");
}

fn start(folder: &Folder, command: &mut Command) -> Child {
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    wait_until("the solver ran", || fs::read(folder.path("pids")).is_ok_and(|it| !it.is_empty()));
    child
}

fn send(signal: &str, child: &Child) {
    done(Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())])).success();
}

fn leaves_nothing(folder: &Folder) {
    for pid in fs::read_to_string(folder.path("pids")).unwrap().lines() {
        // A process that has ended is gone, or a zombie until it is collected.
        let state = || Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
        wait_until("the child ended", || state().trim_ascii().first().is_none_or(|&it| it == b'Z'));
    }
}

#[test]
fn a_solver_that_gives_no_answer_gets_a_message() {
    for (command, cause) in [
        (&["sh", "-c", "echo oops >&2; exit 3"][..], "crashed (exit status: 3)\n  oops"),
        (&["echo", "nothing; echo $HOME"], "printed no number"),
        (&["echo", "99999"], "the same for every maze"),
        (&["yes"], "printed more than 16 MiB"),
        (&["./no-such-solver"], "cannot be started"),
    ] {
        is_refused(done(Folder::new().diagnose(&["input.txt", "--"]).args(command)), cause);
    }
}

#[test]
fn children_end_with_the_run_and_with_a_timeout() {
    let folder = Folder::new();
    is_right(&mut folder.script(&[], &format!("{LINGER}; solve -; echo $a $b")));
    let mut hanging = folder.script(&["--timeout=0.1"], &format!("{LINGER}; wait"));
    is_refused(done(&mut hanging), "did not finish in 100ms");
    leaves_nothing(&folder);
}

#[test]
fn an_interrupted_run_reports_only_what_it_has_confirmed() {
    for (signal, error, code) in [("INT", 0, 2), ("TERM", 1, 1)] {
        let folder = Folder::new();
        // The seventh run has printed a wrong number when it is interrupted.
        let script = format!(
            "solve -; echo >>runs; n=$(wc -l <runs); echo $a $((b + 9 * (n == 7 || {error} && n == 6)));
            [ $n -ne 7 ] || {{ {LINGER}; wait; }}"
        );
        let child = start(&folder, &mut folder.script(&["--json"], &script));
        send(signal, &child);
        let verdict = json(OutputAssert::new(child.wait_with_output().unwrap()).code(code));
        assert_eq!([&verdict["part2"]["tried"], &verdict["part2"]["wrong"]], [6, error]);
        leaves_nothing(&folder);
    }
}

#[test]
fn signals_that_our_parent_ignores_do_no_harm() {
    let folder = Folder::new();
    let wait = "echo $$ >>$FOLDER/pids; until [ -e $FOLDER/go ]; do sleep 0.05; done";
    let script = format!("{PRELUDE}{wait}; solve -; echo $a $b");
    let mut command = folder.command("bash");
    command.args(["-c", r#"trap '' HUP CHLD; exec "$@""#, "bash", BINARY, "diagnose", "--runs=4"]);
    let child = start(&folder, command.args(["input.txt", "--", "sh", "-c", &script]));
    send("HUP", &child);
    folder.write("go", "");
    OutputAssert::new(child.wait_with_output().unwrap()).success();
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_with_a_process_group_of_its_own_ends_too() {
    let folder = Folder::new();
    let script = "timeout 600 sh -c 'echo $$ >>$FOLDER/pids; exec sleep 600' | cat";
    is_refused(done(&mut folder.script(&["--timeout=0.3"], script)), "did not finish");
    leaves_nothing(&folder);
}

#[test]
fn files_that_the_command_names_are_written_only_in_the_copy() {
    let (folder, elsewhere) = (Folder::new(), Folder::new());
    let old =
        std::path::Path::new("..").join(elsewhere.0.path().file_name().unwrap()).join("input.txt");
    let mut command = folder.script(&[], "solve -; echo $a $b | tee $0 $1");
    is_right(command.arg(old).arg(folder.path("new.txt")));
    assert_eq!(fs::read_to_string(elsewhere.path("input.txt")).unwrap(), crate::EXAMPLE);
    assert!(!folder.path("new.txt").exists());
}

//! No slip and no failed write costs the user a file.

use std::fs;

use super::{is_refused, run, stdout};
use crate::{ANSWERS, EXAMPLE};

/// A new folder, and names in it.
fn files<const COUNT: usize>(names: [&str; COUNT]) -> (tempfile::TempDir, [String; COUNT]) {
    let folder = tempfile::tempdir().unwrap();
    let paths = names.map(|name| folder.path().join(name).display().to_string());
    (folder, paths)
}

#[test]
fn a_picture_goes_to_a_file_or_has_standard_output_to_itself() {
    let (_folder, [picture]) = files(["a.svg"]);
    fs::write(&picture, "an older picture").unwrap();
    run(&["--svg", &picture], EXAMPLE).success().stdout_eq(ANSWERS);
    let saved = fs::read_to_string(picture).unwrap();
    assert!(
        saved.starts_with("<svg") && saved.contains(ANSWERS.split_whitespace().nth(2).unwrap())
    );
    assert_eq!(
        stdout(run(&["--svg", "-"], EXAMPLE).success().stderr_eq(ANSWERS)).trim_end(),
        saved
    );
}

#[test]
fn a_picture_never_replaces_the_input_or_a_file_of_another_kind() {
    let (_folder, [input, twin, notes]) = files(["in.svg", "twin.svg", "notes.txt"]);
    fs::write(&input, EXAMPLE).unwrap();
    fs::write(&notes, EXAMPLE).unwrap();
    fs::hard_link(&input, &twin).unwrap();
    for picture in [&input, &twin, &notes] {
        is_refused(run(&[&input, "--svg", picture], ""), "would be overwritten");
        assert_eq!(fs::read_to_string(picture).unwrap(), EXAMPLE);
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::{
        os::unix::fs::{PermissionsExt, symlink},
        process::{Command, Stdio},
    };

    use snapbox::cmd::OutputAssert;

    use super::*;
    use crate::BINARY;

    /// Runs a line of shell, in which `$0` is the binary and `$1` the file.
    fn shell(line: &str, file: &str) -> OutputAssert {
        OutputAssert::new(Command::new("sh").args(["-c", line, BINARY, file]).output().unwrap())
    }

    #[test]
    fn the_input_is_known_through_a_link_and_a_redirection() {
        let (_folder, [input, link]) = files(["in.svg", "link.svg"]);
        fs::write(&input, EXAMPLE).unwrap();
        symlink(&input, &link).unwrap();
        is_refused(run(&[&input, "--svg", &link], ""), "it is the input");
        is_refused(shell(r#""$0" --svg "$1" < "$1""#, &input), "it is the input");
        is_refused(shell(r#"cat "$1" | "$0" --svg "$1""#, &input), "it is the input");
        assert_eq!(fs::read_to_string(input).unwrap(), EXAMPLE);
    }

    #[test]
    fn a_failed_write_leaves_the_old_file_and_no_other() {
        let (folder, [picture]) = files(["a.svg"]);
        fs::write(&picture, "old").unwrap();
        shell(r#"trap '' XFSZ; ulimit -f 1; "$0" --sample --svg "$1""#, &picture).code(2);
        assert_eq!(fs::read_to_string(picture).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn the_file_behind_standard_output_is_added_to_and_a_dangling_link_is_followed() {
        let (_folder, [log, link, picture]) = files(["log.svg", "link.svg", "a.svg"]);
        fs::write(&log, "old\n").unwrap();
        shell(r#""$0" --sample --svg /dev/stdout >> "$1""#, &log).success();
        assert!(fs::read_to_string(log).unwrap().starts_with("old\n<svg"));
        symlink("a.svg", &link).unwrap();
        run(&["--svg", &link], EXAMPLE).success();
        assert!(fs::read_to_string(picture).unwrap().starts_with("<svg"));
    }

    #[test]
    fn a_replaced_file_keeps_its_link_and_its_permissions() {
        let (_folder, [picture, link]) = files(["a.svg", "link.svg"]);
        fs::write(&picture, "old").unwrap();
        fs::set_permissions(&picture, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&picture, &link).unwrap();
        run(&["--svg", &link], EXAMPLE).success();
        assert!(fs::read_to_string(&picture).unwrap().starts_with("<svg"));
        assert_eq!(fs::metadata(picture).unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[test]
    fn a_closed_pipe_is_quiet_and_a_full_disk_is_an_error() {
        let into = |flag: &str, output: Stdio| {
            OutputAssert::new(Command::new(BINARY).arg(flag).stdout(output).output().unwrap())
        };
        let closed = || std::io::pipe().unwrap().1.into();
        into("--sample", closed()).success().stderr_eq("No input given[..]\n");
        for flag in ["--sample", "--help", "--version"] {
            let full = fs::File::create("/dev/full").unwrap().into();
            is_refused(into(flag, full), "cannot write the output");
        }
    }
}

//! A solver gets each maze in the way that it takes it, and the user's files stay as they are.

use std::{fs, os::unix::fs::symlink};

use super::{Folder, PRELUDE, done, is_right};
use crate::{EXAMPLE, is_refused};

#[test]
fn the_named_file_is_swapped_in_a_copy() {
    let folder = Folder::new();
    folder.write("out.txt", "mine");
    symlink(folder.path("out.txt"), folder.path("link.txt")).unwrap();
    let script = "solve input.txt; echo $a $b | tee out.txt link.txt new.txt; rm input.txt";
    is_right(&mut folder.script(&[], script));
    let read = |name| fs::read_to_string(folder.path(name)).ok();
    let files = ["input.txt", "out.txt", "new.txt"].map(read);
    assert_eq!(files, [Some(EXAMPLE.to_owned()), Some("mine".to_owned()), None]);
}

#[test]
fn braces_stand_for_the_file() {
    is_right(&mut Folder::new().script(&[], "solve {} </dev/null; echo $a $b"));
}

#[test]
fn a_script_finds_the_input_from_its_own_folder_and_through_a_link() {
    let folder = Folder::new();
    let script = r#"solve "$(dirname "$0")/../inputs/16.txt" </dev/null; echo $a $b"#;
    folder.write("project/src/solve.sh", &format!("{PRELUDE}{script}"));
    folder.write("private/16.txt", EXAMPLE);
    folder.write("elsewhere/empty", "");
    symlink("../private", folder.path("project/inputs")).unwrap();
    let script = folder.path("project/src/solve.sh");
    for (here, input, script) in [
        ("elsewhere", "../project/inputs/16.txt", script.to_str().unwrap()),
        ("project/src", "../inputs/16.txt", "solve.sh"),
    ] {
        is_right(folder.diagnose(&[input, "--", "sh", script]).current_dir(folder.path(here)));
    }
    assert_eq!(fs::read_to_string(folder.path("private/16.txt")).unwrap(), EXAMPLE);
}

#[test]
fn caches_and_packages_do_not_count_towards_the_limit() {
    let folder = Folder::new();
    let add_huge = |name| {
        folder.write(name, "");
        fs::File::create(folder.path(name)).unwrap().set_len(101 << 20).unwrap();
    };
    ["target/huge", ".git/huge", "node_modules/huge"].into_iter().for_each(add_huge);
    folder.write("target/CACHEDIR.TAG", "");
    folder.write("node_modules/print.sh", "echo $a $b");
    folder.write("target/solve.sh", &format!("{PRELUDE}solve input.txt; . node_modules/print.sh"));
    let command = || folder.diagnose(&["input.txt", "--", "sh", "target/solve.sh"]);
    is_right(&mut command());

    add_huge("video");
    is_refused(done(&mut command()), "past the limit of 100 MiB or 10000 files");
    is_right(&mut folder.script(&[], "solve input.txt; echo $a $b"));
}

#[test]
fn line_ends_are_as_the_user_saved_them() {
    let folder = Folder::new();
    folder.write("input.txt", &EXAMPLE.trim_end().replace('\n', "\r\n"));
    // Each line but the last ends in a carriage return, and the last has no newline.
    let script = r##"n=$(tr -cd '\r' <input.txt | wc -c); [ $n = $(wc -l <input.txt) ] &&
        [ "$(tail -c1 input.txt)" = "#" ] && solve - && echo $a $b"##;
    is_right(&mut folder.script(&[], script));
}

#[test]
fn a_solver_that_crashes_on_the_final_newline_is_given_none() {
    let script = r##"[ "$(tail -c1 input.txt)" = "#" ] && solve - && echo $a $b"##;
    is_right(&mut Folder::new().script(&[], script));
}

#[test]
fn a_solver_may_assume_the_size_of_the_users_maze() {
    let folder = Folder::new();
    folder.write("input.txt", &crate::stdout(crate::run(&["generate", "--size=45x45"], "")));
    let script = "solve -; [ $(wc -l <input.txt) -eq 45 ] && echo $a $b || echo $((a * 9)) 0";
    let done = done(&mut folder.script(&[], script)).success();
    done.stdout_eq(
        "Part 1 is right on all 9 [..]\n...\nThe solver needs a maze of a real size[..]\n...\n",
    );
}

#[test]
fn a_solver_that_reads_another_file_is_noticed_early() {
    let folder = Folder::new();
    folder.write("other.txt", EXAMPLE);
    let script = "solve other.txt; echo $a $b in $$ ms; echo >>$FOLDER/runs";
    is_refused(done(&mut folder.script(&[], script)), "does not seem to read ours");
    assert!(fs::read(folder.path("runs")).unwrap().len() <= 8);
}

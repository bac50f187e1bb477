//! The answers are found wherever a solver prints them.

use super::{Folder, done, is_right, verdict};
use crate::EXAMPLE;

#[test]
fn a_right_solver_is_called_right_however_it_prints() {
    for script in [
        "echo $a; echo $b",
        "echo $b,$a",
        "echo Answer 1: $a; echo Answer 2: $b",
        "echo $a; echo Time: $$; echo $b",
        "echo \"Part 1 time (ms): $$\"; echo Part 1: $a; echo Part 2 took 0.$$s: $b.0",
        "echo Part 1: 7036; echo Part 2: 45; echo Part 1: $a; echo Part 2: $b",
        "printf 'score %d,%03d tiles %d' $((a / 1000)) $((a % 1000)) $b",
        r"printf '\033[1;32m%d\033[0m\r\n' $a $b",
        "echo 1 2 3; echo p1=$a p2=$b >&2",
        "seq $a; echo best $a; seq $((b + 7)); echo tiles $b; seq $((a % 50))",
        "echo $((a + 2000)); echo best $((a + 1000)); echo best $a; echo $a $b $((b + 100))",
        "[ $((b % 3)) = 0 ] && echo Part 2: $b; echo Part 1: $a; [ $((b % 3)) = 0 ] || echo Part 2: $b",
        "echo $a $b; exit 1",
    ] {
        println!("{script}");
        is_right(&mut Folder::new().script(&[], &format!("solve -; {script}")));
    }
}

#[test]
fn another_number_is_not_taken_for_a_missing_part() {
    for (script, read, missing) in [
        ("echo $a; echo $$", "part1", "part2"),
        ("echo $a in $((b - 1)) steps", "part1", "part2"),
        ("echo $a; echo path length: $((b - b % 3))", "part1", "part2"),
        ("echo Part 1: $a; echo 'Part 2 time (ms):' $((a % 7))", "part1", "part2"),
        ("echo $b; echo visited $((b * 200))", "part2", "part1"),
    ] {
        let verdict = verdict(script);
        assert!(verdict["ok"] == true && verdict[read]["tried"] == 9, "{script}: {verdict}");
        assert!(verdict[missing].is_null(), "{script}: {verdict}");
    }
}

#[test]
fn a_wrong_answer_is_found_even_if_it_is_never_right() {
    for (script, part, gap, cause) in [
        ("seq $b; echo $((a + 1)); echo $$", "part1", 1, Some("start-scored")),
        ("echo $a; echo tiles: $((b - 1))", "part2", -1, Some("ends-uncounted")),
        ("echo $((a + 77))", "part1", 77, None),
        ("echo $a; echo tiles: $((b - (b % 3 == 0))) steps: $$", "part2", -1, None),
        ("echo $a $((b + 5))", "part2", 5, None),
        ("echo Part 1: $a; echo Part 2: $((b + 777))", "part2", 777, None),
    ] {
        let verdict = verdict(script);
        let [claimed, right] = ["claimed", "right"].map(|key| verdict[part][key].as_i64());
        assert_eq!(claimed.zip(right).map(|it| it.0 - it.1), Some(gap), "{script}: {verdict}");
        assert_eq!(verdict[part]["causes"][0]["mistake"].as_str(), cause, "{script}: {verdict}");
        assert!(verdict["ok"] == false && verdict["smallest_input"].is_string());
    }
}

#[test]
fn one_wrong_answer_names_no_cause_and_the_users_maze_is_cut_down() {
    let verdict = verdict("echo $a $((b - (a == 7036)))");
    assert_eq!(verdict["part2"]["wrong"], 1, "{verdict}");
    let smallest = verdict["smallest_input"].as_str().unwrap();
    assert_eq!(day16::solve(smallest).unwrap().unwrap().score, 7036);
    assert!(smallest.matches('.').count() < EXAMPLE.matches('.').count() / 2, "{smallest}");
    assert!(verdict["part2"]["causes"][0].is_null(), "{verdict}");
}

#[test]
fn a_solver_that_cannot_be_judged_is_not_called_right_or_wrong() {
    for (script, why) in [
        ("[ $((b % 3)) = 0 ] && echo $b $a || echo $a $b", "cannot tell which number"),
        ("echo $a; echo oops >&2; exit 3", "part 2 could not be checked, as the solver crashed"),
        ("echo Part 1: $a; echo Part 2: inf", "the solver prints `Part 2: inf`"),
        ("[ $a = 7036 ] || echo $a $b", "on your maze, the solver printed no answer"),
    ] {
        let verdict = verdict(script);
        assert!(verdict["ok"].is_null(), "{script}: {verdict}");
        assert!(verdict["unsure"].as_str().unwrap().contains(why), "{script}: {verdict}");
    }
}

#[test]
fn part_1_is_judged_though_part_2_hangs() {
    let script = "solve -; echo $((a + 1)); sleep 60";
    let done = done(&mut Folder::new().script(&["--timeout=1"], script)).code(1);
    done.stdout_eq("Part 1 is wrong on [..]\n...\nThe mistake: S scored as a step.\n...\n");
}

#[test]
fn part_2_is_not_waited_for_when_only_part_1_is_wanted() {
    let done = done(&mut Folder::new().script(&["--part=1"], "solve -; echo $a; sleep 600"));
    let printed = crate::stdout(done.success());
    assert!(printed.contains("right on all 9") && !printed.contains("stopped"), "{printed}");
}

#[test]
fn an_answer_that_varies_from_run_to_run_is_said_to() {
    let script = "solve -; echo >>runs; echo $((a + 70 * ($(wc -l <runs) == 6)))";
    let done = done(&mut Folder::new().script(&["--part=1"], script)).code(1);
    done.stdout_eq("...\nA second run gave [..], so its answers vary.[..]\n...\n");
}

#[test]
fn a_routes_length_or_a_remark_is_not_taken_for_a_wrong_answer() {
    let length =
        r#"cat >m; solve m; n=$("$DAY16" m --show | sed -n 's/.*= \([0-9]*\) step.*/\1/p')"#;
    let judged = |flags: &[&str], prints| {
        let script = format!("{length}; {prints}");
        crate::json(done(&mut Folder::new().script(&[&["--json"], flags].concat(), &script)))["ok"]
            .take()
    };
    for prints in [
        "echo $a; echo path has $((n + 1)) nodes",
        "echo $a $n",
        "echo $a; echo Part 2: exploring $((a % 97)) states",
    ] {
        assert_ne!(judged(&[], prints), false, "{prints}");
    }
    assert_eq!(judged(&[], "echo $a; echo Part 2: $((n + 1))"), false);
    assert_eq!(judged(&["--part=2"], "echo $a $((n + 1))"), false);
}

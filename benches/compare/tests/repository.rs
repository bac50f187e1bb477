//! Runs the comparison in a small repository, whose worker reports made-up times.

use std::{fs, process};

use snapbox::cmd::{Command, OutputAssert};
use tempfile::TempDir;

const MANIFEST: &str = "[package]\nname = 'benches'\nversion = '0.1.0'\nedition = '2024'\n";
const LOCK: &str = "version = 4\n\n[[package]]\nname = \"benches\"\nversion = \"0.1.0\"\n";

struct Repository(TempDir);

impl Repository {
    fn new() -> Self {
        let repository = Self(TempDir::new().unwrap());
        fs::create_dir_all(repository.0.path().join("benches/src/bin")).unwrap();
        repository.write("Cargo.toml", "[workspace]\nmembers = ['benches']\nresolver = '3'\n");
        repository.write("Cargo.lock", LOCK);
        repository.write("benches/Cargo.toml", MANIFEST);
        repository.write(".gitignore", "/target\n");
        repository.git(&["init"]);
        repository
    }

    fn write(&self, file: &str, text: &str) {
        fs::write(self.0.path().join(file), text).unwrap();
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap()
    }

    /// Writes a worker with these benchmarks, each of which takes `time`.
    fn worker(&self, benches: &str, time: &str) {
        let main = format!(
            r#"fn main() {{
                println!("{benches}");
                std::io::stdin().lines().for_each(|_| println!("{{}}", {time}));
            }}"#
        );
        self.write("benches/src/bin/worker-a.rs", &main);
    }

    fn git(&self, args: &[&str]) -> String {
        let mut git = process::Command::new("git");
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.com"]);
        git.args(["-c", "commit.gpgsign=false"]).args(args);
        let output = git.current_dir(self.0.path()).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    fn commit(&self, subject: &str) {
        self.git(&["add", "--all"]);
        self.git(&["commit", "--message", subject]);
    }

    fn compare(&self, args: &[&str]) -> OutputAssert {
        self.command(args).assert()
    }

    fn command(&self, args: &[&str]) -> Command {
        let command = Command::new(env!("CARGO_BIN_EXE_compare")).args(args).arg("--seconds=1");
        command.current_dir(self.0.path()).env_remove("CARGO_TARGET_DIR").env_remove("RUSTFLAGS")
    }
}

#[test]
fn an_uncommitted_slowdown_exits_1_and_leaves_the_checkout_alone() {
    let repository = Repository::new();
    repository.worker(r"a/solve\ta/gone", "1000");
    repository.commit("First");
    repository.worker(r"a/solve\ta/added", "1100");
    let state = || repository.git(&["status", "--porcelain=2", "--branch", "--show-stash"]);
    let before = state();

    repository.compare(&["pair"]).code(1).stdout_eq(
        "...\n\
         a/solve    1.0µs  1.1µs  1.100 (1.100 to 1.100)  slower\n\
         a/gone [..] only in old\n\
         a/added [..] only in new\n\n",
    );
    assert!(repository.read("target/compare/compare.json").contains(r#""verdict": "slower""#));
    assert_eq!(state(), before);

    repository
        .compare(&["pair", "nowhere"])
        .code(2)
        .stderr_eq("error: unknown revision `nowhere`\n");
    assert!(!repository.0.path().join("target/compare/compare.md").exists());
}

#[test]
fn each_side_is_built_with_its_own_cargo_settings_and_in_cargos_target_folder() {
    let repository = Repository::new();
    repository.worker("a/solve", "if cfg!(tuned) { 500 } else { 1000 }");
    repository.commit("First");
    fs::create_dir(repository.0.path().join(".cargo")).unwrap();
    repository.write(".cargo/config.toml", "[build]\nrustflags = ['--cfg=tuned']\n");
    let elsewhere = TempDir::new().unwrap();
    let compare = repository.command(&["pair"]).env("CARGO_TARGET_DIR", elsewhere.path());
    compare.assert().success().stdout_eq("...\na/solve [..] 0.500 (0.500 to 0.500)  faster\n\n");
    assert!(elsewhere.path().join("compare/compare.md").exists());
    assert!(!repository.0.path().join("target").exists());
}

#[test]
fn a_failing_benchmark_exits_2_with_its_cause() {
    let repository = Repository::new();
    repository.worker("a/solve", "1000");
    repository.commit("First");
    repository.worker(
        "a/solve",
        r#"{ eprint!("{}", "debug\n".repeat(50_000)); None::<u8>.expect("a wrong answer") }"#,
    );
    let table = "...\na/solve [..] failed in new: [..]a wrong answer\n\n";
    repository.compare(&["pair"]).code(2).stdout_eq(table);
}

#[test]
fn a_history_goes_past_a_broken_commit_and_keeps_subjects_as_text() {
    let repository = Repository::new();
    for (time, subject) in [("2000", "<b>Slow & sure</b>"), ("?", "Broken"), ("1000", "Quick")] {
        repository.worker("a/solve", time);
        repository.commit(subject);
    }
    repository.compare(&["history"]).success().stdout_eq(
        "...\n\
         [..] <b>Slow & sure</b>  2.000 (2.000 to 2.000) slower\n\
         [..] Broken [..] it does not build: [..]\n\
         [..] Quick [..] 1.000 (1.000 to 1.000) same\n\n",
    );
    let plot = repository.read("target/compare/history.svg");
    assert!(plot.contains("&lt;b&gt;Slow &amp; sure&lt;/b&gt;"), "{plot}");
}

//! Lists the suites in `src/bin/worker-*.rs` for criterion, so that a new one needs no other entry.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/bin");
    let mut names = Vec::new();
    for file in fs::read_dir("src/bin")? {
        let file = file?.file_name().to_string_lossy().into_owned();
        names.extend(
            file.strip_prefix("worker-").and_then(|it| it.strip_suffix(".rs")).map(String::from),
        );
    }
    names.sort();

    let (mut modules, mut suites) = (String::new(), String::new());
    for (number, name) in names.iter().enumerate() {
        let file = env::current_dir()?.join(format!("src/bin/worker-{name}.rs"));
        modules += &format!("#[allow(dead_code)] #[path = {file:?}] mod worker{number};\n");
        suites += &format!("worker{number}::suite(), ");
    }
    let list =
        format!("{modules}fn suites() -> [benches::Suite; {}] {{ [{suites}] }}\n", names.len());
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join("suites.rs"), list)
}

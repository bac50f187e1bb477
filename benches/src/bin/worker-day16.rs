//! Times `day16` for comparisons across commits.

fn main() -> anyhow::Result<()> {
    benches::worker::main(&benches::mazes::SUITE)
}

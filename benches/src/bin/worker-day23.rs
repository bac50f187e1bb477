//! Times `day23` for comparisons across commits.

fn main() -> anyhow::Result<()> {
    benches::worker::main(&benches::burrows::SUITE)
}

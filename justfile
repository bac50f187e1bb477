set positional-arguments

# List the recipes
default:
    @just --list --unsorted

# Add a puzzle's crate, with a sample, a test and a benchmark
new NAME:
    @.ci/new "$1"

# Hold the fast paths to the literal rules on millions of positions, which takes minutes
exhaust:
    cargo run --release -p day16 --no-default-features --example exhaust
    cargo run --release -p day23 --no-default-features --example exhaust

# Run the criterion benchmarks whose names match FILTER
bench *FILTER:
    cargo bench -p benches --bench puzzles -- "$@"

# Compare the work tree with REV (default HEAD), or REV with REV2
bench-compare *REVS:
    @cargo run --quiet -p compare -- pair "$@"

# Measure each commit of RANGE (default the last ten) against one reference, and plot them
bench-history *RANGE:
    @cargo run --quiet -p compare -- history "$@"

# Time the solvers and `search` beside their peers on crates.io
bench-peers *FILTER:
    cargo run --release -p benches --features peers --bin peers -- "$@"

# Time slow corners, scale and whole processes: openings, wide, depths, scale or process
bench-survey *NAME:
    cargo build --release -p day16 -p day23
    cargo run --release -p benches --bin survey -- "$@"

# Pack every puzzle's binary, with completions, docs and notices, into dist/
dist:
    .ci/dist

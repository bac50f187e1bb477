set positional-arguments

# List the recipes
default:
    @just --list --unsorted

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
bench-peers:
    cargo run --release -p benches --features peers --bin peers

# Time slow corners, scale and whole processes: openings, wide, depths, scale or process
bench-survey *NAME:
    cargo build --release -p day16 -p day23
    cargo run --release -p benches --bin survey -- "$@"

# Pack both binaries and their shell completions into dist/
dist:
    .ci/dist

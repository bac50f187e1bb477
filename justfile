set positional-arguments

# List the recipes
default:
    @just --list --unsorted

# Run the criterion benchmarks whose names match FILTER
bench *FILTER:
    cargo bench -p benches --bench puzzles -- "$@"

# Time the solvers and `search` beside their peers on crates.io
bench-peers:
    cargo run --release -p benches --features peers --bin peers

# Time slow corners, scale and whole processes: openings, wide, depths, scale or process
bench-survey *NAME:
    cargo build --release -p day16 -p day23
    cargo run --release -p benches --bin survey -- "$@"

set positional-arguments

# List the recipes
default:
    @just --list --unsorted

# Run the criterion benchmarks whose names match FILTER
bench *FILTER:
    cargo bench -p benches --bench puzzles -- "$@"

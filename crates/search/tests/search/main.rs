//! The tests of `search`, in one binary.

mod calls;
mod limits;
mod mistakes;
mod random_graphs;
mod worst_cases;

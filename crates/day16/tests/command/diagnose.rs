//! `day16 diagnose`.

mod numbers;
mod solvers;
mod trials;

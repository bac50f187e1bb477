//! `grid` through its public calls.

mod points;
mod text;

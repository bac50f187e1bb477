//! `grid` through its public calls.

mod drawings;
mod points;
mod text;

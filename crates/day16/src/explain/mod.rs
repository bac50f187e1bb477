//! Explains answers: draws routes, checks a drawn one, names the mistake behind a wrong number, and
//! cuts a maze down to the part that a solver gets wrong.
//!
//! ```
//! use day16::explain::Marked;
//! use search::Budget;
//!
//! let check = Marked::parse("oooE\no##.\nS...")?.check(Budget::UNLIMITED)?;
//! assert_eq!(check.route.map(|route| route.score()), Ok(2005));
//! assert_eq!(check.best.map(|best| best.score), Some(1005));
//! assert_eq!(check.detour.map(|detour| detour.step), Some(1));
//! # Ok::<(), day16::Error>(())
//! ```

mod check;
mod detour;
pub mod diagnose;
mod marks;
mod printed;
pub mod shrink;
mod sketch;
mod ways;

pub use check::{Check, Gap};
pub use detour::Detour;
pub use marks::Marked;
pub use printed::Reading;
pub use sketch::Sketch;

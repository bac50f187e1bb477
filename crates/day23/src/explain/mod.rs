//! Explains answers: games move by move, as text and as pictures, and what a player's moves lost.
//!
//! ```
//! use day23::explain::Record;
//! use search::Budget;
//!
//! let text = "
//!     #############
//!     #...........#
//!     ###B#A#C#D###
//!       #########
//!
//!     #############
//!     #B..........#
//!     ###.#A#C#D###
//!       #########";
//! let replay = Record::parse_all(text)?[0].replay(Budget::UNLIMITED)?;
//! let review = replay.game.review(Budget::UNLIMITED)?;
//! assert_eq!((review.best, review.losses().next()), (Some(46), Some(Some(38))));
//! # Ok::<(), day23::Error>(())
//! ```

mod frames;
mod game;
mod gap;
mod record;

pub use frames::frames;
pub use game::{Game, Review};
pub use gap::Breach;
pub use record::{Record, Replay};

//! Explains answers: games move by move, and what a player's moves lost.
//!
//! ```
//! use day23::explain::Record;
//! use search::Budget;
//!
//! let before = "#############\n#...........#\n###B#A#C#D###\n#########\n";
//! let after = "#############\n#B..........#\n###.#A#C#D###\n#########\n";
//! let text = &format!("{before}{after}");
//! let replay = Record::parse_all(text)?[0].replay(Budget::UNLIMITED)?;
//! let review = replay.game.review(Budget::UNLIMITED)?;
//! assert_eq!((review.best, review.losses().next()), (Some(46), Some(Some(38))));
//! # Ok::<(), day23::Error>(())
//! ```

mod game;
mod gap;
mod record;

pub use game::{Game, Review};
pub use gap::Breach;
pub use record::{Record, Replay};

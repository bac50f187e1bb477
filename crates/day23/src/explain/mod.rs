//! Explains answers: games move by move, and what a player's moves lost.
//!
//! ```
//! use day23::explain::Record;
//! use search::Budget;
//!
//! let before = "#############\n#...........#\n###B#A#C#D###\n#########\n";
//! let after = "#############\n#B..........#\n###.#A#C#D###\n#########\n";
//! let text = &format!("{before}{after}");
//! let mut replay = Record::parse_all(text)?[0].replay(Budget::UNLIMITED)?;
//! let review = replay.coach.review(&replay.game)?;
//! assert_eq!((review.best, review.losses().next()), (Some(46), Some(Some(38))));
//! # Ok::<(), day23::Error>(())
//! ```

mod coach;
mod game;
mod gap;
mod join;
mod notation;
mod record;
mod replay;

pub use coach::{Coach, Review};
pub use game::Game;
pub use gap::Breach;
pub use notation::parse_move;
pub use record::Record;
pub use replay::{Evidence, Replay};

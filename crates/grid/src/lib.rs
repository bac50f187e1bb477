//! Points, directions and grids, and the reading of a grid that is drawn in text.
//!
//! ```
//! use grid::{BitGrid, Direction, Legend, Point, Vectors};
//!
//! let legend = Legend { name: "map", characters: "#.@", expected: "`#`, `.` or `@`" };
//! let drawing = legend.find("My map\r\n\r\n  #.#\r\n  #@.\r\n")?;
//! let mut me = Point::default();
//! let open = BitGrid::read(&drawing, Vectors::detect(), 100, |point, _| me = point)?;
//! assert_eq!(me, Point::new(1, 1));
//! assert!(open.get(me.step(Direction::North)) && !open.get(me.step(Direction::West)));
//! # Ok::<(), grid::ParseError>(())
//! ```

mod bits;
mod drawing;
mod error;
mod grid;
mod legend;
mod point;
mod rectangle;
mod vectors;

pub use bits::{Around, Bit, BitGrid, Row, ones};
pub use drawing::Drawing;
pub use error::{ParseError, Place, printable};
pub use grid::Grid;
pub use legend::Legend;
pub use point::{Direction, Point, Rect};
pub use vectors::Vectors;

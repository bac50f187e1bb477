//! Grids that are read from text, and the points and directions on them.
//!
//! Most puzzles need only [`Grid`], [`Point`] and [`Direction`]:
//!
//! ```
//! use grid::{Direction, Grid, Point};
//!
//! let hills: Grid<char> = Grid::parse("Sab\nadc\n", |c| c.is_ascii_alphabetic().then_some(c))?;
//! let start: Point = hills.find(|&c| c == 'S').unwrap();
//! assert_eq!((hills.width(), hills.height(), hills.points().count()), (3, 2, 6));
//! assert_eq!(hills[start + Direction::East * 2], 'b');
//! assert!(hills.neighbours(start).all(|next| hills[next] == 'a'));
//! assert_eq!(hills.to_string(), "Sab\nadc\n");
//! # Ok::<(), grid::ParseError>(())
//! ```
//!
//! A [`ParseError`] shows the line and a caret. For a text that is not a grid, [`parse_all`] runs
//! a nom parser and gives the same kind of error.
//!
//! # Drawings of walls
//!
//! The rest of the crate is for drawings of `#` and `.`. A [`Legend`] finds one among titles and
//! notes, and a [`BitGrid`] holds its open tiles at one bit each, to be worked on 64 at a time.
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
pub use error::{ParseError, Place, lines, parse_all, printable};
pub use grid::Grid;
pub use legend::Legend;
pub use point::{Direction, Point, Rect};
pub use vectors::Vectors;

//! Draws a maze as SVG, one unit to a tile, with layers on it and a key below.

use std::fmt::{Display, Write};

use day16::Maze;
use grid::Point;
use itertools::Itertools;
use svg::{
    Document, Node,
    node::element::{Circle, Group, Path, Polyline, Rectangle, Text},
};

const WALL: &str = "#3b4252";
pub const YELLOW: &str = "#ffc93c";
pub const BLUE: &str = "#1d6fd6";
pub const RED: &str = "#d7263d";
/// The width of the caption and the height of each of its lines, in its own units.
const CAPTION: (f64, f64) = (520.0, 20.0);
/// About how wide a letter of the caption is.
const LETTER: f64 = 7.0;

pub struct Picture<'a> {
    maze: &'a Maze,
    layers: Group,
    keys: Vec<(&'a str, String)>,
    rings: Vec<Point>,
}

impl<'a> Picture<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        Self { maze, layers: Group::new(), keys: Vec::new(), rings: Vec::new() }
    }

    /// Adds [`tiles`] or a [`line`] over the earlier layers, with its colour and its words in the key.
    pub fn layer(mut self, layer: Group, colour: &'a str, words: impl Display) -> Self {
        self.layers.append(layer.set("stroke", colour));
        self.keys.push((colour, words.to_string()));
        self
    }

    /// Draws rings round tiles that would be hard to find in a large maze.
    pub fn ringing(mut self, tiles: impl IntoIterator<Item = Point>) -> Self {
        self.rings.extend(tiles);
        self
    }

    /// The finished picture.
    pub fn titled(self, title: &str) -> impl Display + use<> {
        let open = self.maze.open();
        let (width, height) = (open.width() as f64, open.height() as f64);
        let scale = width.max(height / 2.0) / CAPTION.0;
        let (caption, caption_height) = caption(title, self.keys);
        let (margin, caption_height) = (8.0 * scale, caption_height * scale);
        let size = (scale * CAPTION.0 + 2.0 * margin, height + caption_height + 2.0 * margin);
        let mut picture = Document::new()
            .set("viewBox", (-margin, -margin, size.0, size.1))
            .set("width", (4.0 * size.0).clamp(640.0, 4096.0))
            .set("font-family", "sans-serif")
            .add(block(size, "white").set("x", -margin).set("y", -margin))
            .add(block((width, height), WALL))
            .add(tiles(open.points()).set("stroke", "white"))
            .add(self.layers);
        for Point { x, y } in self.rings {
            let ring = Circle::new().set("cx", f64::from(x) + 0.5).set("cy", f64::from(y) + 0.5);
            let ring = ring.set("r", (18.0 * scale).max(0.8)).set("stroke-width", 3.0 * scale);
            picture.append(ring.set("fill", "none").set("stroke", RED));
        }
        for (tile, letter) in [(self.maze.start(), 'S'), (self.maze.end(), 'E')] {
            picture.append(badge(tile, letter, (7.0 * scale).max(0.5)));
        }
        let below = format!("translate(0 {height}) scale({scale})");
        picture.add(caption.set("transform", below))
    }
}

fn block((width, height): (f64, f64), colour: &str) -> Rectangle {
    Rectangle::new().set("width", width).set("height", height).set("fill", colour)
}

/// Fills tiles, with one stroke for each run along a row. They come best in reading order.
pub fn tiles(tiles: impl IntoIterator<Item = Point>) -> Group {
    let runs =
        tiles.into_iter().map(|tile| (tile, 1)).coalesce(|(first, length), next| {
            match first + Point::new(length, 0) == next.0 {
                true => Ok((first, length + 1)),
                false => Err(((first, length), next)),
            }
        });
    let mut group = Group::new().set("shape-rendering", "crispEdges");
    // Viewers refuse a path of many megabytes.
    for runs in &runs.chunks(4096) {
        let (mut path, mut pen) = ("M0 .5".to_owned(), Point::default());
        for (first, length) in runs {
            _ = write!(path, "m{} {}h{length}", first.x - pen.x, first.y - pen.y);
            pen = first + Point::new(length, 0);
        }
        group.append(Path::new().set("d", path));
    }
    group
}

/// A line through tiles that are each next to the last.
pub fn line(tiles: &[Point]) -> Group {
    let steps = tiles.iter().tuple_windows().map(|(&from, &to)| (from, to - from));
    let corners = steps.dedup_by(|one, next| one.1 == next.1).map(|(tile, _)| tile);
    let points = corners.chain(tiles.last().copied()).map(|Point { x, y }| format!("{x}.5,{y}.5"));
    let line = Polyline::new().set("points", points.format(" ").to_string());
    Group::new().set("fill", "none").set("stroke-width", 0.4).add(line)
}

fn badge(Point { x, y }: Point, letter: char, radius: f64) -> Group {
    let letter = Text::new(letter).set("y", 4).set("font-size", 12).set("text-anchor", "middle");
    Group::new()
        .set("transform", format!("translate({x}.5 {y}.5) scale({})", radius / 9.0))
        .add(Circle::new().set("r", 9).set("fill", RED))
        .add(letter.set("fill", "white").set("font-weight", "bold"))
}

/// The title over the keys, and the height of both.
fn caption(title: &str, keys: Vec<(&str, String)>) -> (Group, f64) {
    let title = Text::new(title).set("x", 8).set("y", CAPTION.1).set("font-weight", "bold");
    let mut caption = Group::new().set("font-size", 13).add(title);
    let (mut left, mut foot) = (8.0, 2.0 * CAPTION.1);
    for (colour, words) in keys {
        let width = 32.0 + LETTER * words.len() as f64;
        if left + width > CAPTION.0 {
            (left, foot) = (8.0, foot + CAPTION.1);
        }
        caption.append(block((12.0, 12.0), colour).set("x", left).set("y", foot - 11.0));
        caption.append(Text::new(words).set("x", left + 17.0).set("y", foot));
        left += width;
    }
    (caption, foot)
}

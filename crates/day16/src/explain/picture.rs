//! Draws a solved maze as SVG, one unit to a tile.

use std::fmt::{Display, Write};

use grid::{BitGrid, Point};
use itertools::Itertools;
use svg::{
    Document, Node,
    node::element::{Circle, Group, Path, Polyline, Rectangle, Text},
};

use crate::{Maze, Route};

const WALL: &str = "#3b4252";
const EXPLORED: &str = "#bcd9f2";
const BEST: &str = "#ffc93c";
const ROUTE: &str = "#d7263d";
/// The width and height of the caption, in its own units.
const CAPTION: (f64, f64) = (520.0, 52.0);

/// An SVG picture of the tiles that a search `explored`, and of a best route and all best tiles.
pub fn picture(
    maze: &Maze,
    explored: &BitGrid,
    best: Option<(&Route, &BitGrid)>,
) -> impl Display + use<> {
    let (width, height) = (maze.open.width() as f64, maze.open.height() as f64);
    let scale = width.max(height / 2.0) / CAPTION.0;
    let margin = 8.0 * scale;
    let size = (scale * CAPTION.0 + 2.0 * margin, height + scale * CAPTION.1 + margin);
    let mut picture = Document::new()
        .set("viewBox", (-margin, -margin, size.0, size.1))
        .set("width", (4.0 * size.0).clamp(640.0, 4096.0))
        .set("font-family", "sans-serif")
        .add(block(size, "white").set("x", -margin).set("y", -margin))
        .add(block((width, height), WALL))
        .add(tiles(&maze.open, "white"))
        .add(tiles(explored, EXPLORED));
    if let Some((route, best_tiles)) = best {
        picture = picture.add(tiles(best_tiles, BEST)).add(line(route));
    }
    for (tile, letter) in [(maze.start, "S"), (maze.end, "E")] {
        picture.append(badge(tile, letter, (7.0 * scale).max(0.5)));
    }
    let caption = caption(explored, best);
    picture.add(caption.set("transform", format!("translate(0 {height}) scale({scale})")))
}

fn block((width, height): (f64, f64), colour: &str) -> Rectangle {
    Rectangle::new().set("width", width).set("height", height).set("fill", colour)
}

/// A path for each row, with a stroke for each run of tiles, so that large mazes stay light.
fn tiles(set: &BitGrid, colour: &str) -> Group {
    let mut group = Group::new().set("stroke", colour).set("shape-rendering", "crispEdges");
    for (y, row) in &set.points().chunk_by(|tile| tile.y) {
        let runs =
            row.map(|tile| (tile.x, tile.x + 1)).coalesce(|run, next| match run.1 == next.0 {
                true => Ok((run.0, next.1)),
                false => Err((run, next)),
            });
        let (mut path, mut pen) = (format!("M0 {y}.5"), 0);
        for (left, right) in runs {
            _ = write!(path, "m{} 0h{}", left - pen, right - left);
            pen = right;
        }
        group.append(Path::new().set("d", path));
    }
    group
}

fn line(route: &Route) -> Polyline {
    let corners = route.arrows().dedup_by(|a, b| a.1 == b.1).map(|(tile, _)| tile);
    let points = corners.chain(route.tiles().last().copied());
    Polyline::new()
        .set("points", points.map(|Point { x, y }| format!("{x}.5,{y}.5")).join(" "))
        .set("fill", "none")
        .set("stroke", ROUTE)
        .set("stroke-width", 0.4)
}

fn badge(Point { x, y }: Point, letter: &str, radius: f64) -> Group {
    let letter = Text::new(letter).set("y", 4).set("font-size", 12).set("text-anchor", "middle");
    Group::new()
        .set("transform", format!("translate({x}.5 {y}.5) scale({})", radius / 9.0))
        .add(Circle::new().set("r", 9).set("fill", ROUTE))
        .add(letter.set("fill", "white").set("font-weight", "bold"))
}

fn caption(explored: &BitGrid, best: Option<(&Route, &BitGrid)>) -> Group {
    let mut keys = vec![(EXPLORED, format!("Explored tiles: {}", explored.count()))];
    let title = best.map_or("No route leads from S to E".to_owned(), |(route, tiles)| {
        keys.push((BEST, format!("Best tiles: {}", tiles.count())));
        keys.push((ROUTE, "One best route".to_owned()));
        format!("Lowest score: {route}")
    });
    let title = Text::new(title).set("x", 8).set("y", 20).set("font-weight", "bold");
    let mut caption = Group::new().set("font-size", 13).add(title);
    for (at, (colour, words)) in keys.into_iter().enumerate() {
        let left = 8 + 185 * at;
        caption.append(block((12.0, 12.0), colour).set("x", left).set("y", 31));
        caption.append(Text::new(words).set("x", left + 17).set("y", 42));
    }
    caption
}

//! Draws games as SVG, with a frame for each move.

use std::fmt::Display;

use day23::{Burrow, Kind, Spot, explain::Game, rules::Move};
use grid::Point;
use svg::{
    Document, Node,
    node::element::{Circle, Group, Polyline, Rectangle, Style, Text},
};

const CELL: i32 = 20;
const COLUMNS: i32 = 4;

const STYLE: &str = "text { font: 12px sans-serif; fill: #222 } \
    .title { font: bold 16px sans-serif } \
    .letter { font-weight: bold; fill: white; text-anchor: middle } \
    .wall { fill: #3b4252; shape-rendering: crispEdges } \
    polyline { fill: none; stroke: #e11; stroke-width: 3; stroke-linecap: round } \
    .A { fill: #c98a00 } .B { fill: #2a7d4f } .C { fill: #2b6cb0 } .D { fill: #8e44ad }";

/// An SVG picture of some games, each under its title.
pub fn frames(games: &[(String, Game)]) -> impl Display + use<> {
    let paper = Rectangle::new().set("width", "100%").set("height", "100%").set("fill", "white");
    let mut picture = Document::new().add(Style::new(STYLE)).add(paper);
    let (mut right, mut top) = (0, 0);
    for (title, game) in games {
        picture.append(text(title, CELL, top + 3 * CELL / 2).set("class", "title"));
        let start = game.burrows()[0];
        let far = start.diagram().bounds().last;
        let (width, height) = (CELL * (far.x + 2).max(14), CELL * (far.y + 4));

        let moves = (1..).zip(game.turns()).map(|(number, (made, burrow, spent))| {
            let energy = format!("{} energy, {spent} in all", made.energy());
            frame(&burrow, Some(made), [format!("{number}. {made}"), energy])
        });
        let first = frame(&start, None, ["Start".to_owned(), String::new()]);
        for (at, frame) in (0..).zip([first].into_iter().chain(moves)) {
            let (x, y) = (CELL + at % COLUMNS * width, top + 2 * CELL + at / COLUMNS * height);
            picture.append(frame.set("transform", format!("translate({x} {y})")));
        }
        right = right.max(CELL + COLUMNS * width);
        top += 2 * CELL + (game.moves().len() as i32 / COLUMNS + 1) * height;
    }
    picture.set("viewBox", (0, 0, right, top))
}

fn frame(burrow: &Burrow, made: Option<Move>, caption: [String; 2]) -> Group {
    let (diagram, mut frame) = (burrow.diagram(), Group::new());
    if let Some(made) = made {
        let corners = walk(burrow, made).map(centre).map(|(x, y)| format!("{x},{y}"));
        frame.append(Polyline::new().set("points", corners.join(" ")));
    }
    for point in diagram.bounds().points() {
        let (x, y) = centre(point);
        if diagram[point] == '#' {
            let wall = Rectangle::new().set("x", CELL * point.x).set("y", CELL * point.y);
            frame.append(wall.set("width", CELL).set("height", CELL).set("class", "wall"));
        } else if let Some(kind) = Kind::from_letter(diagram[point]) {
            let body = Circle::new().set("cx", x).set("cy", y).set("r", CELL / 2 - 1);
            frame.append(body.set("class", kind.to_string()));
            frame.append(text(&kind.to_string(), x, y + 4).set("class", "letter"));
        }
    }
    let below = CELL * (diagram.bounds().last.y + 1);
    frame.add(text(&caption[0], 0, below + 16)).add(text(&caption[1], 0, below + 32))
}

/// The ends and corners of the move that led to this burrow.
fn walk(after: &Burrow, Move { from, to, .. }: Move) -> [Point; 4] {
    let layout = after.layout();
    let outside = |spot| Point::new(layout.cell_at(spot) as i32 + 1, 1);
    let inside = |spot, is_occupied: bool| match spot {
        Spot::Hallway(_) => outside(spot),
        Spot::Room(room) => {
            let steps = layout.depth() - after.room(room).len() + usize::from(is_occupied);
            Point { y: 1 + steps as i32, ..outside(spot) }
        }
    };
    [inside(from, false), outside(from), outside(to), inside(to, true)]
}

fn centre(point: Point) -> (i32, i32) {
    (CELL * point.x + CELL / 2, CELL * point.y + CELL / 2)
}

fn text(words: &str, x: i32, y: i32) -> Text {
    Text::new(words).set("x", x).set("y", y)
}

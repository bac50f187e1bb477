//! The picture of `--svg`, which replays the literal search.
//!
//! Each group of tiles is hidden until its moment, by an `<animate>` element. A viewer that does not
//! animate hides nothing, and so shows the final picture. Each loop also begins with that picture.

use std::{fmt::Display, ops::Range};

use day16::{Maze, Route, rules::Rules};
use grid::Point;
use itertools::Itertools;
use search::{Budget, Error};
use svg::node::element::{Animate, Group};

use crate::picture::{Picture, RED, YELLOW, line, tiles};

const LOOP: &str = "14s";
/// When the flood and the walk back happen, as shares of the loop.
const FLOOD: Range<f64> = 0.1..0.65;
const WALK_BACK: Range<f64> = 0.68..0.9;
const FRAMES: usize = 64;

pub fn replay(rules: Rules, route: Option<&Route>, budget: Budget) -> Result<impl Display, Error> {
    let (maze, mut search) = (rules.maze, rules.search(budget));
    let (mut explored, mut best) = (FirstSeen::new(maze), FirstSeen::new(maze));
    while let Some(expansion) = search.step()? {
        explored.add(expansion.state.tile);
    }
    search.walk_back(|from, to, _| [to.tile, from.tile].into_iter().for_each(|it| best.add(it)))?;

    let key = format!("Explored, pale first: {}", explored.order.len());
    let flood = frames(explored, FLOOD, |frame, share| frame.set("stroke", blue(share)));
    let picture = Picture::new(maze).layer(flood, "#7fb2e5", key);
    let Some(route) = route else { return Ok(picture.titled("No route leads from S to E")) };
    let key = format!("Best tiles: {}", best.order.len());
    Ok(picture
        .layer(frames(best, WALK_BACK, |frame, _| frame), YELLOW, key)
        .layer(hidden_until(WALK_BACK.end, line(route.tiles())), RED, "One best route")
        .titled(&format!("Lowest score: {route}")))
}

/// Tiles in the order in which they first came up.
struct FirstSeen {
    seen: grid::BitGrid,
    order: Vec<Point>,
}

impl FirstSeen {
    fn new(maze: &Maze) -> Self {
        Self { seen: maze.open().blank(), order: Vec::new() }
    }

    fn add(&mut self, tile: Point) {
        if !self.seen.get(tile) {
            self.seen.set(tile, true);
            self.order.push(tile);
        }
    }
}

/// Shows tiles in order over a part of the loop. `style` is told how far along each frame is.
fn frames(all: FirstSeen, time: Range<f64>, style: impl Fn(Group, f64) -> Group) -> Group {
    let frames = all.order.chunks(all.order.len().div_ceil(FRAMES).max(1));
    let count = frames.len() as f64;
    (1..).zip(frames).fold(Group::new(), |group, (number, frame)| {
        let share = f64::from(number) / count;
        let frame = style(tiles(frame.iter().copied().sorted()), share);
        group.add(hidden_until(time.start + share * (time.end - time.start), frame))
    })
}

fn hidden_until(moment: f64, group: Group) -> Group {
    let hiding = Animate::new()
        .set("attributeName", "visibility")
        .set("values", "visible;hidden;visible")
        .set("keyTimes", format!("0;{};{moment:.3}", FLOOD.start))
        .set("calcMode", "discrete");
    group.add(hiding.set("dur", LOOP).set("repeatCount", "indefinite"))
}

/// From pale at 0 to deep at 1.
fn blue(share: f64) -> String {
    let mix = |(pale, deep): (f64, f64)| (pale + share * (deep - pale)) as u8;
    let [red, green, blue] = [(200.0, 40.0), (232.0, 120.0), (250.0, 220.0)].map(mix);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

use std::io::Write;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use cli::{Outcome, Output};
use day16::generate::{Shape, generate};

#[derive(clap::Args)]
pub struct Arguments {
    /// Columns and rows, border included
    #[arg(long, value_name = "WxH", default_value = "141x141", value_parser = size)]
    size: (usize, usize),
    /// The same seed always gives the same maze
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Corridors like a real input's, an open room, pillars, or scattered walls
    #[arg(long, default_value = "maze", value_parser = shape())]
    shape: Shape,
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let sides = text.split_once(['x', 'X']);
    let size = sides.and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    size.ok_or("expected a size such as 141x141")
}

fn shape() -> impl TypedValueParser<Value = Shape> {
    PossibleValuesParser::new(Shape::ALL.map(|(name, _)| name)).try_map(|given| {
        Shape::ALL
            .into_iter()
            .find(|(name, _)| *name == given)
            .map(|it| it.1)
            .ok_or("no such shape")
    })
}

pub fn run(args: &Arguments, out: &mut Output) -> anyhow::Result<Outcome> {
    let (width, height) = args.size;
    write!(out, "{}", generate(width, height, args.shape, args.seed)?)?;
    Ok(Outcome::Good)
}

//! The benchmarks of `day23`.

use anyhow::Result;
use benches::{
    Bench, Case, Cases, Suite,
    burrows::{literally, solve, usual},
};
use day23::Burrow;

/// What `just bench` and the comparisons time.
pub fn suite() -> Suite {
    Suite::new(usual, add_others, benches)
}

fn main() -> Result<()> {
    suite().work()
}

fn add_others(cases: &mut Cases) -> Result<()> {
    cases.add_own("day23", |text| {
        let drawn = Burrow::parse(&text)?;
        let answers = match drawn.parts() {
            Some(parts) => parts.map(|part| literally(part, true)),
            None => [literally(drawn, true), None],
        };
        Ok(Case { text, answers })
    })
}

fn benches(cases: &Cases) -> Vec<Bench> {
    let usual = cases.set("usual");
    let parse = |text: &String| Burrow::parse(text).expect("the burrow is sound");
    let part = |part: usize| {
        let parts = |case: &Case| parse(&case.text).parts().expect("it is an opening");
        usual.iter().map(move |case| (parts(case)[part], case.answers[part]))
    };
    let fast = |burrow: &Burrow| day23::least_energy(burrow).expect("within budget").map(u64::from);
    let top_left =
        |case: &Case| (case.text.clone(), case.text.chars().find(char::is_ascii_uppercase));
    let mut benches = vec![
        solve("day23/solve", usual),
        Bench::new("day23/parse", usual.iter().map(top_left), move |text| {
            parse(text).room(day23::Kind::A).last().map(|kind| kind.letter())
        }),
        Bench::new("day23/part1", part(0), fast),
        Bench::new("day23/part2", part(1), fast),
        Bench::new("day23/astar", part(0).step_by(16), |&burrow| literally(burrow, true)),
        Bench::new("day23/dijkstra", part(0).step_by(32), |&burrow| literally(burrow, false)),
    ];
    benches.extend(cases.own().map(|(name, set)| solve(&format!("day23/mine/{name}"), set)));
    benches
}

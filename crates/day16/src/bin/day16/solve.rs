use cli::{Algorithm, Outcome, Output, Question::Part, Report, Sample, Solving};
use day16::{DEFAULT_BUDGET, Maze, fast, rules::Rules};

const SAMPLE: Sample = Sample {
    name: "the bundled sample, a generated 141x141 maze",
    text: include_str!("../../../../../inputs/day16/sample.txt"),
};

pub fn run(args: &Solving, out: &mut Output) -> anyhow::Result<Outcome> {
    let mut report = Report::new(args, "no route leads from S to E");
    let input = report.phase("read", |_| args.source.read_or(SAMPLE))?;
    let maze = &report.phase("parse", |_| input.parse(Maze::parse))?;
    let budget = args.common.cap.budget(DEFAULT_BUDGET);
    let rules = Rules { maze, guided: args.algorithm != Algorithm::Dijkstra };

    if !report.wants(Part(2)) {
        let score = report.phase("solve", |stats| match args.algorithm {
            Algorithm::Fast => fast::lowest_score(maze, budget, stats),
            _ => rules.lowest_score(budget, stats),
        })?;
        report.answer(out, Part(1), score)?;
        return report.finish(out);
    }

    let best = report.phase("solve", |stats| match args.algorithm {
        Algorithm::Fast => fast::best_tiles(maze, budget, stats),
        _ => rules.best_tiles(budget, stats),
    })?;
    let answers = best.as_ref().map(|best| best.answers());
    report.answer(out, Part(1), answers.map(|answers| answers.score))?;
    report.answer(out, Part(2), answers.map(|answers| answers.tiles as u64))?;
    report.finish(out)
}

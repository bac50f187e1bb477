//! The moves that `check` assumes between diagrams.

use day23::{
    Burrow, Spot,
    explain::{Evidence, Game, Record},
    fast,
    rules::energy_of,
};
use fastrand::Rng;
use search::Budget;

use crate::diagram;

fn shuffled(width: usize, depth: usize, random: &mut Rng) -> Burrow {
    let mut letters = "ABCD".repeat(depth).into_bytes();
    random.shuffle(&mut letters);
    let rows = Vec::from_iter(letters.chunks(4).map(|row| str::from_utf8(row).unwrap()));
    Burrow::parse(&diagram(&".".repeat(width), &rows)).unwrap()
}

/// Any legal moves, wise or not. Half of them go home if one can, so that games get far.
fn any_game(start: Burrow, length: usize, random: &mut Rng) -> Game {
    let mut game = Game::new(start);
    for _ in 0..length {
        let moves = Vec::from_iter(game.now().moves());
        let home = moves.iter().find(|legal| matches!(legal.to, Spot::Room(_)) && random.bool());
        game.extend(home.or_else(|| random.choice(&moves)).copied());
    }
    game
}

#[test]
fn a_legal_game_stays_legal_with_any_diagrams_left_out() {
    let (random, mut unseen_returns) = (&mut Rng::with_seed(1), 0);
    for _ in 0..600 {
        let start = shuffled(random.usize(10..=14), random.usize(1..=3), random);
        let (game, odds) = (any_game(start, random.usize(..40), random), random.f32());
        let between = game.burrows().iter().filter(|_| random.f32() < odds * odds);
        let text = format!("{start}{}{}", itertools::join(between, ""), game.now());
        let (mut end, mut energy) = (start, 0);
        for record in Record::parse_all(&text).unwrap() {
            let replay = record.replay(Budget::UNLIMITED).unwrap();
            assert_eq!(replay.breach, None, "\n{text}");
            (end, energy) = (replay.game.now(), energy + replay.game.energy());
            unseen_returns += usize::from(replay.unseen_return().is_some());
        }
        assert!(end == game.now() && energy <= game.energy(), "\n{text}");
    }
    assert!(unseen_returns > 30, "only {unseen_returns} games needed a trip home and out");
}

#[test]
fn a_join_is_the_cheapest_by_the_literal_rules_and_a_breach_means_that_there_is_none() {
    let (random, mut counts) = (&mut Rng::with_seed(2), [0, 0]);
    for _ in 0..6 {
        let start = shuffled(10, 1, random);
        let from = any_game(start, random.usize(..3), random).now();
        let moves = |at: &Burrow| Vec::from_iter(at.moves().map(|it| (at.after(it), it.energy())));
        let costs = pathfinding::prelude::dijkstra_all(&from, moves);
        let all = pathfinding::prelude::bfs_reach(start, |at| moves(at).into_iter().map(|it| it.0));
        for to in all.filter(|&to| to != from) {
            let records = Record::parse_all(&format!("{from}{to}")).unwrap();
            let [record] = &records[..] else { continue };
            let replay = record.replay(Budget::UNLIMITED).unwrap();
            let energy = replay.breach.is_none().then(|| replay.game.energy());
            assert_eq!(energy, costs.get(&to).map(|it| it.1), "\n{from}{to}");
            counts[usize::from(energy.is_some())] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 500), "{counts:?}");
}

#[test]
fn two_far_frames_of_a_deep_best_game_are_joined_with_few_states() {
    let start = Burrow::parse(include_str!("../../../../../inputs/day23/six-deep.txt")).unwrap();
    let (budget, mut game) = (Budget::states(50_000), Game::new(start));
    game.extend(fast::best_moves(&start, budget).unwrap().answer.unwrap());
    for moves in (2..game.moves().len()).step_by(6) {
        let text = format!("{start}{}", game.burrows()[moves]);
        let replay = Record::parse_all(&text).unwrap()[0].replay(budget).unwrap();
        assert_eq!(replay.game.energy(), energy_of(&game.moves()[..moves]), "\n{text}");
        assert_eq!(replay.evidence[0].0, Evidence::Assumed, "\n{text}");
    }
}

//! Holds the vector form to the plain one, and the bound to the space that it prunes.

#[path = "../../../examples/exhaust/sketch.rs"]
mod sketch;

use fastrand::Rng;
use grid::Vectors;
use search::{Budget, CostsToGo, Flaw, Space};

use self::sketch::Sketch;
use super::{plain, vector::Bound};
use crate::{
    Burrow,
    fast::{
        plays::Board,
        position::{Play, Position},
    },
};

/// Burrows of any layout, of which many have pins and some have several stretches.
fn burrows(seed: u64, depth: usize, most_parked: usize) -> impl Iterator<Item = Burrow> {
    let mut rng = Rng::with_seed(seed);
    std::iter::repeat_with(move || {
        let hallway = rng.usize(8..=16);
        Sketch::of_any_layout(&mut rng, hallway, depth).filled(&mut rng, 0, most_parked).burrow()
    })
}

fn has_stretches(burrow: &Burrow) -> bool {
    Board::new(burrow).start.stretches > 0
}

#[test]
fn the_vector_form_equals_the_plain_one_with_any_instructions() {
    let (rng, mut alive) = (&mut Rng::with_seed(1), 0);
    let any = (1..=8).flat_map(|depth| burrows(depth as u64, depth, 4).take(600 / depth));
    for burrow in any.chain(burrows(9, 2, 2).filter(has_stretches).take(500)) {
        let board = Board::new(&burrow);
        let bounds = [Vectors::detect(), Vectors::portable()].map(|it| Bound::new(&board, it));
        // One random game through hopeful positions, with every parking on offer along the way.
        let mut next = Some(board.start);
        while let Some(position) = next {
            let outlooks = bounds.each_ref().map(|bound| bound.outlook(&position));
            let now = plain::least_detours(&board, &position);
            let vector = bounds.each_ref().map(|bound| bound.least_detours(&position));
            assert_eq!(vector, [now; 2], "\n{burrow}{position:?}");
            let mut choices = Vec::new();
            for play in board.plays(&position) {
                let Some((after, _)) = board.after(position, play) else { continue };
                let plain = plain::least_detours(&board, &after);
                choices.extend(plain.map(|_| after));
                if let Play::Park(room, side) = play {
                    for mut outlook in outlooks {
                        let least = outlook.least_detours[room as usize][side as usize];
                        let vector = outlook.parkings.any(|it| it == play).then_some(least.into());
                        assert_eq!(vector, plain, "\n{burrow}{position:?}, then {play:?}");
                    }
                    alive += usize::from(plain.is_some());
                }
            }
            next = rng.choice(choices);
        }
    }
    assert!(alive > 5000, "only {alive} parkings were hopeful");
}

/// Every play, with the bound as a heuristic that prunes nothing.
struct Unpruned<'a>(&'a Board, Bound);

impl Space for Unpruned<'_> {
    type State = Position;
    type Cost = u32;

    fn starts(&self, visit: impl FnMut(Position)) {
        self.0.starts(visit);
    }

    fn successors(&self, position: &Position, visit: impl FnMut(Position, u32)) {
        self.0.successors(position, visit);
    }

    fn is_goal(&self, position: &Position) -> bool {
        self.0.is_goal(position)
    }

    fn heuristic(&self, position: &Position) -> u32 {
        self.1.least_detours(position).unwrap_or(u32::MAX)
    }
}

fn audit(burrow: Burrow) {
    let board = Board::new(&burrow);
    let space = Unpruned(&board, Bound::new(&board, Vectors::detect()));
    let flaw = search::audit(&space, Budget::UNLIMITED).unwrap();
    assert!(!matches!(flaw, Some(Flaw::Overestimates { .. })), "\n{burrow}{flaw:?}");
}

#[test]
fn the_bound_never_overestimates() {
    let example = Burrow::parse(include_str!("../../../../../inputs/day23/example.txt")).unwrap();
    example.parts().unwrap().into_iter().for_each(audit);
    burrows(1, 2, 3).take(30).for_each(audit);
    burrows(5, 4, 2).filter(|it| it.layout().hallway() <= 12).take(60).for_each(audit);
    burrows(2, 2, 2).filter(has_stretches).take(1000).for_each(audit);
    burrows(3, 3, 3).filter(has_stretches).take(300).for_each(audit);
}

#[test]
fn the_plays_alone_give_the_same_energy() {
    for burrow in burrows(4, 2, 6).take(60) {
        let board = Board::new(&burrow);
        let detours = CostsToGo::new(&board, Budget::UNLIMITED).unwrap().get(&board.start);
        let energy = detours.map(|detours| burrow.unobstructed_energy() + detours);
        assert_eq!(crate::least_energy(&burrow), Ok(energy), "\n{burrow}");
    }
}

//! One table of costs to go, from the literal rules, answers for every position that it reaches.

use std::iter::Sum;

use day23::{
    Burrow, fast,
    rules::{Move, energy_of},
};
use search::{Budget, CostsToGo, Space};

/// Every legal move, from any of these starts.
struct LegalPlay<'a>(&'a [Burrow]);

impl Space for LegalPlay<'_> {
    type State = Burrow;
    type Cost = u32;

    fn starts(&self, visit: impl FnMut(Burrow)) {
        self.0.iter().copied().for_each(visit);
    }

    fn successors(&self, burrow: &Burrow, mut visit: impl FnMut(Burrow, u32)) {
        burrow.moves().for_each(|legal| visit(burrow.after(legal), legal.energy()));
    }

    fn is_goal(&self, burrow: &Burrow) -> bool {
        burrow.is_organized()
    }
}

/// The least energy of every position that legal play reaches from these starts.
pub fn least_energies(starts: &[Burrow]) -> CostsToGo<Burrow, u32> {
    CostsToGo::new(&LegalPlay(starts), Budget::UNLIMITED).expect("there is no budget")
}

/// What a comparison found.
#[derive(Default)]
pub struct Tally {
    pub positions: usize,
    /// Those with somebody in the hallway.
    pub mid_game: usize,
    pub solvable: usize,
    /// A diagram and both answers, for each position on which the fast path is wrong.
    pub disagreements: Vec<String>,
}

impl Sum for Tally {
    fn sum<Tallies: Iterator<Item = Self>>(tallies: Tallies) -> Self {
        tallies.fold(Self::default(), |mut sum, tally| {
            sum.positions += tally.positions;
            sum.mid_game += tally.mid_game;
            sum.solvable += tally.solvable;
            sum.disagreements.extend(tally.disagreements);
            sum
        })
    }
}

/// Holds the fast path to the least energy of a position: its own energy, and that of its moves.
pub fn compare((burrow, least): (Burrow, Option<u32>)) -> Tally {
    let found = day23::least_energy(&burrow).expect("within budget");
    let played = found.and_then(|_| {
        let moves = fast::best_moves(&burrow, Budget::UNLIMITED).expect("there is no budget");
        moves.answer.filter(|moves| finish(burrow, moves)).as_deref().map(energy_of)
    });
    let disagreement = ([found, played] != [least; 2]).then(|| {
        format!("{burrow}The rules give {least:?}, `fast` gives {found:?}, its moves {played:?}")
    });
    Tally {
        positions: 1,
        mid_game: burrow.hallway().iter().any(Option::is_some).into(),
        solvable: least.is_some().into(),
        disagreements: Vec::from_iter(disagreement),
    }
}

/// Whether these moves are legal and get everyone home.
pub fn finish(start: Burrow, moves: &[Move]) -> bool {
    let end = moves.iter().try_fold(start, |burrow, &made| {
        (burrow.judge(made.from, made.to) == Ok(made)).then(|| burrow.after(made))
    });
    end.is_some_and(|end| end.is_organized())
}

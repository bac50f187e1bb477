//! Searches for the moves that were left out between two diagrams.
//!
//! Each rule keeps a cheapest join. An amphipod's *place* is any hallway cell on which the second
//! diagram shows its kind.
//!
//! **1. A room that holds a stranger in the second diagram never opens.** Those who are still in it
//! never left, and those whose home it is stop only on their places, for good.
//!
//! **2. An amphipod that is home leaves only for a place.** On any other cell it would be in the
//! way until it went back.
//!
//! **3. Whoever can go home does so at once, unless it might be wanted on a place.** That walk
//! costs no less later, and it only frees cells.
//!
//! Deep rooms and a long hallway still leave millions of states. There a best game from the first
//! diagram serves as a *guide* to where each amphipod should park.

use itertools::Itertools;
use search::{Budget, Error, Search, Space};

use super::{Coach, Evidence, Game, gap::Gap};
use crate::{
    Burrow, Kind, Spot,
    burrow::{MAX_DEPTH, MAX_HALLWAY},
    rules::{Move, energy_of, moves_along},
};

/// The states that a search may reach while a quicker way has yet to be tried.
const FIRST_TRY: usize = 20_000;
/// The states that a search may reach to improve on a join that is in doubt.
const LAST_TRY: usize = 200_000;
/// What a guided search adds to the price of parking on a cell that the guide does not name.
const STRAYING: u32 = 30_000;
/// What a guided search adds to its estimate, at its second try, for each room cell that has yet to
/// change. That makes it weighted A*, which hurries to a join that may not be the cheapest.
const HASTE: u32 = 9_000;

/// By room and level, the hallway cell on which that amphipod parks.
type Guide = [[Option<usize>; MAX_DEPTH]; 4];

impl Gap {
    /// Moves across the gap, if any are legal, and how far to trust them.
    pub fn join(self, coach: &mut Coach) -> Result<Option<(Vec<Move>, Evidence)>, Error> {
        let cheapest = |moves| (moves, Evidence::Assumed);
        let in_full =
            |states| Joins { gap: self, guide: None, haste: 0 }.search(Budget::states(states));
        if self.to.is_organized() {
            return Ok(coach.best_moves(&self.from)?.map(<[Move]>::to_vec).map(cheapest));
        }
        if let Ok(moves) = in_full(FIRST_TRY) {
            return Ok(moves.map(cheapest));
        }

        let (mut best, mut guide) = (Game::new(self.from), Guide::default());
        best.extend(coach.best_moves(&self.from)?.into_iter().flatten().copied());
        for (made, after, _) in best.turns() {
            if let (Spot::Room(room), Spot::Hallway(cell)) = (made.from, made.to) {
                guide[room as usize][after.room(room).len()] = Some(cell);
            }
        }
        let guided = |haste, budget| Joins { gap: self, guide: Some(guide), haste }.search(budget);
        let found = guided(0, Budget::states(FIRST_TRY)).or_else(|_| guided(HASTE, coach.budget));
        let Some(moves) = found? else { return Ok(None) };
        // Moves that begin a best game cannot be beaten.
        let rest = coach.best_moves(&self.to)?.map(energy_of);
        if rest.is_some_and(|rest| energy_of(&moves) + rest == best.energy()) {
            return Ok(Some(cheapest(moves)));
        }
        Ok(in_full(LAST_TRY).map_or(Some((moves, Evidence::Guessed)), |it| it.map(cheapest)))
    }
}

/// The legal moves that serve the second diagram of a gap.
struct Joins {
    gap: Gap,
    guide: Option<Guide>,
    haste: u32,
}

impl Joins {
    fn search(self, budget: Budget) -> Result<Option<Vec<Move>>, Error> {
        Ok(Search::new(self).within(budget).best_path()?.map(|path| moves_along(&path.states)))
    }

    fn is_place(&self, spot: Spot, kind: Kind) -> bool {
        matches!(spot, Spot::Hallway(_)) && self.gap.to.amphipod_at(spot) == Some(kind)
    }

    fn opens(&self, room: Kind) -> bool {
        self.gap.to.leavers(room).is_empty()
    }

    /// Rules 1 and 2.
    fn serves(&self, burrow: &Burrow, Move { kind, from, to, .. }: Move) -> bool {
        let Spot::Room(room) = from else { return true };
        let may_leave = self.opens(room) || burrow.room(room).len() > self.gap.to.room(room).len();
        let may_roam = self.opens(kind) && !burrow.leavers(room).is_empty();
        may_leave && (may_roam || self.is_place(to, kind))
    }

    /// Rule 3.
    fn is_urgent(&self, Move { kind, from, to, .. }: Move) -> bool {
        match (from, to) {
            (_, Spot::Hallway(_)) => false,
            (Spot::Hallway(_), _) => !self.is_place(from, kind),
            (Spot::Room(_), _) => !self.gap.to.hallway().contains(&Some(kind)),
        }
    }

    fn strays(&self, burrow: &Burrow, Move { kind, from, to, .. }: Move) -> bool {
        let (Some(guide), Spot::Room(room), Spot::Hallway(cell)) = (&self.guide, from, to) else {
            return false;
        };
        guide[room as usize][burrow.room(room).len() - 1] != Some(cell) && !self.is_place(to, kind)
    }
}

impl Space for Joins {
    type State = Burrow;
    type Cost = u32;

    fn starts(&self, mut visit: impl FnMut(Burrow)) {
        visit(self.gap.from);
    }

    fn successors(&self, burrow: &Burrow, mut visit: impl FnMut(Burrow, u32)) {
        let moves = burrow.moves().filter(|&legal| self.serves(burrow, legal)).collect_vec();
        let urgent = moves.iter().find(|&&legal| self.is_urgent(legal));
        for &legal in urgent.map_or(&moves[..], std::slice::from_ref) {
            let fine = if self.strays(burrow, legal) { STRAYING } else { 0 };
            visit(burrow.after(legal), legal.energy() + fine);
        }
    }

    fn is_goal(&self, burrow: &Burrow) -> bool {
        *burrow == self.gap.to
    }

    /// The energy of the steps out of and into the room cells that differ from the second diagram,
    /// and of carrying each kind's surplus along the hallway to where that kind is short.
    fn heuristic(&self, burrow: &Burrow) -> u32 {
        let (to, layout) = (&self.gap.to, burrow.layout());
        let (mut energy, mut surplus) = (0, [[0_i32; MAX_HALLWAY]; 4]);
        for (side, sign) in [(burrow, 1), (to, -1)] {
            for (cell, kind) in side.hallway().iter().enumerate() {
                kind.inspect(|&kind| surplus[kind as usize][cell] += sign);
            }
            for room in Kind::ALL {
                let alike = burrow.room(room).iter().zip(to.room(room)).take_while(|(a, b)| a == b);
                for (level, &kind) in side.room(room).iter().enumerate().skip(alike.count()) {
                    energy += (layout.depth() - level) as u32 * kind.energy() + self.haste;
                    surplus[kind as usize][layout.door(room)] += sign;
                }
            }
        }
        for kind in Kind::ALL {
            let mut carried = 0;
            for (here, occupant) in surplus[kind as usize].into_iter().zip(burrow.hallway()) {
                carried += here;
                // By rule 1 this occupant stays for good, so nobody gets past.
                if carried != 0 && occupant.is_some_and(|occupant| !self.opens(occupant)) {
                    return u32::MAX;
                }
                energy += carried.unsigned_abs() * kind.energy();
            }
        }
        energy
    }
}

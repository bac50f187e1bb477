//! The known mistakes, each as a small change to the puzzle.

use itertools::Itertools;
use search::{Budget, Error, Found};

use super::{Replay, bent::Bent};
use crate::{
    Burrow, Kind, Spot, fast,
    rules::{Move, Refusal::*, energy_of},
};

/// A mistake that solvers make.
#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    /// Its name in JSON, which its variants share.
    pub key: &'static str,
    /// What the solver does.
    pub name: &'static str,
    /// How to mend it.
    pub fix: &'static str,
    change: Change,
}

#[derive(Clone, Copy, Debug)]
enum Change {
    /// It plays by other rules.
    Rules(Bent),
    /// Given the steps up out of a room and down into one, it counts this many for both.
    Counts(fn(u32, u32) -> u32),
    /// Given the start and a burrow whose rooms are all full, it ends the game if this holds.
    Ends(fn(&Burrow, &Burrow) -> bool),
    /// It stacks the rows of part 2 in this order, lowest first.
    Unfolds([usize; 4]),
    /// The mistake is a broad kind, with no one game to replay.
    Unknown,
}

/// The search settles for a legal game that is not the best.
pub const NOT_BEST: Mistake = Mistake {
    key: "not-best",
    name: "the search misses the best game",
    fix: "Set the heuristic to 0 and turn off pruning and memoising, then bring each back in turn. \
          If that changes nothing, look for a kind of move that is never tried.",
    change: Change::Unknown,
};

/// The total is not what the moves cost, for a reason that is not known.
pub const STEPS_MISCOUNTED: Mistake = Mistake {
    key: "steps-miscounted",
    name: "the total is not what any sensible legal game costs",
    fix: "Check the energy of a step, which is 1, 10, 100 and 1000 for A to D. Then check the \
          steps of each walk, and that the burrow is read as it is drawn.",
    change: Change::Unknown,
};

/// The number is right, but not for this part.
pub(super) const OTHER_PART: Mistake = Mistake {
    key: "other-part",
    name: "it is the answer to the other part",
    fix: "Solve part 1 with two rows in the rooms, and part 2 with four.",
    change: Change::Unknown,
};

const HOME_NOT_CHECKED: Mistake = Mistake {
    key: "home-not-checked",
    name: "an amphipod enters its home while another kind is in it",
    fix: "Let an amphipod into its room only if every cell there is empty or holds its own kind.",
    change: Change::Rules(Bent {
        waives: |_, _, rule| matches!(rule, StrangerInRoom { .. }),
        ..PATIENT
    }),
};

/// The path goes unchecked on some kinds of move: out to the hallway, in from it, or straight from
/// room to room. Many solvers have no move of the last kind.
const fn passes<const OUT: bool, const IN: bool, const STRAIGHT: bool>(
    name: &'static str,
) -> Mistake {
    let waives = |_: &Burrow, spots: [Spot; 2], rule| match (rule, spots) {
        (Blocked { .. }, [_, Spot::Hallway(_)]) => OUT,
        (Blocked { .. }, [Spot::Hallway(_), _]) => IN,
        (Blocked { .. }, _) => STRAIGHT,
        _ => false,
    };
    let fix =
        "Check every hallway cell on the way: out of a room, into one, and from room to room.";
    Mistake { key: "passes-through", name, fix, change: Change::Rules(Bent { waives, ..LOOSE }) }
}

/// A stranger that lingers in a room shortens the walk of one who waits on top of it.
const PATIENT: Bent = Bent { hurries: false, ..Bent::REAL };
const LOOSE: Bent = Bent { stands_firm: false, ..Bent::REAL };

// A whole game has as many walks in as out, so only a start in mid-game tells which are at fault.
const ONE_SHORT: &str = "each walk into a room, or each walk out of one, is one step short";
const ONE_LONG: &str = "each walk into a room, or each walk out of one, is one step long";

const fn counts(name: &'static str, steps: fn(u32, u32) -> u32) -> Mistake {
    let fix = "Count the steps up to the hallway, along it, and down to the deepest free cell. \
               A room's top cell is one step from the hallway.";
    Mistake { name, fix, change: Change::Counts(steps), ..STEPS_MISCOUNTED }
}

const fn lacks(name: &'static str, lacks: [usize; 2]) -> Mistake {
    let fix = "Let amphipods stop on all the hallway's cells but those right outside a room.";
    let change = Change::Rules(Bent { lacks, ..Bent::REAL });
    Mistake { key: "no-hallway-ends", name, fix, change }
}

const fn unfolds(name: &'static str, order: [usize; 4]) -> Mistake {
    let fix = "Put #D#C#B#A# and then #D#B#A#C# between the two rows of part 1.";
    Mistake { key: "wrong-unfold", name, fix, change: Change::Unfolds(order) }
}

/// The mistakes that can be replayed. Variants that share a key are neighbours, plainest first.
pub const MISTAKES: &[Mistake] = &[
    counts(ONE_SHORT, |up, down| up.saturating_sub(1) + down),
    counts(ONE_SHORT, |up, down| up + down.saturating_sub(1)),
    counts(ONE_LONG, |up, down| up + up.min(1) + down),
    counts(ONE_LONG, |up, down| up + down + down.min(1)),
    counts("walks both into and out of a room are one step short", |up, down| {
        up.saturating_sub(1) + down.saturating_sub(1)
    }),
    counts("walks both into and out of a room are one step long", |up, down| {
        up + up.min(1) + down + down.min(1)
    }),
    counts("a room is entered only to its top cell", |up, down| up + down.min(1)),
    counts("a room is always left from its top cell", |up, down| up.min(1) + down),
    Mistake {
        key: "stops-on-door",
        name: "an amphipod stops right outside a room",
        fix: "Leave the four cells right outside the rooms out of the places to stop.",
        change: Change::Rules(Bent {
            waives: |_, _, rule| matches!(rule, StopsOnDoor(_)),
            ..Bent::REAL
        }),
    },
    HOME_NOT_CHECKED,
    Mistake {
        name: "an amphipod enters its home after a look at the top one there only",
        change: Change::Rules(Bent {
            waives: |burrow, [_, to], rule| match rule {
                StrangerInRoom { room, .. } => burrow.amphipod_at(to) == Some(room),
                _ => false,
            },
            ..PATIENT
        }),
        ..HOME_NOT_CHECKED
    },
    passes::<true, true, true>("amphipods pass through each other"),
    passes::<true, true, false>("amphipods pass through each other"),
    passes::<false, true, true>("an amphipod on its way home passes through others"),
    passes::<false, true, false>("an amphipod on its way home passes through others"),
    passes::<true, false, false>("an amphipod on its way out of a room passes through others"),
    passes::<false, false, true>("an amphipod that goes from room to room passes through others"),
    Mistake {
        key: "hallway-to-hallway",
        name: "an amphipod moves from one hallway cell to another",
        fix: "Give an amphipod in the hallway one move only: into its own room.",
        change: Change::Rules(Bent {
            // Short hops add up to any longer walk, and give the search fewer moves to try.
            waives: |burrow, spots, rule| {
                let [from, to] = spots.map(|spot| burrow.layout().cell_at(spot));
                rule == StaysInHallway && from.abs_diff(to) <= 2
            },
            ..LOOSE
        }),
    },
    Mistake {
        key: "top-row-goal",
        name: "the goal test looks at the top row only",
        fix: "End the search only when every cell of every room holds that room's kind.",
        change: Change::Ends(|_, end| end.row(end.layout().depth() - 1) == Kind::ALL),
    },
    Mistake {
        key: "empty-hallway-goal",
        name: "the game ends as soon as the hallway is empty again",
        fix: "Test the rooms, and not the hallway: it can empty while strangers are still in them.",
        change: Change::Ends(|start, end| end != start),
    },
    lacks("the hallway's end cells are left out", [1, 1]),
    lacks("the hallway's last cell is left out", [0, 1]),
    lacks("the hallway's first cell is left out", [1, 0]),
    unfolds("the two extra rows are swapped", [0, 2, 1, 3]),
    unfolds("the two extra rows are put at the bottom", [1, 2, 0, 3]),
    unfolds("the two extra rows are swapped and put at the bottom", [2, 1, 0, 3]),
    unfolds("the two extra rows are put on top", [0, 3, 1, 2]),
    unfolds("the top row and the bottom row change places", [3, 1, 2, 0]),
];

impl Mistake {
    /// The game that a solver with this mistake settles on. The search for it stops, with `None`,
    /// once every game is known to cost more than `most`.
    pub fn replay(&self, mut start: Burrow, most: u64, budget: Budget) -> Found<Replay> {
        let moves = match self.change {
            Change::Rules(rules) => rules.best_moves(start, most, budget)?,
            // All games that waste no move climb the same steps, so the best one stays the best.
            Change::Counts(steps) => {
                fast::best_moves(&start, budget)?.answer.map(|best| recount(start, best, steps))
            }
            Change::Ends(is_goal) => {
                let is_over = |moves: &Vec<Move>| {
                    is_goal(&start, &moves.iter().copied().fold(start, Burrow::after))
                };
                let games = part_games(start, budget)?;
                games.into_iter().filter(is_over).min_by_key(|moves| energy_of(moves))
            }
            Change::Unfolds(order) => {
                if start.parts().is_some_and(|[_, unfolded]| unfolded == start) {
                    start = Burrow::with_rows(&order.map(|level| start.row(level)));
                }
                fast::best_moves(&start, budget)?.answer
            }
            Change::Unknown => None,
        };
        Ok(moves.map(|moves| Replay { start, moves }))
    }

    /// A quick test of whether a replay could end in `claimed`, where `right` is the answer.
    pub(super) fn may_give(&self, claimed: u64, right: Option<u64>) -> bool {
        match (self.change, right) {
            // A detour is walked out and back, so all the ways home differ by an even energy.
            (Change::Rules(_), Some(right)) if claimed % 2 != right % 2 => false,
            (Change::Rules(Bent { lacks: [0, 0], .. }), Some(right)) => claimed <= right,
            (Change::Rules(_), Some(right)) => claimed >= right,
            _ => true,
        }
    }
}

/// The best ways to leave the hallway empty. A room that anyone has left fills up again only with
/// its own kind, so each such game finishes some rooms and never touches the others.
fn part_games(start: Burrow, budget: Budget) -> Result<Vec<Vec<Move>>, Error> {
    let mut games = Vec::new();
    for untouched in Kind::ALL.into_iter().powerset() {
        let inside = untouched.iter().flat_map(|&room| start.room(room));
        let depth = start.layout().depth();
        if inside.filter(|kind| untouched.contains(kind)).count() == untouched.len() * depth {
            let rest = untouched.into_iter().fold(start, Burrow::with_finished);
            games.extend(fast::best_moves(&rest, budget)?.answer);
        }
    }
    Ok(games)
}

/// The same moves, with the steps in rooms counted another way.
fn recount(mut burrow: Burrow, mut moves: Vec<Move>, steps: fn(u32, u32) -> u32) -> Vec<Move> {
    let free_cells = |burrow: &Burrow, spot| match spot {
        Spot::Room(room) => (burrow.layout().depth() - burrow.room(room).len()) as u32,
        Spot::Hallway(_) => 0,
    };
    for made in &mut moves {
        let down = free_cells(&burrow, made.to);
        burrow = burrow.after(*made);
        let up = free_cells(&burrow, made.from);
        made.steps = made.steps - up - down + steps(up, down);
    }
    moves
}

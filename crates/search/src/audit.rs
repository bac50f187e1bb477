use std::hash::Hash;

use crate::{Budget, Cost, CostsToGo, Error, Space};

/// Something wrong with a heuristic, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw<State, C> {
    /// The heuristic is not admissible, so A* may return a path that is not the best.
    Overestimates {
        /// Where.
        state: State,
        /// What the heuristic says there.
        estimate: C,
        /// What finishing from there really costs.
        actual: C,
    },
    /// The heuristic falls by more than a move costs. A* stays right, but may expand a state twice.
    Inconsistent {
        /// The state before the move.
        from: State,
        /// The state after it.
        to: State,
        /// The move's cost.
        cost: C,
    },
}

/// Checks a heuristic on every state that a start leads to. An overestimate is reported first.
///
/// ```
/// use search::{Budget, Closures, Flaw, audit};
///
/// // Strides of one or two both cost 1, so the distance left is too high a guess.
/// let strides = |&at: &u32| [(4.min(at + 1), 1u32), (4.min(at + 2), 1)];
/// let path = Closures::new([0], strides, |&at| at == 4).led_by(|&at| 4 - at);
/// let flaw = audit(&path, Budget::UNLIMITED)?;
/// assert_eq!(flaw, Some(Flaw::Overestimates { state: 0, estimate: 4, actual: 2 }));
/// # Ok::<(), search::Error>(())
/// ```
pub fn audit<State: Clone + Eq + Hash, C: Cost>(
    space: &impl Space<State = State, Cost = C>,
    budget: Budget,
) -> Result<Option<Flaw<State, C>>, Error> {
    let mut inconsistency = None;
    for (state, actual) in CostsToGo::new(space, budget)?.iter() {
        let estimate = space.heuristic(&state);
        if let Some(actual) = actual.filter(|&actual| estimate > actual) {
            return Ok(Some(Flaw::Overestimates { state, estimate, actual }));
        }
        // A state that is rightly called a dead end is never expanded, so its moves do not matter.
        if inconsistency.is_none() && estimate != C::INFINITE && !space.is_goal(&state) {
            space.successors(&state, |to, cost| {
                if estimate > cost.plus(space.heuristic(&to)) {
                    inconsistency = Some(Flaw::Inconsistent { from: state.clone(), to, cost });
                }
            });
        }
    }
    Ok(inconsistency)
}

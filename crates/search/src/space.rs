use crate::Cost;

/// A puzzle as a graph: where to start, what each move costs, and when to stop.
///
/// ```
/// use search::{Search, Space};
///
/// /// Measure 4 litres with a 3-litre jug and a 5-litre jug.
/// struct Jugs;
///
/// impl Space for Jugs {
///     type State = (u8, u8);
///     type Cost = u32;
///
///     fn starts(&self, mut visit: impl FnMut((u8, u8))) {
///         visit((0, 0));
///     }
///
///     fn successors(&self, &(small, big): &(u8, u8), mut visit: impl FnMut((u8, u8), u32)) {
///         let (up, down) = (small.min(5 - big), big.min(3 - small));
///         let poured = [(small - up, big + up), (small + down, big - down)];
///         for next in [(3, big), (small, 5), (0, big), (small, 0)].into_iter().chain(poured) {
///             visit(next, 1);
///         }
///     }
///
///     fn is_goal(&self, &(_, big): &(u8, u8)) -> bool {
///         big == 4
///     }
/// }
///
/// assert_eq!(Search::new(Jugs).best_cost(), Ok(Some(6)));
/// ```
pub trait Space {
    /// Everything about a position that decides what can happen next.
    type State: Clone;
    /// What moves are paid in. Zero is a fine price, and less is an error.
    type Cost: Cost;

    /// Visits each state where a path may begin.
    fn starts(&self, visit: impl FnMut(Self::State));

    /// Visits each state that is one move on from `state`, with the cost of that move.
    fn successors(&self, state: &Self::State, visit: impl FnMut(Self::State, Self::Cost));

    /// Whether a path ends here. No path goes on through a goal.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// A cost that finishing from `state` cannot beat; [`Cost::INFINITE`] drops a dead end.
    ///
    /// It must never overestimate, but need not be consistent. [`audit`](crate::audit) checks both.
    fn heuristic(&self, _state: &Self::State) -> Self::Cost {
        Self::Cost::ZERO
    }
}

/// A space whose moves can be listed backwards, for [`Search::walk_back`](crate::Search::walk_back).
pub trait Reversible: Space {
    /// Whether each predecessor on the way back is held to [`successors`](Space::successors), as it
    /// is in a debug build. That finds a mispriced move even where another best path hides it.
    /// Turn it off if listing the successors again would change the space.
    const CHECKED: bool = cfg!(debug_assertions);

    /// Visits each state that has `state` as a successor, with the cost of that move.
    fn predecessors(&self, state: &Self::State, visit: impl FnMut(Self::State, Self::Cost));
}

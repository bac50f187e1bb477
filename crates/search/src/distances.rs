use crate::{ByHash, Cost, Index, KeepsPaths, Listed, Path, Store};

/// The lowest cost of reaching every state that a start leads to, from
/// [`distances`](crate::distances). The search is over, so every cost is final.
pub struct Distances<State, C, By = ByHash>(pub(crate) Listed<State, C, By>);

impl<State: Clone, C: Cost, By: Index<State>> Distances<State, C, By> {
    /// The lowest cost of reaching `state`, or `None` if no start leads there. That includes a
    /// numbered state whose number is out of range, or belongs to another state.
    pub fn get(&self, state: &State) -> Option<C> {
        self.0.find(state).map(|place| self.0.cost(&place))
    }

    /// One cheapest path to `state`, or `None` if no start leads there.
    pub fn path_to(&self, state: &State) -> Option<Path<State, C>> {
        self.0.find(state).map(|place| self.0.path_to(place))
    }

    /// Each state with its cost, the starts included, in the order that they were first seen.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&State, C)> {
        self.0.0.records.iter().map(|(state, arrival)| (state, arrival.cost))
    }
}

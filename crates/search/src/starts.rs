//! The step before a one-call search, which gives it several starts or numbered states.

use crate::{
    BestPaths, ByHash, ByNumber, Closures, Cost, Distances, Error, Found, Index, Listed, Ordered,
    Path, Search, Space, breadth_first, store::List,
};

/// Where a search begins, and how it recognises states. Its methods are the one-call searches.
#[must_use = "nothing is searched until one of its methods is called"]
pub struct Starts<State, By = ByHash> {
    states: Vec<State>,
    index: By,
}

/// How many states a search has room for at first. A tiny search then allocates little.
pub(crate) const FIRST_ROOM: usize = 128;

/// Begins a search at one state, so that the states can then be [numbered](Starts::numbered).
pub fn from<State>(start: State) -> Starts<State> {
    from_any([start])
}

/// Begins a search at whichever of these states is best.
///
/// ```
/// // A frog on stone 2, 9 or 11 jumps three stones at a time. Which gets to 20 first?
/// let path = search::from_any([2, 9, 11]).bfs(|&at| [at + 3], |&at| at == 20)?;
/// assert_eq!(path.unwrap().states, [11, 14, 17, 20]);
/// # Ok::<(), search::Error>(())
/// ```
pub fn from_any<State>(starts: impl IntoIterator<Item = State>) -> Starts<State> {
    Starts { states: starts.into_iter().collect(), index: ByHash::default() }
}

impl<State> Starts<State> {
    /// Gives each state its own `number`, below `states`. The search then looks states up in an
    /// array and hashes nothing, which is up to twice as fast. The array takes 4 bytes a number.
    ///
    /// ```
    /// // How many squares of a chessboard can a bishop visit?
    /// let steps = |&(x, y): &(i32, i32)| {
    ///     let corners = [(x + 1, y + 1), (x + 1, y - 1), (x - 1, y + 1), (x - 1, y - 1)];
    ///     corners.into_iter().filter(|(x, y)| (0..8).contains(x) && (0..8).contains(y))
    /// };
    /// let corner = search::from((0, 0)).numbered(64, |&(x, y)| (8 * y + x) as usize);
    /// assert_eq!(corner.reachable(steps).count(), 32);
    /// ```
    ///
    /// # Panics
    ///
    /// In any build, the search panics if it meets a number that is too large, or two states with
    /// the same number. The message names the states.
    pub fn numbered<Number: Fn(&State) -> usize>(
        self,
        states: usize,
        number: Number,
    ) -> Starts<State, ByNumber<Number>> {
        Starts { states: self.states, index: ByNumber::new(states, number) }
    }
}

impl<State: Clone, By: Index<State>> Starts<State, By> {
    /// As [`bfs`](crate::bfs) does, finds a path to a goal with the fewest steps.
    pub fn bfs<Next: IntoIterator<Item = State>>(
        self,
        neighbours: impl FnMut(&State) -> Next,
        is_goal: impl FnMut(&State) -> bool,
    ) -> Found<Path<State, usize>> {
        Ok(breadth_first::path(self.states, self.index, neighbours, is_goal))
    }

    /// As [`reachable`](crate::reachable) does, lazily lists each state that a start leads to.
    pub fn reachable<Next: IntoIterator<Item = State>>(
        self,
        neighbours: impl FnMut(&State) -> Next,
    ) -> impl Iterator<Item = State> {
        breadth_first::states(self.states, self.index, neighbours)
    }

    /// As [`dijkstra`](crate::dijkstra) does, finds a cheapest path to a goal.
    pub fn dijkstra<C: Cost, Moves: IntoIterator<Item = (State, C)>>(
        self,
        moves: impl FnMut(&State) -> Moves,
        is_goal: impl FnMut(&State) -> bool,
    ) -> Found<Path<State, C>> {
        search(Closures::new(self.states, moves, is_goal), self.index).best_path()
    }

    /// As [`astar`](crate::astar) does, finds a cheapest path to a goal, led by a heuristic.
    pub fn astar<C: Cost, Moves: IntoIterator<Item = (State, C)>>(
        self,
        moves: impl FnMut(&State) -> Moves,
        heuristic: impl FnMut(&State) -> C,
        is_goal: impl FnMut(&State) -> bool,
    ) -> Found<Path<State, C>> {
        search(Closures::new(self.states, moves, is_goal).led_by(heuristic), self.index).best_path()
    }

    /// As [`distances`](crate::distances) does, finds the lowest cost to every state.
    pub fn distances<C: Cost, Moves: IntoIterator<Item = (State, C)>>(
        self,
        moves: impl FnMut(&State) -> Moves,
    ) -> Result<Distances<State, C, By>, Error> {
        let mut search = search(Closures::new(self.states, moves, |_| false), self.index);
        search.best_cost()?;
        Ok(Distances(search.store))
    }

    /// As [`best_paths`](crate::best_paths) does, finds all the cheapest paths to a goal.
    pub fn best_paths<C: Cost, Moves: IntoIterator<Item = (State, C)>>(
        self,
        moves: impl FnMut(&State) -> Moves,
        is_goal: impl FnMut(&State) -> bool,
    ) -> Found<BestPaths<State, C>> {
        search(Closures::new(self.states, moves, is_goal), self.index).best_paths()
    }
}

fn search<State, C: Cost, Puzzle: Space<State = State, Cost = C>, By: Index<State>>(
    space: Puzzle,
    index: By,
) -> Search<'static, Puzzle, Listed<State, C, By>, Ordered<u32, C>> {
    Search::with(space, Listed(List::new(index, FIRST_ROOM)), Ordered::default())
}

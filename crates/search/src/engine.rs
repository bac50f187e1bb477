//! The search loop. Every search with prices runs on it.

use std::{hash::Hash, mem};

use crate::{
    Budget, Cost, Error, Found, Frontier, Hashed, KeepsPaths, Ordered, Space, Store,
    starts::FIRST_ROOM,
};

/// A best-first search of one [`Space`]: A* if the space has a heuristic, Dijkstra's if not.
///
/// It does only the work that the questions so far have needed, so they can be asked in any order.
///
/// ```
/// use search::{Closures, Search};
///
/// let stairs = Closures::new([0], |&stair| [(stair + 1, 2u32), (stair + 2, 3)], |&s| s == 5);
/// let mut search = Search::new(stairs);
/// assert_eq!(search.step()?.map(|first| first.state), Some(0));
/// assert_eq!(search.cost_so_far(&2), Some(3));
/// assert_eq!(search.best_cost()?, Some(8));
/// assert!(search.stats().expanded >= 5);
/// # Ok::<(), search::Error>(())
/// ```
pub struct Search<'a, Puzzle: Space, Costs: Store<Puzzle::State, Puzzle::Cost>, Queue> {
    pub(crate) space: Puzzle,
    pub(crate) store: Costs,
    frontier: Queue,
    budget: Budget<'a>,
    /// The budget is consulted when it is charged for more states than this.
    checkpoint: usize,
    /// The lowest cost of any goal so far, and the goals that have it.
    pub(crate) best: Puzzle::Cost,
    pub(crate) goals: Vec<Costs::Key>,
    /// The states to which a path has been dropped because its cost did not fit.
    overflowed: Vec<Puzzle::State>,
    /// Whether some move has had a negative price, which spoils every answer from then on.
    has_negative: bool,
    pub(crate) expanded: usize,
    /// The moves of the state being expanded, if it owns memory. Otherwise this stays empty.
    moves: Vec<(Puzzle::State, Puzzle::Cost)>,
}

/// One path, from a start to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path<State, C> {
    /// The sum of its moves' costs.
    pub cost: C,
    /// Its states, with both ends.
    pub states: Vec<State>,
}

/// A state as [`Search::step`] took it from the frontier.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expansion<State, C> {
    /// The state.
    pub state: State,
    /// The lowest known cost of reaching it: A*'s *g*.
    pub cost: C,
}

/// How much work a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// How often a state was taken from the frontier.
    pub expanded: usize,
    /// How many different states were seen.
    pub reached: usize,
}

/// An answer, with the work that it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Searched<Answer> {
    /// `None` if no path exists.
    pub answer: Option<Answer>,
    /// The work that it took.
    pub stats: Stats,
}

impl<Answer> Searched<Answer> {
    /// The same work, with the answer in another form.
    pub fn map<Other>(self, change: impl FnOnce(Answer) -> Other) -> Searched<Other> {
        Searched { answer: self.answer.map(change), stats: self.stats }
    }
}

impl<Puzzle: Space<State: Eq + Hash>>
    Search<'_, Puzzle, Hashed<Puzzle::State, Puzzle::Cost>, Ordered<u32, Puzzle::Cost>>
{
    /// A search with the store and frontier that suit any puzzle.
    pub fn new(space: Puzzle) -> Self {
        Self::with(space, Hashed::with_capacity(FIRST_ROOM), Ordered::default())
    }
}

impl<'a, Puzzle, Costs, Queue> Search<'a, Puzzle, Costs, Queue>
where
    Puzzle: Space,
    Costs: Store<Puzzle::State, Puzzle::Cost>,
    Queue: Frontier<Costs::Key, Puzzle::Cost>,
{
    /// A search with the given store and frontier, which must be empty.
    pub fn with(space: Puzzle, mut store: Costs, mut frontier: Queue) -> Self {
        let mut overflowed = Vec::new();
        space.starts(|start| {
            let free = Puzzle::Cost::ZERO;
            overflowed.extend(reach(&space, &mut store, &mut frontier, start, free, None));
        });
        Self {
            space,
            store,
            frontier,
            budget: Budget::UNLIMITED,
            checkpoint: 0,
            best: Puzzle::Cost::INFINITE,
            goals: Vec::new(),
            overflowed,
            has_negative: false,
            expanded: 0,
            moves: Vec::new(),
        }
    }

    /// The same search, held to a budget.
    pub fn within(self, budget: Budget<'a>) -> Self {
        let budget =
            self.store.table_size().map_or(budget, |size| budget.lifted_if_it_covers(size));
        Self { budget, checkpoint: 0, ..self }
    }

    /// The space that is searched.
    pub fn space(&self) -> &Puzzle {
        &self.space
    }

    /// The work done so far. With a [`Dense`](crate::Dense) store, this reads the whole table.
    pub fn stats(&self) -> Stats {
        Stats { expanded: self.expanded, reached: self.store.reached() }
    }

    /// Asks one question, such as [`best_path`](Self::best_path), and adds the work that it took.
    pub fn counting<Answer>(
        &mut self,
        question: impl FnOnce(&mut Self) -> Found<Answer>,
    ) -> Result<Searched<Answer>, Error> {
        Ok(Searched { answer: question(self)?, stats: self.stats() })
    }

    /// A provisional cost: that of the cheapest path to `state` that the search has seen so far.
    ///
    /// **A cheaper path may exist, even once the search has its answer,** for it stops as soon as
    /// it can. The cost is final for the states on a path that the search has returned. For the
    /// final cost of every state, use [`distances`](crate::distances).
    pub fn cost_so_far(&self, state: &Puzzle::State) -> Option<Puzzle::Cost> {
        self.store.find(state).map(|key| self.store.cost(&key))
    }

    /// Expands one state. Returns `None` once the lowest cost is certain, or there is no path.
    /// A [`Trace`](crate::Trace) also tells what became of each move.
    pub fn step(&mut self) -> Found<Expansion<Puzzle::State, Puzzle::Cost>> {
        let expanded = self.expand_below(self.best, |_, _, _| {})?;
        Ok(expanded.map(|(key, cost)| Expansion { state: self.store.state(&key).clone(), cost }))
    }

    /// The lowest cost from a start to a goal, or `None` if no path exists.
    pub fn best_cost(&mut self) -> Found<Puzzle::Cost> {
        self.run(Puzzle::Cost::ZERO)
    }

    /// One path of the lowest cost, or `None` if no path exists.
    pub fn best_path(&mut self) -> Found<Path<Puzzle::State, Puzzle::Cost>>
    where
        Costs: KeepsPaths<Puzzle::State, Puzzle::Cost>,
    {
        Ok(self.best_cost()?.map(|_| self.store.path_to(self.goals[0].clone())))
    }

    /// Expands until nothing queued is below the best goal's cost plus `margin`.
    #[inline(never)]
    pub(crate) fn run(&mut self, margin: Puzzle::Cost) -> Found<Puzzle::Cost> {
        while self.expand_below(self.best.plus(margin), |_, _, _| {})?.is_some() {}
        match self.goals.is_empty() {
            true if self.overflowed.iter().any(|state| self.is_lost(state)) => Err(Error::Overflow),
            true => Ok(None),
            false => Ok(Some(self.best)),
        }
    }

    /// Whether a state that may lead to a goal has been reached by no path whose cost fits.
    fn is_lost(&self, state: &Puzzle::State) -> bool {
        let (infinite, to_go) = (Puzzle::Cost::INFINITE, self.space.heuristic(state));
        to_go != infinite && self.cost_so_far(state).is_none_or(|cost| cost.plus(to_go) == infinite)
    }

    /// Expands the next state whose priority is below `limit`, and returns it with its cost. It
    /// shows each move to `watch` just before the store hears of it.
    #[inline(always)]
    pub(crate) fn expand_below(
        &mut self,
        limit: Puzzle::Cost,
        mut watch: impl FnMut(&Costs, &Puzzle::State, Puzzle::Cost),
    ) -> Found<(Costs::Key, Puzzle::Cost)> {
        // With an unsigned cost, this test and the one of each price compile to nothing.
        if Puzzle::Cost::IS_SIGNED && self.has_negative {
            return Err(Error::NegativePrice);
        }
        let charge = self.store.charge(self.expanded);
        if charge > self.checkpoint {
            self.checkpoint = self.budget.check(charge)?;
        }
        let Self { space, store, frontier, overflowed, has_negative, moves, .. } = self;
        let Some(key) = frontier.pop(limit, store) else { return Ok(None) };
        let cost = store.cost(&key);
        self.expanded += 1;

        if space.is_goal(store.state(&key)) {
            if cost < self.best {
                self.best = cost;
                self.goals.clear();
            }
            if cost == self.best {
                self.goals.push(key.clone());
            }
            return Ok(Some((key, cost)));
        }
        let mut follow = inlined(
            #[inline(always)]
            |store: &mut Costs, next, price| {
                watch(store, &next, price);
                if price < Puzzle::Cost::ZERO {
                    *has_negative = true;
                } else if let Some(lost) =
                    reach(space, store, frontier, next, cost.plus(price), Some(&key))
                {
                    *overflowed = with_one_more(mem::take(overflowed), lost);
                }
            },
        );
        // The store cannot change while it lends out a state. A plain state is copied out, but
        // cloning one that owns memory is slower than setting its moves aside.
        if mem::needs_drop::<Puzzle::State>() {
            space.successors(store.state(&key), |next, price| moves.push((next, price)));
            moves.drain(..).for_each(|(next, price)| follow(store, next, price));
        } else {
            space.successors(
                &store.state(&key).clone(),
                #[inline(always)]
                |next, price| follow(store, next, price),
            );
        }
        Ok(Some((key, cost)))
    }
}

/// Pushes by value, so that the search's fields can stay in registers.
#[cold]
fn with_one_more<State>(mut states: Vec<State>, state: State) -> Vec<State> {
    states.push(state);
    states
}

/// Stable Rust allows `#[inline]` on a closure only where it is an argument.
#[inline(always)]
fn inlined<Closure>(closure: Closure) -> Closure {
    closure
}

/// Notes one way to reach `state`, and queues the state if that way is the best so far. Returns
/// the state if the way was lost to overflow.
#[inline(always)]
fn reach<Puzzle: Space, Costs: Store<Puzzle::State, Puzzle::Cost>>(
    space: &Puzzle,
    store: &mut Costs,
    frontier: &mut impl Frontier<Costs::Key, Puzzle::Cost>,
    state: Puzzle::State,
    cost: Puzzle::Cost,
    parent: Option<&Costs::Key>,
) -> Option<Puzzle::State> {
    let infinite = Puzzle::Cost::INFINITE;
    if cost == infinite {
        return Some(state);
    }
    let mut lost = None;
    let (key, known) = store.improve(state, cost, parent);
    frontier.offer(key, cost, known, |key| {
        let to_go = space.heuristic(store.state(key)).max(Puzzle::Cost::ZERO);
        if to_go != infinite && cost.plus(to_go) == infinite {
            lost = Some(store.state(key).clone());
        }
        to_go
    });
    lost
}

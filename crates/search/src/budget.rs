use crate::Error;

/// How many states a search may use, and whom it tells along the way.
///
/// A [`Hashed`](crate::Hashed) search is charged for each state that it reaches, which bounds its
/// memory. A [`Dense`](crate::Dense) one has its table from the start, and is charged for each
/// expansion. A budget that covers the whole table is never spent.
///
/// ```
/// use search::{Budget, Closures, Error, Search};
///
/// let endless = Closures::new([0u64], |&n| [(n + 1, 1u32)], |_| false);
/// let outcome = Search::new(endless).within(Budget::states(1000)).best_cost();
/// assert_eq!(outcome, Err(Error::OutOfBudget(1000)));
/// ```
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    states: usize,
    watcher: Option<&'a (dyn Fn(usize) + Sync)>,
}

impl<'a> Budget<'a> {
    /// As many states as a search can number: nearly 2³¹.
    pub const UNLIMITED: Self = Self { states: (1 << 31) - (1 << 24), watcher: None };

    const REPORT_EVERY: usize = 1 << 16;

    /// Allows this many states. The search stops after the expansion that passes the limit.
    pub fn states(states: usize) -> Self {
        Self { states: states.min(Self::UNLIMITED.states), watcher: None }
    }

    /// Calls `watcher` with the number of states so far, about once in 65,536.
    pub fn watched_by(self, watcher: &'a (dyn Fn(usize) + Sync)) -> Self {
        Self { watcher: Some(watcher), ..self }
    }

    /// The same budget with no limit, if the limit is at least `states`.
    pub(crate) fn lifted_if_it_covers(self, states: usize) -> Self {
        Self { states: if states <= self.states { usize::MAX } else { self.states }, ..self }
    }

    /// Accounts for `reached` states, and says how many there may be before the next check.
    #[cold]
    pub(crate) fn check(self, reached: usize) -> Result<usize, Error> {
        if reached > self.states {
            return Err(Error::OutOfBudget(self.states));
        }
        if let Some(watcher) = self.watcher {
            watcher(reached);
        }
        Ok(self.states.min(reached + Self::REPORT_EVERY))
    }
}

//! Best paths read backwards from the goals, for a space that can list its predecessors.
//! They are the chains of tight moves, which `best_paths` explains.

use crate::{Cost, Error, Found, Frontier, Path, Reversible, Search, Store, slots::Slots};

impl<Puzzle, Costs, Queue> Search<'_, Puzzle, Costs, Queue>
where
    Puzzle: Reversible,
    Costs: Store<Puzzle::State, Puzzle::Cost>,
    Queue: Frontier<Costs::Key, Puzzle::Cost>,
{
    /// Visits each move on any best path as `(from, to, cost)`, and returns the lowest cost.
    ///
    /// Unlike [`best_paths`](Self::best_paths) this looks only at the best paths themselves. It
    /// works from the goals: each move ends at a goal, or where an earlier one began. Predecessors
    /// that lose the way give [`Error::WrongPredecessors`].
    pub fn walk_back(
        &mut self,
        mut visit: impl FnMut(&Puzzle::State, &Puzzle::State, Puzzle::Cost),
    ) -> Found<Puzzle::Cost> {
        let Some(best) = self.settle_ties()? else { return Ok(None) };
        let (mut is_sound, mut is_home) = (true, false);
        let mut tight = Vec::new();
        self.flood(&self.goals, |key, flood| {
            is_sound &= self.tight_moves_into(key, &mut tight);
            // Nothing leads to a start, or needs to. Any state that costs more has a way in.
            let is_start = self.store.cost(key) == Puzzle::Cost::ZERO;
            is_home |= is_start;
            is_sound &= is_start | !tight.is_empty();
            for (source, price) in &tight {
                visit(self.store.state(source), self.store.state(key), *price);
                flood.add(self.store.slot(source), source.clone());
            }
        });
        if is_sound && is_home { Ok(Some(best)) } else { Err(Error::WrongPredecessors) }
    }

    /// One best path, found from the costs alone, so that the store need not keep paths.
    /// Predecessors that lose the way give [`Error::WrongPredecessors`].
    pub fn retrace(&mut self) -> Found<Path<Puzzle::State, Puzzle::Cost>> {
        let Some(cost) = self.best_cost()? else { return Ok(None) };
        let store = &self.store;
        let (starts, mut seen) = (self.start_slots(), Slots::below(store.slots()));
        let (mut trail, mut tight) = (self.goals[..1].to_vec(), Vec::new());
        while let Some(key) = trail.last().filter(|key| !starts.contains(store.slot(key))) {
            seen.insert(store.slot(key));
            let is_sound = self.tight_moves_into(key, &mut tight);
            match tight.drain(..).rfind(|(source, _)| !seen.contains(store.slot(source))) {
                Some((source, _)) => trail.push(source),
                // A loop of free moves has led the trail back on itself.
                None => drop(trail.pop()),
            }
            if !is_sound || trail.is_empty() {
                return Err(Error::WrongPredecessors);
            }
        }
        let states = trail.iter().rev().map(|key| store.state(key).clone()).collect();
        Ok(Some(Path { cost, states }))
    }

    /// Lists the tight moves into a state. Returns false if a check finds that they are wrong.
    #[inline(always)]
    fn tight_moves_into(
        &self,
        key: &Costs::Key,
        tight: &mut Vec<(Costs::Key, Puzzle::Cost)>,
    ) -> bool {
        tight.clear();
        // Each reached predecessor, and whether its move is tight at the price that it was given.
        let mut claims = Vec::new();
        self.space.predecessors(
            self.store.state(key),
            #[inline(always)]
            |from, price| {
                let Some(source) = self.store.find(&from) else { return };
                let is_tight = self.is_tight(&source, price, key);
                if Puzzle::CHECKED && !self.space.is_goal(&from) {
                    claims.push((source.clone(), is_tight));
                }
                // Which move is tight cannot be predicted, so each is listed and then kept or cut.
                let kept = tight.len() + usize::from(is_tight & !self.space.is_goal(&from));
                tight.push((source, price));
                tight.truncate(kept);
            },
        );
        let is_same = |one: &_, other: &_| self.store.slot(one) == self.store.slot(other);
        !Puzzle::CHECKED
            || claims.iter().all(|(source, _)| {
                let mut is_tight = false;
                self.space.successors(self.store.state(source), |next, price| {
                    is_tight |= self.is_tight(source, price, key)
                        && self.store.find(&next).is_some_and(|next| is_same(&next, key));
                });
                is_tight == claims.iter().any(|(other, claim)| *claim && is_same(other, source))
            })
    }
}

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
        self.flood(&self.goals, |key, flood| {
            // Nothing leads to a start, or needs to. Any state that costs more has a way in.
            let mut has_way_in = self.store.cost(key) == Puzzle::Cost::ZERO;
            is_home |= has_way_in;
            is_sound &= self.tight_moves_into(key, |source, price| {
                visit(self.store.state(&source), self.store.state(key), price);
                flood.add(self.store.slot(&source), source);
                has_way_in = true;
            });
            is_sound &= has_way_in;
        });
        if is_sound && is_home { Ok(Some(best)) } else { Err(Error::WrongPredecessors) }
    }

    /// One best path, found from the costs alone, so that the store need not keep paths.
    /// Predecessors that lose the way give [`Error::WrongPredecessors`].
    pub fn retrace(&mut self) -> Found<Path<Puzzle::State, Puzzle::Cost>> {
        let Some(cost) = self.best_cost()? else { return Ok(None) };
        let store = &self.store;
        let (starts, mut seen) = (self.start_slots(), Slots::below(store.slots()));
        let mut trail = self.goals[..1].to_vec();
        while let Some(key) = trail.last().filter(|key| !starts.contains(store.slot(key))) {
            seen.insert(store.slot(key));
            let mut before = None;
            let is_sound = self.tight_moves_into(key, |source, _| {
                if !seen.contains(store.slot(&source)) {
                    before = Some(source);
                }
            });
            match before {
                Some(source) => trail.push(source),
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

    /// Visits the tight moves into a state. Returns false if a check finds that they are wrong.
    #[inline(always)]
    fn tight_moves_into(
        &self,
        key: &Costs::Key,
        mut visit: impl FnMut(Costs::Key, Puzzle::Cost),
    ) -> bool {
        // Each reached predecessor, and whether its move is tight at the price that it was given.
        let mut claims = Vec::new();
        self.space.predecessors(self.store.state(key), |from, price| {
            let Some(source) = self.store.find(&from) else { return };
            let is_tight = self.is_tight(&source, price, key);
            if Puzzle::CHECKED && !self.space.is_goal(&from) {
                claims.push((source.clone(), is_tight));
            }
            if is_tight && !self.space.is_goal(&from) {
                visit(source, price);
            }
        });
        let is_same = |one: &_, other: &_| self.store.slot(one) == self.store.slot(other);
        claims.iter().all(|(source, _)| {
            let mut is_tight = false;
            self.space.successors(self.store.state(source), |next, price| {
                is_tight |= self.is_tight(source, price, key)
                    && self.store.find(&next).is_some_and(|next| is_same(&next, key));
            });
            is_tight == claims.iter().any(|(other, claim)| *claim && is_same(other, source))
        })
    }
}

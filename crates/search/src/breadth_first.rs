//! Breadth-first search, the one search with a loop of its own.
//!
//! When every move is one step, states arrive in the order in which they must be expanded, and the
//! first way to a state is the best. So the list of states is its own queue, no cost is kept, and a
//! goal ends the search on arrival, a whole layer before the main loop would expand it.

use std::iter;

use crate::{
    Found, Index, Path,
    starts::FIRST_ROOM,
    store::{List, NO_PARENT},
};

pub fn path<State: Clone, Next: IntoIterator<Item = State>>(
    starts: Vec<State>,
    index: impl Index<State>,
    mut neighbours: impl FnMut(&State) -> Next,
    mut is_goal: impl FnMut(&State) -> bool,
) -> Found<Path<State, usize>> {
    let mut flood = Flood::new(starts, index, NO_PARENT);
    while let Some(state) = flood.next(&mut neighbours, |parent| parent) {
        if is_goal(state) {
            let records = &flood.list.records;
            let goal = records.get(flood.given - 1);
            let trail = iter::successors(goal, |&&(_, parent)| records.get(parent as usize));
            let mut states = Vec::from_iter(trail.map(|(state, _)| state.clone()));
            states.reverse();
            return Ok(Some(Path { cost: states.len() - 1, states }));
        }
    }
    Ok(None)
}

pub fn states<State: Clone, Next: IntoIterator<Item = State>>(
    starts: Vec<State>,
    index: impl Index<State>,
    mut neighbours: impl FnMut(&State) -> Next,
) -> impl Iterator<Item = State> {
    let mut flood = Flood::new(starts, index, ());
    iter::from_fn(move || flood.next(&mut neighbours, |_| ()).cloned())
}

struct Flood<State, Note, By> {
    list: List<State, Note, By>,
    /// How many of the listed states have been expanded, and how many handed out.
    expanded: usize,
    given: usize,
}

impl<State, Note: Copy, By: Index<State>> Flood<State, Note, By> {
    fn new(starts: Vec<State>, index: By, note: Note) -> Self {
        let mut list = List::new(index, FIRST_ROOM);
        starts.into_iter().for_each(|start| _ = list.find_or_add(start, note));
        Self { list, expanded: 0, given: 0 }
    }

    /// The next state to arrive. Each new state gets a `note` made from the place of its parent.
    #[inline(always)]
    fn next<Next: IntoIterator<Item = State>>(
        &mut self,
        mut neighbours: impl FnMut(&State) -> Next,
        note: impl Fn(u32) -> Note,
    ) -> Option<&State> {
        while self.given == self.list.records.len() {
            let note = note(self.expanded as u32);
            let around = neighbours(&self.list.records.get(self.expanded)?.0);
            around.into_iter().for_each(
                #[inline(always)]
                |next| _ = self.list.find_or_add(next, note),
            );
            self.expanded += 1;
        }
        self.given += 1;
        Some(&self.list.records[self.given - 1].0)
    }
}

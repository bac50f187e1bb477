//! Breadth-first search, the one search with a loop of its own.
//!
//! When every move is one step, states arrive in the order in which they must be expanded, and the
//! first way to a state is the best. So the list of states is its own queue, no cost is kept, and a
//! goal ends the search on arrival, a whole layer before the main loop would expand it.

use std::iter;

use crate::{
    Index, Path,
    starts::FIRST_ROOM,
    store::{List, NO_PARENT},
};

pub fn path<State: Clone, Next: IntoIterator<Item = State>>(
    starts: Vec<State>,
    index: impl Index<State>,
    mut neighbours: impl FnMut(&State) -> Next,
    mut is_goal: impl FnMut(&State) -> bool,
) -> Option<Path<State, usize>> {
    let mut list = list_of(starts, index, NO_PARENT);
    if let Some(goal) = list.records.iter().find(|(start, _)| is_goal(start)) {
        return Some(Path { cost: 0, states: vec![goal.0.clone()] });
    }
    let mut expanded = 0;
    loop {
        for next in neighbours(&list.records.get(expanded)?.0) {
            let end = list.records.len();
            if list.find_or_add(next, expanded as u32).is_none() && is_goal(&list.records[end].0) {
                return Some(path_to_last(&list.records));
            }
        }
        expanded += 1;
    }
}

fn path_to_last<State: Clone>(records: &[(State, u32)]) -> Path<State, usize> {
    let trail = iter::successors(records.last(), |&&(_, parent)| records.get(parent as usize));
    let mut states = Vec::with_capacity(16);
    states.extend(trail.map(|(state, _)| state.clone()));
    states.reverse();
    Path { cost: states.len() - 1, states }
}

/// A state is expanded only when the one after it is asked for.
pub fn states<State: Clone, Next: IntoIterator<Item = State>>(
    starts: Vec<State>,
    index: impl Index<State>,
    mut neighbours: impl FnMut(&State) -> Next,
) -> impl Iterator<Item = State> {
    let mut list = list_of(starts, index, ());
    (0..usize::MAX).map_while(move |place| {
        if place > 0 {
            neighbours(&list.records.get(place - 1)?.0).into_iter().for_each(
                #[inline(always)]
                |next| _ = list.find_or_add(next, ()),
            );
        }
        list.records.get(place).map(|(state, ())| state.clone())
    })
}

fn list_of<State, Note: Copy, By: Index<State>>(
    starts: Vec<State>,
    index: By,
    note: Note,
) -> List<State, Note, By> {
    let mut list = List::new(index, FIRST_ROOM);
    starts.into_iter().for_each(|start| _ = list.find_or_add(start, note));
    list
}

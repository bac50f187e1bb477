//! The everyday searches, one call each. All are short for a method of [`Starts`](crate::Starts).

use std::hash::Hash;

use crate::{BestPaths, Cost, Distances, Error, Found, Path, from};

/// Finds a path from `start` to a goal with the fewest steps, by breadth-first search. The path's
/// cost is its number of steps.
///
/// ```
/// // Turn "cold" into "warm" a letter at a time, through real words.
/// let words = ["bold", "card", "cord", "corm", "ward", "warm", "word"];
/// let gap = |a: &str, b: &str| a.chars().zip(b.chars()).filter(|(a, b)| a != b).count();
/// let changes = |&word: &&'static str| words.into_iter().filter(move |it| gap(word, it) == 1);
/// let ladder = search::bfs("cold", changes, |&word| word == "warm")?.unwrap();
/// assert_eq!((ladder.cost, ladder.states[1]), (4, "cord"));
/// # Ok::<(), search::Error>(())
/// ```
pub fn bfs<State: Clone + Eq + Hash, Next: IntoIterator<Item = State>>(
    start: State,
    neighbours: impl FnMut(&State) -> Next,
    is_goal: impl FnMut(&State) -> bool,
) -> Found<Path<State, usize>> {
    from(start).bfs(neighbours, is_goal)
}

/// Lists `start` and each state that it leads to, once, those fewest steps away first: a flood
/// fill. It is lazy, so the states may be endless.
///
/// ```
/// // A lift goes up 6 floors or down 4. Which of floors 0 to 9 can it reach from the ground?
/// let rides = |&floor: &i32| [floor + 6, floor - 4].into_iter().filter(|to| (0..10).contains(to));
/// assert_eq!(Vec::from_iter(search::reachable(0, rides)), [0, 6, 2, 8, 4]);
/// ```
pub fn reachable<State: Clone + Eq + Hash, Next: IntoIterator<Item = State>>(
    start: State,
    neighbours: impl FnMut(&State) -> Next,
) -> impl Iterator<Item = State> {
    from(start).reachable(neighbours)
}

/// Finds a cheapest path from `start` to a goal. Each of a state's `moves` is the next state and
/// the price of going there.
///
/// ```
/// // Get from 1 to 100, where adding one costs 1 and doubling costs 3.
/// let path = search::dijkstra(1, |&n: &u32| [(n + 1, 1), (n * 2, 3)], |&n| n == 100)?;
/// assert_eq!(path.map(|path| path.cost), Some(18));
/// # Ok::<(), search::Error>(())
/// ```
pub fn dijkstra<State: Clone + Eq + Hash, C: Cost, Moves: IntoIterator<Item = (State, C)>>(
    start: State,
    moves: impl FnMut(&State) -> Moves,
    is_goal: impl FnMut(&State) -> bool,
) -> Found<Path<State, C>> {
    from(start).dijkstra(moves, is_goal)
}

/// Finds a cheapest path from `start` to a goal, led by a `heuristic` that never overestimates.
///
/// ```
/// // A knight crosses the board. No leap gains more than three squares.
/// let leaps = |&(x, y): &(i32, i32)| {
///     [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
///         .map(|(dx, dy)| ((x + dx, y + dy), 1))
/// };
/// let at_least = |&(x, y): &(i32, i32)| (x.abs_diff(7) + y.abs_diff(7)) / 3;
/// let path = search::astar((0, 0), leaps, at_least, |&square| square == (7, 7))?;
/// assert_eq!(path.map(|path| path.cost), Some(6));
/// # Ok::<(), search::Error>(())
/// ```
pub fn astar<State: Clone + Eq + Hash, C: Cost, Moves: IntoIterator<Item = (State, C)>>(
    start: State,
    moves: impl FnMut(&State) -> Moves,
    heuristic: impl FnMut(&State) -> C,
    is_goal: impl FnMut(&State) -> bool,
) -> Found<Path<State, C>> {
    from(start).astar(moves, heuristic, is_goal)
}

/// Finds the lowest cost from `start` to every state that it leads to.
///
/// ```
/// // The fewest coins of 1, 3 and 4 pence that make each sum up to 10.
/// let add_coin = |&sum: &u32| [1, 3, 4].map(|coin| ((sum + coin).min(11), 1));
/// let coins = search::distances(0, add_coin)?;
/// assert_eq!((coins.get(&6), coins.get(&99)), (Some(2), None));
/// assert_eq!(coins.path_to(&6).unwrap().states, [0, 3, 6]);
/// assert_eq!(coins.iter().filter(|&(_, count)| count == 1).count(), 3);
/// # Ok::<(), search::Error>(())
/// ```
pub fn distances<State: Clone + Eq + Hash, C: Cost, Moves: IntoIterator<Item = (State, C)>>(
    start: State,
    moves: impl FnMut(&State) -> Moves,
) -> Result<Distances<State, C>, Error> {
    from(start).distances(moves)
}

/// Finds all the cheapest paths from `start` to a goal: their states, their number and a lazy list.
/// It calls `moves` twice for a state, and must get the same answer.
///
/// ```
/// // Climb three stairs, where a stride of two is as tiring as two of one.
/// let strides = |&stair: &u32| [(stair + 1, 1), (stair + 2, 2)];
/// let best = search::best_paths(0, strides, |&stair| stair == 3)?.unwrap();
/// let mut climbs = Vec::from_iter(best.iter().map(|path| path.states));
/// climbs.sort();
/// assert_eq!(climbs, [vec![0, 1, 2, 3], vec![0, 1, 3], vec![0, 2, 3]]);
/// # Ok::<(), search::Error>(())
/// ```
pub fn best_paths<State: Clone + Eq + Hash, C: Cost, Moves: IntoIterator<Item = (State, C)>>(
    start: State,
    moves: impl FnMut(&State) -> Moves,
    is_goal: impl FnMut(&State) -> bool,
) -> Found<BestPaths<State, C>> {
    from(start).best_paths(moves, is_goal)
}

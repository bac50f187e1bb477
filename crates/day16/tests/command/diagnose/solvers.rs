//! A solver as people write it, with one slip switched on. It shares no code with the library.

use std::collections::{BTreeSet, HashMap, HashSet};

/// A row, a column, and a facing as an index into `WAYS`.
type State = (i32, i32, usize);
const WAYS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// Solves a walled maze. `slips` are words, and `on-the-spot` makes a turn a move of its own.
pub fn solve(text: &str, slips: &str) -> [u64; 2] {
    let has = |slip| slips.split(' ').any(|it| it == slip);
    let rows = Vec::from_iter(text.lines().map(str::as_bytes));
    let at = |(y, x, _): State| rows[y as usize][x as usize];
    let y = rows.iter().position(|row| row.contains(&b'S')).unwrap();
    let x = rows[y].iter().position(|&it| it == b'S').unwrap();
    let start = (y as i32, x as i32, if has("start-facing") { 3 } else { 0 });

    let moves = |(y, x, way): State| {
        let mut moves = vec![((y + WAYS[way].0, x + WAYS[way].1, way), 1)];
        for new in [(way + 1) % 4, (way + 3) % 4] {
            let stepped = ((y + WAYS[new].0, x + WAYS[new].1, new), 1001);
            moves.push(if has("on-the-spot") { ((y, x, new), 1000) } else { stepped });
        }
        moves.sort_by_key(|&((_, _, way), _)| way);
        moves.into_iter().filter(|&(next, _)| at(next) != b'#')
    };
    let key = |(y, x, way): State| (y, x, if has("cost-per-tile") { 0 } else { way });
    let first_wins = has("first-arrival") || has("breadth-first") || has("closed-when-queued");

    let (mut queue, mut queued) = (BTreeSet::from([(0, start, 0)]), 0);
    let mut scores = HashMap::from([(key(start), 0)]);
    let (mut before, mut ends) = (HashMap::<State, Vec<State>>::new(), Vec::new());
    let mut closed = HashSet::new();
    while let Some((_, state, score)) = queue.pop_first() {
        if score > scores[&key(state)] || !closed.insert(state) {
            continue;
        }
        if at(state) == b'E' {
            ends.push((state, score));
            continue;
        }
        for (next, price) in moves(state) {
            let (score, known) = (score + price, scores.get(&key(next)).copied());
            if known.is_none_or(|known| score <= known && !first_wins) {
                if known != Some(score) && !has("stale-predecessors") {
                    before.remove(&next);
                }
                before.entry(next).or_default().push(state);
                scores.insert(key(next), score);
                queued += 1;
                let order = if has("first-arrival") { score / 1000 } else { score };
                queue.insert((if has("breadth-first") { queued } else { order }, next, score));
            } else if has("not-compared") && !closed.contains(&next) {
                before.entry(next).or_default().push(state);
            }
        }
    }

    let best = ends[0].1;
    ends.retain(|&(_, score)| score == best || has("all-end-facings"));
    let mut pending = Vec::from_iter(ends.iter().map(|&(end, _)| end));
    if has("one-route") {
        pending.truncate(1);
    }
    let lowest = |y, x| (0..4).filter_map(|way| scores.get(&(y, x, way)).copied()).min();
    let mut seen = HashSet::new();
    while let Some(state @ (y, x, _)) = pending.pop() {
        if !seen.insert(state) {
            continue;
        }
        if has("walk-back-per-tile") {
            let here = lowest(y, x).unwrap();
            pending.extend(WAYS.iter().map(|(dy, dx)| (y + dy, x + dx, 0)).filter(|&(y, x, _)| {
                lowest(y, x).is_some_and(|it| [1, 1001, -999].contains(&(here as i64 - it as i64)))
            }));
        } else {
            let most = if has("one-route") { 1 } else { usize::MAX };
            pending.extend(before.get(&state).into_iter().flatten().take(most));
        }
    }
    let tiles = seen.iter().map(|&(y, x, way)| (y, x, if has("states-counted") { way } else { 0 }));
    let count = HashSet::<State>::from_iter(tiles).len() as u64;
    [best, count - u64::from(has("ends-uncounted"))]
}

/// Solvers, each with the part that its slip spoils and the key that names it.
pub const WRONG: [(&str, usize, &str); 14] = [
    ("cost-per-tile", 0, "cost-per-tile"),
    ("walk-back-per-tile", 1, "walk-back-per-tile"),
    ("first-arrival", 0, "first-arrival"),
    ("breadth-first on-the-spot", 0, "first-arrival"),
    ("stale-predecessors", 1, "stale-predecessors"),
    ("stale-predecessors on-the-spot", 1, "stale-predecessors"),
    ("stale-predecessors not-compared", 1, "stale-predecessors"),
    ("states-counted", 1, "states-counted"),
    ("states-counted on-the-spot", 1, "states-counted"),
    ("all-end-facings", 1, "all-end-facings"),
    ("breadth-first", 0, "fewest-steps"),
    ("start-facing", 0, "start-facing"),
    ("one-route", 1, "one-route"),
    ("ends-uncounted", 1, "ends-uncounted"),
];

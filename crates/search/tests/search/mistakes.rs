//! A puzzle that is described wrongly gets an error, and never a plausible answer.

use search::*;

#[test]
#[cfg(debug_assertions)]
#[should_panic = "(0, false) and (0, true) are both numbered 0"]
fn a_dense_numbering_that_leaves_out_a_field_names_both_states() {
    let moves = |&(at, lit): &(usize, bool)| [((at, true), 1u32), ((1, lit), 1000)];
    let space = Closures::new([(0, false)], moves, |&(at, _)| at == 1);
    let store = Dense::new(2, |&(at, _): &(usize, bool)| at);
    _ = Search::with(space, store, Ordered::default()).best_cost();
}

const MOVES: [(u8, u8, u32); 5] = [(0, 1, 1), (0, 2, 1), (1, 3, 1), (2, 3, 1), (3, 4, 1)];

/// Two best paths that meet, with one of the moves overpriced on the way back.
struct Diamond<const CHECKED: bool> {
    mispriced: (u8, u8),
}

impl<const CHECKED: bool> Space for Diamond<CHECKED> {
    type State = u8;
    type Cost = u32;

    fn starts(&self, mut visit: impl FnMut(u8)) {
        visit(0);
    }

    fn successors(&self, &state: &u8, mut visit: impl FnMut(u8, u32)) {
        MOVES.iter().filter(|it| it.0 == state).for_each(|it| visit(it.1, it.2));
    }

    fn is_goal(&self, &state: &u8) -> bool {
        state == 4
    }
}

impl<const CHECKED: bool> Reversible for Diamond<CHECKED> {
    const CHECKED: bool = CHECKED;

    fn predecessors(&self, &state: &u8, mut visit: impl FnMut(u8, u32)) {
        for (from, to, price) in MOVES.into_iter().filter(|it| it.1 == state) {
            visit(from, price + u32::from((from, to) == self.mispriced));
        }
    }
}

#[test]
fn a_mispriced_predecessor_that_loses_the_way_is_an_error_in_any_build() {
    let mut search = Search::new(Diamond::<false> { mispriced: (3, 4) });
    assert_eq!(search.retrace(), Err(Error::WrongPredecessors));
    assert_eq!(search.walk_back(|_, _, _| {}), Err(Error::WrongPredecessors));
}

#[test]
fn a_checked_walk_back_finds_every_mispriced_predecessor() {
    let walk = |mispriced| Search::new(Diamond::<true> { mispriced }).walk_back(|_, _, _| {});
    assert_eq!(MOVES.map(|(from, to, _)| walk((from, to))), [Err(Error::WrongPredecessors); 5]);
    assert_eq!(walk((0, 0)), Ok(Some(3)));
}

#[test]
#[should_panic = "(0, false) and (0, true) are both numbered 0"]
fn a_one_call_numbering_that_leaves_out_a_field_names_both_states() {
    let start = from((0, false)).numbered(2, |&(at, _)| at);
    _ = start.bfs(|&(at, lit)| [(at, true), (1, lit)], |&(at, _)| at == 1);
}

#[test]
#[should_panic = "3 is numbered 3, but the numbers must be below 3"]
fn a_number_that_is_too_large_names_its_state() {
    _ = from(0).numbered(3, |&n| n).reachable(|&n| [n + 1]).count();
}

#[test]
fn a_negative_price_is_an_error_that_stays() {
    let moves = |&n: &u8| [(n + 1, if n == 2 { -1 } else { 1 })];
    assert_eq!(dijkstra(0, moves, |&n| n == 5), Err(Error::NegativePrice));
    assert_eq!(distances(0, moves).err(), Some(Error::NegativePrice));
    let mut search = Search::new(Closures::new([0], moves, |&n| n == 5));
    assert_eq!([search.best_cost(), search.best_cost()], [Err(Error::NegativePrice); 2]);
}

#[test]
fn a_negative_heuristic_does_not_make_a_dear_goal_look_cheap() {
    let moves = |&n: &u8| [(9, 10 - 9 * i32::from(n)), (1, 1)];
    let path = astar(0, moves, |&n| if n == 9 { -100 } else { 0 }, |&n| n == 9);
    assert_eq!(path.unwrap().unwrap().cost, 2);
}

#[test]
fn best_paths_do_not_run_through_a_negative_price() {
    let moves = [vec![(2, 5), (1, 7)], vec![(2, -2)]];
    let best = best_paths(0, |&n: &usize| moves[n].clone(), |&n| n == 2);
    assert_eq!(best, Err(Error::NegativePrice));
}

#[test]
fn moves_that_are_given_only_once_are_an_error_for_best_paths() {
    let mut seen = std::collections::BTreeSet::new();
    let best = best_paths(0, |&n: &u8| seen.insert(n).then_some((n + 1, 1)), |&n| n == 3);
    assert_eq!(best, Err(Error::ChangedMoves));
}

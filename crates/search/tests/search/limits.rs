//! What a search does at the edges of its number types and its budget.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use search::*;

#[test]
fn a_cost_that_does_not_fit_is_an_error_and_not_a_missing_path() {
    let climb = |&n: &u32| [(n + 1, 100u8)];
    assert_eq!(dijkstra(0, climb, |&n| n == 2).unwrap().unwrap().cost, 200);
    assert_eq!(dijkstra(0, climb, |&n| n == 3), Err(Error::Overflow));
    let hint = |&n: &u32| if n == 1 { 200 } else { 0 };
    assert_eq!(astar(0, climb, hint, |&n| n == 3), Err(Error::Overflow));
}

#[test]
fn an_overflow_off_the_best_path_does_no_harm() {
    let moves = |&n: &u32| [(n + 1, 1u8), (n + 1000, 254)];
    assert_eq!(dijkstra(0, moves, |&n| n == 5).unwrap().unwrap().cost, 5);
}

#[test]
fn an_infinite_estimate_drops_a_state() {
    let give_up = |&n: &u32| if n > 3 { u32::INFINITE } else { 0 };
    assert_eq!(astar(0, |&n| [(n + 1, 1)], give_up, |_| false), Ok(None));
    let line = Closures::new([0], |&n| [(n + 1, 1)], |&n| n == 9).led_by(give_up);
    let mut search = Search::with(line, Hashed::with_capacity(0), Rounds::new(2));
    assert_eq!((search.best_cost(), search.stats().expanded), (Ok(None), 4));
}

#[test]
fn counts_beyond_numbers_are_named() {
    let count = |length: u32, dawdle: u32| {
        let moves = move |&n: &u32| [(n + 1, 1), (n + 1, 1), (n, dawdle)];
        let space = Closures::new([0], moves, |&n| n == length);
        Search::new(space).best_paths().unwrap().unwrap().count
    };
    assert_eq!(count(127, 1), PathCount::Exactly(1 << 127));
    assert_eq!(count(128, 1), PathCount::Vast);
    assert_eq!(count(2, 0), PathCount::Infinite);
}

#[test]
fn a_search_that_ran_out_of_budget_goes_on_with_more() {
    let seen = AtomicUsize::new(0);
    let watcher = |states| seen.store(states, Relaxed);
    let line = Closures::new([0], |&n| [(n + 1, 1u32)], |&n| n == 100_000);
    let mut search = Search::new(line).within(Budget::states(10));
    assert_eq!(search.best_cost(), Err(Error::OutOfBudget(10)));
    let mut search = search.within(Budget::UNLIMITED.watched_by(&watcher));
    assert_eq!(search.best_cost(), Ok(Some(100_000)));
    assert!(seen.load(Relaxed) > 60_000);
}

#[test]
fn an_overflow_on_the_way_to_a_state_with_a_cheaper_path_does_no_harm() {
    let there_and_back = |&n: &u8| [(1 - n, 200u8)];
    assert_eq!(distances(0, there_and_back).unwrap().get(&1), Some(200));
    assert_eq!(dijkstra(0, there_and_back, |_| false), Ok(None));
    // The dear way to 3 is seen before the cheap one.
    let moves = [vec![(1, 10u8), (2, 20)], vec![(3, 250)], vec![(3, 1)], vec![]];
    assert_eq!(distances(0, |&n: &usize| moves[n].clone()).unwrap().get(&3), Some(21));
    assert_eq!(distances(0, |_| [(1, u8::MAX)]).err(), Some(Error::Overflow));
}

#[test]
fn a_star_goes_straight_on_through_ties_in_whatever_order_they_come() {
    fn expansions(moves: impl Fn(u32, u32) -> Vec<((u32, u32), u32)>, goal: u32) -> usize {
        let space = Closures::new([(0, 0)], |&(x, t)| moves(x, t), |&(x, _)| x == goal);
        let space = space.led_by(|&(x, _)| goal.saturating_sub(x));
        let mut search = Search::new(space).within(Budget::states(100_000));
        search.counting(Search::best_cost).unwrap().stats.expanded
    }
    let (step, wait) = (|x, t| ((x + 1, t + 1), 1), |x, t| ((x, t + 1), 0));
    assert_eq!(expansions(|x, t| vec![step(x, t), wait(x, t)], 10), 11);
    assert_eq!(expansions(|x, t| vec![wait(x, t), step(x, t)], 10), 11);

    // Twenty dear steps, and then a thousand tied branches of every length.
    let fan = |x, t| match (x, t) {
        (0, ..20) => vec![((0, t + 1), 1)],
        (0, 20) => (1..=1000).rev().map(|far| ((far, far), far + 1)).collect(),
        _ => vec![((x + 1, t), 1)],
    };
    assert_eq!(expansions(fan, 1000), 22);
}

#[test]
fn large_numbered_states_do_not_reserve_more_than_a_machine_has() {
    let starts = from([0u8; 1 << 16]).numbered(1 << 20, |state| state[0].into());
    assert_eq!(starts.reachable(|_| None).count(), 1);
}

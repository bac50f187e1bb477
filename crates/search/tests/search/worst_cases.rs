//! Shapes on which a careless order of expansion takes far too long.

use std::cell::Cell;

use fastrand::Rng;
use search::*;

type Moves = Vec<Vec<(usize, u32)>>;

/// Holds every cost to Dijkstra's, and the work to the stated bounds.
fn check(moves: &Moves, width: u32) {
    let space = || Closures::new([0], |&state: &usize| moves[state].clone(), |_| false);
    let looks = Cell::new(0);
    let store = Dense::costs_only(moves.len(), |&state: &usize| {
        looks.set(looks.get() + 1);
        state
    });
    let mut dense = Search::with(space(), store, Rounds::new(width));
    let mut hashed = Search::with(space(), Hashed::with_capacity(0), Rounds::new(width));
    let mut strict = Search::new(space());
    assert_eq!([dense.best_cost(), hashed.best_cost(), strict.best_cost()], [Ok(None); 3]);
    for expanded in [dense.stats().expanded, hashed.stats().expanded] {
        assert!(expanded <= 5 * moves.len() + 1000, "{expanded} expansions");
    }
    assert!(looks.get() < 50 * moves.len(), "{} looks at the store", looks.get());
    for state in 0..moves.len() {
        let costs = [dense.cost_so_far(&state), hashed.cost_so_far(&state)];
        assert_eq!(costs, [strict.cost_so_far(&state); 2]);
    }
}

/// The start leads to each link of a chain, and lists the dearest, at the far end, first.
fn fan(links: usize, spacing: u32) -> Moves {
    let spokes = (1..=links).rev().map(|link| (link, spacing * link as u32)).collect();
    let chain = (1..=links).map(|link| vec![(links.min(link + 1), 1)]);
    [spokes].into_iter().chain(chain).collect()
}

#[test]
fn wide_rounds_do_not_expand_a_fan_over_and_over() {
    check(&fan(1500, 3), 5000);
}

#[test]
fn narrow_rounds_do_not_look_at_far_states_over_and_over() {
    check(&fan(1500, 1000), 1);
}

#[test]
fn strict_order_takes_over_at_any_point_without_losing_a_state() {
    for seed in 0..100 {
        let mut rng = Rng::with_seed(seed);
        let mut moves = fan(rng.usize(50..400), rng.u32(2..50));
        let states = moves.len();
        for exits in &mut moves {
            exits.push((rng.usize(..states), rng.u32(..5000)));
        }
        check(&moves, 1 << rng.u32(..16));
    }
}

#[test]
fn a_budget_that_covers_every_numbered_state_is_enough() {
    let moves = fan(1500, 3);
    let within = |states| {
        let space = Closures::new([0], |&state: &usize| moves[state].clone(), |_| false);
        let store = Dense::costs_only(moves.len(), |&state: &usize| state);
        Search::with(space, store, Rounds::new(5000)).within(Budget::states(states)).best_cost()
    };
    assert_eq!([within(1501), within(1500)], [Ok(None), Err(Error::OutOfBudget(1500))]);
}

#[test]
fn of_tied_states_a_star_takes_the_one_nearest_the_goal() {
    // Every move from 0 is on a best path to 100, and the longest is listed neither first nor last.
    let moves =
        |&at: &u32| if at == 0 { vec![(5, 5), (99, 99), (7, 7)] } else { vec![(at + 1, 1)] };
    let at_least = |&at: &u32| if at == 0 { 0 } else { 100 - at };
    let mut search = Search::new(Closures::new([0], moves, |&at| at == 100).led_by(at_least));
    assert_eq!((search.best_cost(), search.stats().expanded), (Ok(Some(100)), 3));
}

//! A solver such as people write, with one slip that is picked by name. It uses nothing of `day23`.

use std::collections::{BTreeSet, HashMap};

/// Each slip, with the key that it has to be given. The last two spoil only part 2.
pub const SLIPS: [(&str, &str); 16] = [
    ("eager-heuristic", "not-best"),
    ("short-way-in", "steps-miscounted"),
    ("long-way-out", "steps-miscounted"),
    ("top-cell-only", "steps-miscounted"),
    ("doors", "stops-on-door"),
    ("any-home", "home-not-checked"),
    ("ghosts", "passes-through"),
    ("ghosts-going-home", "passes-through"),
    ("ghosts-room-to-room", "passes-through"),
    ("shuffles", "hallway-to-hallway"),
    ("top-row", "top-row-goal"),
    ("empty-hallway", "empty-hallway-goal"),
    ("nine-cells", "no-hallway-ends"),
    ("ten-cells", "no-hallway-ends"),
    ("rows-swapped", "wrong-unfold"),
    ("rows-appended", "wrong-unfold"),
];

/// The hallway's 11 cells, and then the rooms' cells in reading order, padded with `#`.
type Cells = [u8; 27];

/// The column and the depth of a cell.
fn place(cell: usize) -> (usize, usize) {
    if cell < 11 { (cell, 0) } else { (2 + 2 * ((cell - 11) % 4), 1 + (cell - 11) / 4) }
}

fn home(letter: u8) -> usize {
    2 + 2 * usize::from(letter - b'A')
}

fn price(letter: u8) -> usize {
    10_usize.pow((letter - b'A').into())
}

fn up(depth: usize, slip: &str) -> usize {
    depth + usize::from(depth > 0 && slip == "long-way-out")
}

fn down(depth: usize, slip: &str) -> usize {
    match slip {
        "short-way-in" => depth.saturating_sub(1),
        "top-cell-only" => depth.min(1),
        _ => depth,
    }
}

fn amphipods(cells: &Cells) -> impl Iterator<Item = (usize, u8)> {
    cells.iter().copied().enumerate().filter(|(_, letter)| letter.is_ascii_uppercase())
}

fn moves(cells: &Cells, slip: &str) -> Vec<(Cells, usize)> {
    let room = |x: usize| (10 + x / 2..27).step_by(4).filter(|&cell| cells[cell] != b'#');
    let is_clean = |x| room(x).all(|cell| cells[cell] == b'.' || home(cells[cell]) == x);
    let stops: &[usize] = match slip {
        "doors" => &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
        "nine-cells" => &[1, 3, 5, 7, 9],
        "ten-cells" => &[0, 1, 3, 5, 7, 9],
        _ => &[0, 1, 3, 5, 7, 9, 10],
    };
    let mut moves = Vec::new();
    for (from, letter) in amphipods(cells) {
        let (x, y) = place(from);
        if y > 0 && (is_clean(x) || y > 1 && cells[from - 4] != b'.') {
            continue;
        }
        let parks = stops.iter().copied().filter(|_| y > 0 || slip == "shuffles");
        let is_direct = slip == "ghosts-room-to-room" && x != home(letter);
        let may_enter = (y == 0 || is_direct) && (is_clean(home(letter)) || slip == "any-home");
        let bed = may_enter.then(|| room(home(letter)).take_while(|&it| cells[it] == b'.').last());
        for to in parks.chain(bed.flatten()).filter(|&to| cells[to] == b'.') {
            let (to_x, to_y) = place(to);
            let is_clear = (x.min(to_x)..=x.max(to_x)).all(|it| it == from || cells[it] == b'.');
            if is_clear || slip == "ghosts" || slip.starts_with("ghosts-") && to_y > 0 {
                let mut next = *cells;
                next.swap(from, to);
                moves.push((
                    next,
                    (up(y, slip) + x.abs_diff(to_x) + down(to_y, slip)) * price(letter),
                ));
            }
        }
    }
    moves
}

fn read(text: &str, part: usize, slip: &str) -> Cells {
    let mut letters = text.replace(|it: char| it != '.' && !it.is_ascii_uppercase(), "");
    match (part, slip) {
        (1, _) => {}
        (_, "rows-swapped") => letters.insert_str(15, "DBACDCBA"),
        (_, "rows-appended") => letters.push_str("DCBADBAC"),
        _ => letters.insert_str(15, "DCBADBAC"),
    }
    format!("{letters:#<27}").as_bytes().try_into().unwrap()
}

fn is_done(cells: &Cells) -> bool {
    amphipods(cells).all(|(cell, letter)| cell >= 11 && place(cell).0 == home(letter))
}

fn heuristic(cells: &Cells, slip: &str) -> usize {
    let (mut energy, mut incoming) = (0, [0; 9]);
    for (cell, letter) in amphipods(cells) {
        let ((x, y), home) = (place(cell), home(letter));
        let mut below = cells[cell..].iter().step_by(4);
        let is_settled = y > 0 && x == home && below.all(|&it| it == letter || it == b'#');
        if is_settled || y > 0 && matches!(slip, "top-row" | "empty-hallway") {
            continue;
        }
        incoming[home] += 1;
        let across = if y > 0 && x == home { 2 } else { x.abs_diff(home) };
        energy += (up(y, slip) + across + down(incoming[home], slip)) * price(letter);
    }
    if slip == "eager-heuristic" { 3 * energy } else { energy }
}

pub fn solve(text: &str, part: usize, slip: &str) -> Option<u64> {
    let start = read(text, part, slip);
    let is_goal = |cells: &Cells| match slip {
        "top-row" => &cells[11..15] == b"ABCD",
        "empty-hallway" => cells[..11] == [b'.'; 11] && *cells != start,
        _ => is_done(cells),
    };
    let path = pathfinding::prelude::astar(
        &start,
        |it| moves(it, slip),
        |it| heuristic(it, slip),
        is_goal,
    )?;
    Some(path.1 as u64)
}

/// The energy of every legal game in which nobody leaves a room that holds only its own kind.
pub fn all_energies(text: &str) -> BTreeSet<usize> {
    fn from(cells: Cells, known: &mut HashMap<Cells, BTreeSet<usize>>) -> BTreeSet<usize> {
        if !known.contains_key(&cells) {
            let mut all = BTreeSet::from_iter(is_done(&cells).then_some(0));
            for (next, energy) in moves(&cells, "") {
                all.extend(from(next, known).into_iter().map(|rest| energy + rest));
            }
            known.insert(cells, all);
        }
        known[&cells].clone()
    }
    from(read(text, 1, ""), &mut HashMap::new())
}

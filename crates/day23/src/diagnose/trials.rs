//! The openings on which to try a solver.

use itertools::Itertools;

use crate::{Burrow, Kind, least_energy};

/// Openings as their top row and then their bottom row. In the first line just two amphipods are
/// swapped. The second line shows each mistake that can spoil part 1, and with the rest each shows
/// five times or more. Part 2 needs no such care: most mistakes spoil it on most openings.
const CHOSEN: &str = "
    CBADABCD ABDCABCD DBCAABCD BACDABCD
    ABDCADBC ABBCADCD ABCADCBD AABDCBCD
    ACBCDABD ABCBCDAD ABCBADDC ABCCBADD ADBDCBAC ACBDDABC AACBDBCD AACDBBDC
    ACBDCABD ADDCABBC ABADCDCB ABACCDBD ACCBDADB ABCDBACD ABCDACBD ABCDADCB";

/// Both parts of every standard opening in which both can be solved. Those that are nearly solved
/// or tell the mistakes apart come first, and the rest follow in a fixed, scrambled order.
pub fn trials() -> impl Iterator<Item = [Burrow; 2]> {
    let chosen = CHOSEN
        .split_whitespace()
        .filter_map(|it| it.chars().filter_map(Kind::from_letter).collect_array());
    // Eight kinds are sixteen bits, and multiplying by an odd number shuffles those.
    let scrambled = (0..=u16::MAX).map(|count| {
        let bits = usize::from(count.wrapping_mul(40_503));
        std::array::from_fn(|at| Kind::ALL[bits >> (2 * at) & 3])
    });
    let has_two_of_each = |kinds: &[Kind; 8]| {
        Kind::ALL.iter().all(|kind| kinds.iter().filter(|&it| it == kind).count() == 2)
    };
    chosen
        .chain(scrambled.filter(has_two_of_each))
        .unique()
        .filter_map(|[a, b, c, d, bottom @ ..]| Burrow::with_rows(&[bottom, [a, b, c, d]]).parts())
        .filter(|[_, unfolded]| matches!(least_energy(unfolded), Ok(Some(_))))
}

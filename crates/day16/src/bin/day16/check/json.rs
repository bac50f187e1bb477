//! The verdict as JSON.

use day16::{
    Route,
    explain::{Check, Detour, Gap, Marked, Reading},
};
use serde_json::{Value, json};

use crate::show::{tile_json, tiles_json};

pub fn verdict(marked: &Marked, reading: Option<&Reading>, check: &Check) -> Value {
    let detour = check.detour.as_ref().map(|Detour { step, fork, taken, better, scores }| {
        json!({
            "step": step, "from": tile_json(fork.tile),
            "taken": { "score": scores[0].total(), "tiles": tiles_json(taken) },
            "better": { "score": scores[1].total(), "tiles": tiles_json(better) },
        })
    });
    let gap =
        |gap: &Gap| json!({ "stops": tile_json(gap.stops), "resumes": tile_json(gap.resumes) });
    let drawing = reading.map(|Reading { line, is_repeated, wall, floor, marks, is_guess }| {
        json!({
            "line": line, "repeated": is_repeated, "wall": wall,
            "floor": floor, "marks": marks, "guessed": is_guess,
        })
    });
    json!({
        "ok": check.is_right(),
        "marks": if check.is_set { "set" } else { "route" },
        "connected": check.route.is_ok(),
        "gap": check.route.as_ref().err().map(gap),
        "score": check.route.as_ref().ok().map(Route::score),
        "best": check.best.as_ref().map(|best| best.score),
        "wrong_arrow": check.wrong_arrow.map(tile_json),
        "detour": detour,
        "missing": tiles_json(&check.missing),
        "extra": tiles_json(&check.extra),
        "assumed": Vec::from_iter(marked.assumed.iter().map(|(letter, _)| letter)),
        "drawing": drawing,
    })
}

//! `day16 diagnose`.

use crate::{DRAWN_ROUTE, json, run, stdout};

#[test]
fn diagnose_names_the_missing_facing_and_passes_the_right_number() {
    let report = stdout(run(&["diagnose", "--part1=4029"], DRAWN_ROUTE).code(1));
    assert!(report.contains("without the facing.\nWhere: at row 7, column 16,"), "{report}");
    run(&["diagnose", "--part1=4021", "--part2=22"], DRAWN_ROUTE).success();

    let unknown = json(run(&["diagnose", "--part1=7019", "--json"], DRAWN_ROUTE).code(1));
    assert_eq!(unknown["part1"]["causes"], serde_json::json!([]));
    assert_eq!(unknown["part1"]["difference"], "3 more turns and 2 fewer steps");
}

//! A table with some lines above it, for a terminal or as Markdown.

use itertools::Itertools;

pub struct Table {
    pub notes: Vec<String>,
    /// The headings come first. A row may stop short, and its last cell may then be long.
    pub rows: Vec<Vec<String>>,
}

impl Table {
    pub fn text(&self) -> String {
        let width = |column: usize| {
            let padded = self.rows.iter().filter(|row| column + 1 < row.len());
            padded.map(|row| row[column].chars().count()).max().unwrap_or(0)
        };
        let line = |row: &Vec<String>| {
            let cells = row.iter().enumerate().map(|(at, cell)| format!("{cell:0$}", width(at)));
            cells.format("  ").to_string().trim_end().to_owned()
        };
        format!("{}\n\n{}\n", self.notes.join("\n"), self.rows.iter().map(line).format("\n"))
    }

    pub fn markdown(&self) -> String {
        let notes = self.notes.iter().map(|note| format!("- {}\n", escaped(note))).join("");
        let line = |row: &Vec<String>| row.iter().map(|cell| escaped(cell)).join(" | ");
        let mut lines = self.rows.iter().map(line).collect_vec();
        lines.insert(1, vec!["---"; self.rows[0].len()].join(" | "));
        notes + "\n" + &lines.iter().map(|line| format!("| {line} |\n")).join("")
    }
}

/// Commit subjects and file names must stay text, and not become links, markup or cells.
fn escaped(text: &str) -> String {
    let is_markup = |character: &char| r"\`*_[]<>|&~$#@!:".contains(*character);
    text.chars().flat_map(|it| is_markup(&it).then_some('\\').into_iter().chain([it])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_in_a_subject_stays_text() {
        let rows = vec![vec!["commit".to_owned()], vec!["a|b <i> [c](d)".to_owned()]];
        let table = Table { notes: vec!["*x*".to_owned()], rows };
        let expected = "- \\*x\\*\n\n| commit |\n| --- |\n| a\\|b \\<i\\> \\[c\\](d) |\n";
        assert_eq!(table.markdown(), expected);
    }
}

//! Picks the numbers out of one line of output, as people print them.

/// The right answers to the input on which the line was printed.
pub type Right = [Option<u64>; 2];

const MAX_LABEL_BYTES: usize = 32;
/// What solvers print where they have found no answer.
const BLANKS: [&str; 7] = ["inf", "infinity", "nan", "nil", "none", "null", "undefined"];

/// Visits each number of a line with its offset, its value and its label. A fraction and a word
/// such as `inf` have no value.
///
/// The label is the text from the last word on. Other numbers in it are masked, since they vary
/// from run to run, but for the 1 or 2 of `Part 1`.
pub fn scan(line: &str, right: Right, mut visit: impl FnMut(usize, Option<i128>, &str)) {
    let (mut at, mut label) = (0, String::new());
    while let Some(next) = line[at..].chars().next() {
        let (before, rest) = line.split_at(at);
        let follows_word = || before.trim_end().ends_with(char::is_alphabetic);
        let (length, piece) = if next.is_ascii_digit() {
            let (length, value) = number(rest, !follows_word(), right);
            let is_negative = before.strip_suffix('-').is_some_and(|before| {
                before.chars().next_back().is_none_or(|it| " \t=([".contains(it))
            });
            label.truncate(label.trim_end_matches('-').len());
            let signed = value.map(|value| if is_negative { -value } else { value });
            visit(at, signed, &label);
            (length, if matches!(value, Some(1 | 2)) && follows_word() { &rest[..1] } else { "#" })
        } else if next.is_alphabetic() {
            let word = rest.split(|it: char| !it.is_alphabetic()).next().unwrap_or(rest);
            if BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(word)) {
                visit(at, None, &label);
                (word.len(), "#")
            } else {
                label.clear();
                (word.len(), word)
            }
        } else {
            // Padding varies with the width of a number.
            (next.len_utf8(), if next.is_whitespace() { "" } else { &rest[..next.len_utf8()] })
        };
        if label.len() < MAX_LABEL_BYTES {
            label.push_str(piece);
        }
        at += length;
    }
}

/// The length and the value of the number that `text` starts with. `7,036` is one number, and
/// `7036,45` is two. `7 036` is one only if spaces may group, which they may not in `Part 1 460`.
/// `45,120` may be either, and is two numbers if one of them is a right answer.
fn number(text: &str, may_spaces_group: bool, right: Right) -> (usize, Option<i128>) {
    let digits = |at: usize| text[at..].bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits(0);
    let is_separator =
        |&it: &char| ",._'\u{a0}\u{202f}".contains(it) || (it == ' ' && may_spaces_group);
    if let Some(separator) = text[end..].chars().next().filter(is_separator)
        && end <= 3
        && !text.starts_with('0')
    {
        while text[end..].starts_with(separator) && digits(end + separator.len_utf8()) == 3 {
            end += separator.len_utf8() + 3;
        }
        let is_right = |text| right.iter().flatten().any(|&it| i128::from(it) == whole(text));
        let mut groups = text[..end].split(separator);
        if separator != '.'
            && !is_right(&text[..end])
            && groups.clone().any(is_right)
            && !groups.any(|group| group.starts_with('0'))
        {
            end = digits(0);
        }
    }
    let mut value = Some(whole(&text[..end]));
    if text[end..].starts_with('.') && digits(end + 1) > 0 {
        let fraction = &text[end + 1..][..digits(end + 1)];
        value = value.filter(|_| fraction.bytes().all(|digit| digit == b'0'));
        end += 1 + fraction.len();
    }
    if ["e-", "e+", "E-", "E+"].iter().any(|it| text[end..].starts_with(it)) && digits(end + 2) > 0
    {
        (end, value) = (end + 2 + digits(end + 2), None);
    }
    (end, value)
}

fn whole(text: &str) -> i128 {
    let digits = text.chars().filter_map(|it| it.to_digit(10));
    digits.fold(0, |sum, digit| sum.saturating_mul(10).saturating_add(digit.into()))
}

#[cfg(test)]
mod tests {
    use super::scan;

    #[test]
    fn numbers_are_read_as_people_print_them() {
        for (line, expected) in [
            ("7,036 and 7.036, 7_036: 7 036", &[Some(7036); 4][..]),
            ("7036,45 7036.0.", &[Some(7036), Some(45), Some(7036)]),
            ("45 120; 46 120", &[Some(45), Some(120), Some(46120)]),
            ("Part 1 460", &[Some(1), Some(460)]),
            ("-1 day-16 is:-45", &[Some(-1), Some(16), Some(45)]),
            ("0.036s 1.5e-05 inf information", &[None; 3]),
        ] {
            let mut values = Vec::new();
            scan(line, [Some(7036), Some(45)], |_, value, _| values.push(value));
            assert_eq!(values, expected, "{line}");
        }
    }
}

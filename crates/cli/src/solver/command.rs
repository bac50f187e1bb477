//! Points the user's command at the scratch copy.

use std::{
    ffi::{OsStr, OsString},
    path::{Path, PathBuf},
};

use super::scratch::Scratch;

const SHELLS: [&str; 8] = ["sh", "bash", "dash", "zsh", "fish", "cmd", "pwsh", "powershell"];

/// The words of a command that may be paths.
pub fn paths(command: &[OsString]) -> Vec<PathBuf> {
    let words = command.iter().enumerate().filter(|(index, word)| may_be_path(*index, word));
    words.map(|(_, word)| split_option(word).1.into()).collect()
}

/// The command with each path leading to the copy, if there is one, and `input` in place of `{}`.
pub fn rewritten(command: &[OsString], scratch: &Scratch, input: &Path) -> Vec<OsString> {
    let is_shell = |word: &OsString| {
        Path::new(word).file_stem().is_some_and(|name| SHELLS.iter().any(|shell| name == *shell))
    };
    let rewrite = |(index, word): (usize, &OsString)| {
        let (option, value) = split_option(word);
        let path = Path::new(value);
        // An argument such as `test` may only happen to be the name of a folder.
        let is_fine = index > 0 && path.is_relative() && scratch.here().join(path).exists();
        let is_keyword = path.is_dir() && path.components().count() == 1;
        match (scratch.find(path), word.to_str()) {
            (Some(found), _) if may_be_path(index, word) && !is_fine && !is_keyword => {
                OsString::from_iter([OsStr::new(option), found.as_os_str()])
            }
            (_, Some(word)) => {
                filled(word, &input.to_string_lossy(), command[..index].iter().any(is_shell)).into()
            }
            _ => word.clone(),
        }
    };
    command.iter().enumerate().map(rewrite).collect()
}

/// A program with a bare name is looked up in `PATH`, and not in the current folder.
fn may_be_path(index: usize, word: &OsStr) -> bool {
    index > 0 || Path::new(word).components().count() > 1
}

/// Splits `--input=day16.txt` after the `=`.
fn split_option(word: &OsStr) -> (&str, &OsStr) {
    let text = word.to_str().filter(|text| text.starts_with('-')).unwrap_or_default();
    text.find('=').map_or(("", word), |at| (&text[..=at], OsStr::new(&text[at + 1..])))
}

/// Puts `file` for each `{}` that stands where a file's name can. In code, that is a whole string,
/// as in `open("{}")`. In a shell's script it is also a word, as in `solve < {}`.
fn filled(word: &str, file: &str, is_for_shell: bool) -> String {
    let is_name = |before: &str, after: &str| {
        let is_option = |it: char| it.is_alphanumeric() || "-_=:@".contains(it);
        let is_string = ['"', '\''].into_iter().any(|quote| {
            let rest = after.strip_prefix(quote).filter(|_| before.ends_with(quote));
            rest.is_some_and(|rest| !rest.starts_with('.'))
        });
        let is_shell_word = before.ends_with([' ', '<'])
            && !before.trim_end().ends_with(['=', ',', ':', '(', ')'])
            && after.chars().next().is_none_or(|next| " \n;|&)>".contains(next));
        (after.is_empty() && before.chars().all(is_option))
            || is_string
            || (is_for_shell && is_shell_word)
    };
    let (mut filled, mut copied) = (String::new(), 0);
    for (at, _) in word.match_indices("{}") {
        if is_name(&word[..at], &word[at + 2..]) {
            filled.extend([&word[copied..at], file]);
            copied = at + 2;
        }
    }
    filled + &word[copied..]
}

#[cfg(test)]
mod tests {
    use super::filled;

    #[test]
    fn braces_are_a_file_only_where_a_name_can_stand() {
        for (word, is_for_shell, expected) in [
            ("{}", false, "F"),
            ("--input={}", false, "--input=F"),
            ("seen = {}; text = open('{}').read()", false, "seen = {}; text = open('F').read()"),
            ("seen={}\nprint('{}'.format(1))", false, "seen={}\nprint('{}'.format(1))"),
            ("def f(): return {}", false, "def f(): return {}"),
            ("solve <{} | tail -1; cat {}", true, "solve <F | tail -1; cat F"),
            ("python3 -c 'seen = {} ' {}", true, "python3 -c 'seen = {} ' F"),
        ] {
            assert_eq!(filled(word, "F", is_for_shell), expected);
        }
    }
}

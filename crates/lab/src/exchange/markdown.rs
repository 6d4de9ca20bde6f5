//! Tables and JSON as they come out of a chat or a wiki.

use std::borrow::Cow;

/// Without a table's rule, and with only what is inside a code fence. The other lines are left blank, so that rows keep their numbers.
pub(super) fn unwrapped(text: &str) -> Cow<'_, str> {
    let is_fence = |line: &str| line.trim_start().starts_with("```");
    let is_rule =
        |line: &str| line.contains('|') && line.contains("--") && line.chars().all(|letter| "|:- \t".contains(letter));
    // After a quote, such a line may be inside a cell.
    let unquoted = text.split('"').next().unwrap_or_default();
    let is_fenced = unquoted.lines().any(is_fence);
    if !is_fenced && !unquoted.lines().any(is_rule) {
        return text.into();
    }
    let mut fences = 0;
    let kept = text.lines().map(|line| {
        fences += usize::from(is_fence(line));
        if is_fence(line) || is_rule(line) || (is_fenced && fences % 2 == 0) { "" } else { line }
    });
    kept.flat_map(|line| [line, "\n"]).collect::<String>().into()
}

//! Numbers as designers type them: `1,3`, `1 700`, `480 t`, `60 mph`, `2 min 30 s`.

use super::{Measure, round_to_digits};
use crate::problem::quoted;
use shakedown_sim::declare::Unit;
use std::borrow::Cow;

/// Gives the value in the stored unit, or the end of a sentence that begins with the field's name.
/// A number without a unit is read in `shown`, the measure that the field was showing.
pub fn parse(text: &str, unit: Unit, shown: Measure) -> Result<f64, String> {
    let not_a_number = || match text.trim() {
        "" => "needs a number.".to_owned(),
        typed => format!("must be a number, not {}.", quoted(typed)),
    };
    let plain = narrowed(text.trim()).replace(['−', '–'], "-");
    let (sign, mut rest) = match plain.strip_prefix('-') {
        Some(rest) => (-1.0, rest),
        None => (1.0, plain.strip_prefix('+').unwrap_or(&plain)),
    };
    let mut total = None;
    while total.is_none() || !rest.is_empty() {
        let (number, after) = rest.split_at(number_length(rest));
        // Only times come in parts; other units may hold a digit, as a ratio's ": 1" does.
        let next_part = after.find(|letter: char| letter.is_ascii_digit()).filter(|_| unit == Unit::Seconds);
        let (symbol, next) = after.split_at(next_part.unwrap_or(after.len()));
        let value = read_number(number).ok_or_else(not_a_number)?;
        let measure = match symbol.trim() {
            "" if total.is_none() => shown,
            "" => return Err("needs a unit after each part, as in “2 min 30 s”.".to_owned()),
            ":" if unit == Unit::Seconds => return Err("needs a unit after each part, as in “2 min 30 s”.".to_owned()),
            symbol if !symbol.chars().any(|letter| letter.is_alphabetic() || "%°×:".contains(letter)) => {
                return Err(not_a_number());
            }
            symbol => Measure::spelled(unit, symbol).ok_or_else(|| unknown_unit(symbol, unit))?,
        };
        // Rounding takes off the dust that a conversion leaves, as in 1.1 t = 1100.0000000000002 kg.
        let stored = if measure.size == 1.0 { value } else { round_to_digits(value * measure.size, 14) };
        total = Some(total.unwrap_or(0.0) + stored);
        rest = next;
    }
    total.map(|total| sign * total + 0.0).filter(|total| total.is_finite()).ok_or_else(not_a_number)
}

/// Chinese and Japanese keyboards type wide digits, marks and brackets, which mean what ASCII's do.
pub(crate) fn narrowed(text: &str) -> Cow<'_, str> {
    let narrow = |letter| match letter {
        '！'..='～' => char::from((letter as u32 - '！' as u32) as u8 + b'!'),
        other => other,
    };
    if text.is_ascii() { text.into() } else { text.chars().map(narrow).collect() }
}

pub(crate) fn unknown_unit(symbol: &str, unit: Unit) -> String {
    match Measure::symbols(unit).join(", ").as_str() {
        "" => format!("takes no unit, so {} cannot be read.", quoted(symbol)),
        known => format!("cannot be given in {}. It takes {known}.", quoted(symbol)),
    }
}

fn is_group_gap(letter: char) -> bool {
    letter.is_whitespace() || "'’".contains(letter)
}

fn number_length(text: &str) -> usize {
    let end_of = |text: &str, belongs: fn(char) -> bool| text.find(|letter| !belongs(letter)).unwrap_or(text.len());
    let mantissa = end_of(text, |letter| letter.is_ascii_digit() || ".,".contains(letter) || is_group_gap(letter));
    let Some(exponent) = text[mantissa..].strip_prefix(['e', 'E']) else { return mantissa };
    let unsigned = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
    match end_of(unsigned, |letter| letter.is_ascii_digit()) {
        0 => mantissa,
        digits => text.len() - unsigned.len() + digits,
    }
}

/// The last mark is the decimal one, unless it repeats or is a comma that groups thousands as the page's do.
fn read_number(text: &str) -> Option<f64> {
    let (mantissa, exponent) = text.trim().split_once(['e', 'E']).unwrap_or((text.trim(), "0"));
    let groups = |text: &str| {
        let mut parts = text.split(|letter| ".,".contains(letter) || is_group_gap(letter));
        let first = parts.next().unwrap_or_default();
        first == text || (matches!(first.len(), 1..=3) && !first.starts_with('0') && parts.all(|part| part.len() == 3))
    };
    let (whole, fraction) = match mantissa.rfind(['.', ',']) {
        Some(at) => {
            let (before, mark) = (&mantissa[..at], &mantissa[at..=at]);
            let only_commas = mantissa.chars().all(|letter| letter.is_ascii_digit() || letter == ',');
            let grouping = before.contains(mark) || (only_commas && groups(mantissa));
            if grouping { (mantissa, "") } else { (before, &mantissa[at + 1..]) }
        }
        None => (mantissa, ""),
    };
    let bare_whole: String = whole.chars().filter(char::is_ascii_digit).collect();
    groups(whole).then(|| format!("{bare_whole}.{fraction}e{exponent}").parse().ok())?
}

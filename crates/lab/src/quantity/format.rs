use super::{Measure, UnitSystem};
use shakedown_sim::declare::Unit;

const USUAL_DIGITS: usize = 4;

/// The nearest number with this many significant digits.
pub fn round_to_digits(value: f64, significant: usize) -> f64 {
    format!("{value:.*e}", significant - 1).parse().unwrap_or(value)
}

/// `1,082` or `0.6667`: thousands grouped, whole digits all kept, no trailing zeros.
pub fn digits(value: f64, significant: usize) -> String {
    if !value.is_finite() || value.abs() >= 1e15 {
        return format!("{value:.1e}");
    }
    let whole_digits = libm::floor(libm::log10(value.abs().max(0.1))) + 1.0;
    let text = format!("{:.*}", (significant as f64 - whole_digits).max(0.0) as usize, value.abs());
    let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
    let fraction = fraction.trim_end_matches('0');
    let mut shown = String::from(if value < 0.0 && (whole != "0" || !fraction.is_empty()) { "−" } else { "" });
    for (index, digit) in whole.chars().enumerate() {
        if index > 0 && (whole.len() - index).is_multiple_of(3) {
            shown.push(',');
        }
        shown.push(digit);
    }
    if !fraction.is_empty() {
        shown.push('.');
        shown.push_str(fraction);
    }
    shown
}

/// `1st` for index 0.
pub fn ordinal(index: usize) -> String {
    let place = index + 1;
    let suffix = match (place % 10, place % 100 / 10) {
        (_, 1) | (0 | 4.., _) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        _ => "rd",
    };
    format!("{place}{suffix}")
}

/// The first of 1, 2, 5, 10… that is at least `step`.
pub fn round_step(step: f64) -> f64 {
    let power = libm::exp10(libm::floor(libm::log10(step)));
    [1.0, 2.0, 5.0].into_iter().map(|lead| lead * power).find(|&round| round >= step).unwrap_or(10.0 * power)
}

/// `+2.5%` or `−3%`.
pub fn signed_percent(share: f64, decimals: usize) -> String {
    let scale = libm::exp10(decimals as f64);
    format!("{:+.decimals$}%", libm::round(100.0 * share * scale) / scale + 0.0).replace('-', "−")
}

impl Measure {
    /// For an axis or a column, as in `Speed (km/h)`.
    pub fn title(self, name: &str) -> String {
        if matches!(self.symbol, "" | ": 1") { name.to_owned() } else { format!("{name} ({})", self.symbol) }
    }

    /// The least stored step from `least` up that is a round number of this measure.
    pub fn round_step(self, least: f64) -> f64 {
        round_step(least / self.size) * self.size
    }

    pub fn show(self, stored: f64, significant: usize) -> String {
        let gap = if matches!(self.symbol, "" | "%" | "°") { "" } else { " " };
        format!("{}{gap}{}", digits(stored / self.size, significant), self.symbol)
    }
}

impl UnitSystem {
    pub fn show(self, value: f64, unit: Unit) -> String {
        self.show_to(value, unit, USUAL_DIGITS)
    }

    /// With fewer digits, for differences and for sentences.
    pub fn show_roughly(self, value: f64, unit: Unit) -> String {
        self.show_to(value, unit, USUAL_DIGITS - 1)
    }

    fn show_to(self, value: f64, unit: Unit, significant: usize) -> String {
        let measure = self.measure(unit, value);
        let (part_symbol, parts) = match measure.symbol {
            "min" => ("s", 60.0),
            "h" => ("min", 60.0),
            "d" => ("h", 24.0),
            "rpm" if value.abs() >= 100.0 => return measure.show(value, 1),
            _ => return measure.show(value, significant),
        };
        let in_parts = libm::round(value / measure.size * parts);
        let (wholes, left) = (libm::trunc(in_parts / parts), (in_parts % parts).abs());
        let shown = format!("{} {}", digits(wholes, 1), measure.symbol);
        if left > 0.0 { format!("{shown} {left} {part_symbol}") } else { shown }
    }

    /// A dragged value, rounded so that it reads well as it is shown.
    pub fn tidy(self, value: f64, unit: Unit) -> f64 {
        let size = if unit == Unit::Seconds { 1.0 } else { self.measure(unit, value).size };
        let shown = libm::round(round_to_digits(value / size, 3) * 1e4) / 1e4;
        round_to_digits(shown * size, 12)
    }
}

/// `1 row`, or `1,200 rows`.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{} {}", digits(count as f64, 1), if count == 1 { one } else { many })
}

//! The units that each stored unit can be shown and typed in.

use shakedown_sim::STANDARD_GRAVITY_MPS2;
use shakedown_sim::declare::Unit;

shakedown_sim::choices! {
    #[derive(Default)]
    pub enum UnitSystem {
        #[default]
        Metric = "metric" => "Metric",
        Imperial = "imperial" => "Imperial",
    }
}

/// One way to show a stored unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measure {
    pub symbol: &'static str,
    /// One of this measure, in the stored unit.
    pub size: f64,
}

/// The symbol, other spellings, and size in the family's base unit.
type Spelling = (&'static str, &'static [&'static str], f64);

const TIMES: &[Spelling] = &[
    ("ms", &[], 1e-3),
    ("s", &["sec", "secs", "second", "seconds"], 1.0),
    ("min", &["m", "mins", "minute", "minutes"], 60.0),
    ("h", &["hr", "hour", "hours"], 3600.0),
    ("d", &["day", "days"], 86_400.0),
];
const LENGTHS: &[Spelling] = &[
    ("mm", &[], 1e-3),
    ("cm", &[], 0.01),
    ("m", &["metres", "meters"], 1.0),
    ("km", &[], 1e3),
    ("AU", &[], 149_597_870_700.0),
    ("in", &["inch", "inches"], 0.0254),
    ("ft", &["feet"], 0.3048),
    ("mi", &["mile", "miles"], 1609.344),
];
const SPEEDS: &[Spelling] = &[
    ("m/s", &["mps"], 1.0),
    ("km/s", &[], 1e3),
    ("km/h", &["kph"], 1.0 / 3.6),
    ("mph", &[], 0.44704),
    ("ft/s", &["fps"], 0.3048),
];
const MASSES: &[Spelling] = &[("kg", &[], 1.0), ("t", &["tonne", "tonnes"], 1e3), ("lb", &["lbs"], 0.453_592_37)];
const ACCELERATIONS: &[Spelling] =
    &[("G", &[], STANDARD_GRAVITY_MPS2), ("m/s²", &["ms2"], 1.0), ("ft/s²", &["fts2"], 0.3048)];
const TORQUES: &[Spelling] = &[
    ("N·m", &[], 1.0),
    ("lb·ft", &["ftlb", "ftlbs", "lbfft", "ftlbf", "lbsft"], 1.355_817_948_331_400_4),
    ("kgf·m", &["kgm"], STANDARD_GRAVITY_MPS2),
];

/// The family that a unit belongs to, and its own symbol there.
fn family(unit: Unit) -> (&'static [Spelling], &'static str) {
    match unit {
        Unit::Plain => (&[("", &[], 1.0)], ""),
        Unit::Share => (&[("×", &["x"], 1.0), ("%", &[], 0.01)], "×"),
        Unit::Ratio => (&[(": 1", &[], 1.0)], ": 1"),
        Unit::Seconds => (TIMES, "s"),
        Unit::Milliseconds => (TIMES, "ms"),
        Unit::HitPoints => (&[("HP", &[], 1.0)], "HP"),
        Unit::Metres => (LENGTHS, "m"),
        Unit::MetresPerSecond => (SPEEDS, "m/s"),
        Unit::KilometresPerHour => (SPEEDS, "km/h"),
        Unit::MilesPerHour => (SPEEDS, "mph"),
        Unit::Kilograms => (MASSES, "kg"),
        Unit::KilogramsPerSecond => (&[("kg/s", &[], 1.0), ("lb/s", &[], 0.453_592_37)], "kg/s"),
        Unit::Gravities => (ACCELERATIONS, "G"),
        Unit::MetresPerSecondSquared => (ACCELERATIONS, "m/s²"),
        Unit::SquareMetres => (&[("m²", &["m2"], 1.0), ("ft²", &["ft2", "sqft"], 0.092_903_04)], "m²"),
        Unit::Litres => (&[("L", &["litres", "liters"], 1.0), ("gal", &["gallons"], 3.785_411_784)], "L"),
        Unit::Joules => (&[("J", &["joules"], 1.0), ("kJ", &[], 1e3), ("MJ", &[], 1e6)], "J"),
        Unit::NewtonSeconds => (&[("N·s", &[], 1.0), ("kN·s", &[], 1e3)], "N·s"),
        Unit::Degrees => (&[("°", &["deg", "degrees"], 1.0)], "°"),
        Unit::DegreesPerSecond => (&[("°/s", &["degs", "°"], 1.0)], "°/s"),
        Unit::NewtonMetres => (TORQUES, "N·m"),
        Unit::Kilonewtons => (&[("N", &[], 1.0), ("kN", &[], 1e3), ("lbf", &[], 4.448_221_615_260_5)], "kN"),
        Unit::Kilowatts => (
            &[("kW", &[], 1.0), ("hp", &["bhp", "whp"], 0.745_699_871_582_270_2), ("PS", &["cv", "ch"], 0.735_498_75)],
            "kW",
        ),
        Unit::Rpm => (&[("rpm", &["1min", "umin", "min1", "trmin"], 1.0)], "rpm"),
        Unit::Xp => (&[("XP", &[], 1.0)], "XP"),
        Unit::XpPerMinute => (&[("XP/min", &["xp"], 1.0)], "XP/min"),
        Unit::PerSecond => (&[("/s", &[], 1.0)], "/s"),
    }
}

/// A spelling without the case, spaces and joining marks that people vary.
fn bare(symbol: &str) -> impl Iterator<Item = char> {
    let kept = symbol.chars().filter(|letter| !letter.is_whitespace() && !"·/-.*".contains(*letter));
    kept.map(|letter| letter.to_ascii_lowercase())
}

impl Measure {
    /// The measure that `unit` is stored in.
    pub fn stored(unit: Unit) -> Self {
        Self { symbol: family(unit).1, size: 1.0 }
    }

    pub(crate) fn spelled(unit: Unit, text: &str) -> Option<Self> {
        let (family, stored) = family(unit);
        let stored_size = family.iter().find(|spelling| spelling.0 == stored)?.2;
        let matches = |spelling: &&str| bare(spelling).eq(bare(text));
        let &(symbol, _, size) =
            family.iter().find(|(symbol, others, _)| matches(symbol) || others.iter().any(matches))?;
        Some(Self { symbol, size: size / stored_size })
    }

    pub(crate) fn symbols(unit: Unit) -> Vec<&'static str> {
        family(unit).0.iter().map(|spelling| spelling.0).collect()
    }
}

impl UnitSystem {
    /// The measure that suits a value of this size.
    pub fn measure(self, unit: Unit, value: f64) -> Measure {
        let (size, imperial) = (value.abs(), self == Self::Imperial);
        let symbol = match unit {
            Unit::Share => "%",
            Unit::Seconds if size >= 172_800.0 => "d",
            Unit::Seconds if size >= 3600.0 => "h",
            Unit::Seconds if size >= 120.0 => "min",
            Unit::Metres if size >= 1e10 => "AU",
            Unit::Metres if imperial && size >= 1609.344 => "mi",
            Unit::Metres if imperial && size > 0.0 && size < 1.0 => "in",
            Unit::Metres if imperial => "ft",
            Unit::Metres if size >= 1e3 => "km",
            Unit::MetresPerSecond if imperial => "ft/s",
            Unit::MetresPerSecond if size >= 1e4 => "km/s",
            Unit::KilometresPerHour | Unit::MilesPerHour if imperial => "mph",
            Unit::MilesPerHour => "km/h",
            Unit::Kilograms if imperial => "lb",
            Unit::Kilograms if size >= 1e4 => "t",
            Unit::KilogramsPerSecond if imperial => "lb/s",
            Unit::MetresPerSecondSquared if imperial => "ft/s²",
            Unit::SquareMetres if imperial => "ft²",
            Unit::Litres if imperial => "gal",
            Unit::Joules if size >= 1e6 => "MJ",
            Unit::Joules if size >= 1e3 => "kJ",
            Unit::NewtonSeconds if size >= 1e3 => "kN·s",
            Unit::NewtonMetres if imperial => "lb·ft",
            Unit::Kilonewtons if imperial => "lbf",
            Unit::Kilowatts if imperial => "hp",
            _ => family(unit).1,
        };
        Measure::spelled(unit, symbol).unwrap_or(Measure { symbol, size: 1.0 })
    }
}

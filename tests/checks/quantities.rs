use crate::seeded;
use proptest::prelude::*;
use shakedown_lab::quantity::{UnitSystem, ordinal, parse};
use shakedown_sim::declare::Unit::{self, *};
use shakedown_tests::assert_near;

/// As typed into a field that shows `showing`.
fn typed(text: &str, unit: Unit, showing: f64) -> Result<f64, String> {
    parse(text, unit, UnitSystem::Metric.measure(unit, showing))
}

#[test]
fn fields_take_numbers_as_people_type_them() {
    for (text, unit, showing, expected) in [
        ("1,3", Gravities, 1.0, 1.3),
        ("1 700", Kilograms, 1.0, 1700.0),
        ("1\u{202f}700,5", Kilograms, 1.0, 1700.5),
        ("1,700", Kilograms, 1.0, 1700.0),
        ("1.700,5", Kilograms, 1.0, 1700.5),
        ("1,700.5", Kilograms, 1.0, 1700.5),
        ("1.700.000", Kilograms, 1.0, 1.7e6),
        ("1'700", Kilograms, 1.0, 1700.0),
        ("0,750", Seconds, 1.0, 0.75),
        (",5", Seconds, 1.0, 0.5),
        ("480 t", Kilograms, 1.0, 480e3),
        ("1.1T", Kilograms, 1.0, 1100.0),
        ("90", Kilograms, 96e3, 90e3),
        ("1,170 kg", Kilograms, 96e3, 1170.0),
        ("60 mph", KilometresPerHour, 1.0, 96.56064),
        ("−1,200 m/s", MetresPerSecond, 1.0, -1200.0),
        ("1e3", Metres, 1.0, 1000.0),
        ("1 au", Metres, 1.0, 149_597_870_700.0),
        ("2 min 30 s", Seconds, 1.0, 150.0),
        ("1h30m", Seconds, 1.0, 5400.0),
        ("3.2:1", Ratio, 1.0, 3.2),
        ("30", Share, 1.0, 0.3),
        ("300 Nm", NewtonMetres, 1.0, 300.0),
        ("1.5777777777770001", Plain, 1.0, 1.577_777_777_777_000_1),
    ] {
        assert_eq!(typed(text, unit, showing), Ok(expected), "{text}");
    }
    assert_near(typed("250 lb-ft", NewtonMetres, 1.0).unwrap(), 339.0, 0.05);
}

#[test]
fn what_is_not_a_number_is_refused_with_a_reason() {
    for text in
        ["nan", "NaN", "inf", "", " ", "-", ".", "1e999", "1,2,3", "1 2", "1..2", "--1", "1-2", "0x10", "1/2", "5 mph"]
    {
        assert!(typed(text, Kilograms, 1.0).is_err(), "{text}");
    }
    assert_eq!(typed("nan", Plain, 1.0).unwrap_err(), "must be a number, not “nan”.");
    assert_eq!(typed("5 mph", Kilograms, 1.0).unwrap_err(), "cannot be given in “mph”. It takes kg, t, lb.");
}

#[test]
fn numbers_are_shown_with_sensible_digits() {
    for (value, unit, metric, imperial) in [
        (1082.4, MetresPerSecond, "1,082 m/s", "3,551 ft/s"),
        (177.3, Seconds, "2 min 57 s", "2 min 57 s"),
        (3599.9, Seconds, "60 min", "60 min"),
        (2.0 / 3.0, Seconds, "0.6667 s", "0.6667 s"),
        (96e3, Kilograms, "96 t", "211,644 lb"),
        (-1e-9, Metres, "0 m", "0 in"),
        (15.0, MilesPerHour, "24.14 km/h", "15 mph"),
        (0.3, Share, "30%", "30%"),
    ] {
        assert_eq!([UnitSystem::Metric.show(value, unit), UnitSystem::Imperial.show(value, unit)], [metric, imperial]);
    }
    assert_eq!([0, 1, 2, 3, 10, 11, 20].map(ordinal), ["1st", "2nd", "3rd", "4th", "11th", "12th", "21st"]);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn whatever_is_shown_can_be_typed_back(
        unit in prop::sample::select(&[Plain, Share, Ratio, Seconds, Metres, MetresPerSecond, KilometresPerHour, MilesPerHour, Kilograms, KilogramsPerSecond, Gravities, Degrees, DegreesPerSecond, NewtonMetres, Rpm, Xp, XpPerMinute, PerSecond][..]),
        units in prop::sample::select(UnitSystem::ALL), size in -1.0..11.0, sign in prop::sample::select(&[-1.0, 1.0][..]),
    ) {
        let value = sign * libm::exp10(size);
        let back = parse(&units.show(value, unit), unit, units.measure(unit, 1.0)).unwrap();
        assert_near(back, value, 0.011 * value.abs());
    }

    #[test]
    fn no_text_panics_or_gives_a_non_finite_value(text in "[0-9eE.,+ −'’a-z°é-]{0,12}", unit in prop::sample::select(&[Seconds, Ratio, Metres][..])) {
        prop_assert!(typed(&text, unit, 1.0).map_or(true, f64::is_finite));
    }
}

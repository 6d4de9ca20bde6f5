/// The unit that a number is stored in. How it is shown is a display choice, made elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Plain,
    /// A fraction of one, shown as a percentage.
    Share,
    /// Turns in for each turn out.
    Ratio,
    Seconds,
    Milliseconds,
    HitPoints,
    Metres,
    MetresPerSecond,
    KilometresPerHour,
    MilesPerHour,
    Kilograms,
    KilogramsPerSecond,
    MetresPerSecondSquared,
    SquareMetres,
    Litres,
    Joules,
    NewtonSeconds,
    Gravities,
    Degrees,
    DegreesPerSecond,
    NewtonMetres,
    Kilonewtons,
    Kilowatts,
    Rpm,
    Xp,
    XpPerMinute,
    PerSecond,
}

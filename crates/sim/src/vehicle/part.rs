//! The Tier-2 body shop's parts.

use super::Domain;
use crate::declare::Unit;

crate::choices! {
    pub enum PartKind {
        Paint = "paint" => "Paint",
        Wheels = "wheels" => "Wheels",
        Suspension = "suspension" => "Suspension",
        Engine = "engine" => "Engine",
        Decal = "decal" => "Decal",
        Plate = "plate" => "Plate",
    }

    pub enum PartGroup {
        Modern = "modern" => "Modern",
        Thirties = "1930s" => "1930s",
        Forties = "1947" => "1947",
        Sixties = "1968" => "1968",
    }
}

impl PartGroup {
    /// Frontier and Hunter vehicles have no parts.
    pub fn of(domain: Domain) -> Option<Self> {
        Self::from_key(domain.key())
    }
}

impl PartKind {
    /// The vehicle's field that holds a part of this kind.
    pub fn slot_key(self) -> String {
        format!("{}_part", self.key())
    }
}

crate::declare! {
    pub struct Part {
        /// The slot that it fits.
        kind: PartKind => "Kind".spec().group("Identity");
        /// The vehicles that it fits.
        group: PartGroup => "Era".spec().group("Identity");
        /// A paint's or a decal's colour, as in #1f6feb.
        colour: Option<String> => "Colour".group("Identity");
        /// Players may share it through the Workshop. The game wants this of every part.
        workshop_shareable: bool => "Workshop-shareable".spec().group("Identity");
        /// Multiplies peak torque. Raise it for a stronger engine.
        torque_scalar: f64 => "Torque".unit(Unit::Share).limits(0.01..=10.0).slider(0.5..=2.0).group("Scalars");
        /// Multiplies tyre grip. Raise it for stickier tyres.
        grip_scalar: f64 => "Grip".unit(Unit::Share).limits(0.01..=10.0).slider(0.5..=2.0).group("Scalars");
        /// Multiplies steering response. Raise it for a sharper turn-in.
        steering_scalar: f64 => "Steering".unit(Unit::Share).limits(0.01..=10.0).slider(0.5..=2.0).group("Scalars");
        /// Multiplies the height of the centre of gravity. Raise it for a lifted ride.
        height_scalar: f64 => "Ride height".unit(Unit::Share).limits(0.01..=10.0).slider(0.5..=2.0).group("Scalars");
    }
}

impl Part {
    /// What these parts together do to one of [`Self::scalars`], before the game's band holds it.
    pub fn product(parts: &[&Self], index: usize) -> f64 {
        parts.iter().map(|part| part.scalars()[index]).product()
    }

    pub fn scalars(&self) -> [f64; 4] {
        [self.torque_scalar, self.grip_scalar, self.steering_scalar, self.height_scalar]
    }

    /// Nothing if it has no colour, or one that is not `#` and six hex digits.
    pub fn rgb(&self) -> Option<[u8; 3]> {
        let digits = self.colour.as_deref()?.strip_prefix('#')?;
        let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok().filter(|_| is_hex)?.to_be_bytes();
        Some([red, green, blue])
    }
}

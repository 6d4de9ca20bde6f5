//! The game's boarding gate. Distances are between docking ports, and every limit is inclusive.

use super::FlightRules;

crate::choices! {
    pub enum Gate {
        Range = "range" => "Range",
        Drift = "drift" => "Drift",
        Alignment = "alignment" => "Alignment",
    }
}

/// Metres, metres a second and degrees, in the order of [`Gate`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Approach(pub [f64; 3]);

impl FlightRules {
    pub fn gate_limits(&self) -> [f64; 3] {
        [self.clamp_range_m, self.clamp_drift_mps, self.breach_alignment_deg]
    }
}

impl Approach {
    pub fn passes(&self, gate: Gate, rules: &FlightRules) -> bool {
        self.0[gate as usize] <= rules.gate_limits()[gate as usize]
    }

    pub fn can_clamp(&self, rules: &FlightRules) -> bool {
        self.passes(Gate::Range, rules) && self.passes(Gate::Drift, rules)
    }

    pub fn is_breach_ready(&self, rules: &FlightRules) -> bool {
        self.can_clamp(rules) && self.passes(Gate::Alignment, rules)
    }
}

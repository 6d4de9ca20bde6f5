//! Every range and crossing speed, coloured by what the shot does there.

use crate::desk::Desk;
use crate::pooled::Pooled;
use crate::theme::Palette;
use crate::widgets::{Card, MapAxis, RegionMap};
use egui::{Color32, Rect, Ui};
use shakedown_lab::batch::Batch;
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::RANGE;
use shakedown_lab::experiment::gunnery::range::{Inputs, Metrics, Verdict};
use shakedown_lab::json;
use shakedown_lab::quantity::round_to_digits;
use shakedown_sim::combat::Armoury;
use shakedown_sim::declare::Unit;
use shakedown_sim::weapon::{Guidance, Link};

const COLUMNS: usize = 40;
const ROWS: usize = 24;

#[derive(Default)]
pub(super) struct Envelope(Pooled<Metrics>);

fn colour(palette: &Palette, verdict: Verdict) -> Color32 {
    match verdict {
        Verdict::Hit => palette.good,
        Verdict::Dodged | Verdict::Overshoots => palette.edited,
        Verdict::OutOfRange => palette.ghost,
        Verdict::TooFast => palette.series(0),
        Verdict::Outruns => palette.accent,
        Verdict::NoTracking => palette.error,
    }
}

impl Envelope {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, rect: Rect, inputs: &Inputs, armoury: &Armoury) {
        let torpedo = &armoury.torpedo;
        // Far enough to take in the edge of what the weapon can do.
        let fastest_mps = match armoury.gun(inputs.weapon) {
            Some(gun) => 1.2 * gun.muzzle_speed_mps,
            None if torpedo.guidance == Guidance::Lead && inputs.comms == Link::Full => {
                0.75 * torpedo.acceleration_mps2 * torpedo.burn_s
            }
            None => 60.0,
        };
        let x = MapAxis {
            name: "Target range",
            unit: Unit::Metres,
            end: round_to_digits(1.3 * armoury.reach_m(inputs.weapon), 2).clamp(80.0, 1e8),
            cells: COLUMNS,
        };
        let y = MapAxis {
            name: "Envelope · crossing speed",
            unit: Unit::MetresPerSecond,
            end: round_to_digits(fastest_mps, 2),
            cells: ROWS,
        };
        let batch = Batch::new(&desk.document.tuned, &RANGE, json::of(inputs));
        self.0.update(desk, batch.over("crossing_mps", y.middles()).over("range_m", x.middles()));

        let cell = |index| {
            let (metrics, is_fresh) = self.0.get(index)?;
            Some((
                metrics.verdict.label(),
                colour(desk.palette, metrics.verdict)
                    .lerp_to_gamma(desk.palette.panel, if *is_fresh { 0.0 } else { 0.25 }),
            ))
        };
        if let Some([range_m, crossing_mps]) =
            (RegionMap { x, y, mark: [inputs.range_m, inputs.crossing_mps] }).show(ui, desk, rect, cell)
        {
            desk.edit_if_valid([
                Owner::Inputs(&RANGE).set("range_m", range_m),
                Owner::Inputs(&RANGE).set("crossing_mps", crossing_mps),
            ]);
        }
        self.0.show_progress(ui, &mut Card::unpainted(rect), "Envelope");
    }
}

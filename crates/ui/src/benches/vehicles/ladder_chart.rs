//! The sawtooth of revs against road speed, with gears to drag.

use crate::desk::Desk;
use crate::widgets::{Chart, Handle, Series};
use egui::{Rect, Ui};
use shakedown_lab::document::Owner;
use shakedown_lab::quantity::ordinal;
use shakedown_sim::declare::Unit;
use shakedown_sim::vehicle::{Drivetrain, KMH_PER_MPS, LaunchState};

pub(super) struct Ladder<'a> {
    /// The record whose `gear_ratios` a drag sets.
    pub owner: Owner,
    pub drivetrain: &'a Drivetrain,
    pub stock: Option<&'a Drivetrain>,
    pub overrides: &'a [Option<f64>],
}

/// Where the charts against road speed end.
pub(super) fn speed_reach_kmh(drivetrain: &Drivetrain) -> f64 {
    let gears = 0..drivetrain.gearbox.ratios().len();
    1.06 * KMH_PER_MPS * gears.map(|gear| drivetrain.speed_mps(gear, drivetrain.max_rpm)).fold(0.0, f64::max)
}

/// Two points for each gear: where it is entered, and where it is left.
fn sawtooth(drivetrain: &Drivetrain) -> Vec<[f64; 2]> {
    let (mut points, mut entry_mps, count) = (Vec::new(), 0.0, drivetrain.gearbox.ratios().len());
    for gear in 0..count {
        let shift_rpm = if gear + 1 < count { drivetrain.gearbox.shift_up_rpm[gear] } else { f64::INFINITY };
        let top_rpm = shift_rpm.min(drivetrain.max_rpm);
        points.push([entry_mps * KMH_PER_MPS, entry_mps / drivetrain.speed_mps(gear, 1.0)]);
        entry_mps = drivetrain.speed_mps(gear, top_rpm);
        points.push([entry_mps * KMH_PER_MPS, top_rpm]);
    }
    points
}

impl Ladder<'_> {
    pub fn show(&self, ui: &mut Ui, desk: &mut Desk, rect: Rect, now: &LaunchState) {
        let (drivetrain, palette, reach_kmh) = (self.drivetrain, desk.palette, speed_reach_kmh(self.drivetrain));
        let (teeth, down_rpm) = (sawtooth(drivetrain), drivetrain.gearbox.shift_down_rpm);
        let downshift = Series::new("downshift", palette.series(1), [[0.0, down_rpm], [reach_kmh, down_rpm]])
            .dashed()
            .in_the_background();
        let plotted = Chart::new(("Gear ladder", Unit::Rpm), ("Road speed", Unit::KilometresPerHour))
            .with((teeth.len() > 2 && down_rpm > 0.0).then_some(downshift))
            .with(self.stock.map(sawtooth).filter(|stock| *stock != teeth).map(|stock| Series::stock(palette, stock)))
            .with([Series::new("", palette.accent, teeth.clone())])
            .reaching([reach_kmh, 0.0])
            .show(ui, desk, rect);
        let now_at = plotted.position([now.speed_mps * KMH_PER_MPS, drivetrain.rpm(now.gear, now.speed_mps)]);
        ui.painter_at(plotted.frame().expand(4.0)).circle_filled(now_at, 3.5, palette.text);

        for (gear, &ratio) in drivetrain.gearbox.ratios().iter().enumerate() {
            let colour =
                if self.overrides.get(gear).is_some_and(Option::is_some) { palette.edited } else { palette.accent };
            let [speed_kmh, rpm] = teeth[2 * gear + 1];
            let value_text = format!(
                "{}, to {}",
                desk.show(ratio, Unit::Ratio),
                desk.show_roughly(speed_kmh, Unit::KilometresPerHour)
            );
            let handle = Handle {
                name: &format!("{} gear", ordinal(gear)),
                at: plotted.position([speed_kmh, rpm]),
                colour,
                value: ratio,
                value_text: &value_text,
            };
            if let Some(((plotted, rpm), pointer)) = handle.show(ui, || (plotted, rpm)) {
                let ratio = drivetrain.speed_through_mps(1.0, rpm) * KMH_PER_MPS / plotted.value(pointer)[0].max(1e-3);
                desk.edit_if_valid([self
                    .owner
                    .set(format!("gear_ratios.{gear}").as_str(), desk.units.tidy(ratio, Unit::Ratio))]);
            }
        }
    }
}

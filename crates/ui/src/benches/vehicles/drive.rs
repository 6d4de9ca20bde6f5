//! Driving by hand.

use super::circuit_map;
use super::lap::circuit_figures;
use super::track_view::{Moment, TrackView};
use crate::benches::Screen;
use crate::benches::piloting::{Cockpit, Piloting, held};
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::widgets::{Chart, Figure, Series, cells};
use egui::{Key, Ui};
use shakedown_lab::experiment::DRIVE;
use shakedown_lab::experiment::vehicle::Outing;
use shakedown_lab::experiment::vehicle::drive::{Drive, controls};
use shakedown_lab::experiment::vehicle::lap::{Metrics, Stint};
use shakedown_sim::TICK_S;
use shakedown_sim::declare::Unit;
use shakedown_sim::vehicle::KMH_PER_MPS;
use shakedown_sim::vehicle::handling::{Chassis, Course};

/// Standing with hands off for this long ends the drive, so that the page can rest.
const IDLE_TICKS: u32 = 300;

#[derive(Default)]
pub struct DriveScreen {
    view: TrackView,
    piloting: Piloting<Driving>,
}

struct Driving {
    stint: Stint,
    outing: Outing,
    idle_ticks: u32,
}

/// The pedal and the stick, from the keys and a gamepad together.
fn hands(ui: &Ui, desk: &mut Desk) -> [f64; 2] {
    let pad = desk.host.gamepad().unwrap_or_default();
    [
        held(ui, &[Key::ArrowUp, Key::W]) - held(ui, &[Key::ArrowDown, Key::S]) + pad.right_trigger - pad.left_trigger,
        held(ui, &[Key::ArrowRight, Key::D]) - held(ui, &[Key::ArrowLeft, Key::A]) + pad.left_stick[0],
    ]
}

impl Screen for DriveScreen {
    type Experiment = Drive;

    fn first_playback() -> Playback {
        Playback::paused_at(1.0).in_real_time()
    }

    fn duration_s(runs: &Runs<Drive>) -> Option<f64> {
        Some(runs.tuned.trace.outing.duration_s())
    }

    fn live_metrics(&self, desk: &Desk) -> Option<Metrics> {
        Some(self.piloting.state(desk)?.stint.metrics(&Chassis::new(&super::tuned(desk)?)))
    }

    fn figures(runs: &Runs<Drive>, desk: &Desk) -> Vec<Figure> {
        circuit_figures(runs, desk, "your best")
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, _: &Runs<Drive>) {
        super::tunables(ui, desk, &DRIVE, &["Steering and brakes", "Chassis", "Engine"]);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Drive>, playback: &mut Playback) {
        let Some(chassis) = super::tuned(desk).map(|effective| Chassis::new(&effective)) else { return };
        let run = &*runs.tuned;
        self.piloting.advance(ui, &run.inputs.holds, &hands(ui, desk), |driving, recorded| {
            driving.stint.step(&chassis, controls(recorded), TICK_S);
            let now = driving.stint.now;
            driving.outing.offer(now);
            driving.idle_ticks =
                if now.controls.throttle == 0.0 && now.state.speed_mps() < 0.1 { driving.idle_ticks + 1 } else { 0 };
            driving.idle_ticks < IDLE_TICKS
        });

        let live = self.piloting.state(desk);
        let outing = live.map_or(&run.trace.outing, |driving| &driving.outing);
        let Some(now) = live.map(|driving| driving.stint.now).or_else(|| outing.at(playback.time_s())) else { return };
        let [view, map, speed] = cells(ui, &[(0.66, 1), (0.34, 2)]);
        let card =
            self.view.show(ui, desk, view, &Moment { course: Course::circuit(), chassis: &chassis, now, ghost: None });
        circuit_map::show(ui, desk, map, outing, &now, None);
        let speeds =
            outing.samples().iter().map(|sample| [sample.state.time_s, sample.state.speed_mps() * KMH_PER_MPS]);
        Chart::over_time("Speed", Unit::KilometresPerHour)
            .with([Series::new("", desk.palette.accent, speeds)])
            .reaching([10.0, 50.0])
            .awaiting_a_pilot(true)
            .show_with_cursor(ui, desk, speed, playback);

        let cockpit = Cockpit {
            listing: &DRIVE,
            recording: &run.inputs.holds,
            verb: "Drive",
            hint: "Arrow keys, W A S D or a gamepad",
            view,
        };
        let resume = || Some(Driving { stint: run.trace.end?, outing: run.trace.outing.clone(), idle_ticks: 0 });
        self.piloting.conclude(&mut card.controls(ui), desk, playback, &cockpit, resume);
    }
}

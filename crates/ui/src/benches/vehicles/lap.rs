use super::circuit_map;
use super::track_view::{Moment, TrackView};
use crate::benches::Screen;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::widgets::{Chart, Figure, Series, cells};
use egui::Ui;
use shakedown_lab::experiment::vehicle::lap::{Lap, Metrics};
use shakedown_lab::experiment::vehicle::{CarSample, Outing};
use shakedown_lab::experiment::{Experiment, LAP};
use shakedown_sim::declare::Unit;
use shakedown_sim::vehicle::KMH_PER_MPS;
use shakedown_sim::vehicle::handling::{Chassis, Course};

#[derive(Default)]
pub struct LapScreen {
    view: TrackView,
}

impl Screen for LapScreen {
    type Experiment = Lap;

    fn first_playback() -> Playback {
        Playback::paused_at(0.27).in_real_time()
    }

    fn duration_s(runs: &Runs<Lap>) -> Option<f64> {
        Some(runs.tuned.trace.duration_s())
    }

    fn figures(runs: &Runs<Lap>, desk: &Desk) -> Vec<Figure> {
        circuit_figures(runs, desk, "from a standing start")
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, _: &Runs<Lap>) {
        super::tunables(ui, desk, &LAP, &["Steering and brakes", "Chassis", "Engine"]);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Lap>, playback: &mut Playback) {
        let (Some(effective), Some(now)) = (super::tuned(desk), runs.tuned.trace.at(playback.time_s())) else { return };
        let ghost = runs.ghost.as_ref().and_then(|ghost| ghost.trace.at(playback.time_s()));
        let [view, map, trace] = cells(ui, &[(0.6, 2), (0.4, 1)]);
        self.view.show(
            ui,
            desk,
            view,
            &Moment { course: Course::circuit(), chassis: &Chassis::new(&effective), now, ghost },
        );
        circuit_map::show(ui, desk, map, &runs.tuned.trace, &now, ghost);

        let point = |sample: &CarSample| [sample.progress.along_m.max(0.0), sample.state.speed_mps() * KMH_PER_MPS];
        let (chart, samples) = (
            Chart::new(("Speed", Unit::KilometresPerHour), ("Distance round the lap", Unit::Metres)),
            runs.tuned.trace.samples(),
        );
        let series =
            Series::of_runs(runs, desk.palette, |outing: &Outing| outing.samples().iter().map(point).collect());
        if let (_, Some(along_m)) = chart.with(series).show_with_cursor_at(ui, desk, trace, point(&now)[0]) {
            playback.seek(
                samples
                    .iter()
                    .find(|sample| sample.progress.along_m >= along_m)
                    .map_or(f64::MAX, |sample| sample.state.time_s),
            );
        }
    }
}

pub(super) fn circuit_figures<E: Experiment<Metrics = Metrics>>(
    runs: &Runs<E>,
    desk: &Desk,
    lap_note: &str,
) -> Vec<Figure> {
    let (metrics, figure) = (&runs.tuned.metrics, |key| Figure::of(runs, key, desk));
    let lap = match metrics.lap_s {
        None => figure("lap_s").note("no whole lap"),
        Some(_) if metrics.off_track_s > 0.0 => figure("lap_s").verdict(false, "left the track", desk),
        Some(_) => figure("lap_s").note(lap_note),
    };
    vec![
        lap,
        figure("fastest_kmh").note("at any point"),
        figure("shifts").note("up and down"),
        figure("brake_fade").note("at their hottest"),
    ]
}

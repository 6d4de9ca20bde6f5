use super::track_view::{Moment, TrackView};
use crate::benches::Screen;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::widgets::{Chart, Figure, Series, cells};
use egui::{Rect, Ui};
use shakedown_lab::experiment::SKIDPAD;
use shakedown_lab::experiment::vehicle::skidpad::{Skidpad, TURN_IN_TEST_KMH, Trace};
use shakedown_sim::declare::Unit;
use shakedown_sim::vehicle::handling::{Chassis, Course};
use shakedown_sim::vehicle::{Effective, KMH_PER_MPS, TopSpeed};

#[derive(Default)]
pub struct SkidpadScreen {
    view: TrackView,
}

impl Screen for SkidpadScreen {
    type Experiment = Skidpad;

    fn first_playback() -> Playback {
        Playback::paused_at(0.6).in_real_time()
    }

    fn duration_s(runs: &Runs<Skidpad>) -> Option<f64> {
        Some(runs.tuned.trace.circling.duration_s())
    }

    fn figures(runs: &Runs<Skidpad>, desk: &Desk) -> Vec<Figure> {
        let (run, figure) = (&runs.tuned, |key| Figure::of(runs, key, desk));
        vec![
            figure("lateral_g").note(format!("limited by {}", run.metrics.limit.label())),
            figure("speed_kmh").note(format!("at a radius of {}", desk.show(run.inputs.radius_m, Unit::Metres))),
            figure("turn_in_s")
                .note(format!("if held at {}", desk.show_roughly(TURN_IN_TEST_KMH, Unit::KilometresPerHour))),
            figure("tips_at_g").note(if run.metrics.tips_at_g.is_some() {
                "inner wheels lift"
            } else {
                "it leans instead"
            }),
        ]
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, _: &Runs<Skidpad>) {
        super::tunables(ui, desk, &SKIDPAD, super::HANDLING_GROUPS);
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Skidpad>, playback: &mut Playback) {
        let (Some(effective), Some(now)) = (super::tuned(desk), runs.tuned.trace.circling.at(playback.time_s())) else {
            return;
        };
        let ghost = runs.ghost.as_ref().and_then(|ghost| ghost.trace.circling.at(playback.time_s()));
        let [view, turn_in, radii] = cells(ui, &[(0.6, 1), (0.4, 2)]);
        let course = Course::circle(runs.tuned.inputs.radius_m);
        self.view.show(ui, desk, view, &Moment { course: &course, chassis: &Chassis::new(&effective), now, ghost });

        let end_s = 2.5 * runs.tuned.metrics.turn_in_s.unwrap_or(1.0);
        let response = |trace: &Trace| trace.turn_in.iter().copied().take_while(|point| point[0] <= end_s).collect();
        Chart::new(("Turn after a half stick", Unit::Share), ("Time", Unit::Seconds))
            .with(Series::of_runs(runs, desk.palette, response))
            .show(ui, desk, turn_in);
        radius_chart(ui, desk, radii, runs, &effective);
    }
}

fn radius_chart(ui: &mut Ui, desk: &Desk, rect: Rect, runs: &Runs<Skidpad>, effective: &Effective) {
    let radius_m = runs.tuned.inputs.radius_m;
    let speeds = |effective: &Effective| {
        let chassis = Chassis::new(effective);
        let top_mps = TopSpeed::of(&chassis.drivetrain).speed_mps;
        let radii = (1..=24).map(|step| (2.0 * radius_m).max(100.0) * f64::from(step) / 24.0);
        radii
            .map(|radius_m| [radius_m, chassis.cornering_mps(radius_m, top_mps).0 * KMH_PER_MPS])
            .filter(|point| point[1] > 0.0)
            .collect::<Vec<_>>()
    };
    let plotted = Chart::new(("Corner speed", Unit::KilometresPerHour), ("Radius", Unit::Metres))
        .with(runs.ghost.as_ref().and(super::stock(desk)).map(|stock| Series::stock(desk.palette, speeds(&stock))))
        .with([Series::new("", desk.palette.accent, speeds(effective))])
        .reaching([radius_m, 0.0])
        .show(ui, desk, rect);
    ui.painter().circle_filled(plotted.position([radius_m, runs.tuned.metrics.speed_kmh]), 4.0, desk.palette.accent);
}

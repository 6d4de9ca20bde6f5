//! Every hull side by side.

use crate::benches::Screen;
use crate::benches::space::Craft;
use crate::chrome::Playback;
use crate::desk::Desk;
use crate::runs::Runs;
use crate::scene::{Orbit, Scene};
use crate::theme::{self, CARD_RADIUS, DARK, HULL_PLATING, SPACE};
use crate::widgets::{Figure, Row, Table, cells, region, rows_above, say};
use egui::{Align2, Layout, Rect, Ui, vec2};
use glam::{Affine3A, Quat, Vec3};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::experiment::ship::hulls::{Hulls, Metrics};
use shakedown_lab::json;
use shakedown_lab::record::Leaf;
use shakedown_sim::declare::{Record, Unit};

const MOST_DRAWN: usize = 6;

#[derive(Default)]
pub struct HullsScreen {
    orbit: Orbit,
}

impl Screen for HullsScreen {
    type Experiment = Hulls;

    fn figures(runs: &Runs<Hulls>, desk: &Desk) -> Vec<Figure> {
        let notes = [
            ("endurance_s", "at full burn"),
            ("delta_v_mps", "on a full tank"),
            ("autopilot_flip_s", "a half turn"),
            ("manual_flip_s", "from rest to rest"),
        ];
        notes.map(|(key, note)| Figure::of(runs, key, desk).note(note)).into()
    }

    fn tunables(&mut self, ui: &mut Ui, desk: &mut Desk, _: &Runs<Hulls>) {
        super::tunables(ui, desk, false, |_, _| {});
    }

    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk, runs: &Runs<Hulls>, _: &mut Playback) {
        let ([line_up, table], rows, palette) = (
            cells(ui, &rows_above(ui, Table::height_of(runs.tuned.trace.len()) + 20.0, [1, 1])),
            &runs.tuned.trace,
            desk.palette,
        );
        self.line_up(ui, desk, line_up, runs);
        ui.painter().rect_filled(table, CARD_RADIUS, palette.panel);
        let ui = &mut region(ui, "hulls", table.shrink(8.0), Layout::default());
        let columns: Vec<_> = Metrics::fields().iter().map(Leaf::root).collect();
        let headers: Vec<_> = [""].into_iter().chain(columns.iter().map(|leaf| leaf.label.as_str())).collect();
        let row = |index: usize| {
            let (entry, figures) = (&rows[index].0, json::of(rows[index].1));
            let texts = [entry.name().to_owned()]
                .into_iter()
                .chain(columns.iter().map(|leaf| desk.show_figure(leaf, leaf.path.get(&figures))));
            Row {
                cells: texts.map(|text| (text, palette.text)).collect(),
                selected: entry.id() == runs.tuned.inputs.ship,
            }
        };
        let table = Table::new(&headers, rows.len()).of_buttons();
        if let Some(index) = table.show(ui, row) {
            desk.select(CatalogId::Ships, rows[index].0.id());
        }
    }
}

impl HullsScreen {
    /// Drawn larger the longer they are, but not in proportion, or the smallest would be a speck.
    fn line_up(&mut self, ui: &Ui, desk: &mut Desk, rect: Rect, runs: &Runs<Hulls>) {
        self.orbit.steer_in(ui, rect, "The hulls in 3D");
        let (lens, shown) =
            (self.orbit.lens(Vec3::ZERO, rect), &runs.tuned.trace[..runs.tuned.trace.len().min(MOST_DRAWN)]);
        let mut scene = Scene::new(&lens, ui.pixels_per_point(), SPACE);
        scene.stars();
        scene.grid(Vec3::NEG_Z * 0.35, 0.25, DARK.control_hovered);
        let (longest_m, spacing) = (
            shown.iter().map(|(entry, _)| Craft::of(entry).length_m).fold(1.0, f64::max),
            2.05 / shown.len().max(2) as f32,
        );
        let place =
            |index: usize| Vec3::new(0.89, 0.46, 0.0) * spacing * (index as f32 - 0.5 * (shown.len() - 1) as f32);
        for (index, (entry, _)) in shown.iter().enumerate() {
            let (craft, is_selected) = (Craft::of(entry), entry.id() == runs.tuned.inputs.ship);
            let size = 0.6 * spacing * ((craft.length_m / longest_m) as f32).powf(0.22);
            let transform =
                Affine3A::from_scale_rotation_translation(Vec3::splat(size), Quat::from_rotation_z(1.15), place(index));
            scene.hull(
                craft.class,
                transform,
                if is_selected { HULL_PLATING.lerp_to_gamma(DARK.accent, 0.45) } else { HULL_PLATING },
                0.0,
            );
        }
        scene.paint(ui, desk, rect);
        for (index, (entry, _)) in shown.iter().enumerate() {
            if let Some(at) = lens.project(place(index) - Vec3::Z * 0.24) {
                let text = format!("{} · {}", entry.name(), desk.show(Craft::of(entry).length_m, Unit::Metres));
                let written = ui.painter_at(rect).text(
                    at + vec2(0.0, if rect.width() < 520.0 { 14.0 * (index % 2) as f32 } else { 0.0 }),
                    Align2::CENTER_TOP,
                    &text,
                    theme::small(),
                    DARK.text,
                );
                say(ui, written, ("hull", index), &text);
            }
        }
    }
}

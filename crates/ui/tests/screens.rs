//! Every screen, at every size, without a browser.

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, Vec2, pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use shakedown_lab::batch::{Job, Worker};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::exchange::cell::Decimal;
use shakedown_lab::view::{Bench, View};
use shakedown_sim::hash::StateHash;
use shakedown_tests::Browser;
use shakedown_ui::scene::Scene;
use shakedown_ui::{App, Host};
use std::rc::Rc;

const SIZES: [Vec2; 3] = [vec2(1920.0, 1080.0), vec2(1280.0, 720.0), vec2(390.0, 844.0)];

struct NoBrowser;

impl Host for NoBrowser {
    fn render(&mut self, scene: &Scene, _: [u32; 2]) -> egui::TextureId {
        let corners = scene.solid.iter().chain(&scene.glow).flat_map(|vertex| vertex.position);
        assert!(corners.chain(scene.lines.iter().flat_map(|line| line.to)).all(f32::is_finite));
        egui::TextureId::default()
    }

    fn copy_link(&mut self, _: &str) {}
    fn save_file(&mut self, _: &str, _: &str) {}
    fn save_image(&mut self, _: &str, _: &egui::ColorImage) {}
    fn pick_file(&mut self) {}

    fn decimal_mark(&self) -> Decimal {
        Decimal::Point
    }

    /// Only the first part, which is enough to have something drawn.
    fn work_on(&mut self, job: &Rc<Job>) {
        job.next_part().into_iter().for_each(|part| {
            job.finish(part.start..part.start + 1, &Worker::default().run(job.order(), part.start..part.start + 1))
        });
    }

    fn gamepad(&mut self) -> Option<shakedown_ui::Gamepad> {
        None
    }
}

fn every_view() -> Vec<View> {
    let benches = Bench::ALL.iter().flat_map(|&bench| {
        let on = move |id: &str| View { bench, experiments: [(bench, id.to_owned())].into(), ..View::default() };
        bench.experiments().into_iter().map(move |listing| on(listing.id))
    });
    benches
        .chain(CatalogId::ALL.iter().map(|&id| View { bench: Bench::Catalogs, catalog: Some(id), ..View::default() }))
        .collect()
}

fn open(view: &View, size: Vec2) -> Harness<'static, Option<App>> {
    let view = view.clone();
    let frame = move |ui: &mut egui::Ui, app: &mut Option<App>| match app {
        Some(app) => app.show(ui, &mut NoBrowser),
        // Fonts arrive on the frame after they are set.
        None => {
            let mut workspace = Browser::default().tab().open();
            workspace.view = view.clone();
            *app = Some(App::new(ui.ctx(), workspace));
            ui.ctx().request_repaint();
        }
    };
    Harness::builder().with_size(size).with_max_steps(20).build_ui_state(frame, None)
}

#[test]
fn every_screen_comes_to_rest_with_its_figures_and_with_names_in_plain_words() {
    for (view, size) in every_view().iter().flat_map(|view| SIZES.map(|size| (view, size))) {
        let mut harness = open(view, size);
        // This fails if the page keeps asking for frames.
        harness.run();
        assert!(view.bench == Bench::Catalogs || harness.query_all_by_role(Role::Figure).count() >= 4, "{view:?}");
        for role in [Role::Button, Role::Slider, Role::SpinButton, Role::CheckBox, Role::Figure, Role::Image] {
            for node in harness.query_all_by_role(role) {
                let name = node.accesskit_node().label().unwrap_or_default();
                assert!(!name.is_empty() && !name.contains('_'), "{role:?} {name:?} in {view:?}");
            }
        }
        assert!(!harness.state().as_ref().unwrap().workspace().holds_work(), "looking changed something");
    }
}

#[test]
fn every_tool_opens_on_every_view_and_changes_nothing() {
    for view in every_view().iter().filter(|view| view.bench != Bench::Catalogs) {
        let mut harness = open(view, SIZES[1]);
        for (tool, next) in [("Solve", None), ("Sensitivity", None), ("Sweep", None), ("Compare", Some("Pin this run"))]
        {
            for name in [tool].into_iter().chain(next) {
                harness.get_by_role_and_label(Role::Button, name).click();
                harness.run_steps(4);
            }
            assert!(harness.query_by_label(&format!("Close {tool}")).is_some(), "{tool} in {view:?}");
        }
        assert!(!harness.state().as_ref().unwrap().workspace().holds_work(), "{view:?}");
    }
}

#[test]
fn seeded_random_input_never_panics_and_undo_takes_it_all_back() {
    for (seed, view) in (0..).zip(every_view()) {
        let mut harness = open(&view, SIZES[1]);
        let mut state = StateHash::default().whole(seed);
        let mut random = |below: u16| {
            state = state.whole(state.bits());
            ((state.bits() >> 32) % u64::from(below)) as u16
        };
        for _ in 0..60 {
            // Below the top bar, so that the draft stays the same one.
            let from = pos2(random(1280).into(), 60.0 + f32::from(random(660)));
            let to = from + vec2(f32::from(random(600)) - 300.0, f32::from(random(200)) - 100.0) * f32::from(random(2));
            let button = |pos, pressed| Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            };
            let typed = ["0", "-1", "1e9", "nan", "0,001", "12", ""][usize::from(random(7))];
            for event in [
                Event::PointerMoved(from),
                button(from, true),
                Event::PointerMoved(to),
                button(to, false),
                Event::Text(typed.into()),
            ] {
                harness.event(event);
            }
            harness.key_press([Key::Enter, Key::Escape, Key::ArrowUp][usize::from(random(3))]);
            harness.step();
        }
        harness.key_press(Key::Escape);
        while harness.state().as_ref().unwrap().workspace().history().can_undo() {
            harness.key_press_modifiers(Modifiers::COMMAND, Key::Z);
            harness.step();
        }
        assert!(!harness.state().as_ref().unwrap().workspace().holds_work(), "{view:?}");
    }
}

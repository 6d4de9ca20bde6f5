//! The page without a browser, and a seeded monkey to work it.

use egui::{Event, Key, Modifiers, PointerButton, Vec2, pos2, vec2};
use egui_kittest::Harness;
use shakedown_lab::batch::{Job, Worker};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::exchange::cell::Decimal;
use shakedown_lab::view::{Bench, View};
use shakedown_sim::random::Random;
use shakedown_tests::Browser;
use shakedown_ui::scene::Scene;
use shakedown_ui::{App, Host};
use std::rc::Rc;

pub const LAPTOP: Vec2 = vec2(1280.0, 720.0);

pub type Page = Harness<'static, Option<App>>;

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

/// The harness's own renderer would keep every texture that it was ever given.
struct NoPixels;

impl egui_kittest::TestRenderer for NoPixels {
    fn handle_delta(&mut self, delta: &mut egui::TexturesDelta) {
        delta.clear();
    }
}

pub fn every_view() -> Vec<View> {
    let benches = Bench::ALL.iter().flat_map(|&bench| {
        let on = move |id: &str| View { bench, experiments: [(bench, id.to_owned())].into(), ..View::default() };
        bench.experiments().into_iter().map(move |listing| on(listing.id))
    });
    benches
        .chain(CatalogId::ALL.iter().map(|&id| View { bench: Bench::Catalogs, catalog: Some(id), ..View::default() }))
        .collect()
}

pub fn open(view: &View, size: Vec2) -> Page {
    let view = view.clone();
    let frame = move |ui: &mut egui::Ui, app: &mut Option<App>| match app {
        Some(app) => app.show(ui, &mut NoBrowser),
        // Fonts arrive on the frame after they are set.
        None => {
            let mut workspace = Browser::default().tab().open();
            workspace.view = view.clone();
            *app = Some(App::new(ui.ctx(), workspace, false));
            ui.ctx().request_repaint();
        }
    };
    Harness::builder().with_size(size).with_max_steps(20).renderer(NoPixels).build_ui_state(frame, None)
}

/// A click or a drag below the top bar, some text and a key. Gives the number of events.
pub fn random_gesture(page: &mut Page, random: &mut Random) -> usize {
    let from = pos2((1280.0 * random.share()) as f32, (60.0 + 660.0 * random.share()) as f32);
    let to = from + vec2((300.0 * random.signed()) as f32, (100.0 * random.signed()) as f32) * random.pick(&[0.0, 1.0]);
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    let key = random.pick(&[Key::Enter, Key::Escape, Key::ArrowUp]);
    let key = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE };
    let typed = Event::Text(random.pick(&["0", "-1", "1e9", "nan", "0,001", "12", ""]).into());
    let events = [
        Event::PointerMoved(from),
        button(from, true),
        Event::PointerMoved(to),
        button(to, false),
        typed,
        key(true),
        key(false),
    ];
    let count = events.into_iter().map(|event| page.event(event)).count();
    page.step();
    count
}

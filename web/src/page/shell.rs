//! Joins the app to eframe and the browser.

use super::aria::Mirror;
use super::inbox::Inbox;
use super::pool::Pool;
use super::renderer::Renderer;
use super::storage::BrowserStorage;
use super::{address, dom, files, gamepad, script_api};
use shakedown_lab::batch::Job;
use shakedown_lab::catalog::Catalogs;
use shakedown_lab::exchange::cell::Decimal;
use shakedown_lab::workspace::Workspace;
use shakedown_ui::scene::Scene;
use shakedown_ui::{App, Gamepad, Host, HostEvent};
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsValue;

pub struct Shell {
    app: App,
    browser: Browser,
    mirror: Mirror,
    /// Whether closing the tab now would lose work.
    at_risk: Rc<Cell<bool>>,
    announced: bool,
}

struct Browser {
    renderer: Renderer,
    inbox: Inbox<HostEvent>,
    pool: Pool,
}

impl Shell {
    pub fn new(creation: &eframe::CreationContext) -> Result<Self, &'static str> {
        let context = &creation.egui_ctx;
        context.enable_accesskit();
        let inbox = Inbox::new(context);
        files::watch_chooser(inbox.clone());
        let at_risk = Rc::new(Cell::new(false));
        let asks_before_leaving = at_risk.clone();
        dom::listen(&dom::window(), "beforeunload", move |event| {
            if asks_before_leaving.get() {
                event.prevent_default();
            }
        });
        Ok(Self {
            app: App::new(
                context,
                Workspace::new(Catalogs::stock().clone(), Box::new(BrowserStorage::open())),
                !address::take_wish_for_a_new_draft(),
            ),
            browser: Browser {
                renderer: Renderer::new(creation.wgpu_render_state.clone().ok_or("wgpu did not start")?),
                inbox,
                pool: Pool::new(context),
            },
            mirror: Mirror::new(context).ok_or("the page has no mirror element")?,
            at_risk,
            announced: false,
        })
    }
}

impl eframe::App for Shell {
    fn raw_input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        input.events.extend(self.mirror.take_requests());
        for file in input.dropped_files.drain(..).filter_map(|dropped| dropped.web_file().cloned()) {
            files::read(file, self.browser.inbox.clone());
        }
    }

    fn logic(&mut self, _: &egui::Context, _: &mut eframe::Frame) {
        // eframe asks for a frame when the fragment changes, so a link pasted into an open tab arrives here too.
        for event in address::take_link().into_iter().chain(self.browser.inbox.take()) {
            self.app.receive(event);
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.app.show(ui, &mut self.browser);
        self.browser.pool.stop_abandoned();
        self.at_risk.set(self.app.workspace().has_unstored_work());
    }

    fn output_hook(&mut self, _: &egui::Context, output: &mut egui::FullOutput) {
        if let Some(tree) = output.platform_output.accesskit_update.take() {
            self.mirror.update(tree);
        }
        if !std::mem::replace(&mut self.announced, true) {
            dom::end_loading();
            script_api::install(self.browser.pool.clone()).ok();
        }
    }

    /// eframe calls this when the page loses the focus or is about to unload.
    fn save(&mut self, _: &mut dyn eframe::Storage) {
        self.app.save_now();
    }

    /// A timed save would enter a number that is still being typed.
    fn auto_save_interval(&self) -> std::time::Duration {
        std::time::Duration::MAX
    }
}

impl Host for Browser {
    fn render(&mut self, scene: &Scene, size_px: [u32; 2]) -> egui::TextureId {
        self.renderer.render(scene, size_px)
    }

    fn copy_link(&mut self, fragment: &str) {
        address::copy_link(fragment, self.inbox.clone());
    }

    fn save_file(&mut self, name: &str, text: &str) {
        if files::save(name, text).is_err() {
            self.inbox.post(HostEvent::SaveRefused { name: name.to_owned() });
        }
    }

    fn save_image(&mut self, name: &str, image: &egui::ColorImage) {
        if files::save_image(name, image).is_err() {
            self.inbox.post(HostEvent::SaveRefused { name: name.to_owned() });
        }
    }

    fn decimal_mark(&self) -> Decimal {
        let half = js_sys::Intl::NumberFormat::default().format().call1(&JsValue::NULL, &0.5.into());
        if half.ok().and_then(|half| half.as_string()).is_some_and(|half| half.contains(',')) {
            Decimal::Comma
        } else {
            Decimal::Point
        }
    }

    fn gamepad(&mut self) -> Option<Gamepad> {
        gamepad::read()
    }

    fn work_on(&mut self, job: &Rc<Job>) {
        self.pool.work_on(job);
    }

    fn pick_file(&mut self) {
        files::pick();
    }
}

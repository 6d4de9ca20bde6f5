use crate::scene::Scene;
use shakedown_lab::Problem;
use shakedown_lab::batch::Job;
use shakedown_lab::exchange::cell::Decimal;
use std::rc::Rc;

/// What the page asks of whatever runs it. Answers that take time come back as a [`HostEvent`].
pub trait Host {
    /// Draws the scene at this size in pixels.
    fn render(&mut self, scene: &Scene, size_px: [u32; 2]) -> egui::TextureId;
    /// Puts the page's address with this fragment on the clipboard.
    fn copy_link(&mut self, fragment: &str);
    fn save_file(&mut self, name: &str, text: &str);
    fn save_image(&mut self, name: &str, image: &egui::ColorImage);
    fn pick_file(&mut self);
    /// What the spreadsheets on this computer are likely to expect.
    fn decimal_mark(&self) -> Decimal;
    /// Runs the job off this thread, for as long as the page holds on to it.
    fn work_on(&mut self, job: &Rc<Job>);
    /// The first gamepad that is plugged in.
    fn gamepad(&mut self) -> Option<Gamepad>;
}

/// Triggers run from 0 to 1, and sticks from −1 (left, or forward) to 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gamepad {
    pub left_stick: [f64; 2],
    pub right_stick_x: f64,
    pub bottom_button: bool,
    pub left_trigger: f64,
    pub right_trigger: f64,
}

#[derive(Debug)]
pub enum HostEvent {
    LinkCopied { characters: usize },
    ClipboardRefused { link: String },
    SaveRefused { name: String },
    LinkOpened { fragment: String },
    FileOpened { name: String, bytes: Result<Vec<u8>, Problem> },
}

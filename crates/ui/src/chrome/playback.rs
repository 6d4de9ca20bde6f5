//! The time cursor that a bench's view and graphs share.

use crate::desk::Desk;
use crate::theme;
use crate::widgets::{Button, Track, menu};
use egui::accesskit::Role;
use egui::{Align2, Key, Modifiers, Sense, Ui, WidgetInfo, vec2};
use shakedown_lab::quantity::digits;
use shakedown_sim::TICK_S;
use shakedown_sim::declare::Unit;

const SPEEDS: [(f64, &str); 8] = [
    (0.01, "0.01×"),
    (0.1, "0.1×"),
    (0.25, "0.25×"),
    (1.0, "1×"),
    (4.0, "4×"),
    (10.0, "10×"),
    (60.0, "60×"),
    (1000.0, "1,000×"),
];
/// Unless a speed is chosen, a run plays in real time if that takes between these, and is fitted otherwise.
const SHORTEST_SHOW_S: f64 = 2.0;
const LONGEST_SHOW_S: f64 = 35.0;
const FITTED_LONG_SHOW_S: f64 = 15.0;

pub struct Playback {
    /// Kept as a share, so that the cursor stays at the flip, or at the end, while an edit changes the length.
    share: f64,
    duration_s: f64,
    playing: bool,
    speed: Option<f64>,
    step_s: f64,
}

impl Playback {
    pub fn paused_at(share: f64) -> Self {
        Self { share, duration_s: 0.0, playing: false, speed: None, step_s: TICK_S }
    }

    #[must_use]
    pub fn stepping_by(self, step_s: f64) -> Self {
        Self { step_s, ..self }
    }

    /// For a chase view, which is dizzying when fitted to a few seconds.
    #[must_use]
    pub fn in_real_time(self) -> Self {
        Self { speed: Some(1.0), ..self }
    }

    pub fn time_s(&self) -> f64 {
        self.share * self.duration_s
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    pub fn has_ended(&self) -> bool {
        self.share >= 1.0
    }

    pub fn seek(&mut self, time_s: f64) {
        self.share = if self.duration_s > 0.0 { (time_s / self.duration_s).clamp(0.0, 1.0) } else { 1.0 };
        self.playing = false;
    }

    pub fn play_from_start(&mut self) {
        (self.share, self.playing) = (0.0, true);
    }

    pub fn go_to_end(&mut self) {
        (self.share, self.playing) = (1.0, false);
    }

    /// Call once a frame, before anything is drawn at the cursor.
    pub fn advance(&mut self, context: &egui::Context, duration_s: f64) {
        self.duration_s = duration_s;
        if context.memory(|memory| memory.focused().is_none())
            && context.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Space))
        {
            self.toggle();
        }
        if self.playing && context.current_pass_index() == 0 {
            let fitted_s =
                if duration_s > LONGEST_SHOW_S { FITTED_LONG_SHOW_S } else { duration_s.max(SHORTEST_SHOW_S) };
            let show_s = self.speed.map_or(fitted_s, |speed| duration_s / speed).max(1e-9);
            self.share = (self.share + f64::from(context.input(|input| input.stable_dt.min(0.25))) / show_s).min(1.0);
            self.playing = !self.has_ended();
            context.request_repaint();
        }
    }

    fn toggle(&mut self) {
        if self.has_ended() { self.play_from_start() } else { self.playing = !self.playing }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &Desk) {
        let before = (self.share, self.playing);
        let (text, name) = if self.playing { ("Pause", "Pause") } else { ("▶ Play", "Play") };
        if ui.add(Button::new(text).named(name).width(70.0)).on_hover_text("Space").clicked() {
            self.toggle();
        }
        if ui.add(Button::new("Step")).on_hover_text("One step of the simulation").clicked() {
            self.seek(self.time_s() + self.step_s);
        }
        if ui.available_width() > 360.0 {
            self.speed_menu(ui);
        }

        let clock =
            |seconds| if self.duration_s < 1000.0 { self.seconds(seconds) } else { desk.show(seconds, Unit::Seconds) };
        let (now, end) = (clock(self.time_s()), clock(self.duration_s));
        let clock_width = 15.0
            * end.chars().count().max(now.chars().count()).max(if self.duration_s < 1000.0 { 0 } else { 11 }) as f32
            + 14.0;
        let (_, rail) = ui.allocate_space(vec2((ui.available_width() - clock_width).max(40.0), 22.0));
        let response = ui.interact(rail, ui.scope_id().with("time"), Sense::drag());
        let slid = Track { share: self.share, fill_from: 0.0, stock_share: None }.show(ui, &response);
        let steps = Track::key_steps(&response);
        if slid.is_some() || steps != 0.0 {
            self.seek(slid.unwrap_or(self.share + 0.01 * steps) * self.duration_s);
        }
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(now.clone()),
            ..WidgetInfo::slider(true, self.time_s(), "Time")
        });
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_role(Role::Slider);
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(self.duration_s);
        });
        ui.painter().text(
            ui.max_rect().right_center(),
            Align2::RIGHT_CENTER,
            format!("{now} / {end}"),
            theme::body(),
            desk.palette.text,
        );
        if before != (self.share, self.playing) {
            ui.ctx().request_repaint();
        }
    }

    /// With the same decimals all through a run, so that the clock does not jitter.
    fn seconds(&self, seconds: f64) -> String {
        let decimals = if self.duration_s < 10.0 { 3 } else { 1 };
        if seconds < 1000.0 { format!("{seconds:.decimals$} s") } else { format!("{} s", digits(seconds, 4)) }
    }

    fn speed_menu(&mut self, ui: &mut Ui) {
        let choice =
            |index: usize| index.checked_sub(1).map_or((None, "Auto"), |at| (Some(SPEEDS[at].0), SPEEDS[at].1));
        let shown = SPEEDS.iter().find(|speed| Some(speed.0) == self.speed).map_or("Auto", |speed| speed.1);
        let opener = ui.add(Button::new(shown).named(&format!("Playback speed: {shown}")).opening_a_menu());
        if let Some(index) = menu(&opener, SPEEDS.len() + 1, |index| (choice(index).1, choice(index).0 == self.speed)) {
            self.speed = choice(index).0;
        }
    }
}

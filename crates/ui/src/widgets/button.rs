use super::focus_ring;
use super::{describe, fitted};
use crate::theme::{self, CONTROL_RADIUS, Palette};
use egui::accesskit::{Role, Toggled};
use egui::{Color32, CursorIcon, Painter, Pos2, Response, Sense, Shape, Stroke, Ui, Vec2, Widget, vec2};

const PADDING: f32 = 11.0;
const CHEVRON_ROOM: f32 = 14.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Plain,
    Primary,
    /// No face until it is hovered or chosen.
    Quiet,
    Tab,
}

#[must_use]
pub struct Button<'a> {
    text: &'a str,
    name: Option<&'a str>,
    look: Look,
    role: Role,
    chosen: Option<bool>,
    opens_menu: bool,
    height: f32,
    padding: f32,
    width: Option<f32>,
    palette: Option<&'static Palette>,
}

impl<'a> Button<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            name: None,
            look: Look::Plain,
            role: Role::Button,
            chosen: None,
            opens_menu: false,
            height: 29.0,
            padding: PADDING,
            width: None,
            palette: None,
        }
    }

    pub fn primary(text: &'a str) -> Self {
        Self { look: Look::Primary, ..Self::new(text) }
    }

    pub fn tab(text: &'a str, chosen: bool) -> Self {
        Self { look: Look::Tab, role: Role::Tab, chosen: Some(chosen), ..Self::new(text) }
    }

    /// One of several, in a row or a list.
    pub fn option(text: &'a str, chosen: bool) -> Self {
        Self { look: Look::Quiet, role: Role::RadioButton, chosen: Some(chosen), height: 26.0, ..Self::new(text) }
    }

    pub fn toggle(text: &'a str, on: bool) -> Self {
        Self { role: Role::CheckBox, chosen: Some(on), ..Self::new(text) }
    }

    /// Stays down while what it opens is open.
    pub fn latch(text: &'a str, down: bool) -> Self {
        Self { chosen: Some(down), ..Self::new(text) }
    }

    pub fn quiet(self) -> Self {
        Self { look: Look::Quiet, ..self }
    }

    pub fn opening_a_menu(self) -> Self {
        Self { opens_menu: true, ..self }
    }

    /// The name for screen readers, where the text alone does not say enough.
    pub fn named(self, name: &'a str) -> Self {
        Self { name: Some(name), ..self }
    }

    /// For a surface that does not follow the theme.
    pub fn coloured(self, palette: &'static Palette) -> Self {
        Self { palette: Some(palette), ..self }
    }

    /// For a row that would not fit otherwise.
    pub fn snug(self) -> Self {
        Self { padding: 0.5 * PADDING, ..self }
    }

    pub fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    fn colours(&self, palette: &Palette, hovered: bool) -> (Color32, Color32) {
        let chosen = self.chosen == Some(true);
        match self.look {
            Look::Primary => {
                (palette.accent.lerp_to_gamma(palette.text, if hovered { 0.15 } else { 0.0 }), palette.on_accent)
            }
            Look::Plain if chosen && self.role == Role::Button => (palette.accent, palette.on_accent),
            Look::Plain => (if hovered { palette.control_hovered } else { palette.control }, palette.text),
            Look::Quiet if chosen => (palette.control.lerp_to_gamma(palette.accent, 0.18), palette.text),
            Look::Quiet if hovered => (palette.control, palette.text),
            Look::Quiet if self.chosen.is_none() => (Color32::TRANSPARENT, palette.text),
            Look::Quiet | Look::Tab => {
                (Color32::TRANSPARENT, if chosen || hovered { palette.text } else { palette.muted })
            }
        }
    }
}

impl Widget for Button<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let palette = self.palette.unwrap_or_else(|| Palette::of_ui(ui));
        let font = if self.look == Look::Primary { theme::strong(13.5) } else { theme::body() };
        let ticked = self.role == Role::CheckBox && self.chosen == Some(true);
        let text = if ticked { format!("✓ {}", self.text) } else { self.text.to_owned() };
        let around = 2.0 * self.padding + if self.opens_menu { CHEVRON_ROOM } else { 0.0 };
        let galley = fitted(
            ui,
            text,
            font,
            Color32::PLACEHOLDER,
            self.width.unwrap_or(ui.max_rect().width().max(120.0)) - around,
        );
        let size = vec2(self.width.unwrap_or(galley.size().x + around), self.height);
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());

        let (fill, ink) = self.colours(palette, response.hovered());
        let painter = ui.painter();
        painter.rect_filled(rect, CONTROL_RADIUS, fill);
        if self.look == Look::Tab && self.chosen == Some(true) {
            painter.hline(rect.x_range(), rect.bottom() - 1.0, Stroke::new(2.0, palette.accent));
        }
        painter.galley(rect.left_center() + vec2(self.padding, -0.5 * galley.size().y), galley, ink);
        if self.opens_menu {
            chevron(painter, rect.right_center() - vec2(PADDING + 3.0, 0.0), Vec2::DOWN, ink);
        }
        focus_ring(ui, &response);

        describe(&response, self.role, self.name.unwrap_or(self.text));
        ui.ctx().accesskit_node_builder(response.id, |node| match self.chosen {
            Some(chosen) if self.role == Role::Tab => node.set_selected(chosen),
            Some(chosen) if self.role == Role::Button => node.set_expanded(chosen),
            Some(chosen) => node.set_toggled(Toggled::from(chosen)),
            None => {}
        });
        response.on_hover_cursor(CursorIcon::PointingHand)
    }
}

pub fn chevron(painter: &Painter, centre: Pos2, pointing: Vec2, colour: Color32) {
    let (ahead, across) = (pointing * 2.0, pointing.rot90() * 3.5);
    painter.add(Shape::line(
        vec![centre - ahead + across, centre + ahead, centre - ahead - across],
        Stroke::new(1.5, colour),
    ));
}

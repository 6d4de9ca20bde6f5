//! What a field or a figure means, for the mouse, the keyboard and a screen reader alike.

use super::paragraph;
use crate::theme::{self, Palette};
use egui::{Color32, Event, Id, Key, RectAlign, Response, Tooltip, Ui};

const CAME_BY_TAB: &str = "came by Tab";

pub struct Explanation {
    title: String,
    body: &'static str,
    remarks: Vec<(String, Color32)>,
}

impl Explanation {
    pub fn new(title: &str, body: &'static str) -> Self {
        Self { title: title.to_owned(), body, remarks: Vec::new() }
    }

    #[must_use]
    pub fn remark(mut self, text: Option<impl Into<String>>, ink: Color32) -> Self {
        self.remarks.extend(text.map(|text| (text.into(), ink)));
        self
    }

    pub fn show(&self, ui: &mut Ui) {
        let ink = Palette::of_ui(ui).text;
        paragraph(ui, &self.title, theme::strong(13.0), ink);
        paragraph(ui, self.body, theme::body(), ink);
        self.remarks.iter().for_each(|(text, ink)| drop(paragraph(ui, text, theme::small(), *ink)));
    }

    /// For the control that has the keyboard. The tooltip is only for those who came by Tab, until their next move.
    pub fn offer_to(&self, focused: &Response) {
        let context = &focused.ctx;
        let words = [self.body].into_iter().chain(self.remarks.iter().map(|(text, _)| text.as_str()));
        context.accesskit_node_builder(focused.id, |node| node.set_description(Vec::from_iter(words).join(" ")));
        if context.data(|data| data.get_temp(Id::unique(CAME_BY_TAB))) == Some(true) {
            let mut tooltip = Tooltip::for_widget(focused);
            tooltip.popup = tooltip.popup.align(RectAlign::RIGHT_START).gap(10.0);
            tooltip.show(|ui| self.show(ui));
        }
    }

    /// Call once a frame, before any control takes the keys.
    pub fn watch_for_tab(context: &egui::Context) {
        let is_tab = |event: &Event| match event {
            Event::Key { key, pressed: true, .. } => Some(*key == Key::Tab),
            Event::PointerMoved(_) | Event::PointerButton { .. } | Event::Text(_) => Some(false),
            _ => None,
        };
        if let Some(is_tab) = context.input(|input| input.events.iter().rev().find_map(is_tab)) {
            context.data_mut(|data| data.insert_temp(Id::unique(CAME_BY_TAB), is_tab));
        }
    }
}

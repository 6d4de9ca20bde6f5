//! Every colour and font. The page follows the system's dark or light setting.

use egui::{Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, Theme, vec2};
use std::sync::{Arc, LazyLock};

pub const GAP: f32 = 10.0;
pub const CARD_RADIUS: u8 = 8;
pub const CONTROL_RADIUS: u8 = 6;

#[derive(Debug)]
pub struct Palette {
    pub page: Color32,
    pub panel: Color32,
    /// A card on a panel.
    pub raised: Color32,
    pub control: Color32,
    pub control_hovered: Color32,
    pub line: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    /// Warnings, and values that are no longer stock.
    pub edited: Color32,
    pub good: Color32,
    pub error: Color32,
    pub needs_code: Color32,
    pub ghost: Color32,
    /// After the accent. They differ in lightness too, and their lines are dashed and named.
    pub series: [Color32; 4],
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub static DARK: Palette = Palette {
    page: rgb(0x0e1116),
    panel: rgb(0x161a22),
    raised: rgb(0x1d222c),
    control: rgb(0x262c39),
    control_hovered: rgb(0x323a4b),
    line: rgb(0x272d39),
    text: rgb(0xe8ebf1),
    muted: rgb(0x9ba5b6),
    accent: rgb(0x4dabff),
    on_accent: rgb(0x06121f),
    edited: rgb(0xffb454),
    good: rgb(0x4fd1a1),
    error: rgb(0xff8a80),
    needs_code: rgb(0xcf9ff0),
    ghost: rgb(0x8791a3),
    series: [rgb(0xcf9ff0), rgb(0xf0e17a), rgb(0x4fd1a1), rgb(0xff9472)],
};

pub static LIGHT: Palette = Palette {
    page: rgb(0xeceff4),
    panel: rgb(0xffffff),
    raised: rgb(0xf3f5f9),
    control: rgb(0xdfe4ed),
    control_hovered: rgb(0xd1d8e5),
    line: rgb(0xdde2ea),
    text: rgb(0x171c26),
    muted: rgb(0x545f72),
    accent: rgb(0x0b62c4),
    on_accent: rgb(0xffffff),
    edited: rgb(0x964f00),
    good: rgb(0x087050),
    error: rgb(0xb92318),
    needs_code: rgb(0x7a3bb3),
    ghost: rgb(0x5f6879),
    series: [rgb(0x8a3fc7), rgb(0x7a6400), rgb(0x087050), rgb(0xb33d12)],
};

/// Space is dark in both themes, so the 3D view always uses [`DARK`] on this.
pub const SPACE: Color32 = rgb(0x090b10);
pub const HULL_PLATING: Color32 = rgb(0xd5dbe6);
pub const HULL_MACHINERY: Color32 = rgb(0x707a8c);
pub const ASPHALT: Color32 = rgb(0x363d4c);
pub const GLASS: Color32 = rgb(0x1b2636);
pub const TYRE: Color32 = rgb(0x0c0d10);
pub const TAIL_LAMP: Color32 = rgb(0xff4538);
pub const LEATHER: Color32 = rgb(0x5b3a22);
/// For each coat, its body and its points.
pub const HORSE_COATS: [[Color32; 2]; 8] = [
    [rgb(0x9c5c34), rgb(0x3d2c24)],
    [rgb(0xb9703f), rgb(0x7d4526)],
    [rgb(0x4a4a55), rgb(0x2f2f38)],
    [rgb(0xb4b8c2), rgb(0x7b808c)],
    [rgb(0xd3a95e), rgb(0xe3d6b8)],
    [rgb(0xbf9f6f), rgb(0x4b3a2b)],
    [rgb(0xd6d0c6), rgb(0x5d463a)],
    [rgb(0x8f5632), rgb(0x4b3122)],
];
/// From low to high. Lightness rises all the way, so it reads without its hues.
pub const HEAT: [Color32; 5] = [rgb(0x231a52), rgb(0x2c5aa0), rgb(0x2a9d9a), rgb(0x8fcb6b), rgb(0xf6e76a)];
pub const PLUME: Color32 = rgb(0x7cc4ff);

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        if theme == Theme::Dark { &DARK } else { &LIGHT }
    }

    pub fn of_ui(ui: &egui::Ui) -> &'static Self {
        Self::of(ui.ctx().theme())
    }

    pub fn series(&self, index: usize) -> Color32 {
        self.series[index % self.series.len()]
    }
}

static STRONG: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("strong".into()));

pub fn body() -> FontId {
    FontId::proportional(13.5)
}

pub fn small() -> FontId {
    FontId::proportional(12.0)
}

pub fn tiny() -> FontId {
    FontId::proportional(10.5)
}

pub fn strong(size: f32) -> FontId {
    FontId::new(size, STRONG.clone())
}

pub fn install(context: &egui::Context) {
    let mut fonts = FontDefinitions::empty();
    let faces: [(&str, &[u8], &[FontFamily]); 2] = [
        ("Inter", include_bytes!("../fonts/Inter-Regular.otf"), &[FontFamily::Proportional, FontFamily::Monospace]),
        ("Inter SemiBold", include_bytes!("../fonts/Inter-SemiBold.otf"), std::slice::from_ref(&STRONG)),
    ];
    for (name, bytes, families) in faces {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        fonts.families.extend(families.iter().map(|family| (family.clone(), vec![name.to_owned()])));
    }
    context.set_fonts(fonts);
    for theme in [Theme::Dark, Theme::Light] {
        context.style_mut_of(theme, |style| apply(style, Palette::of(theme)));
    }
}

fn apply(style: &mut egui::Style, palette: &Palette) {
    style.text_styles.extend([(TextStyle::Body, body()), (TextStyle::Button, body()), (TextStyle::Small, small())]);
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.4;
    style.spacing.item_spacing = vec2(8.0, 6.0);
    style.spacing.button_padding = vec2(11.0, 6.0);
    style.spacing.tooltip_width = 300.0;
    style.spacing.menu_margin = 8.into();

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.panel;
    visuals.window_fill = palette.raised;
    visuals.window_stroke = Stroke::new(1.0, palette.control_hovered);
    visuals.menu_corner_radius = CornerRadius::same(CARD_RADIUS);
    visuals.extreme_bg_color = palette.control;
    visuals.weak_text_color = Some(palette.muted);
    visuals.selection.bg_fill = palette.accent.gamma_multiply(0.35);
    visuals.selection.stroke = Stroke::new(1.5, palette.text);
    // A blinking caret would repaint an idle page twice a second.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(1.5, palette.accent);
    let widgets = &mut visuals.widgets;
    for (widget, fill) in [
        (&mut widgets.noninteractive, palette.panel),
        (&mut widgets.inactive, palette.control),
        (&mut widgets.hovered, palette.control_hovered),
        (&mut widgets.active, palette.control_hovered),
        (&mut widgets.open, palette.control_hovered),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.expansion) = (fill, fill, 0.0);
        (widget.bg_stroke, widget.fg_stroke) = (Stroke::NONE, Stroke::new(1.5, palette.text));
        widget.corner_radius = CornerRadius::same(CONTROL_RADIUS);
    }
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, palette.line);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// WCAG 2's contrast ratio.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let luminance = |colour| {
            let linear = egui::Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
    }

    #[test]
    fn text_has_a_contrast_of_four_and_a_half_on_every_surface() {
        assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
        for palette in [&DARK, &LIGHT] {
            let Palette { text, muted, accent, edited, good, error, needs_code, ghost, .. } = *palette;
            for ink in [text, muted, accent, edited, good, error, needs_code] {
                for surface in [palette.page, palette.panel, palette.raised, palette.control] {
                    assert!(contrast(ink, surface) >= 4.5, "{ink:?} on {surface:?}");
                }
            }
            for ink in palette.series.into_iter().chain([ghost]) {
                assert!(contrast(ink, palette.panel) >= 4.5, "{ink:?}");
            }
            assert!(contrast(palette.on_accent, accent) >= 4.5);
        }
    }
}

use super::dom;
use shakedown_ui::Gamepad;
use wasm_bindgen::JsCast;

/// A stick at rest seldom reads exactly zero.
const DEAD_ZONE: f64 = 0.12;
/// Their places in the Gamepad specification's standard layout.
const BOTTOM_BUTTON: u32 = 0;
const LEFT_TRIGGER: u32 = 6;
const RIGHT_TRIGGER: u32 = 7;

pub fn read() -> Option<Gamepad> {
    let pad: web_sys::Gamepad =
        dom::window().navigator().get_gamepads().ok()?.iter().find(|pad| pad.is_truthy())?.unchecked_into();
    let trigger = |index| {
        let button = Some(pad.buttons().get(index)).filter(|button| button.is_truthy());
        button.map_or(0.0, |button| button.unchecked_into::<web_sys::GamepadButton>().value())
    };
    let stick = |axis| {
        let tilt = pad.axes().get(axis).as_f64().unwrap_or(0.0);
        ((tilt.abs() - DEAD_ZONE).max(0.0) / (1.0 - DEAD_ZONE)).copysign(tilt)
    };
    Some(Gamepad {
        left_stick: [stick(0), stick(1)],
        right_stick_x: stick(2),
        bottom_button: trigger(BOTTOM_BUTTON) > 0.5,
        left_trigger: trigger(LEFT_TRIGGER),
        right_trigger: trigger(RIGHT_TRIGGER),
    })
}

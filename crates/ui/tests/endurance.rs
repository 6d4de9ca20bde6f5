//! One long sitting over every view. It is a program of its own, as it counts all the memory in use.

mod support;

use egui::Key;
use egui::accesskit::Role;
use egui_kittest::kittest::Queryable;
use shakedown_lab::view::Bench;
use shakedown_sim::random::Random;
use support::{LAPTOP, every_view, open, random_gesture};

#[global_allocator]
static MEMORY: cap::Cap<std::alloc::System> = cap::Cap::new(std::alloc::System, usize::MAX);

/// Each view keeps its last runs, so what is in use goes up and down with their length, between 16 and 33 MB.
const MOST_MEGABYTES: f64 = 40.0;
const ROUNDS: usize = 4;
const GESTURES_A_VIEW: usize = 12;

#[test]
fn twenty_thousand_random_events_cause_no_panic_and_memory_stays_bounded() {
    let (views, mut random) = (every_view(), Random::new(10, 0));
    let (mut page, mut events, mut megabytes) = (open(&views[0], LAPTOP), 0, Vec::new());
    for _ in 0..ROUNDS {
        for view in &views {
            let name =
                if view.bench == Bench::Catalogs { view.open_catalog().label() } else { view.experiment().title };
            for (role, name) in [(Role::Tab, view.bench.label()), (Role::RadioButton, name)] {
                page.key_press(Key::Escape);
                page.run_steps(2);
                page.query_all_by_role_and_label(role, name).take(1).for_each(|node| node.click_accesskit());
                page.step();
            }
            events += (0..GESTURES_A_VIEW).map(|_| random_gesture(&mut page, &mut random)).sum::<usize>();
        }
        // Undo grows until it has its thousand steps, so it is dropped here, and only a leak is left to count.
        page.key_press(Key::Escape);
        for name in ["Drafts", "New draft from stock"] {
            page.run_steps(2);
            page.get_by_role_and_label(Role::Button, name).click();
        }
        page.run_steps(2);
        assert!(!page.state().as_ref().unwrap().workspace().history().can_undo());
        megabytes.push(MEMORY.allocated() as f64 / 1e6);
    }
    println!("{events} events; {megabytes:.1?} MB after each round");
    assert!(events >= 20_000 && megabytes.iter().all(|&used| used < MOST_MEGABYTES));
}

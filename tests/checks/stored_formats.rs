//! A link, a draft, a blueprint, a horse and a catalog file of every format version, which must open in every later release.
//! Add fixtures; never change one.

use crate::{corvette, sedan};
use serde_json::json;
use shakedown_lab::experiment::STORY;
use shakedown_lab::workspace::{Loaded, Workspace};
use shakedown_tests::Browser;

fn assert_holds_the_fixtures_work(workspace: &Workspace) {
    let document = workspace.document();
    assert_eq!(document.note, "Longer second gear.");
    assert_eq!(document.record(&sedan()).unwrap()["gear_ratios"], json!([null, 1.53]));
    assert_eq!(document.record(&corvette()).unwrap()["main_engine_g"], 2);
    assert_eq!(document.changes().len(), 2);
}

#[test]
fn version_1_opens() {
    let mut workspace = Browser::default().tab().open();
    assert_eq!(workspace.open_link(include_str!("../fixtures/link-v1.txt")), Ok(true));
    assert_holds_the_fixtures_work(&workspace);

    let mut workspace = Browser::default().tab().open();
    workspace.load_file(include_bytes!("../fixtures/draft-v1.json")).unwrap();
    assert_holds_the_fixtures_work(&workspace);

    assert_eq!(
        workspace.load_file(include_bytes!("../fixtures/blueprint-v1.json")),
        Ok(Loaded::Blueprint { handles_the_same: true })
    );
    assert_eq!(workspace.document().record(&sedan()).unwrap()["engine_part"], "1947_engine_ardun_heads");

    assert_eq!(workspace.load_file(include_bytes!("../fixtures/horse-v1.json")), Ok(Loaded::Horse));
    let horse = &workspace.document().inputs(&STORY)["start"];
    assert_eq!((&horse["xp"], &horse["belongings"]["bag"]["weapons"]), (&json!(345.5), &json!(10)));

    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/catalogs-v1")).unwrap() {
        crate::import(&mut workspace, std::fs::read(file.unwrap().path()).unwrap()).unwrap();
    }
    assert_eq!(workspace.document().record(&corvette()).unwrap()["main_engine_g"], 1.3);
    assert_eq!(workspace.document().tuned.targets[0].bounds.most, Some(14.2));
}

use serde_json::{Value, json};
use shakedown_lab::catalog::{CatalogFile, CatalogId, Catalogs};
use shakedown_lab::document::Owner;
use shakedown_lab::record::leaves;
use shakedown_lab::view::Bench;
use shakedown_lab::workspace::Workspace;
use shakedown_tests::Browser;

fn sedan() -> Owner {
    Owner::entry(CatalogId::Vehicles, "modern_sedan")
}

fn police() -> Owner {
    Owner::entry(CatalogId::Vehicles, "modern_sedan_police")
}

fn of_police(workspace: &Workspace, key: &str) -> Value {
    workspace.document().record(&police()).unwrap()[key].clone()
}

#[test]
fn editing_the_sedan_moves_the_police_sedan_which_keeps_its_radio_and_not_the_sedans_dents() {
    let mut workspace = Browser::default().tab().open();
    workspace.edit(&[sedan().set("mass_kg", 1234), sedan().set("flat_tyres", json!(["rear_left"]))]).unwrap();
    assert_eq!(
        ["mass_kg", "radio_profile", "flat_tyres"].map(|key| of_police(&workspace, key)),
        [json!(1234), json!("modern_emergency"), Value::Null]
    );
    assert!(workspace.document().changes().iter().all(|change| change.owner == sedan()));
}

#[test]
fn an_override_holds_against_the_parent_and_a_reset_goes_back_to_inheriting() {
    let mut workspace = Browser::default().tab().open();
    workspace.edit(&[police().set("torque_curve.1.torque", 0.5), sedan().set("torque_curve.1.torque", 0.7)]).unwrap();
    assert_eq!(of_police(&workspace, "torque_curve")[1]["torque"], 0.5);
    let document = workspace.document();
    let resets: Vec<_> = leaves(police().fields(), document.record(&police()).unwrap())
        .iter()
        .filter_map(|leaf| document.reset(&police(), leaf))
        .collect();
    assert_eq!(resets, [police().set("torque_curve.1.torque", 0.7)]);
    workspace.edit(&resets).unwrap();
    assert_eq!(
        workspace.document().entry(&police()).unwrap().own(),
        Catalogs::stock().entry(CatalogId::Vehicles, "modern_sedan_police").unwrap().own()
    );
}

#[test]
fn a_variant_can_clear_what_its_parent_sets() {
    let mut workspace = Browser::default().tab().open();
    workspace.edit(&[sedan().set("shift_up_rpm", 5000), police().set("shift_up_rpm", Value::Null)]).unwrap();
    assert_eq!(workspace.document().effective(&police()).unwrap()["shift_up_rpm"], 0.95 * 6600.0);
}

#[test]
fn a_link_to_a_variant_carries_its_parent() {
    let (mut sender, mut retuned) = (Browser::default().tab().open(), Browser::default().tab().open());
    sender.view.bench = Bench::Vehicles;
    sender.view.selected.insert(CatalogId::Vehicles, "modern_sedan_police".into());
    retuned.edit(&[sedan().set("mass_kg", 900)]).unwrap();
    assert_eq!(
        Browser::default().tab().open_on(&retuned.document().tuned).open_link(&sender.link().unwrap()),
        Ok(true)
    );
}

#[test]
fn a_missing_parent_a_circle_and_a_long_chain_are_refused_by_name() {
    let read = |parents: &[&str]| {
        let mut file: Value = serde_json::from_str(crate::stock_text(CatalogId::Ships)).unwrap();
        let variants = parents.iter().enumerate().map(|(index, parent)| json!({ "id": index.to_string(), "name": format!("Variant {index}"), "inherits": parent }));
        file["entries"].as_array_mut().unwrap().extend(variants);
        CatalogFile::read(file.to_string().as_bytes()).map(drop).map_err(|problems| problems[0].message.clone())
    };
    assert_eq!(read(&["1", "2", "skiff"]), Ok(()), "a parent may come later in the file");
    assert!(read(&["yacht"]).unwrap_err().starts_with("Entry 5: Variant 0: It inherits from “yacht”"));
    for parents in [&["0"][..], &["1", "0"], &["skiff", "0", "1", "2", "3", "4", "5", "6", "7"]] {
        assert!(read(parents).unwrap_err().contains("in a circle, or through more than 8"), "{parents:?}");
    }
}

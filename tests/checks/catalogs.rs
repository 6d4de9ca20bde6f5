use crate::{corvette, import, seeded, stock_text};
use proptest::prelude::*;
use serde_json::{Value, json};
use shakedown_lab::catalog::{CatalogFile, CatalogId, Catalogs};
use shakedown_lab::json;
use shakedown_lab::quantity::UnitSystem;
use shakedown_lab::workspace::Workspace;
use shakedown_tests::{Browser, run_on};

pub fn ships_file(change: impl FnOnce(&mut Value)) -> String {
    let mut file = serde_json::from_str(stock_text(CatalogId::Ships)).unwrap();
    change(&mut file);
    json::write(&file)
}

fn saved_ships(workspace: &Workspace) -> String {
    workspace.document().tuned.get(CatalogId::Ships).to_text()
}

#[test]
fn the_stock_hulls_are_the_specifications() {
    for (id, figures) in [
        ("skiff", [82e3, 2.0, 42.0, 18e3]),
        ("corvette", [480e3, 1.3, 24.0, 96e3]),
        ("frigate", [1700e3, 1.0, 14.0, 260e3]),
        ("asterion", [4800e3, 0.65, 6.0, 720e3]),
    ] {
        let record = Catalogs::stock().entry(CatalogId::Ships, id).unwrap().record();
        assert_eq!(
            ["dry_mass_kg", "main_engine_g", "rcs_deg_per_s", "propellant_kg"].map(|key| record[key].as_f64().unwrap()),
            figures
        );
    }
}

#[test]
fn an_untouched_catalog_saves_byte_for_byte_however_the_units_are_toggled() {
    let mut workspace = Browser::default().tab().open();
    UnitSystem::ALL.iter().cycle().take(20).for_each(|&units| workspace.set_units(units));
    for &id in CatalogId::ALL {
        assert_eq!(workspace.document().tuned.get(id).to_text(), stock_text(id));
    }
}

#[test]
fn the_committed_schemas_are_current() {
    for &id in CatalogId::ALL {
        let path = format!("{}/../catalogs/schemas/{}.json", env!("CARGO_MANIFEST_DIR"), id.key());
        let current = std::fs::read_to_string(path).is_ok_and(|text| text == json::write(&CatalogFile::schema(id)));
        assert!(current, "run: shakedown export schema {0} > catalogs/schemas/{0}.json", id.key());
    }
}

#[test]
fn a_loaded_file_comes_back_whole_through_a_reload_and_a_link() {
    let text = ships_file(|file| {
        file["studio"] = json!({ "revision": 7 });
        file["entries"][1]["paint"] = json!(["red", null]);
        file["entries"][1]["name"] = "=SUM(A1) <b>x</b>".into();
        file["entries"][1]["main_engine_g"] = 1.577_777_777_777_000_1.into();
        file["entries"][2]["main_engine_g"] = 12.into();
        file["entries"][3]["id"] = "dreadnought".into();
        file["entries"].as_array_mut().unwrap().swap(0, 2);
    });
    let tab = Browser::default().tab();
    let mut workspace = tab.open();
    import(&mut workspace, &text).unwrap();
    workspace.save();
    let mut colleague = Browser::default().tab().open();
    assert_eq!(colleague.open_link(&workspace.link().unwrap()), Ok(true));
    let hash = |workspace: &Workspace| run_on(&workspace.document().tuned, "ship.transit", json!({})).hash;
    for copy in [&workspace, &tab.open(), &colleague] {
        assert_eq!((saved_ships(copy), hash(copy)), (text.clone(), hash(&workspace)));
    }
    workspace.undo();
    assert_eq!(saved_ships(&workspace), stock_text(CatalogId::Ships));
}

#[test]
fn a_file_as_windows_saves_it_or_a_person_types_it_reads_the_same() {
    let text = stock_text(CatalogId::Ships).replace('\n', "\r\n");
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let retyped = text.replacen("\"ships\"", "\" Ships\"", 1).into_bytes();
    for bytes in [format!("\u{feff}{text}").into_bytes(), utf16, retyped] {
        assert!(
            CatalogFile::read(&bytes).unwrap().catalog.entries().eq(Catalogs::stock().get(CatalogId::Ships).entries())
        );
    }
}

#[test]
fn a_bad_file_is_named_for_its_fault_and_changes_nothing() {
    let with = |pointer: &'static str, value: Value| {
        ships_file(|file| *file.pointer_mut(pointer).unwrap() = value).into_bytes()
    };
    let deep = (0..40).fold(json!(1), |inner, _| json!([inner]));
    for (bytes, expected) in [
        (
            with("/entries/1/dry_mass_kg", json!(-5)),
            "Corvette: Dry mass must be at least 1 kg, not −5 kg. (field dry_mass_kg)",
        ),
        (with("/entries/0/main_engine_g", json!("1,3")), "Skiff: Main engine must be a number, not the text “1,3”."),
        (with("/entries/0/class", json!("yacht")), "Skiff: Class must be one of skiff, corvette, frigate, capital"),
        (with("/entries/3/id", json!("skiff")), "Entries 1 and 4 both have the id “skiff”."),
        (with("/entries/0", json!(5)), "Expected a JSON object, not 5."),
        (with("/entries", json!([])), "a list of 1 to 20000 entries"),
        (with("/version", json!(2)), "made by a newer Shakedown"),
        (with("/catalog", json!("boats")), "does not say which catalog"),
        (with("/entries/0/name", deep), "nested more than 32 levels"),
        (b"{\"catalog\": \"ships\",\n \"entries\": [}".to_vec(), "at line 2 column 14"),
        (b"[".repeat(100_000), "not valid JSON"),
        (b"{\"name\": \"caf\xe9\"}".to_vec(), "not UTF-8"),
        (vec![b' '; json::MOST_BYTES + 1], "larger than the limit of 32 MB"),
        (Vec::new(), "It is empty."),
        (b"PK\x03\x04".to_vec(), "It is a workbook."),
    ] {
        let mut workspace = Browser::default().tab().open();
        let refusal = import(&mut workspace, bytes).unwrap_err();
        assert!(refusal.contains(expected), "{refusal}");
        assert!(!workspace.holds_work() && !workspace.history().can_undo());
    }
}

#[test]
fn a_negative_mass_is_the_same_error_by_field_json_csv_and_link() {
    let mut workspace = Browser::default().tab().open();
    let by_field = workspace.edit(&[corvette().set("dry_mass_kg", -5)]).unwrap_err();
    let by_json = import(&mut workspace, ships_file(|file| file["entries"][1]["dry_mass_kg"] = (-5).into()));
    assert_eq!(by_json, Err(format!("Entry 2: {by_field}")));
    assert_eq!(
        import(&mut workspace, "id,Dry mass\ncorvette,-5"),
        Err(format!("Row 2, column B: {}", by_field.message))
    );
    let forged = crate::links::altered(&workspace.link().unwrap(), |payload| payload.replace("480000", "-5"));
    assert_eq!(workspace.open_link(&forged), Err(by_field.within("This link cannot be opened")));
    assert!(!workspace.holds_work());
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_mutated_file_is_refused_or_else_runs_and_saves(
        id in prop::sample::select(CatalogId::ALL), at in any::<prop::sample::Index>(), cut in 0..3_usize, text in "[0-9\\-\",:{}\\[\\]e.]{0,2}",
    ) {
        let mut bytes = stock_text(id).as_bytes().to_vec();
        let at = at.index(bytes.len() - cut);
        bytes.splice(at..at + cut, text.bytes());
        let tab = Browser::default().tab();
        let mut workspace = tab.open();
        let loaded = import(&mut workspace, &bytes).is_ok();
        prop_assert!(loaded || !workspace.holds_work());
        workspace.save();
        prop_assert!(workspace.link().is_ok() && tab.open().document() == workspace.document());
    }
}

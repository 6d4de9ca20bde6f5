//! Catalog JSON with a minimal diff, and the change report.

use crate::{corvette, import, sedan, seeded, stock, stock_text};
use proptest::prelude::*;
use serde_json::Value;
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::Copying;
use shakedown_lab::exchange::Format;
use shakedown_lab::view::View;
use shakedown_tests::Browser;

/// As another tool would write the stock ships.
fn a_studios_file() -> String {
    let tabbed = stock_text(CatalogId::Ships).replace("  ", "\t").replace('\n', "\r\n").replace("\": ", "\" : ");
    format!(
        "\u{feff}{}",
        tabbed.replace("480000,", "4.80e5,").replace(": 2,", ": 2.0,").replace("Skiff\"", "Sk\\u0069ff\"").trim_end()
    )
}

#[test]
fn a_studios_file_saves_byte_for_byte_and_an_edit_changes_only_its_own_line() {
    let tab = Browser::default().tab();
    let mut workspace = tab.open();
    import(&mut workspace, a_studios_file()).unwrap();
    workspace.save();
    let mut workspace = tab.open();
    assert_eq!(workspace.document().tuned.get(CatalogId::Ships).to_text(), a_studios_file());
    workspace.edit(&[corvette().set("main_engine_g", 1.5)]).unwrap();
    assert_eq!(
        workspace.document().tuned.get(CatalogId::Ships).to_text(),
        a_studios_file().replace(": 1.3,", ": 1.5,")
    );

    let (added, _) = workspace.document().with_copy(CatalogId::Ships, "skiff", Copying::Variant).unwrap();
    let lines = "\t\t{\r\n\t\t\t\"id\": \"skiff_variant\",\r\n\t\t\t\"name\": \"Skiff variant\",\r\n\t\t\t\"inherits\": \"skiff\"\r\n\t\t},\r\n";
    assert_eq!(
        added.tuned.get(CatalogId::Ships).to_text().replace(lines, ""),
        workspace.document().tuned.get(CatalogId::Ships).to_text()
    );
}

#[test]
fn the_report_parts_data_from_code_and_keeps_names_as_text() {
    let edits = [sedan().set("name", "<b>A|B</b>"), sedan().set("mass_kg", 1234.5678), sedan().set("final_drive", 4)];
    let report = Format::Report.export(&stock().edited(&edits).unwrap(), &View::default()).unwrap().text;
    let (data, code) = report.split_once("## Needs game code").unwrap();
    assert!(
        data.contains(r"| Vehicles | \<b\>A\|B\</b\> (1947_sedan) | Mass (mass_kg) | 1600 kg | 1234.5678 kg |"),
        "{data}"
    );
    assert!(
        code.contains("final_drive")
            && code.contains("has no final drive")
            && !code.contains("mass_kg")
            && !data.contains("final_drive")
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn whatever_is_edited_the_saved_text_holds_just_the_entries(
        is_compact: bool, gone in 0..4_usize, copied in 0..3_usize, mass_kg in 1.0..1e9_f64, stations in 0..3_usize,
    ) {
        let mut workspace = Browser::default().tab().open();
        let compact = serde_json::from_str::<Value>(stock_text(CatalogId::Ships)).unwrap().to_string();
        import(&mut workspace, if is_compact { compact } else { a_studios_file() }).unwrap();
        let document = workspace.document().edited(&[corvette().set("dry_mass_kg", mass_kg), corvette().set("stations", &["pilot", "comms"][..stations])]).unwrap();
        let id = |document: &shakedown_lab::document::Document, index| document.tuned.get(CatalogId::Ships).entry_at(index).id().to_owned();
        let document = document.without_entries(CatalogId::Ships, &[&id(&document, gone)]).unwrap();
        let (document, _) = document.with_copy(CatalogId::Ships, &id(&document, copied), Copying::Duplicate).unwrap();
        let ships = document.tuned.get(CatalogId::Ships);
        let saved = shakedown_lab::json::read(ships.to_text().as_bytes()).unwrap();
        prop_assert!(shakedown_lab::json::same(&saved["entries"], &ships.entries().map(|entry| Value::clone(entry.own())).collect()));
    }
}

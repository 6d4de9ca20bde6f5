//! Tables as they come from a chat, a report or a slip of the hand.

use crate::{corvette, preview_of, sedan, stock};
use serde_json::{Value, json};
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::{Change, Owner};
use shakedown_lab::exchange::{Choices, Format, Import, Preview};
use shakedown_lab::view::View;

fn read(text: &str) -> Preview {
    preview_of(&stock(), text, &Choices::default())
}

fn faults(preview: &Preview) -> Vec<String> {
    preview.faults.iter().map(ToString::to_string).collect()
}

#[track_caller]
fn value(text: &str, owner: &Owner, key: &str) -> Value {
    let preview = read(text);
    assert_eq!(faults(&preview), [""; 0], "{text}");
    preview.result.unwrap().record(owner).unwrap()[key].clone()
}

#[test]
fn units_rows_totals_markdown_and_marks_in_notes_give_what_a_clean_table_does() {
    for text in [
        "id,dry mass\n,t\ncorvette,500",
        "Ship id;Name;Dry mass\n;;[t]\nx;Corvette;500",
        "Name,Dry mass (t)\nCorvette,500\nTotal,500",
        "Name,Dry mass（t）\nCorvette,５００",
        "| Name | Dry mass (t) |\n|:--|--:|\n| Corvette | 500 |",
        "Here you are:\n```csv\nid,dry_mass_kg\ncorvette,500000\n```\nAnything else?",
        "```json\n[{\"Name\": \"corvette\", \"DryMassKg\": 500000}]\n```",
        "id,dry_mass_kg,Notes\ncorvette,500000,heavy; slow\nskiff,82000,light; quick",
        r#"[{"Name": "skiff", "LengthM": 25}, {"Name": "corvette", "DryMassKg": 500000}]"#,
    ] {
        assert_eq!(value(text, &corvette(), "dry_mass_kg"), 500_000, "{text}");
    }
    assert_eq!(value("id,final_drive\n1947_sedan,4.1", &sedan(), "final_drive"), 4.1);
    assert_eq!(value("id,gear_ratios\n1947_sedan,\"3.2, 1.9, 1\"", &sedan(), "gear_ratios"), json!([3.2, 1.9, 1]));
}

#[test]
fn a_unit_in_doubt_stops_the_whole_table() {
    for (text, cause) in
        [("id,dry mass\n,stone\ncorvette,500", "“stone”"), ("id,Dry mass (kg)\n,t\ncorvette,500", "in the header")]
    {
        let preview = read(text);
        assert!(
            preview.result.is_none()
                && faults(&preview)[0].starts_with("Row 2, column B")
                && faults(&preview)[0].contains(cause)
        );
    }
}

#[test]
fn a_quote_that_is_not_closed_is_named_and_a_line_break_in_a_cell_is_kept() {
    for rest in ["corvette,500000,ok\n", "corvette,500000,ok\nfrigate,900000,\"17 inch\n"] {
        let problem =
            Import::read(format!("id,dry_mass_kg,Notes\nskiff,90000,\"15 inch\n{rest}").as_bytes()).unwrap_err();
        assert_eq!(problem.message, "Row 2, column C opens a quote and does not close it.");
    }
    assert_eq!(
        value("id,dry_mass_kg,Notes\ncorvette,1,\"a \"\"big\"\"\r\nship\"", &corvette(), "Notes"),
        "a \"big\"\r\nship"
    );
}

#[test]
fn a_mistyped_id_is_one_error_and_deletes_nothing() {
    let deleting = Choices { removes_left_out: true, ..Choices::default() };
    let preview = preview_of(&stock(), "id,dry_mass_kg\nskiff,82000\ncorvete,500000", &deleting);
    assert!(matches!(&faults(&preview)[..], [only] if only.starts_with("Row 3: There is no entry “corvete”")));
    assert!(preview.changes.is_empty());
}

#[test]
fn a_variant_that_a_table_holds_back_from_its_parent_is_listed_as_a_change() {
    let view = View { catalog: Some(CatalogId::Vehicles), ..View::default() };
    let exported = Format::DataTableCsv.export(&stock(), &view).unwrap().text;
    let heavier =
        |line: &str| if line.starts_with("modern_sedan,") { line.replace(",1580,", ",1700,") } else { line.to_owned() };
    let text = Vec::from_iter(exported.lines().map(heavier)).join("\n");
    let said = |(_, change): &(String, Change)| {
        format!("{}: {}", change.owner_name, change.wording(|_, value| value.to_string()))
    };
    assert_eq!(
        Vec::from_iter(read(&text).changes.iter().map(said)),
        ["Sedan: Mass: 1580 → 1700", "Police Sedan: Mass: 1700 → 1580"]
    );
}

#[test]
fn one_filled_cell_among_blank_ones_goes_to_its_own_row() {
    let pasted =
        Import::pasted_over("\n500000\n", CatalogId::Ships, &["skiff", "corvette"], &["dry_mass_kg".into()], [2, 1]);
    let preview = pasted.unwrap().preview(&stock(), &View::default(), &Choices::default());
    assert_eq!(Vec::from_iter(preview.changes.iter().map(|(_, change)| change.owner.clone())), [corvette()]);
}

#[test]
fn what_could_surprise_is_remarked_on() {
    for (text, remark) in [
        ("id;dry_mass_kg;main_engine_g\nskiff;90.000;1.5", "the mark in “90.000” is for a fraction"),
        ("id,gear_ratios\n1947_sedan,\"[3,2,1.5,1]\"", "has 3 gears, so its 4th gear is kept but not used"),
    ] {
        assert!(read(text).remarks.join(" ").contains(remark), "{text}");
    }
}

#[test]
fn a_chain_of_variants_is_kept_to_eight_ancestors_and_each_further_row_is_named() {
    let rows = (1..=3000).map(|number| format!("v{number},V {number},v{}\n", number - 1));
    let preview = read(&format!("id,name,inherits\nv0,V 0,skiff\n{}", String::from_iter(rows)));
    assert_eq!((preview.changes.len(), preview.faults.len()), (8, 3001 - 8));
}

#[test]
fn the_report_gives_an_added_entrys_values() {
    let added = read("id,name,inherits,main_engine_g\nracer,Racer,skiff,3").result.unwrap();
    assert!(
        Format::Report
            .export(&added, &View::default())
            .unwrap()
            .text
            .contains("| Main engine (main_engine_g) | none | 3 G |")
    );
}

#[test]
fn what_only_looks_like_a_list_a_total_a_curve_or_an_open_quote_is_not_taken_for_one() {
    assert!(faults(&read("id;gear_ratios\n1947_sedan;3,5, 2,4"))[0].contains("needs brackets"));
    assert_eq!(read("id,name,inherits\nmean,Mean Machine,skiff").changes.len(), 1);
    assert_eq!(value("id,dry_mass_kg,Notes\ncorvette,1,\"one\ntwo\" \n", &corvette(), "Notes"), "one\ntwo");
    let pasted = Import::pasted_over("High Torque", CatalogId::Ships, &["corvette"], &["name".into()], [1, 1]).unwrap();
    let renamed = pasted.preview(&stock(), &View::default(), &Choices::default()).result.unwrap();
    assert_eq!(renamed.record(&corvette()).unwrap()["name"], "High Torque");
}

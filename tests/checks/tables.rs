//! Spreadsheets and Unreal tables, in and out.

use crate::{corvette, preview_of, sedan, seeded, stock};
use proptest::prelude::*;
use serde_json::json;
use shakedown_lab::catalog::CatalogId;
use shakedown_lab::document::{Document, Owner};
use shakedown_lab::exchange::cell::Decimal;
use shakedown_lab::exchange::{Choices, Format, Import, Mapping, Preview};
use shakedown_lab::quantity::UnitSystem;
use shakedown_lab::view::View;

const TABLES: [Format; 4] = [Format::Csv, Format::CsvSemicolons, Format::DataTableCsv, Format::DataTableJson];

fn exported(document: &Document, format: Format, catalog: CatalogId) -> String {
    format.export(document, &View { catalog: Some(catalog), ..View::default() }).unwrap().text
}

fn read(bytes: impl AsRef<[u8]>) -> Preview {
    preview_of(&stock(), bytes, &Choices::default())
}

fn faults(preview: &Preview) -> Vec<String> {
    preview.faults.iter().map(ToString::to_string).collect()
}

#[track_caller]
fn accepted(preview: Preview) -> Document {
    assert_eq!(faults(&preview), [""; 0]);
    preview.result.unwrap()
}

#[test]
fn every_catalog_comes_back_from_every_table_unchanged() {
    for (&id, format) in CatalogId::ALL.iter().flat_map(|id| TABLES.map(|format| (id, format))) {
        let preview = read(exported(&stock(), format, id));
        assert!(preview.columns.iter().all(|column| matches!(column.mapping, Mapping::Field(_))), "{id:?} {format:?}");
        assert!(
            preview.faults.is_empty() && preview.changes.is_empty(),
            "{id:?} {format:?} {:?}",
            (preview.faults.first(), preview.changes.first())
        );
        assert!(preview.result.unwrap() == stock(), "{id:?} {format:?}");
    }
}

#[test]
fn the_parts_through_a_german_spreadsheet_show_three_changes_and_one_error_with_its_row() {
    let text = exported(&stock(), Format::CsvSemicolons, CatalogId::Parts).replace("true", "WAHR");
    let mut rows: Vec<Vec<_>> =
        text.trim_start_matches('\u{feff}').lines().map(|line| line.split(';').collect()).collect();
    let grip = rows[0].iter().position(|&header| header == "grip_scalar").unwrap();
    (rows[20][grip], rows[40][grip], rows[60][1]) = ("1,125", "0,97", "Größe für Ärzte");
    rows[100][0] = rows[7][0];
    let text = rows.iter().map(|row| row.join(";") + "\r\n").collect::<String>();
    let preview = read(encoding_rs::WINDOWS_1252.encode(&text).0);
    assert_eq!(
        faults(&preview),
        [format!("Row 101, column A: The id “{}” is in row 8 too, so neither row is used.", rows[7][0])]
    );
    let shown = preview.changes.iter().map(|(place, change)| {
        format!("{place} {}", change.wording(|leaf, value| leaf.show(value, UnitSystem::Metric)))
    });
    let shown: Vec<_> = shown.collect();
    assert!(shown.len() == 3 && shown[0].starts_with("Row 21, ") && shown[0].ends_with("→ 112.5%"), "{shown:?}");
    assert!(shown[2].starts_with("Row 61, column B") && shown[2].ends_with("Größe für Ärzte"), "{shown:?}");
}

#[test]
fn a_table_reads_the_same_however_it_was_saved_or_typed() {
    let wanted =
        stock().edited(&[corvette().set("main_engine_g", 1.75), corvette().set("dry_mass_kg", 512_000)]).unwrap();
    let utf16 = "\u{feff}id\tmain_engine_g\tdry_mass_kg\r\ncorvette\t1.75\t512000\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    assert!(accepted(read(utf16.collect::<Vec<_>>())) == wanted);
    for text in [
        "id,main_engine_g,dry_mass_kg\ncorvette,1.75,512000",
        "Hulls, March build, final\n\n;;\nID;Main Engine;Dry Mass\n\nCORVETTE;1,75;512.000\n;;\n",
        "sep=|\rid|main engine (G)|dry mass [t]\rcorvette|1.75|512\r",
        " Name , MaxMainEngineG , Dry mass in t \n Corvette ,\"1,75\", 512 ",
        "---,MainEngineG,DryMassT\ncorvette,1.75,512",
        "dry_mass_t\tid\tMain engine\n512 t\tcorvette\t1.75 G",
        "id,Main engine,Dry mass\ncorvette,1.75,\"512,000\"",
        r#"[{"Name": "corvette", "MainEngineG": 1.75, "DryMassKg": 512000}]"#,
    ] {
        assert!(accepted(read(text)) == wanted, "{text}");
    }
    let pounds = accepted(read("id,Peak torque (lb-ft)\n1947_sedan,250"));
    shakedown_tests::assert_near(pounds.record(&sedan()).unwrap()["peak_torque_nm"].as_f64().unwrap(), 338.954, 1e-3);
}

#[test]
fn what_is_in_doubt_is_named_with_its_place() {
    for (text, fault) in [
        ("id;Dry mass\ncorvette;1.700", "Row 2, column B: Dry mass is “1.700”, which may be a fraction or thousands."),
        ("id,Main engine\r\n\r\n\r\ncorvette,1,75", "Row 4: It has 3 cells and the header has 2."),
        ("id,Main engine,Dry mass (mph)\ncorvette,1,1", "Column C: Dry mass cannot be given in “mph”."),
        ("id,Dry mass,dry_mass_t\ncorvette,1,1", "Column C: “dry_mass_t” means the same as column B."),
        (
            "id,name,Dry mass\nskiff,\"Two\nlines\",9\ncorvette,C,heavy",
            "Row 3, column C: Dry mass must be a number, not “heavy”.",
        ),
        ("id,Dry mass\ncorvette,", "Row 2, column B: Corvette: Dry mass is missing."),
        ("id,Dry mass\n,5", "Row 2, column A: It does not say which entry it is."),
        ("Main engine,Dry mass\n1,2", "No column says which entry a row is."),
        ("id,inherits,Dry mass\nracer,yacht,5", "Row 2, column B: racer: It inherits from “yacht”"),
    ] {
        let found = faults(&read(text));
        assert!(found.len() == 1 && found[0].starts_with(fault), "{text}: {found:?}");
    }
    for (mark, kilograms) in [(Decimal::Comma, json!(1700)), (Decimal::Point, json!(1.7))] {
        let settled =
            preview_of(&stock(), "id;Dry mass\ncorvette;1.700", &Choices { decimal: Some(mark), ..Choices::default() });
        assert_eq!(accepted(settled).record(&corvette()).unwrap()["dry_mass_kg"], kilograms);
    }
}

#[test]
fn an_unmatched_column_is_kept_until_it_is_mapped_and_missing_rows_go_only_when_asked() {
    let text = "id,Main engine,Leergewicht (t),Ticket\ncorvette,1.3,500,007";
    let kept = accepted(read(text));
    assert_eq!(
        ["Leergewicht (t)", "Ticket"].map(|key| &kept.record(&corvette()).unwrap()[key]),
        [&json!(500), &json!("007")]
    );
    for format in TABLES {
        assert!(accepted(read(exported(&kept, format, CatalogId::Ships))) == kept, "{format:?}");
    }
    let mappings = [(2, Mapping::Field("dry_mass_kg".into())), (3, Mapping::Skip)].into();
    let mapped =
        accepted(preview_of(&stock(), text, &Choices { mappings, removes_left_out: true, ..Choices::default() }));
    assert_eq!(
        (mapped.tuned.get(CatalogId::Ships).entries().len(), &mapped.record(&corvette()).unwrap()["dry_mass_kg"]),
        (1, &json!(500_000))
    );
}

#[test]
fn a_variant_follows_its_parent_through_a_sheet_unless_its_row_says_otherwise() {
    let police = Owner::entry(CatalogId::Vehicles, "modern_sedan_police");
    let grip = |text: &str| {
        let document =
            accepted(read(format!("id,Tyre grip,Gear count\nmodern_sedan,1.2,6\nmodern_sedan_police,{text},")));
        (
            document.record(&police).unwrap()["tyre_grip"].clone(),
            document.entry(&police).unwrap().inherits("tyre_grip").is_some(),
        )
    };
    assert_eq!([grip(""), grip("1.2"), grip("0.95")], [(json!(1.2), true), (json!(1.2), true), (json!(0.95), false)]);
}

#[test]
fn unreal_gets_its_own_spellings_and_only_a_catalog_that_the_game_would_take() {
    let table = exported(&stock(), Format::DataTableCsv, CatalogId::Vehicles);
    for part in ["---,DisplayName,", ",bManualChoke,", ",SportsCar,", ",\"((Revs=0.15,Torque=0.62),(Revs=0.4,"] {
        assert!(table.contains(part), "{part}");
    }
    let zeros = accepted(read("Name,TorqueCurve,Body\n1947_sedan,\"((),(Revs=1,Torque=1))\",EBody::SportsCar"));
    let record = zeros.record(&sedan()).unwrap();
    assert_eq!(
        (&record["torque_curve"][0], &record["body"]),
        (&json!({ "revs": 0, "torque": 0 }), &json!("sports_car"))
    );
    let short = stock().without_entries(CatalogId::Ships, &["skiff"]).unwrap();
    assert!(Format::DataTableJson.export(&short, &View::default()).unwrap_err().message.contains("there are 0 Skiff"));
    assert!(Format::Csv.export(&short, &View::default()).is_ok());
}

#[test]
fn a_pasted_range_lands_on_the_selected_cells_and_one_cell_fills_them() {
    let paste = |text, selected| {
        let headers = ["main_engine_g (G)", "dry_mass_kg (t)"].map(str::to_owned);
        let import = Import::pasted_over(text, CatalogId::Ships, &["corvette", "frigate"], &headers, selected)?;
        let document = accepted(import.preview(&stock(), &View::default(), &Choices::default()));
        let record = |id| document.record(&Owner::entry(CatalogId::Ships, id)).unwrap().clone();
        Ok::<_, shakedown_lab::Problem>(json!(
            ["corvette", "frigate"].map(|id| [record(id)["main_engine_g"].clone(), record(id)["dry_mass_kg"].clone()])
        ))
    };
    assert_eq!(paste("1,5\t500\r\n2\t600\r\n", [1, 1]), Ok(json!([[1.5, 500_000], [2, 600_000]])));
    assert_eq!(paste("3", [2, 1]), Ok(json!([[3, 480_000], [3, 1_700_000]])));
    assert!(paste("1\n2\n3", [1, 1]).unwrap_err().message.contains("3 by 1 cells"));
}

#[test]
fn oversized_and_deeply_nested_tables_are_refused() {
    let refusal = |text: String| Import::read(text.as_bytes()).unwrap_err().message;
    assert!(refusal("a,b\n".repeat(30_000)).contains("limit of 20000 rows"));
    assert!(refusal("a,".repeat(100_000)).contains("500 columns"));
    assert!(refusal("(A=".repeat(100_000)).contains("nested more than 32"));
    let deep = format!("id,Gear ratios\n1947_sedan,{}", "(".repeat(100_000));
    assert!(faults(&read(deep))[0].contains("nested more than 32"));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_name_and_any_number_survive_every_table_and_no_cell_is_a_formula(
        name in "('{0,2}[=+@-]|None|<b>)?[a-zé,;\"()]{0,6}[a-z]", mass_kg in 5.0..1e7_f64, ratio in 0.05..30.0_f64,
        format in prop::sample::select(&TABLES[..]),
    ) {
        let edits = [sedan().set("name", name), sedan().set("mass_kg", mass_kg), sedan().set("gear_ratios.1", ratio)];
        let edited = stock().edited(&edits).unwrap();
        let text = exported(&edited, format, CatalogId::Vehicles);
        let row = text.lines().find(|line| line.starts_with("1947_sedan") && format != Format::DataTableJson).unwrap_or("1947_sedan,x");
        prop_assert!(!row["1947_sedan,".len()..].trim_start_matches('"').starts_with(['=', '+', '-', '@']));
        prop_assert!(accepted(read(text)) == edited);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_mutated_table_never_panics_and_what_it_gives_saves_and_loads(
        format in prop::sample::select(&TABLES[..]), at in any::<prop::sample::Index>(), cut in 0..4_usize,
        text in "[0-9\\-\",;()=\\[\\]e.\n\t'é]{0,3}",
    ) {
        let mut bytes = exported(&stock(), format, CatalogId::Ships).into_bytes();
        let at = at.index(bytes.len() - cut);
        bytes.splice(at..at + cut, text.bytes());
        let preview = Import::read(&bytes).ok().map(|import| import.preview(&stock(), &View::default(), &Choices::default()));
        if let Some(result) = preview.and_then(|preview| preview.result) {
            let again = accepted(read(exported(&result, Format::Json, CatalogId::Ships)));
            prop_assert!(again.tuned.get(CatalogId::Ships).entries().eq(result.tuned.get(CatalogId::Ships).entries()));
        }
    }
}

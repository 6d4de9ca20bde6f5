use crate::catalogs::ships_file;
use crate::{corvette, sedan, seeded};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use proptest::prelude::*;
use serde_json::json;
use shakedown_lab::catalog::{CatalogFile, CatalogId, Catalogs};
use shakedown_lab::document::Owner;
use shakedown_lab::experiment::TRANSIT;
use shakedown_lab::view::Bench;
use shakedown_lab::workspace::Workspace;
use shakedown_tests::Browser;

/// A link written to the documented format, without the encoder.
fn pack(version: u32, payload: &[u8]) -> String {
    let body = format!("v{version}.{}", BASE64.encode(miniz_oxide::deflate::compress_to_vec(payload, 1)));
    format!("{body}.{:08x}", crc32fast::hash(body.as_bytes()))
}

/// The link with its JSON changed and its checksum made good.
pub fn altered(link: &str, change: impl FnOnce(String) -> String) -> String {
    let packed = BASE64.decode(link.split('.').nth(1).unwrap()).unwrap();
    pack(1, change(String::from_utf8(miniz_oxide::inflate::decompress_to_vec(&packed).unwrap()).unwrap()).as_bytes())
}

fn sender() -> Workspace {
    let mut workspace = Browser::default().tab().open();
    workspace.edit(&[sedan().set("gear_ratios.1", 1.53), Owner::Inputs(&TRANSIT).set("distance_m", 250e3)]).unwrap();
    workspace.set_note("Longer second gear.");
    workspace.view.selected.insert(CatalogId::Ships, "frigate".into());
    workspace
}

#[test]
fn a_link_opens_the_same_work_on_every_bench_and_stays_short() {
    for &bench in Bench::ALL {
        let (mut sender, mut reader) = (sender(), Browser::default().tab().open());
        sender.view.bench = bench;
        let link = sender.link().unwrap();
        assert_eq!(reader.open_link(&link), Ok(true));
        assert_eq!((reader.document(), reader.view.bench), (sender.document(), bench));
        assert_eq!(reader.view.selected[&CatalogId::Ships], "frigate");
        assert!(bench != Bench::Vehicles || link.len() < 1400, "{}", link.len());
    }
}

#[test]
fn a_link_survives_the_sentence_and_the_line_breaks_around_it() {
    let link = sender().link().unwrap();
    let (head, tail) = link.split_at(76);
    for arrived in [
        format!("#{link})."),
        format!("{link}%3E,%E2%80%9D"),
        format!("{head}\r\n{tail}"),
        format!("{head}%0A%20{tail}"),
    ] {
        assert_eq!(Browser::default().tab().open().open_link(&arrived), Ok(true), "{arrived}");
    }
}

#[test]
fn a_link_cut_anywhere_is_damaged_and_leaves_my_draft_alone() {
    let (link, mut mine) = (sender().link().unwrap(), Browser::default().tab().open());
    mine.edit(&[corvette().set("main_engine_g", 2)]).unwrap();
    let before = mine.document().clone();
    for length in 0..link.len() {
        assert!(mine.open_link(&link[..length]).unwrap_err().message.starts_with("This link is damaged"));
    }
    assert_eq!(mine.document(), &before);
}

#[test]
fn a_retuned_reordered_or_shrunken_catalog_gives_the_senders_results_and_says_what_differs() {
    let retuned = ships_file(|file| file["entries"][2]["main_engine_g"] = 3.into());
    let reordered = ships_file(|file| file["entries"].as_array_mut().unwrap().reverse());
    let shrunken = ships_file(|file| drop(file["entries"].as_array_mut().unwrap().remove(2)));
    for (text, differences) in [(retuned, 1), (reordered, 0), (shrunken, 1)] {
        let mut later = Catalogs::stock().clone();
        later.replace(CatalogFile::read(text.as_bytes()).unwrap().catalog.into());
        let tab = Browser::default().tab();
        assert_eq!(tab.open_on(&later).open_link(&sender().link().unwrap()), Ok(true));
        let reloaded = tab.open_on(&later);
        let frigate = reloaded.view.selection(&reloaded.document().tuned, CatalogId::Ships);
        assert_eq!((frigate.id(), &frigate.record()["main_engine_g"]), ("frigate", &json!(1)));
        assert_eq!(reloaded.document().baseline_changes(&later).len(), differences);
    }
}

#[test]
fn a_run_that_differs_from_the_senders_is_reported() {
    let link = altered(&sender().link().unwrap(), |payload| payload.replace("250000", "250001"));
    assert_eq!(Browser::default().tab().open().open_link(&link), Ok(false));
}

#[test]
fn newer_and_oversized_links_are_refused() {
    let refusal = |link: &str| Browser::default().tab().open().open_link(link).unwrap_err().message;
    assert!(refusal(&pack(2, b"{}")).contains("made by a newer Shakedown"));
    assert!(refusal(&pack(1, &vec![b' '; 40 << 20])).contains("damaged"));
    assert!(refusal(&"A".repeat(5_000_000)).contains("longer than any link"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_one_wrong_character_is_noticed(at in any::<prop::sample::Index>(), wrong in "[g-z_.-]") {
        let link = sender().link().unwrap();
        let (at, mut typo) = (at.index(link.len()), link.clone());
        typo.replace_range(at..=at, &wrong);
        prop_assert_eq!(Browser::default().tab().open().open_link(&typo).is_ok(), typo == link);
    }

    #[test]
    fn a_mutated_payload_is_refused_or_else_makes_a_draft_that_reopens(at in any::<prop::sample::Index>(), text in "[0-9\\-\",:{}\\[\\]a]{0,2}") {
        let link = altered(&sender().link().unwrap(), |mut payload| {
            let at = at.index(payload.len());
            payload.replace_range(at..=at, &text);
            payload
        });
        let tab = Browser::default().tab();
        let mut reader = tab.open();
        prop_assert!(reader.open_link(&link).is_ok() || !reader.holds_work());
        prop_assert!(tab.open().document().changes().len() == reader.document().changes().len());
    }
}

#[test]
fn a_ship_that_the_site_adds_later_joins_a_draft_and_stays_out_of_a_run_over_every_hull() {
    let grown = ships_file(|file| {
        file["entries"].as_array_mut().unwrap().push(json!({ "id": "racer", "name": "Racer", "inherits": "skiff" }));
    });
    let mut later = Catalogs::stock().clone();
    later.replace(CatalogFile::read(grown.as_bytes()).unwrap().catalog.into());
    let has_the_racer =
        |workspace: &Workspace| workspace.document().tuned.get(CatalogId::Ships).entry("racer").is_some();

    let tab = Browser::default().tab();
    let mut mine = tab.open();
    crate::import(&mut mine, "id,name,inherits\nmine,Mine,frigate").unwrap();
    mine.save();
    let reopened = tab.open_on(&later);
    assert!(has_the_racer(&reopened) && reopened.document().changes().len() == 1);

    mine.edit(&[Owner::entry(CatalogId::Ships, "skiff").set("id", "dart")]).unwrap();
    mine.save();
    let without_its_parent = tab.open_on(&later);
    assert!(
        !has_the_racer(&without_its_parent)
            && without_its_parent.document().tuned.get(CatalogId::Ships).entry("dart").is_some()
    );

    let (mut sender, tab) = (Browser::default().tab().open(), Browser::default().tab());
    sender.view.show(&shakedown_lab::experiment::HULLS);
    assert_eq!(tab.open_on(&later).open_link(&sender.link().unwrap()), Ok(true));
    let reloaded = tab.open_on(&later);
    assert!(!has_the_racer(&reloaded) && reloaded.document().changes().is_empty());
    assert_eq!(reloaded.document().baseline_changes(&later).len(), 1);
}

use crate::{corvette, sedan};
use shakedown_lab::catalog::{CatalogId, Catalogs};
use shakedown_lab::document::{Edit, Owner};
use shakedown_lab::view::{Bench, View};
use shakedown_lab::workspace::{Loaded, Workspace};
use shakedown_tests::Browser;

fn edit_and_save(workspace: &mut Workspace, edit: Edit) {
    workspace.edit(&[edit]).unwrap();
    workspace.end_gesture();
    workspace.save();
}

fn titles(workspace: &Workspace) -> Vec<String> {
    workspace.drafts.list().into_iter().map(|draft| draft.title).collect()
}

#[test]
fn a_reload_restores_the_values_the_bench_and_the_selection() {
    let browser = Browser::default();
    let tab = browser.tab();
    let mut workspace = tab.open();
    workspace.view.bench = Bench::Vehicles;
    workspace.view.selected.insert(CatalogId::Vehicles, "1930s_roadster".into());
    edit_and_save(&mut workspace, corvette().set("main_engine_g", 2));
    (0..10).for_each(|_| workspace.save());
    assert_eq!(browser.writes.get(), 1);
    for reopened in [tab.open(), browser.tab().open()] {
        assert_eq!((reopened.document(), &reopened.view), (workspace.document(), &workspace.view));
    }
}

#[test]
fn two_tabs_that_edit_one_draft_both_keep_their_work() {
    let browser = Browser::default();
    let (first_tab, second_tab) = (browser.tab(), browser.tab());
    let mut first = first_tab.open();
    first.view.bench = Bench::Gunnery;
    first.save();
    let mut second = second_tab.open();
    assert_eq!(first.draft_key(), second.draft_key());
    edit_and_save(&mut first, corvette().set("main_engine_g", 2));
    edit_and_save(&mut second, sedan().set("mass_kg", 1200));
    assert_eq!(titles(&browser.tab().open()), ["1 change: 1947 Sedan", "1 change: Corvette"]);
    assert_eq!((first_tab.open().document(), second_tab.open().document()), (first.document(), second.document()));
}

#[test]
fn a_link_opens_as_its_own_draft_once() {
    let mut sender = Browser::default().tab().open();
    edit_and_save(&mut sender, sedan().set("mass_kg", 1200));
    let mut mine = Browser::default().tab().open();
    mine.edit(&[corvette().set("main_engine_g", 2)]).unwrap();
    let (my_key, my_work) = (mine.draft_key().to_owned(), mine.document().clone());
    for _ in 0..2 {
        mine.open_link(&sender.link().unwrap()).unwrap();
    }
    assert_eq!(titles(&mine), ["1 change: 1947 Sedan", "1 change: Corvette"]);
    mine.open_draft(&my_key).unwrap();
    assert_eq!(mine.document(), &my_work);
}

#[test]
fn with_storage_full_the_work_stays_in_reach_and_goes_into_a_file() {
    let browser = Browser::default();
    browser.is_full.set(true);
    let mut workspace = browser.tab().open();
    edit_and_save(&mut workspace, corvette().set("main_engine_g", 2));
    assert!(workspace.storage_refused() && workspace.has_unstored_work());
    let (key, work, file) = (workspace.draft_key().to_owned(), workspace.document().clone(), workspace.draft_file());
    workspace.start_new_draft();
    browser.is_full.set(false);
    workspace.open_draft(&key).unwrap();
    assert!(workspace.document() == &work && !workspace.storage_refused() && !workspace.has_unstored_work());

    let mut elsewhere = Browser::default().tab().open();
    assert_eq!(elsewhere.load_file(file.as_bytes()), Ok(Loaded::Draft));
    assert_eq!(elsewhere.document(), &work);
}

#[test]
fn a_draft_that_cannot_be_read_is_reported_and_never_written_over() {
    let browser = Browser::default();
    let tab = browser.tab();
    edit_and_save(&mut tab.open(), corvette().set("main_engine_g", 2));
    browser
        .items
        .borrow_mut()
        .values_mut()
        .for_each(|text| *text = text.replace("\"shakedown_draft\":1", "\"shakedown_draft\":9"));
    let from_the_future = browser.items.borrow().clone();
    let mut workspace = Workspace::new(Catalogs::stock().clone(), Box::new(tab));
    assert!(workspace.resume().unwrap_err().message.contains("newer Shakedown"));
    edit_and_save(&mut workspace, sedan().set("mass_kg", 1200));
    assert!(from_the_future.iter().all(|(key, text)| browser.items.borrow()[key] == *text));
}

#[test]
fn a_name_outlasts_a_reload_and_a_file_and_keeps_even_an_unedited_draft_listed() {
    let tab = Browser::default().tab();
    let mut workspace = tab.open();
    workspace.set_name("Friday <b>build</b>");
    workspace.start_new_draft();
    assert_eq!((titles(&workspace), workspace.name()), (vec!["Friday <b>build</b>".to_owned()], ""));
    workspace.open_draft(&workspace.drafts.list()[0].key).unwrap();
    let mut elsewhere = Browser::default().tab().open();
    elsewhere.load_file(tab.open().draft_file().as_bytes()).unwrap();
    assert_eq!(elsewhere.name(), "Friday <b>build</b>");
}

#[test]
fn a_draft_of_ten_thousand_parts_fits_a_browsers_storage_and_reopens() {
    let browser = Browser::default();
    let mut workspace = browser.tab().open();
    let rows = (0..10_000).map(|n| format!("p{n},Part {n},engine,modern,true,1.{n:04},1,1,1\n"));
    let header = "id,name,kind,group,workshop_shareable,torque_scalar,grip_scalar,steering_scalar,height_scalar\n";
    crate::import(&mut workspace, header.to_owned() + &rows.collect::<String>()).unwrap();
    workspace.save();
    assert!(browser.items.borrow().values().map(String::len).sum::<usize>() < 1_000_000);
    assert!(browser.tab().open().document() == workspace.document());
}

#[test]
fn a_tab_that_only_looks_round_leaves_another_tabs_name_and_pins_alone() {
    let browser = Browser::default();
    let (first_tab, second_tab) = (browser.tab(), browser.tab());
    let mut first = first_tab.open();
    edit_and_save(&mut first, corvette().set("main_engine_g", 2));
    let mut second = second_tab.open();
    first.set_name("Friday");
    first.pin("Fast", Some(first.document().clone()), first.view.clone()).unwrap();
    first.save();
    second.view.bench = Bench::Horses;
    second.save();
    let reopened = first_tab.open();
    assert_eq!((reopened.name(), reopened.pins().len()), ("Friday", 1));
}

#[test]
fn a_link_or_a_file_never_opens_inside_a_draft_with_another_name_or_other_pins() {
    let mut mine = Browser::default().tab().open();
    edit_and_save(&mut mine, corvette().set("main_engine_g", 2));
    mine.pin("In the file", None, mine.view.clone()).unwrap();
    let (link, file) = (mine.link().unwrap(), mine.draft_file());
    mine.unpin("In the file");
    mine.pin("Mine", None, mine.view.clone()).unwrap();
    mine.open_link(&link).unwrap();
    assert!(mine.pins().is_empty());
    mine.load_file(file.as_bytes()).unwrap();
    assert_eq!((mine.pins()[0].name.as_str(), titles(&mine).len()), ("In the file", 3));
}

#[test]
fn what_storage_refused_is_stored_once_a_delete_makes_room() {
    let browser = Browser::default();
    let mut workspace = browser.tab().open();
    edit_and_save(&mut workspace, sedan().set("mass_kg", 1200));
    let old = workspace.draft_key().to_owned();
    browser.is_full.set(true);
    for engine_g in [2, 3] {
        workspace.start_new_draft();
        edit_and_save(&mut workspace, corvette().set("main_engine_g", engine_g));
    }
    browser.is_full.set(false);
    workspace.delete_draft(&old);
    assert!(!workspace.has_unstored_work());
    assert_eq!(titles(&browser.tab().open()), ["1 change: Corvette"; 2]);
}

#[test]
fn a_draft_that_cannot_be_read_is_listed_and_can_be_saved_as_it_is() {
    let browser = Browser::default();
    browser.items.borrow_mut().insert("shakedown.draft.torn".into(), "{\"shakedown_dra".into());
    let workspace = browser.tab().open();
    assert_eq!(titles(&workspace), ["A draft that cannot be read"]);
    assert_eq!(workspace.drafts.as_file("shakedown.draft.torn").unwrap(), "{\"shakedown_dra");
}

#[test]
fn a_pinned_entry_follows_a_rename_and_is_never_replaced_by_another() {
    let mut workspace = Browser::default().tab().open();
    let on_the_skiff = View { selected: [(CatalogId::Ships, "skiff".to_owned())].into(), ..View::default() };
    workspace.pin("Skiff", None, on_the_skiff).unwrap();
    let named = workspace.view.with_its_entries_named(&workspace.document().tuned);
    workspace.pin("Corvette", Some(workspace.document().clone()), named).unwrap();
    workspace.edit(&[Owner::entry(CatalogId::Ships, "skiff").set("id", "dart")]).unwrap();
    let trips_s = |workspace: &Workspace| {
        let runs = workspace.pins().into_iter().map(|pin| pin.run(workspace.document(), &workspace.view));
        Vec::from_iter(
            runs.map(|(catalogs, scenario)| Some(scenario.metrics(catalogs).ok()?.0["duration_s"].as_f64()?.round())),
        )
    };
    assert_eq!(trips_s(&workspace), [Some(143.0), Some(177.0)]);
    workspace.undo();
    assert_eq!(trips_s(&workspace), [Some(143.0), Some(177.0)]);
    crate::import(
        &mut workspace,
        crate::catalogs::ships_file(|file| drop(file["entries"].as_array_mut().unwrap().remove(0))),
    )
    .unwrap();
    assert_eq!(trips_s(&workspace), [None, Some(177.0)]);
}

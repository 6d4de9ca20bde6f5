use crate::corvette;
use shakedown_lab::catalog::Catalogs;
use shakedown_lab::examples::Example;
use shakedown_lab::quantity::UnitSystem;
use shakedown_tests::Browser;

#[test]
fn a_dozen_examples_open_on_their_views_and_leave_my_draft_as_it_was() {
    let mut workspace = Browser::default().tab().open();
    workspace.edit(&[corvette().set("main_engine_g", 2)]).unwrap();
    let (key, mine) = (workspace.draft_key().to_owned(), workspace.document().clone());
    assert_eq!(Example::all().len(), 12);
    for example in Example::all() {
        workspace.open_example(&example).unwrap();
        let note = &workspace.document().note;
        assert!(workspace.view.experiment() == example.experiment && note.starts_with(example.question), "{note}");
    }
    workspace.open_draft(&key).unwrap();
    assert!(*workspace.document() == mine);
}

#[test]
fn their_answers_have_the_figures_of_the_closed_forms() {
    let answers: String =
        Example::all().iter().map(|example| example.answer(Catalogs::stock(), UnitSystem::Metric).unwrap()).collect();
    for figure in [
        "flip at 45.9",
        "in 2 min 57 s",
        "lasts 2 min,",
        "moves 4.4",
        "have 5.04 s",
        "panic of 70.",
        "earns 2,095. Waiting would add 240.",
    ] {
        assert!(answers.contains(figure), "{figure} in {answers}");
    }
}

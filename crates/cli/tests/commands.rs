use assert_cmd::Command;
use serde_json::Value;
use shakedown_lab::catalog::CatalogId;

/// The exit code, standard output and standard error.
fn shakedown(arguments: &[&str], input: &str) -> (i32, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_shakedown")).args(arguments).write_stdin(input).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn folder_with_ships(from: &str, to: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("ships.json"),
        String::from_utf8_lossy(CatalogId::Ships.stock_bytes()).replace(from, to),
    )
    .unwrap();
    folder
}

#[test]
fn list_names_experiments_inputs_and_metrics() {
    let (code, listed, _) = shakedown(&["list"], "");
    assert_eq!(code, 0);
    for name in [
        "ship.transit",
        "ship.flip_and_burn",
        "weapon.intercept",
        "vehicle.launch",
        "horse.bond",
        "distance_m",
        "top_speed_kmh",
    ] {
        assert!(listed.contains(name), "{name}");
    }
}

#[test]
fn run_prints_json_and_a_refusal_by_the_rules_is_a_result() {
    let inputs = r#"{"target_position_m": [7000, 0, 0], "target_velocity_mps": [7000, 0, 0]}"#;
    let (code, printed, _) = shakedown(&["run", "weapon.intercept", "--inputs", "-", "--json"], inputs);
    let report: Value = serde_json::from_str(&printed).unwrap();
    assert_eq!((code, &report["metrics"]["solved"], &report["metrics"]["time_s"]), (0, &false.into(), &Value::Null));
    assert_eq!((report["hash"].as_str().unwrap().len(), &report["findings"][0]["id"]), (16, &"target_outruns".into()));
}

#[test]
fn bad_input_exits_2_and_names_the_field() {
    for (inputs, named) in [(r#"{"xp": -1}"#, "xp"), (r#"{"exp": 1}"#, "exp"), ("{", "not valid JSON")] {
        let (code, printed, complaint) = shakedown(&["run", "horse.bond", "--inputs", "-", "--json"], inputs);
        assert!(code == 2 && printed.is_empty() && complaint.contains(named), "{complaint}");
    }
    assert_eq!(shakedown(&["run", "horse.bond", "--inputs", "missing.json"], "").0, 2);
}

#[test]
fn run_uses_the_catalogs_of_a_folder() {
    let folder = folder_with_ships("96000", "1170");
    let (_, printed, _) = shakedown(&["run", "ship.transit", "--catalogs", folder.path().to_str().unwrap()], "");
    assert!(printed.contains("This trip needs a coast"), "{printed}");
}

#[test]
fn check_passes_the_built_in_catalogs_and_fails_a_bad_one() {
    assert_eq!(shakedown(&["check"], "").0, 0);
    let folder = folder_with_ships("480000", "-5");
    let (code, printed, _) = shakedown(&["check", folder.path().to_str().unwrap()], "");
    assert!(
        code == 1 && printed.contains("ships.json: Entry 2: Corvette: Dry mass must be at least 1 kg"),
        "{printed}"
    );
    let vehicles = String::from_utf8_lossy(CatalogId::Vehicles.stock_bytes()).replacen(
        "\"domain\": \"hunter\"",
        "\"domain\": \"1968\"",
        1,
    );
    std::fs::write(folder.path().join("vehicles.json"), vehicles).unwrap();
    assert!(shakedown(&["check", folder.path().to_str().unwrap()], "").1.contains("there are 13 Period, 2 Hunter"));
    let empty = tempfile::tempdir().unwrap();
    assert_eq!(shakedown(&["check", empty.path().to_str().unwrap()], "").0, 2);
}

#[test]
fn import_shows_its_preview_and_writes_only_when_asked_and_without_errors() {
    let folder = folder_with_ships("96000", "9.6e4");
    let saved = || std::fs::read_to_string(folder.path().join("ships.json")).unwrap();
    let (before, dir) = (saved(), folder.path().to_str().unwrap());
    let table = "Name;Gewicht (t);Main engine\nCorvette;500,5;1,3";
    let mapped = ["import", "-", "--catalogs", dir, "--map", "Gewicht (t)=dry_mass_kg", "--write"];
    let (code, printed, _) = shakedown(&mapped[..6], table);
    assert!(code == 0 && printed.contains("Row 2, column B: Corvette: Dry mass: 480 t → 500.5 t"), "{printed}");
    assert_eq!((shakedown(&mapped, &format!("{table}\nSkiff;-1;2")).0, saved()), (1, before.clone()));
    assert_eq!((shakedown(&mapped, table).0, saved()), (0, before.replace("480000,", "500500,")));
    assert!(shakedown(&["export", "report", "--catalogs", dir], "").1.contains("| 480000 kg | 500500 kg |"));
}

#[test]
fn a_curve_needs_its_vehicle() {
    let (code, engine, _) = shakedown(&["export", "engine", "--vehicle", "modern_sedan"], "");
    assert!(code == 0 && engine.contains("MaxTorque=250,MaxRPM=6600,EngineIdleRPM=950"), "{engine}");
    assert!(shakedown(&["import", "-"], &engine).2.contains("--vehicle"));
    assert!(shakedown(&["import", "-", "--vehicle", "1947_sedan"], &engine).1.contains("→ 250 N·m"));
}

#[test]
fn check_runs_a_folders_targets_against_its_catalogs() {
    let targets = r#"{"catalog": "targets", "version": 1, "entries": [{"experiment": "ship.hulls", "figure": "endurance_s", "least": 9000}]}"#;
    for (tank, code, line) in [
        ("96000", 0, "1 of 1 targets hold"),
        ("1170", 1, "Corvette · Hulls: Endurance: at least 2 h 30 min; it is 2 min"),
    ] {
        let folder = folder_with_ships("96000", tank);
        std::fs::write(folder.path().join("intents.json"), targets).unwrap();
        let (exit, printed, _) = shakedown(&["check", folder.path().to_str().unwrap()], "");
        assert!(exit == code && printed.contains(line), "{printed}");
    }
}

#[test]
fn the_tools_work_from_the_command_line_and_a_sweep_is_the_same_on_any_number_of_threads() {
    let tool = |line: &str| shakedown(&line.split(' ').collect::<Vec<_>>(), r#"{"ship": "skiff"}"#);
    let (code, printed, _) = tool("solve ship.hulls --want endurance_s=2min --move ships/corvette/propellant_kg");
    assert!(code == 0 && printed.contains("96000 → 1170"), "{printed}");
    assert_eq!(tool("solve ship.hulls --want endurance_s=..120 --move ships/corvette/dry_mass_kg").0, 1);
    assert_eq!(tool("solve ship.hulls --want speed=1 --move ships/corvette/dry_mass_kg").0, 2);
    let sweep = |threads: u8| {
        tool(&format!(
            "sweep vehicle.launch --over mass_kg=900:2000:12 --over forward_gears=2:6:50 --threads {threads}"
        ))
        .1
    };
    assert!(sweep(1).lines().count() == 1 + 12 * 5 && sweep(1) == sweep(5));
    assert!(
        tool("sensitivity ship.transit --figure duration_s")
            .1
            .lines()
            .any(|line| line.contains("dry_mass_kg") && line.ends_with("no effect"))
    );
    assert!(
        tool("compare ship.transit --other-inputs -")
            .1
            .lines()
            .any(|line| line.starts_with("Main engine") && line.ends_with("2 G"))
    );
}

#[test]
fn check_fails_a_folder_that_takes_away_what_a_built_in_catalog_refers_to() {
    let folder = folder_with_ships("\"id\": \"frigate\"", "\"id\": \"destroyer\"");
    let (code, report, _) = shakedown(&["check", folder.path().to_str().unwrap()], "");
    assert!(code == 1 && report.contains("FAIL  the built-in PvP modes"), "{report}");
}

#[test]
fn import_writes_over_nothing_but_the_catalogs_own_writable_file() {
    let folder = folder_with_ships("", "");
    let (ships, vehicles) = (folder.path().join("ships.json"), folder.path().join("vehicles.json"));
    let import = |table| shakedown(&["import", "-", "--write", "--catalogs", folder.path().to_str().unwrap()], table);
    std::fs::rename(ships, &vehicles).unwrap();
    assert!(import("id,mass_kg\n1947_sedan,1700").2.contains("it holds something else"));

    let mut permissions = vehicles.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&vehicles, permissions).unwrap();
    assert!(import("id,dry_mass_kg\nskiff,90000").2.contains("it is read-only"));
    assert_eq!(std::fs::read(vehicles).unwrap(), CatalogId::Ships.stock_bytes());
}

#[test]
fn a_sweep_of_the_fleet_can_name_any_vehicle() {
    let over = "vehicles/1947_sedan/mass_kg=1600:4000:2";
    let (_, csv, _) = shakedown(&["sweep", "vehicle.fleet", "--over", over], "");
    let rows: Vec<_> = csv.lines().skip(1).map(|row| row.split_once(',').unwrap().1).collect();
    assert!(rows.len() == 2 && rows[0] != rows[1], "{csv}");
}

//! Torque curves and Chaos text, in and out. They land on the 1947 Sedan.

use crate::{preview_of, sedan, seeded, stock};
use proptest::prelude::*;
use shakedown_lab::document::Document;
use shakedown_lab::exchange::{Choices, Format, Import, Preview};
use shakedown_lab::view::View;
use shakedown_sim::vehicle::Vehicle;
use shakedown_tests::assert_near;

const ENGINE: &str = "(TorqueCurve=(EditorCurveData=(Keys=((),(Time=3000.000000,Value=1.000000),(InterpMode=RCIM_Linear,\
                      Time=1200.000000,Value=0.500000),(Time=6000.000000))),ExternalCurve=None),MaxTorque=410.000000,MaxRPM=6000.000000)";
const SHEET: &str = "\u{feff}Pull 2, hot\r\n\r\nEngine Speed (RPM),Power (hp),Torque (lb-ft)\r\n1500,28.6,100\r\n3000,114,200\r\n,,\r\n";
const LUT: &str = "; from the mod\n-500|10\n0|80\n3000|190 ; best\n6000|0\n";
const TABLE: &str = "---,1000,3000,5000\nVan,0.9,1,0.4\nRacer,0.3,0.7,1\n";

fn read(bytes: impl AsRef<[u8]>) -> Preview {
    preview_of(&stock(), bytes, &Choices::default())
}

fn vehicle(document: &Document) -> &Vehicle {
    document.entry(&sedan()).unwrap().values().unwrap()
}

/// Each key in rpm and N·m.
#[track_caller]
fn assert_curve(preview: Preview, wanted: &[[f64; 2]]) {
    assert_eq!(preview.faults, []);
    let document = preview.result.unwrap();
    let vehicle = vehicle(&document);
    assert_eq!(vehicle.torque_curve.len(), wanted.len());
    for (key, [rpm, nm]) in vehicle.torque_curve.iter().zip(wanted) {
        assert_near(key.revs * vehicle.max_rpm, *rpm, 1e-6);
        assert_near(key.torque * vehicle.peak_torque_nm, *nm, 0.01);
    }
}

#[test]
fn a_dyno_sheet_is_read_in_its_own_units_and_marks() {
    assert_curve(read(SHEET), &[[1500.0, 135.58], [3000.0, 271.16]]);
    for text in [
        "RPM;Nm\n1000;120,5\n4000;280,0",
        "Run 1, car 2\nMay 3, 2026\nDrehzahl;Drehmoment (Nm)\n1.000;120,5\n4.000;280",
        "rpm\ttorque\n1/min\tNm\n4000\t280\n1000\t120.5",
        "rpm  Nm\n1000  120.5\n4000  280",
        "1000,120.5\n4000,280",
    ] {
        assert_curve(read(text), &[[1000.0, 120.5], [4000.0, 280.0]]);
    }
    // Torque is power over 2π rpm ÷ 60.
    let power: Vec<_> =
        "\u{feff}rpm\tkW\r\n0\t0\r\n2000\t50\r\n4000\t120\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_curve(read(power), &[[2000.0, 238.73], [4000.0, 286.48]]);
}

#[test]
fn a_lut_is_in_newton_metres_and_says_that_its_negative_row_was_left_out() {
    assert!(read(LUT).remarks.iter().any(|remark| remark == "Row 2, column B is negative, and was left out."));
    assert_curve(read(LUT), &[[0.0, 80.0], [3000.0, 190.0], [6000.0, 0.0]]);
}

#[test]
fn a_curve_table_asks_which_row_and_keeps_the_peak() {
    assert!(read(TABLE).result.is_none() && read(TABLE).curves == ["Van", "Racer"]);
    let (racer, peak) = (
        preview_of(&stock(), TABLE, &Choices { curve: Some(1), ..Choices::default() }),
        vehicle(&stock()).peak_torque_nm,
    );
    assert_curve(racer, &[[1000.0, 0.3 * peak], [3000.0, 0.7 * peak], [5000.0, peak]]);
}

#[test]
fn struct_text_has_its_zeros_left_out_and_its_keys_in_any_order() {
    assert_curve(read(ENGINE), &[[0.0, 0.0], [1200.0, 205.0], [3000.0, 410.0], [6000.0, 0.0]]);
    let gearbox =
        read("TransmissionSetup=(FinalRatio=3.6,ForwardGearRatios=(3.1,1.9),GearChangeTime=0.3)").result.unwrap();
    let vehicle = vehicle(&gearbox);
    assert_eq!(
        (vehicle.final_drive, vehicle.forward_gears.0, &vehicle.gear_ratios),
        (3.6, 2, &Some(vec![Some(3.1), Some(1.9)]))
    );
}

#[test]
fn a_long_sheet_is_thinned_and_keeps_its_peak() {
    let rows =
        (100..700).map(|step| format!("{},{}\n", 10 * step, 400.0 - f64::from((step - 433) * (step - 433)) / 500.0));
    let document = read("rpm,Nm\n".to_owned() + &rows.collect::<String>()).result.unwrap();
    assert_eq!((vehicle(&document).torque_curve.len(), vehicle(&document).peak_torque_nm), (64, 400.0));
}

#[test]
fn a_faulty_curve_names_its_cause() {
    for (text, fault) in [
        ("rpm,Power\n1000,50\n2000,90", "Row 1, column B: Power needs its unit"),
        ("rpm,Nm\n1000,50\n1000,60", "Row 3, column B: It has the same revs as row 2"),
        ("rpm,Nm\n1000,50,5\n2000,60,5", "Row 2: It has 3 cells where 2 are expected."),
        ("rpm;Nm\n1.000;50\n2.000;60", "Row 2, column A: Revs is “1.000”, which may be"),
        ("rpm,Nm\n1000,50", "A curve needs two points"),
        ("(MaxTorque=lots)", "MaxTorque: It must be a number"),
    ] {
        let preview = read(text);
        assert!(preview.result.is_none() && preview.faults[0].to_string().starts_with(fault), "{:?}", preview.faults);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_drivetrain_comes_back_from_unreals_forms(nm in 50..900_u32, rpm in 20..120_u32, key in 30..99_u32, ratio in 1.0..3.0_f64) {
        let engine = [sedan().set("peak_torque_nm", nm), sedan().set("max_rpm", 100 * rpm), sedan().set("torque_curve.0.torque", f64::from(key) / 100.0)];
        let sent = stock().edited(&[&engine[..], &[sedan().set("gear_ratios.1", ratio)]].concat()).unwrap();
        let text = |document: &Document, format: Format| format.export(document, &View::default()).unwrap().text;
        let mut received = stock();
        for format in [Format::CurveTable, Format::Engine, Format::Transmission] {
            received = preview_of(&received, text(&sent, format), &Choices::default()).result.unwrap();
            prop_assert_eq!(text(&received, format), text(&sent, format));
            prop_assert!(preview_of(&sent, text(&sent, format), &Choices::default()).changes.is_empty());
        }
    }

    #[test]
    fn a_mutated_curve_is_refused_or_launches(
        sample in prop::sample::select(&[ENGINE, SHEET, LUT, TABLE][..]), at in any::<prop::sample::Index>(),
        cut in 0..4_usize, text in "[0-9\\-\",;|()=e.\né]{0,3}",
    ) {
        let mut bytes = sample.as_bytes().to_vec();
        let at = at.index(bytes.len() - cut);
        bytes.splice(at..at + cut, text.bytes());
        let choices = Choices { curve: Some(0), ..Choices::default() };
        if let Some(result) = Import::read(&bytes).ok().and_then(|import| import.preview(&stock(), &View::default(), &choices).result) {
            let report = shakedown_tests::run_on(&result.tuned, "vehicle.launch", serde_json::json!({}));
 prop_assert!(report.metrics["top_speed_kmh"].is_number());
        }
    }
}

#[test]
fn a_unit_is_found_wherever_the_sheet_has_it() {
    for head in [
        "Speed,Torque (lb-ft)",
        "RPM,Torque (lb-ft) SAE",
        "RPM,lb-ft Torque",
        "n,Torque lb-ft @ wheels",
        "Torque in lb-ft",
        "RPM,Torque （lb-ft）\n-,-",
    ] {
        assert_curve(read(format!("{head}\n1500,100\n3000,200")), &[[1500.0, 135.58], [3000.0, 271.16]]);
    }
    // 100 hp is 74,570 W, and 3,000 rpm is 314.16 rad/s.
    assert_curve(read("Speed,Power (hp)\n3000,100\n6000,100"), &[[3000.0, 237.36], [6000.0, 118.68]]);
    // The sedan's peak is 280 N·m.
    assert_curve(read("RPM,Torque %\n1000,50\n3000,100"), &[[1000.0, 140.0], [3000.0, 280.0]]);
    assert!(read("n,Power\n3000,100\n6000,200").faults[0].message.contains("needs its unit"));
    assert!(read("Speed (mph),Torque\n20,100\n60,200").faults[0].message.contains("needs rpm"));
}

#[test]
fn titles_rules_fences_and_summaries_round_a_curve_are_passed_over() {
    for text in [
        "Torque,Speed\n120,1000\n210,6000",
        "Peak power 240 hp,at 6000 rpm\nrpm,Nm\n1000,120\n6000,210\nMax,210",
        "```\n| rpm | Nm |\n|---|---|\n| 1000 | 120 |\n| 6000 | 210 |\n```",
        "rpm,Torque at 100% throttle\n1000,120\n6000,210",
        "Torque (Nm),RPM (0-7000)\n120,1000\n210,6000",
        "Engine,240 hp\nrpm,Torque (Nm)\n1000,120\n6000,210",
        "Engine,240 hp\n1000,120\n6000,210",
        "Vehicle,Power Wagon\n1000,120\n6000,210",
    ] {
        assert_curve(read(text), &[[1000.0, 120.0], [6000.0, 210.0]]);
    }
}

#[test]
fn a_sheet_with_two_torque_columns_asks_which() {
    let text = "RPM,Stock torque (Nm),Tuned torque (Nm)\n1000,100,120\n6000,180,210";
    assert!(read(text).result.is_none() && read(text).curves.len() == 2);
    assert_eq!(read("rpm,Torque,Torque loss (Nm)\n1000,100,10\n6000,150,30").curves.len(), 2);
    let tuned = preview_of(&stock(), text, &Choices { curve: Some(1), ..Choices::default() });
    assert_curve(tuned, &[[1000.0, 120.0], [6000.0, 210.0]]);
}

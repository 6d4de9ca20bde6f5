use crate::{corvette, tuned};
use serde_json::json;
use shakedown_lab::batch::{Batch, Job, Worker};
use shakedown_lab::catalog::Catalogs;
use shakedown_lab::experiment::TRANSIT;
use shakedown_tests::run_on;

#[test]
fn parts_done_in_any_order_by_any_worker_give_the_single_runs_on_the_tuned_catalogs() {
    let (catalogs, ships) = (tuned(&[corvette().set("main_engine_g", 0.1 + 0.2)]), ["corvette", "skiff"]);
    let distances: Vec<_> = (1..=70).map(|step| 1000.0 * f64::from(step)).collect();
    let job = Job::new(
        &Batch::new(&catalogs, &TRANSIT, json!({ "throttle": 0.9 }))
            .over("ship", ships)
            .over("distance_m", distances.clone()),
    );
    let (parts, mut workers) =
        (Vec::from_iter(std::iter::from_fn(|| job.next_part())), [Worker::default(), Worker::default()]);
    for (turn, part) in parts.into_iter().rev().enumerate() {
        assert!(job.progress() < 1.0);
        job.finish(part.clone(), &workers[turn % 2].run(job.order(), part));
    }
    let results = job.take_results();
    assert_eq!((job.progress(), results.len(), job.failure()), (1.0, 140, None));
    for (index, metrics) in results {
        let inputs = json!({ "throttle": 0.9, "ship": ships[index / 70], "distance_m": distances[index % 70] });
        assert_eq!(metrics, run_on(&catalogs, "ship.transit", inputs).metrics);
    }
}

#[test]
fn a_refused_run_stops_the_job_with_its_cause() {
    let job = Job::new(&Batch::new(Catalogs::stock(), &TRANSIT, json!({})).over("distance_m", [-1, 5, 6]));
    let part = job.next_part().unwrap();
    job.finish(part.clone(), &Worker::default().run(job.order(), part));
    assert!(job.failure().unwrap().contains("Distance must be at least 0 m") && job.next_part().is_none());
}

#[test]
fn a_batch_is_the_same_whatever_its_axes_inputs_were() {
    let batch = |inputs| Batch::new(Catalogs::stock(), &TRANSIT, inputs).over("distance_m", [1, 2]);
    assert_eq!(batch(json!({ "distance_m": 5 })), batch(json!({ "distance_m": 6 })));
    assert_ne!(batch(json!({ "throttle": 0.5 })), batch(json!({ "throttle": 0.6 })));
}

//! A batch on all the cores, through the same jobs that the page's workers take.

use serde_json::Value;
use shakedown_lab::Problem;
use shakedown_lab::batch::{Batch, Job, Worker};
use std::num::NonZero;
use std::sync::Mutex;

/// Each run's index and result, in order.
pub fn run_all(batch: &Batch, threads: Option<NonZero<usize>>) -> Result<Vec<(usize, Value)>, Problem> {
    let job = Job::new(batch);
    let (order, parts) = (job.order(), Mutex::new(Vec::from_iter(std::iter::from_fn(|| job.next_part())).into_iter()));
    let threads = threads.or(std::thread::available_parallelism().ok()).map_or(1, NonZero::get).min(256);
    let (replies, inbox) = std::sync::mpsc::channel();
    std::thread::scope(|scope| {
        for replies in std::iter::repeat_n(replies, threads) {
            let (parts, mut worker) = (&parts, Worker::default());
            let next = || parts.lock().ok()?.next();
            scope.spawn(move || {
                std::iter::from_fn(next).try_for_each(|part| replies.send((part.clone(), worker.run(order, part))))
            });
        }
        inbox.into_iter().for_each(|(part, reply)| job.finish(part, &reply));
    });
    let mut results = job.take_results();
    results.sort_by_key(|result| result.0);
    job.failure().map_or(Ok(results), |cause| Err(Problem::new(cause)))
}

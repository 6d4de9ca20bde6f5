//! The Web Workers that run jobs. They are fed from their own replies, so they keep busy between frames and in a
//! tab that is out of sight.

use js_sys::{Array, Date};
use shakedown_lab::batch::{Job, Part};
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

const MOST_WORKERS: usize = 8;
/// A worker that is still on a cancelled job after this long is stopped, and another is started.
const PATIENCE_MS: f64 = 400.0;
/// Results are drawn no more often than this while more are to come, which leaves the cores to the workers.
const REPAINT_EVERY_S: f32 = 0.1;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static GLUE_URL: JsValue;
}

type Answer = Box<dyn FnOnce(&Job)>;

#[derive(Clone)]
pub struct Pool(Rc<RefCell<Inner>>);

struct Inner {
    hands: Vec<Hand>,
    /// The newest first, as it is the one that is being looked at.
    jobs: Vec<Weak<Job>>,
    /// Scripts' jobs, which nothing else holds, each with what to do when it is over.
    awaited: Vec<(Rc<Job>, Answer)>,
    context: egui::Context,
}

struct Hand {
    worker: Worker,
    task: Task,
}

enum Task {
    Starting,
    Idle,
    Running { job: Weak<Job>, part: Part, since_ms: f64 },
}

impl Pool {
    /// No worker starts until there is a job.
    pub fn new(context: &egui::Context) -> Self {
        Self(Rc::new(RefCell::new(Inner {
            hands: Vec::new(),
            jobs: Vec::new(),
            awaited: Vec::new(),
            context: context.clone(),
        })))
    }

    pub fn work_on(&self, job: &Rc<Job>) {
        self.0.borrow_mut().jobs.insert(0, Rc::downgrade(job));
        self.stop_abandoned();
        let wanted = (super::dom::window().navigator().hardware_concurrency() as usize).clamp(1, MOST_WORKERS);
        while self.0.borrow().hands.len() < wanted {
            match self.hire() {
                Ok(hand) => self.0.borrow_mut().hands.push(hand),
                Err(_) => return job.fail("The browser would not start a background worker."),
            }
        }
        self.0.borrow_mut().hand_out();
    }

    pub fn work_then(&self, job: Job, then: impl FnOnce(&Job) + 'static) {
        let job = Rc::new(job);
        self.work_on(&job);
        self.0.borrow_mut().awaited.push((job, Box::new(then)));
        self.0.borrow_mut().answer_scripts();
    }

    /// Call once a frame.
    pub fn stop_abandoned(&self) {
        for hand in &mut self.0.borrow_mut().hands {
            let is_abandoned = matches!(&hand.task, Task::Running { job, since_ms, .. } if job.strong_count() == 0 && Date::now() - since_ms > PATIENCE_MS);
            if let Some(fresh) = is_abandoned.then(|| self.hire().ok()).flatten() {
                std::mem::replace(hand, fresh).worker.terminate();
            }
        }
    }

    fn hire(&self) -> Result<Hand, JsValue> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options("worker.js", &options)?;
        for name in ["message", "error"] {
            let (pool, own) = (self.clone(), worker.clone());
            super::dom::listen(&worker, name, move |event| {
                let has_crashed = pool.0.borrow_mut().hear(&own, &event);
                pool.0.borrow_mut().hands.extend(has_crashed.then(|| pool.hire().ok()).flatten());
            });
        }
        worker.post_message(&Array::of2(&GLUE_URL.with(JsValue::clone), &wasm_bindgen::module()))?;
        Ok(Hand { worker, task: Task::Starting })
    }
}

impl Inner {
    /// Returns whether the worker is to be replaced. One that never started is not, as the next would not either.
    fn hear(&mut self, worker: &Worker, event: &Event) -> bool {
        let Some(at) = self.hands.iter().position(|hand| hand.worker == *worker) else { return false };
        let task = std::mem::replace(&mut self.hands[at].task, Task::Idle);
        let has_crashed = !event.is_instance_of::<MessageEvent>() && !matches!(task, Task::Starting);
        let running =
            if let Task::Running { job, part, .. } = task { job.upgrade().map(|job| (job, part)) } else { None };
        let is_a_scripts =
            running.as_ref().is_some_and(|(job, _)| self.awaited.iter().any(|(awaited, _)| Rc::ptr_eq(awaited, job)));
        let mut is_final = true;
        if let Some(message) = event.dyn_ref::<MessageEvent>() {
            is_final = running.zip(message.data().as_string()).is_some_and(|((job, part), reply)| {
                job.finish(part, &reply);
                job.progress() == 1.0
            });
        } else {
            event.prevent_default();
            self.hands.remove(at).worker.terminate();
            running
                .inspect(|(job, _)| job.fail("A background worker crashed, and has been replaced. Your work is safe."));
            let stranded = self.jobs.iter().filter(|_| self.hands.is_empty() && !has_crashed).filter_map(Weak::upgrade);
            stranded.for_each(|job| job.fail("The browser would not start a background worker."));
        }
        self.hand_out();
        if !is_a_scripts {
            self.context.request_repaint_after_secs(if is_final { 0.0 } else { REPAINT_EVERY_S });
        }
        self.answer_scripts();
        has_crashed
    }

    fn answer_scripts(&mut self) {
        for (job, then) in self.awaited.extract_if(.., |(job, _)| job.is_over()) {
            then(&job);
        }
    }

    fn hand_out(&mut self) {
        for hand in self.hands.iter_mut().filter(|hand| matches!(hand.task, Task::Idle)) {
            while let Some(newest) = self.jobs.first() {
                let Some((job, part)) = newest.upgrade().and_then(|job| job.next_part().map(|part| (job, part))) else {
                    self.jobs.remove(0);
                    continue;
                };
                hand.worker.post_message(&Array::of3(&job.order().into(), &part.start.into(), &part.end.into())).ok();
                hand.task = Task::Running { job: Rc::downgrade(&job), part, since_ms: Date::now() };
                break;
            }
        }
    }
}

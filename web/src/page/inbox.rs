use std::cell::RefCell;
use std::rc::Rc;

/// Where the browser's callbacks leave things for the next frame.
pub struct Inbox<T> {
    items: Rc<RefCell<Vec<T>>>,
    context: egui::Context,
}

impl<T> Inbox<T> {
    pub fn new(context: &egui::Context) -> Self {
        Self { items: Rc::default(), context: context.clone() }
    }

    pub fn post(&self, item: T) {
        self.items.borrow_mut().push(item);
        self.context.request_repaint();
    }

    pub fn take(&self) -> Vec<T> {
        self.items.take()
    }
}

impl<T> Clone for Inbox<T> {
    fn clone(&self) -> Self {
        Self { items: self.items.clone(), context: self.context.clone() }
    }
}

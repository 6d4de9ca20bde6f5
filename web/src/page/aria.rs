//! Mirrors egui's widgets as invisible elements with ARIA roles, names, values and true rectangles.
//! The mouse passes through them to the canvas; a screen reader's click is handed on to the widget.

use super::dom;
use super::inbox::Inbox;
use egui::accesskit::{Action, ActionRequest, Node, NodeId, Role, Toggled, TreeId, TreeUpdate};
use std::collections::HashMap;
use wasm_bindgen::JsCast;
use web_sys::Element;

const ID_PREFIX: &str = "widget-";

pub struct Mirror {
    root: Element,
    shown: HashMap<NodeId, Shown>,
    /// Each element after its parent, in reading order.
    order: Vec<(NodeId, Option<NodeId>)>,
    focus: Option<NodeId>,
    clicks: Inbox<NodeId>,
}

struct Shown {
    element: Element,
    node: Node,
    attributes: Vec<(&'static str, String)>,
}

impl Mirror {
    pub fn new(context: &egui::Context) -> Option<Self> {
        let (root, clicks) = (dom::by_id("mirror")?, Inbox::new(context));
        let inbox = clicks.clone();
        dom::listen(&root, "click", move |event| {
            let id = event.target().and_then(|target| target.dyn_into::<Element>().ok()).map(|element| element.id());
            if let Some(id) = id.and_then(|id| id.strip_prefix(ID_PREFIX)?.parse().ok()) {
                inbox.post(NodeId(id));
                dom::by_id("canvas").map(|canvas| canvas.unchecked_into::<web_sys::HtmlElement>().focus());
            }
        });
        Some(Self { root, shown: HashMap::new(), order: Vec::new(), focus: None, clicks })
    }

    pub fn take_requests(&self) -> Vec<egui::Event> {
        let requests = self.clicks.take().into_iter().filter_map(|id| {
            let action =
                if self.shown.get(&id)?.node.supports_action(Action::Click) { Action::Click } else { Action::Focus };
            Some(ActionRequest { action, target_tree: TreeId::ROOT, target_node: id, data: None })
        });
        requests.map(egui::Event::AccessKitActionRequest).collect()
    }

    /// Touches the document only where a widget has changed.
    pub fn update(&mut self, tree: TreeUpdate) {
        let mut nodes: HashMap<_, _> = tree.nodes.into_iter().collect();
        let mut pending = Vec::from_iter(tree.tree.map(|tree| (tree.root, None)));
        let (mut order, mut gone) = (Vec::new(), std::mem::take(&mut self.shown));
        while let Some((id, parent)) = pending.pop() {
            let Some(node) = nodes.remove(&id) else { continue };
            let holds_children = if node.role() == Role::TabList { Some(id) } else { parent };
            pending.extend(node.children().iter().rev().map(|&child| (child, holds_children)));
            if let Some(shown) = role(&node).and_then(|role| Shown::updated(gone.remove(&id), id, role, node)) {
                self.shown.insert(id, shown);
                order.push((id, parent));
            }
        }
        gone.values().for_each(|shown| shown.element.remove());
        if order != self.order {
            self.order = order;
            self.arrange();
        }
        let focus = Some(tree.focus).filter(|id| self.shown.contains_key(id));
        if std::mem::replace(&mut self.focus, focus) != focus {
            let id = focus.map(|id| format!("{ID_PREFIX}{}", id.0)).unwrap_or_default();
            dom::by_id("canvas").map(|canvas| canvas.set_attribute("aria-activedescendant", &id));
        }
    }

    /// Moves only the elements that are out of place, as moving an alert would have it read out again.
    fn arrange(&self) {
        let mut last_placed: HashMap<Option<NodeId>, &Element> = HashMap::new();
        for (id, parent) in &self.order {
            let container =
                parent.and_then(|parent| self.shown.get(&parent)).map_or(&self.root, |shown| &shown.element);
            let element = &self.shown[id].element;
            let next = last_placed
                .insert(*parent, element)
                .map_or_else(|| container.first_element_child(), Element::next_element_sibling);
            if next.as_ref() != Some(element) {
                container.insert_before(element, next.as_deref()).ok();
            }
        }
    }
}

impl Shown {
    fn updated(before: Option<Self>, id: NodeId, role: &'static str, node: Node) -> Option<Self> {
        let (element, old_text, old) = match before {
            Some(before) if before.node == node => return Some(before),
            Some(before) => (before.element, text(&before.node).map(str::to_owned), before.attributes),
            None => (dom::document().create_element("div").ok()?, None, Vec::new()),
        };
        let attributes = attributes(id, role, &node);
        for (name, _) in old.iter().filter(|(name, _)| attributes.iter().all(|(kept, _)| kept != name)) {
            element.remove_attribute(name).ok();
        }
        for (name, value) in attributes.iter().filter(|attribute| !old.contains(attribute)) {
            element.set_attribute(name, value).ok();
        }
        if text(&node) != old_text.as_deref() {
            element.set_text_content(text(&node));
        }
        Some(Self { element, node, attributes })
    }
}

/// Nothing for egui's own containers and scroll bars.
fn role(node: &Node) -> Option<&'static str> {
    Some(match node.role() {
        Role::Alert => "alert",
        Role::Button => "button",
        Role::CheckBox => "checkbox",
        Role::Figure => "figure",
        Role::Group => "group",
        Role::Heading => "heading",
        Role::Image => "img",
        Role::Label => "paragraph",
        Role::ProgressIndicator => "progressbar",
        Role::RadioButton => "radio",
        Role::Slider => "slider",
        Role::SpinButton => "spinbutton",
        Role::Status => "status",
        Role::Tab => "tab",
        Role::TabList => "tablist",
        Role::TextInput | Role::MultilineTextInput => "textbox",
        _ => return None,
    })
}

fn text(node: &Node) -> Option<&str> {
    match node.role() {
        Role::Slider | Role::SpinButton | Role::TabList | Role::Group | Role::Image | Role::ProgressIndicator => None,
        Role::Figure | Role::Label | Role::TextInput | Role::MultilineTextInput => node.value(),
        _ => node.label(),
    }
}

fn attributes(id: NodeId, role: &'static str, node: &Node) -> Vec<(&'static str, String)> {
    let place = |rect: egui::accesskit::Rect| {
        format!("left:{:.1}px;top:{:.1}px;width:{:.1}px;height:{:.1}px", rect.x0, rect.y0, rect.width(), rect.height())
    };
    let number = |value: Option<f64>| value.map(|value| value.to_string());
    let flag = |value: Option<bool>| value.map(|value| value.to_string());
    let is_read_as_text = matches!(node.role(), Role::Label | Role::Alert | Role::Status);
    [
        ("id", Some(format!("{ID_PREFIX}{}", id.0))),
        ("role", Some(role.to_owned())),
        ("style", node.bounds().map(place)),
        ("aria-label", node.label().filter(|_| !is_read_as_text).map(str::to_owned)),
        ("aria-description", node.description().map(str::to_owned)),
        ("aria-valuenow", number(node.numeric_value())),
        ("aria-valuemin", number(node.min_numeric_value())),
        ("aria-valuemax", number(node.max_numeric_value())),
        ("aria-valuetext", node.numeric_value().and(node.value()).map(str::to_owned)),
        ("aria-level", (node.role() == Role::Heading).then(|| "2".to_owned())),
        ("aria-selected", flag(node.is_selected())),
        ("aria-expanded", flag(node.is_expanded())),
        ("aria-checked", flag(node.toggled().map(|toggled| toggled == Toggled::True))),
        ("aria-disabled", flag(node.is_disabled().then_some(true))),
    ]
    .into_iter()
    .filter_map(|(name, value)| Some((name, value?)))
    .collect()
}

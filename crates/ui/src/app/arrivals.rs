//! Links, files and answers that come from the host.

use super::App;
use crate::chrome::{ImportDialog, LinkReview, Notices};
use crate::host::HostEvent;
use shakedown_lab::Problem;
use shakedown_lab::share::link::LONGEST_SAFE_LINK;
use shakedown_lab::workspace::Loaded;

impl App {
    pub fn receive(&mut self, event: HostEvent) {
        match event {
            HostEvent::LinkCopied { characters } => {
                self.notices.news("✓ Link copied. It opens this bench with these values.");
                if characters > LONGEST_SAFE_LINK {
                    self.notices.offer_file(characters);
                }
            }
            HostEvent::ClipboardRefused { link } => {
                if link.len() > LONGEST_SAFE_LINK {
                    self.notices.offer_file(link.len());
                }
                self.notices.offer_link(link);
            }
            HostEvent::SaveRefused { name } => self.notices.error(format!("The browser would not save {name}.")),
            HostEvent::LinkOpened { fragment } => self.open_link(&fragment),
            HostEvent::FileOpened { name, bytes } => self.load_file(&name, bytes),
        }
    }

    fn open_link(&mut self, fragment: &str) {
        self.save_now();
        let own_draft = self.workspace.holds_work().then(|| self.workspace.draft_key().to_owned());
        match self.workspace.open_link(fragment) {
            Ok(matches_sender) => {
                let own_draft = own_draft.filter(|key| key != self.workspace.draft_key());
                self.sidebar.review = Some(LinkReview::new(&self.workspace, matches_sender, own_draft));
                self.notices = Notices::default();
            }
            Err(problem) => self.notices.error(format!("{problem}\nWhat you see is your own draft, unchanged.")),
        }
    }

    fn load_file(&mut self, name: &str, bytes: Result<Vec<u8>, Problem>) {
        self.save_now();
        match bytes.and_then(|bytes| self.workspace.load_file(&bytes)) {
            Ok(Loaded::Draft) => {
                self.sidebar.review = None;
                self.notices.news(format!("✓ {name} is open as a draft of its own."));
            }
            Ok(Loaded::Horse) => {
                self.notices.news(format!("✓ {name} is loaded. The story now starts with this horse."))
            }
            Ok(Loaded::Blueprint { handles_the_same: true }) => {
                self.notices.news(format!("✓ {name} is loaded, and its handling checksum matches."))
            }
            Ok(Loaded::Blueprint { handles_the_same: false }) => {
                self.notices.error(format!("{name} is loaded whole, but it handles differently here: this draft’s vehicle rules are not the ones that it was saved with."));
            }
            Ok(Loaded::Link { fragment }) => self.open_link(&fragment),
            Ok(Loaded::Import(import)) => {
                (self.import, self.notices) = (Some(ImportDialog::new(name, *import)), Notices::default())
            }
            Err(problem) => self.notices.file_refused(name, &problem),
        }
    }
}

//! Answering the full screen's requests. Each is one call of the store's own methods.

use super::Store;
use crate::session::{Report, Request};

impl Store {
    /// Answers a question, or notes a change for the next [`Store::write`].
    pub(crate) fn accept(&mut self, request: Request) -> Option<Report> {
        match request {
            Request::Forget(id) => self.forget(id),
            Request::Remember(point) => self.remember(point),
            Request::KeepCollection(collection) => self.keep_collection(collection),
            Request::ForgetCollection(id) => self.forget_collection(id),
            Request::Practise(lesson, practice) => self.practise(lesson, practice),
            Request::Save(play) => {
                let id = play.id;
                return Some(Report::Overtaken(id, Box::new(self.save(*play)?)));
            }
            Request::Shelf { except } => {
                let mut unreadable = Vec::new();
                let games = self.shelf(&except, &mut unreadable);
                let collections = self.collections(&mut unreadable);
                return Some(Report::Shelf(games, collections, unreadable));
            }
            Request::Unshelve(id) => {
                return Some(Report::Unshelved(self.unshelve(id).map(Box::new)));
            }
            Request::FindBegun { wanted, except } => {
                return Some(Report::Begun(Box::new(self.begun_copy(&wanted, &except)?)));
            }
            Request::FindDaily(daily) => {
                let found = self.find_daily(daily).map(|play| play.map(Box::new));
                return Some(Report::Daily(daily, found));
            }
            Request::UnshelveCollection(id) => {
                return Some(Report::UnshelvedCollection(self.unshelve_collection(id)));
            }
            Request::FindCollection(id) => return self.find_collection(id).map(Report::Collection),
            Request::Statistics => return Some(Report::Statistics(self.statistics())),
            // A file that cannot be read was named at the start, and the app keeps what it has.
            Request::Progress => return self.progress().ok().map(Report::Progress),
            Request::Set(change) => {
                return self.write_setting(change).err().map(|error| Report::NotSet(error.into()));
            }
        }
        None
    }
}

//! Remembering the latest result of slow work, since one request is often much like the last.

use std::sync::{Arc, Mutex, PoisonError};

use daedal::Result;

pub struct Memo<Key, Value>(Mutex<Option<(Key, Arc<Value>)>>);

impl<Key: Clone + PartialEq, Value> Memo<Key, Value> {
    pub const fn new() -> Self {
        Self(Mutex::new(None))
    }

    /// The value for `key`, which `work` gives unless `key` was also the last one asked for.
    pub fn get(&self, key: &Key, work: impl FnOnce() -> Result<Value>) -> Result<Arc<Value>> {
        let mut latest = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (key, value) = match latest.take().filter(|(known, _)| known == key) {
            Some(known) => known,
            None => (key.clone(), Arc::new(work()?)),
        };
        *latest = Some((key, Arc::clone(&value)));
        Ok(value)
    }
}

//! A list that may grow to a gigabyte, and keeps no key waiting as it grows or when it is dropped.

use std::mem;
use std::ops::{Deref, DerefMut, Range};

use super::disposal::dispose_of;

/// A list of this many bytes is likely to grow much longer.
const LONG: usize = 1 << 20;

/// An allocator may copy a smaller list to grow it, and keep the hole that it leaves. One of this
/// size it gets from the system, which moves its pages instead, and counts only those that are used.
const MOVED_BY_THE_SYSTEM: usize = 40 << 20;

#[derive(Clone, Debug)]
pub struct LongList<T: Send + 'static>(Vec<T>);

impl<T: Send> LongList<T> {
    #[inline]
    pub fn push(&mut self, item: T) {
        self.make_room(1);
        self.0.push(item);
    }

    pub fn pop(&mut self) -> Option<T> {
        self.0.pop()
    }

    #[inline]
    pub fn extend(&mut self, items: impl ExactSizeIterator<Item = T>) {
        self.make_room(items.len());
        self.0.extend(items);
    }

    /// Adds a copy of some of its own items.
    pub fn repeat_part(&mut self, part: Range<usize>)
    where
        T: Clone,
    {
        self.make_room(part.len());
        self.0.extend_from_within(part);
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.0.as_slice())
    }

    #[inline]
    fn make_room(&mut self, more: usize) {
        if self.0.len() + more > self.0.capacity() {
            self.0.reserve(room_to_reserve::<T>(self.0.len(), more));
        }
    }
}

/// For a list of that length, which has no room for `more` items.
pub fn room_to_reserve<T>(len: usize, more: usize) -> usize {
    if (len + more) * size_of::<T>() < LONG {
        return more;
    }
    more.max(MOVED_BY_THE_SYSTEM / size_of::<T>())
}

impl<T: Send> Drop for LongList<T> {
    fn drop(&mut self) {
        dispose_of(mem::take(&mut self.0));
    }
}

impl<T: Send> Default for LongList<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Send> From<Vec<T>> for LongList<T> {
    fn from(items: Vec<T>) -> Self {
        Self(items)
    }
}

impl<T: Send> Deref for LongList<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T: Send> DerefMut for LongList<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

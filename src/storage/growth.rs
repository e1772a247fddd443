//! Lets a long list grow without being copied.

/// A list of this many bytes is likely to grow much longer.
const LONG: usize = 1 << 20;

/// An allocator may copy a smaller list to grow it, and keep the hole that it leaves. One of this
/// size it gets from the system, which moves its pages instead, and counts only those that are used.
const MOVED_BY_THE_SYSTEM: usize = 40 << 20;

/// Call it before adding that many items.
#[inline]
pub fn make_room<T>(list: &mut Vec<T>, more: usize) {
    if list.len() + more > list.capacity() && (list.len() + more) * size_of::<T>() >= LONG {
        list.reserve(more.max(MOVED_BY_THE_SYSTEM / size_of::<T>()));
    }
}

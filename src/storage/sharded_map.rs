//! A hash map that never stops for long to grow.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap};

const SHARDS: usize = 64;

/// A map that is full moves all its entries at once. This is many small maps, which do so in turn.
pub struct ShardedMap<K, V> {
    shards: Vec<FxHashMap<K, V>>,
    len: usize,
}

impl<K, V> Default for ShardedMap<K, V> {
    fn default() -> Self {
        Self {
            shards: (0..SHARDS).map(|_| FxHashMap::default()).collect(),
            len: 0,
        }
    }
}

impl<K: Copy + Eq + Hash, V: Copy> ShardedMap<K, V> {
    #[inline]
    pub fn get(&self, key: K) -> Option<V> {
        self.shards[shard_of(key)].get(&key).copied()
    }

    #[inline]
    pub fn insert(&mut self, key: K, value: V) {
        self.len += usize::from(self.shards[shard_of(key)].insert(key, value).is_none());
    }

    #[inline]
    pub fn remove(&mut self, key: K) {
        self.len -= usize::from(self.shards[shard_of(key)].remove(&key).is_some());
    }

    /// A generous figure: a map that has just grown is less than half full.
    pub fn bytes(&self) -> usize {
        3 * self.len * size_of::<(K, V)>()
    }
}

/// The first shard gets twice the keys of the last, or else all would be full at the same time.
fn shard_of(key: impl Hash) -> usize {
    // These bits of the hash are well mixed, and only a very large shard makes use of them.
    let share = (FxBuildHasher.hash_one(key) >> 17) as usize % 512;
    share * (1024 + share) * SHARDS / (512 * 1536)
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::random::Random;

    #[test]
    fn it_holds_what_one_map_holds() {
        let mut random = Random::new(0);
        let (mut sharded, mut plain) = (ShardedMap::default(), HashMap::new());
        for value in 0..3000 {
            let key = random.below(500);
            if random.chance(30) {
                sharded.remove(key);
                plain.remove(&key);
            } else {
                sharded.insert(key, value);
                plain.insert(key, value);
            }
            assert_eq!(sharded.len, plain.len());
        }
        assert!((0..500).all(|key| sharded.get(key) == plain.get(&key).copied()));
    }

    #[test]
    fn sets_of_keys_fill_the_shards_at_different_rates() {
        let mut map = ShardedMap::default();
        let sets = (0..1u32 << 20).filter(|set| set.count_ones() <= 5);
        sets.for_each(|set| map.insert(set, ()));
        let sizes: Vec<usize> = map.shards.iter().map(FxHashMap::len).collect();
        let (first, last): (usize, usize) =
            (sizes[..8].iter().sum(), sizes[SHARDS - 8..].iter().sum());
        assert!(2 * first > 3 * last && first < 3 * last, "{sizes:?}");
        assert!(
            sizes.iter().all(|&size| size < 2 * map.len / SHARDS),
            "{sizes:?}"
        );
    }
}

//! Room for a table's buckets. It is all reserved at once, and costs nothing until it is used.

use crate::lanes::Bucket;
use std::io;

#[cfg(target_family = "wasm")]
pub(super) use allocated::Pages;
#[cfg(not(target_family = "wasm"))]
pub(super) use mapped::Pages;

#[cfg(not(target_family = "wasm"))]
#[allow(unsafe_code)]
mod mapped {
    use super::{Bucket, io};
    use memmap2::MmapMut;

    const HUGE_PAGE: usize = 2 << 20;

    pub(in crate::table) struct Pages {
        _map: MmapMut,
        start: *const Bucket,
        len: usize,
        capacity: usize,
    }

    // SAFETY: `start` points into the map, which moves with it.
    unsafe impl Send for Pages {}
    // SAFETY: the pages are only ever reached as atomics.
    unsafe impl Sync for Pages {}

    impl Pages {
        pub(in crate::table) fn reserve(capacity: usize) -> io::Result<Self> {
            let mut map = MmapMut::map_anon(capacity * size_of::<Bucket>() + HUGE_PAGE)?;
            // Huge pages save a page walk on nearly every probe. A refusal changes nothing else.
            #[cfg(target_os = "linux")]
            let _ = map.advise(memmap2::Advice::HugePage);
            let skipped = map.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
            let start = map.as_mut_ptr().wrapping_add(skipped).cast();
            Ok(Self { _map: map, start, len: 0, capacity })
        }

        pub(in crate::table) fn extend_to(&mut self, len: usize) {
            assert!(len <= self.capacity);
            self.len = len;
        }

        pub(in crate::table) fn buckets(&self) -> &[Bucket] {
            // SAFETY: `start` is aligned and followed by `capacity` zero-initialised buckets of the
            // map, which live as long as the borrow and are never reached in another way.
            unsafe { std::slice::from_raw_parts(self.start, self.len) }
        }
    }
}

/// WebAssembly cannot map pages.
#[cfg(any(test, target_family = "wasm"))]
mod allocated {
    use super::{Bucket, io};
    use std::sync::atomic::AtomicU64;

    pub(in crate::table) struct Pages {
        words: Vec<AtomicU64>,
        /// A first word is skipped if buckets would otherwise straddle cache lines.
        skipped: usize,
    }

    impl Pages {
        pub(in crate::table) fn reserve(capacity: usize) -> io::Result<Self> {
            let mut words = Vec::<AtomicU64>::new();
            words.try_reserve_exact(2 * capacity + 1).map_err(|_| io::ErrorKind::OutOfMemory)?;
            let skipped = usize::from(!words.as_ptr().addr().is_multiple_of(size_of::<Bucket>()));
            words.resize_with(skipped, AtomicU64::default);
            Ok(Self { words, skipped })
        }

        pub(in crate::table) fn extend_to(&mut self, len: usize) {
            self.words.resize_with(self.skipped + 2 * len, AtomicU64::default);
        }

        pub(in crate::table) fn buckets(&self) -> &[Bucket] {
            self.words[self.skipped..].as_chunks().0
        }
    }

    #[test]
    fn buckets_are_aligned_and_keep_their_entries_as_more_are_added() {
        use std::sync::atomic::Ordering::Relaxed;
        let mut pages = Pages::reserve(4).unwrap();
        pages.extend_to(1);
        pages.buckets()[0][1].store(7, Relaxed);
        pages.extend_to(4);
        let words = pages.buckets().as_flattened();
        assert!(words.iter().map(|word| word.load(Relaxed)).eq([0, 7, 0, 0, 0, 0, 0, 0]));
        assert!(words.as_ptr().addr().is_multiple_of(size_of::<Bucket>()));
        assert!(Pages::reserve(usize::MAX / 16).is_err());
    }
}

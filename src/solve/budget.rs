//! How much a search may still do.

/// Cancellation is polled once in about this many positions.
const POLL: u64 = 1 << 14;

/// The search ran out of budget, or was cancelled.
pub(super) struct Stop;

pub(super) struct Budget<'a> {
    nodes: u64,
    cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    pub fn new(nodes: u64, cancelled: &'a dyn Fn() -> bool) -> Self {
        Self { nodes, cancelled }
    }

    #[cfg(feature = "alloc")]
    pub fn left(&self) -> u64 {
        self.nodes
    }

    #[cfg(feature = "alloc")]
    pub fn is_cancelled(&self) -> bool {
        (self.cancelled)()
    }

    /// For a search whose positions take longer than the budget allows for.
    #[cfg(feature = "alloc")]
    pub fn give_up_eighths(&mut self, eighths: u64) {
        self.nodes -= self.nodes * eighths / 8;
    }

    pub fn spend(&mut self, nodes: u64) -> Result<(), Stop> {
        let left = self.nodes.checked_sub(nodes);
        let left = left.filter(|left| left / POLL == self.nodes / POLL || !(self.cancelled)());
        self.nodes = left.unwrap_or(0);
        left.map(drop).ok_or(Stop)
    }
}

//! How a timeline tells the time.

/// Since the timeline began.
pub type Seconds = f64;

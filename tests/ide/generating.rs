//! New mazes.

use std::collections::HashMap;

use crate::generate::{Algorithm, Order, generate};
use crate::options::Dialect;

#[test]
fn wilson_is_unbiased() {
    // Two rows of three rooms can be joined in 15 ways.
    let mut counts: HashMap<String, usize> = HashMap::new();
    for seed in 0..15_000 {
        let order = Order {
            sizes: "5x7".parse().ok(),
            ..Order::new(Dialect::Labyrinth, Algorithm::WILSON, seed)
        };
        *counts.entry(generate(&order, &mut |_| {}).unwrap()).or_default() += 1;
    }
    assert_eq!(counts.len(), 15);
    assert!(counts.values().all(|count| (880..1120).contains(count)), "{:?}", counts.values());
}

//! Midnight Table.

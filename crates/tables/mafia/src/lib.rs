//! What Midnight Table, After Hours and Cases share on screen.

//! The page of The Late Mr Morrow.

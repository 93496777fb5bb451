//! An enum and its table, written as one list.

/// Declares an enum with a row of data for each member, `ALL` in order, and `row`.
macro_rules! rows {
    ($(#[$doc:meta])* $name:ident: $row:ty { $($member:ident => $data:expr,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum $name {
            $($member,)*
        }

        impl $name {
            pub const ALL: [Self; [$($name::$member),*].len()] = [$(Self::$member),*];

            #[inline]
            pub(crate) const fn row(self) -> &'static $row {
                static ROWS: [$row; $name::ALL.len()] = [$($data),*];
                &ROWS[self as usize]
            }
        }
    };
}

pub(super) use rows;

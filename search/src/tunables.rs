//! One declaration for each number that matches decide.

/// Declares each tunable as a function. With the `tuning` feature, `TAKA_<NAME>` in the
/// environment overrides it.
macro_rules! tunables {
    ($($(#[$doc:meta])* $name:ident = $value:expr;)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub(super) fn $name() -> i32 {
            #[cfg(feature = "tuning")]
            {
                static VALUE: std::sync::LazyLock<i32> = std::sync::LazyLock::new(|| {
                    let variable = concat!("TAKA_", stringify!($name)).to_uppercase();
                    std::env::var(&variable).map_or($value, |text| {
                        text.parse().unwrap_or_else(|_| panic!("{variable} is no whole number"))
                    })
                });
                *VALUE
            }
            #[cfg(not(feature = "tuning"))]
            $value
        }
    )*};
}

pub(crate) use tunables;

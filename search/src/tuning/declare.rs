//! Makes a struct and a list of parameters out of one declaration.

use std::ops::RangeInclusive;

use super::Tuning;

/// One of the numbers of a [`Tuning`], as a tuner sees it.
pub struct Parameter {
    /// Its name in the table.
    pub name: &'static str,
    /// The search that it shapes.
    pub method: crate::Method,
    /// The values under which that search works.
    pub range: RangeInclusive<i32>,
    /// A change that is just felt in play.
    pub step: i32,
    pub(super) field: fn(&mut Tuning) -> &mut i32,
}

impl Parameter {
    /// Its value in `tuning`.
    pub fn get(&self, mut tuning: Tuning) -> i32 {
        *(self.field)(&mut tuning)
    }

    /// Gives it `value`, or the nearest in its range.
    pub fn set(&self, tuning: &mut Tuning, value: i32) {
        *(self.field)(tuning) = value.clamp(*self.range.start(), *self.range.end());
    }
}

/// The built-in numbers, but for those that `TAKA_<NAME>` in the environment overrides.
#[cfg(feature = "tuning")]
impl Default for Tuning {
    fn default() -> Self {
        let mut tuning = Self::BUILT_IN;
        for parameter in Self::PARAMETERS {
            let variable = format!("TAKA_{}", parameter.name.to_uppercase());
            if let Ok(text) = std::env::var(&variable) {
                let value =
                    text.parse().unwrap_or_else(|_| panic!("{variable} is no whole number"));
                parameter.set(&mut tuning, value);
            }
        }
        tuning
    }
}

macro_rules! tunables {
    ($($method:ident {$($(#[$doc:meta])* $name:ident = $value:expr, $range:expr, $step:expr;)*})*) => {
        /// A value for each parameter of the searches.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Tuning {
            $($($(#[$doc])* pub(crate) $name: i32,)*)*
        }

        impl Tuning {
            const BUILT_IN: Self = Self { $($($name: $value,)*)* };

            /// Every parameter, in the order of the table.
            pub const PARAMETERS: &[Parameter] = &[$($(Parameter {
                name: stringify!($name),
                method: crate::Method::$method,
                range: $range,
                step: $step,
                field: |tuning| &mut tuning.$name,
            },)*)*];
        }

        #[cfg(not(feature = "tuning"))]
        impl Default for Tuning {
            fn default() -> Self {
                Self::BUILT_IN
            }
        }
    };
}

pub(super) use tunables;

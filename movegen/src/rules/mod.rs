//! Rule sets: the standard rules, with any of twelve switches turned.

mod switches;
mod text;

pub use switches::{Setting, Switch};
pub use text::ParseRulesError;
pub(crate) use text::alternatives;

/// A rule set: one [`Setting`] for each [`Switch`]. The default is the standard set.
///
/// A [`Position`](crate::Position) carries its set, and all that is asked of it obeys that set.
///
/// ```
/// use taka_movegen::{Position, Rules, Setting, Switch};
///
/// let rules: Rules = "Tackles=seven, kicks=three".parse()?;
/// assert_eq!(rules.to_string(), "1 kicks=three tackles=seven");
/// assert_eq!(rules.get(Switch::Kicks).value(), "three");
/// assert_eq!(rules.with(Setting::KicksFive).to_string(), "1 tackles=seven");
/// assert_eq!(Position::start().with_rules(rules).rules(), rules);
/// # Ok::<(), taka_movegen::ParseRulesError>(())
/// ```
// Each switch has a field of bits that holds the rank of its setting, so the standard set is zero.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules(u16);

/// The bits that a switch has in a [`Rules`].
#[derive(Clone, Copy)]
struct Field {
    shift: u32,
    mask: u16,
}

const FIELDS: [Field; Switch::ALL.len()] = {
    let mut fields = [Field { shift: 0, mask: 0 }; Switch::ALL.len()];
    let (mut index, mut shift) = (0, 0);
    while index < fields.len() {
        let width = Switch::ALL[index].settings().len().next_power_of_two().ilog2();
        fields[index] = Field { shift, mask: ((1 << width) - 1) << shift };
        shift += width;
        index += 1;
    }
    assert!(shift <= u16::BITS, "the switches outgrow a rule set's bits");
    fields
};

impl Rules {
    /// The standard set, in which no switch is turned.
    pub const STANDARD: Self = Self(0);

    /// Every set, the standard one first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..=u16::MAX).map(Self).filter(|rules| {
            Switch::ALL.iter().all(|&switch| rules.rank(switch) < switch.settings().len())
        })
    }

    /// Whether no switch is turned.
    #[inline(always)]
    pub const fn is_standard(self) -> bool {
        self.0 == 0
    }

    /// How a switch is set.
    pub const fn get(self, switch: Switch) -> Setting {
        switch.settings()[self.rank(switch)]
    }

    /// Whether the set has this setting.
    #[inline(always)]
    pub const fn has(self, setting: Setting) -> bool {
        self.rank(setting.switch()) == setting.rank() as usize
    }

    /// The same set but for one switch, which takes this setting.
    #[inline(always)]
    #[must_use]
    pub const fn with(self, setting: Setting) -> Self {
        let Field { shift, mask } = FIELDS[setting.switch() as usize];
        Self(self.0 & !mask | setting.rank() << shift)
    }

    /// The settings that are not standard, in the order of [`Switch::ALL`].
    pub fn changes(self) -> impl Iterator<Item = Setting> + Clone {
        let settings = Switch::ALL.iter().map(move |&switch| self.get(switch));
        settings.filter(|setting| !setting.is_standard())
    }

    /// The standard set with each value of a switch, for building a table with a part for each.
    pub(crate) const fn each_value_of<const VALUES: usize>(switch: Switch) -> [Self; VALUES] {
        assert!(switch.settings().len() == VALUES);
        let (mut sets, mut rank) = ([Self::STANDARD; VALUES], 0);
        while rank < VALUES {
            sets[rank] = Self::STANDARD.with(switch.settings()[rank]);
            rank += 1;
        }
        sets
    }

    /// The place of a switch's value among its values, which is its part of such a table.
    #[inline(always)]
    pub(crate) const fn rank(self, switch: Switch) -> usize {
        let Field { shift, mask } = FIELDS[switch as usize];
        ((self.0 & mask) >> shift) as usize
    }

    /// A number that no other set has: zero for the standard set.
    #[inline(always)]
    pub(crate) const fn to_bits(self) -> u16 {
        self.0
    }

    /// The set that [`to_bits`](Self::to_bits) gave this number for.
    #[inline(always)]
    pub(crate) const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }
}

/// The standard set with these settings. Of two for one switch, the later holds.
impl FromIterator<Setting> for Rules {
    fn from_iter<I: IntoIterator<Item = Setting>>(settings: I) -> Self {
        settings.into_iter().fold(Self::STANDARD, Self::with)
    }
}

//! The twelve switches and their values, in one table.

/// Makes [`Switch`] and [`Setting`], with their words. The first value of a switch is the standard.
macro_rules! switches {
    ($($switch:ident $name:literal $question:literal {
        $($setting:ident $value:literal $answer:literal)+
    })+) => {
        /// One of the points on which the sources of the rules can be read in more than one way.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Switch {
            $(#[doc = concat!("`", $name, "`: ", $question)] $switch,)+
        }

        /// A [`Switch`] with one of its values. It prints and parses as `kicks=three`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Setting {
            $($(#[doc = concat!("`", $name, "=", $value, "`: ", $answer)] $setting,)+)+
        }

        impl Switch {
            /// Every switch, in the order in which a set names them.
            pub const ALL: &'static [Self] = &[$(Self::$switch),+];

            /// The word before the `=`.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$switch => $name,)+ }
            }

            /// What the switch decides, in a player's words.
            pub const fn description(self) -> &'static str {
                match self { $(Self::$switch => $question,)+ }
            }

            /// The switch with each of its values, the standard one first.
            #[inline(always)]
            pub const fn settings(self) -> &'static [Setting] {
                match self { $(Self::$switch => &[$(Setting::$setting),+],)+ }
            }
        }

        impl Setting {
            /// The switch that this sets.
            #[inline(always)]
            pub const fn switch(self) -> Switch {
                match self { $($(Self::$setting)|+ => Switch::$switch,)+ }
            }

            /// The word after the `=`.
            pub const fn value(self) -> &'static str {
                match self { $($(Self::$setting => $value,)+)+ }
            }

            /// What the value means, in a player's words.
            pub const fn description(self) -> &'static str {
                match self { $($(Self::$setting => $answer,)+)+ }
            }
        }
    };
}

switches! {
    Moves "moves" "Where a piece without a ball may go three squares" {
        MovesFan "fan" "Straight forward and along both forward diagonals"
        MovesStraight "straight" "Straight forward only; two squares on the other lines"
    }
    Kicks "kicks" "The lines along which a carrier kicks" {
        KicksFive "five" "Ahead, diagonally ahead and to either side"
        KicksThree "three" "Ahead and diagonally ahead, never to the side"
    }
    Saves "saves" "Where a goalie stops a shot" {
        SavesLine "line" "Anywhere between the shooter and the goal"
        SavesGoal "goal" "On a goal square; further out it can be chipped"
    }
    Circle "circle" "Whether a goalie in its circle counts for offside" {
        CircleCounts "counts" "It counts, as if on its second row"
        CircleIgnored "ignored" "Only pieces on the board count"
    }
    Range "range" "The kicks that no collect or one-two may continue" {
        RangeEnds "ends" "Those from one end to the other"
        RangeZones "zones" "All that leave their zone: an end, or midfield"
    }
    Collector "collector" "Who may collect a pass into space" {
        CollectorOnside "onside" "A teammate that was onside"
        CollectorAny "any" "Any teammate, onside or not"
    }
    Chips "chips" "Which kicks of a one-two may fly over a piece" {
        ChipsOne "one" "Either, but not both"
        ChipsSecond "second" "Only the second"
        ChipsTwo "two" "Both"
    }
    Tackles "tackles" "The squares from which a carrier can be tackled" {
        TacklesFive "five" "The three in front of it and the two beside it"
        TacklesSeven "seven" "All but the one straight behind it"
    }
    Tackler "tackler" "How a piece faces after a tackle that changes its row" {
        TacklerBack "back" "The way it came: north if it went south"
        TacklerOnward "onward" "The way it went: south if it went south"
        TacklerForward "forward" "Towards the opponent's goal"
    }
    Return "return" "From where a goalie goes back to its circle" {
        ReturnActivation "activation" "The sixteen squares that it can jump to"
        ReturnNear "near" "The twelve in columns d to g of its first three rows"
        ReturnAnywhere "anywhere" "Any square"
    }
    Middle "middle" "How the middle piece of a one-two faces for its kick" {
        MiddleKicker "kicker" "Towards the first kicker"
        MiddleForward "forward" "Towards the opponent's goal"
        MiddleAny "any" "Every way: it kicks along all eight lines"
    }
    Activation "activation" "What a goalie may do after it jumps onto a ball" {
        ActivationAny "any" "Dribble, turn, pass or shoot"
        ActivationTurn "turn" "Only turn"
    }
}

impl Setting {
    /// Whether this is its switch's value in the standard set.
    pub const fn is_standard(self) -> bool {
        self.rank() == 0
    }

    /// The place among its switch's settings.
    #[inline(always)]
    pub(super) const fn rank(self) -> u16 {
        self as u16 - self.switch().settings()[0] as u16
    }
}

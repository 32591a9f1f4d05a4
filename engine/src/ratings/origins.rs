//! The groups of players who have met, and the zero from which each group is measured.

/// The groups of players who are joined by games, and the zero of each: its anchor, or its mean.
pub(super) struct Origins {
    /// For each player.
    groups: Vec<usize>,
    /// For each player, their share in their group's zero.
    shares: Vec<f64>,
    anchor: Option<usize>,
}

impl Origins {
    pub(super) fn new(
        players: usize,
        meetings: impl Iterator<Item = [u32; 2]>,
        anchor: Option<usize>,
    ) -> Self {
        let groups = groups(players, meetings);
        let mut sizes = vec![0.0; players];
        for &group in &groups {
            sizes[group] += 1.0;
        }
        let share = |(player, &group): (usize, &usize)| match anchor {
            Some(anchor) if groups[anchor] == group => f64::from(player == anchor),
            _ => 1.0 / sizes[group],
        };
        Self { shares: groups.iter().enumerate().map(share).collect(), groups, anchor }
    }

    /// A number that only the players of one group have in common.
    pub(super) fn group_of(&self, player: usize) -> usize {
        self.groups[player]
    }

    pub(super) fn players(&self) -> usize {
        self.groups.len()
    }

    pub(super) fn shares(&self) -> &[f64] {
        &self.shares
    }

    /// The anchor, if they are in this player's group.
    pub(super) fn anchor_of(&self, player: usize) -> Option<usize> {
        self.anchor.filter(|&anchor| self.groups[anchor] == self.groups[player])
    }

    /// The zero of each [group](Self::group_of), for these logits.
    pub(super) fn zeros(&self, logits: &[f64]) -> Vec<f64> {
        let mut zeros = vec![0.0; self.groups.len()];
        for ((&group, share), logit) in self.groups.iter().zip(&self.shares).zip(logits) {
            zeros[group] += share * logit;
        }
        zeros
    }

    /// Measures each player's logit from the zero of their group.
    pub(super) fn shift(&self, logits: &mut [f64]) {
        let zeros = self.zeros(logits);
        self.groups.iter().zip(logits).for_each(|(&group, logit)| *logit -= zeros[group]);
    }
}

/// For each player, the first player of their group, by union-find.
fn groups(players: usize, meetings: impl Iterator<Item = [u32; 2]>) -> Vec<usize> {
    fn root(parents: &mut [usize], mut player: usize) -> usize {
        while parents[player] != player {
            parents[player] = parents[parents[player]];
            player = parents[player];
        }
        player
    }
    let mut parents: Vec<_> = (0..players).collect();
    for meeting in meetings {
        let [white, black] = meeting.map(|player| root(&mut parents, player as usize));
        parents[white.max(black)] = white.min(black);
    }
    (0..players).map(|player| root(&mut parents, player)).collect()
}

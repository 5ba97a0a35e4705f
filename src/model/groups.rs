//! Keeps track of which things are connected: a union-find structure.

/// Each member points to another of its group, and the lowest member points to itself.
pub struct Groups(Vec<u32>);

impl Groups {
    /// Each member begins in a group of its own.
    pub fn new(members: u32) -> Self {
        Self((0..members).collect())
    }

    /// The lowest member of this member's group.
    pub fn root(&mut self, mut member: u32) -> u32 {
        let parents = &mut self.0;
        while parents[member as usize] != member {
            parents[member as usize] = parents[parents[member as usize] as usize];
            member = parents[member as usize];
        }
        member
    }

    /// Returns false where both were in one group already.
    pub fn merge(&mut self, one: u32, other: u32) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        self.0[one.max(other) as usize] = one.min(other);
        one != other
    }
}

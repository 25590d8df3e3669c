//! The distance to the nearest of many goals, as if there were no walls.
//!
//! The goals form a vantage-point tree. Its root is one goal; the nearer half of the others form
//! one subtree and the farther half another. [`Graph::least_cost`] obeys the triangle inequality,
//! so a query can skip most subtrees, on any tiling.

use daedal_grid::Node;

use crate::Graph;

pub(super) struct NearestGoal<'a, G> {
    graph: &'a G,
    is_goal: Vec<bool>,
    /// The root, then its near subtree, then its far one; and so on within each.
    tree: Vec<Vantage>,
}

struct Vantage {
    goal: Node,
    /// No goal of the near subtree is farther from `goal` than this, and none of the far is nearer.
    radius: usize,
}

impl<'a, G: Graph> NearestGoal<'a, G> {
    pub fn new(graph: &'a G, goals: &[Node]) -> Self {
        let mut is_goal = vec![false; graph.node_count()];
        goals.iter().for_each(|&goal| is_goal[goal] = true);
        let mut tree: Vec<_> = goals.iter().map(|&goal| Vantage { goal, radius: 0 }).collect();
        arrange(graph, &mut tree);
        Self { graph, is_goal, tree }
    }

    pub fn contains(&self, node: Node) -> bool {
        self.is_goal[node]
    }

    /// The least of [`Graph::least_cost`] from `node` to any goal.
    pub fn distance(&self, node: Node) -> usize {
        match &self.tree[..] {
            [only] => self.graph.least_cost(node, only.goal) as usize,
            tree => self.search(tree, node, usize::MAX),
        }
    }

    /// The distance to the nearest goal of `tree`, or `best` if none is nearer than that.
    fn search(&self, tree: &[Vantage], node: Node, best: usize) -> usize {
        let [root, rest @ ..] = tree else { return best };
        let distance = self.graph.least_cost(node, root.goal) as usize;
        let (near, far) = rest.split_at(rest.len() / 2);
        let [own_side, other_side] = if distance < root.radius { [near, far] } else { [far, near] };
        let best = self.search(own_side, node, best.min(distance));
        if distance.abs_diff(root.radius) < best {
            self.search(other_side, node, best)
        } else {
            best
        }
    }
}

/// Each level halves the goals, so the recursion is shallow.
fn arrange(graph: &impl Graph, tree: &mut [Vantage]) {
    let [root, rest @ ..] = tree else { return };
    if rest.is_empty() {
        return;
    }
    let from_root = |other: &Vantage| graph.least_cost(root.goal, other.goal) as usize;
    let middle = rest.len() / 2;
    rest.select_nth_unstable_by_key(middle, from_root);
    root.radius = from_root(&rest[middle]);
    let (near, far) = rest.split_at_mut(middle);
    arrange(graph, near);
    arrange(graph, far);
}

#[cfg(test)]
mod tests {
    use daedal_grid::{FastRandom, Grid, Random};

    use super::*;
    use crate::tiling::{Shape, Tiling};

    fn agrees_with_a_scan(graph: &impl Graph) {
        let nodes: Vec<Node> = graph.nodes().collect();
        for count in [1, 2, 3, 7, 40, 300] {
            let mut random = FastRandom::stream(&0.into(), count);
            let goals: Vec<Node> = (0..count).map(|_| random.pick(&nodes)).collect();
            let nearest = NearestGoal::new(graph, &goals);
            for &node in &nodes {
                let scanned = goals.iter().map(|&goal| graph.least_cost(node, goal) as usize).min();
                assert_eq!(Some(nearest.distance(node)), scanned);
                assert_eq!(nearest.contains(node), goals.contains(&node));
            }
        }
    }

    #[test]
    fn the_tree_finds_what_a_scan_of_all_goals_finds() {
        agrees_with_a_scan(&Grid::from_fn(31, 17, |_| true).unwrap());
        for shape in Shape::ALL {
            agrees_with_a_scan(&Tiling::new(shape, 19, 12).unwrap());
        }
    }
}

//! Laying out a number or word maze: the route, its false branches, and then the decoys.
//!
//! The route and its branches form a tree whose squares touch only along its own edges, and no
//! decoy can be stepped on from the tree. So there is one route.

use daedal_grid::{Direction, FastRandom, Point, Random};

use super::TrailRule;

/// The best of this many trees is kept, out of no more than the second number grown.
const TREES_COMPARED: usize = 24;
const MOST_TREES: usize = 2000;
/// The most squares of a false branch.
const LONGEST_BRANCH: usize = 4;
/// How many squares of route one wrong turn is worth.
const WORTH_OF_A_FORK: usize = 4;

/// For each square, in reading order, the square before it on the way from the start.
struct Tree {
    width: usize,
    height: usize,
    parents: Vec<Option<usize>>,
    /// How many squares come before each; `None` off the tree.
    depths: Vec<Option<usize>>,
}

/// The rows of symbols and the route, unless no route fits the rule.
pub fn lay(
    width: usize,
    height: usize,
    rule: &TrailRule,
    random: &mut FastRandom,
) -> Option<(Vec<Vec<String>>, Vec<Point>)> {
    let trees = (0..MOST_TREES).filter_map(|_| {
        let tree = Tree::grow(width, height, random);
        tree.route(rule.period()).map(|route| (tree, route))
    });
    let worth =
        |(tree, route): &(Tree, Vec<usize>)| route.len() + WORTH_OF_A_FORK * tree.forks(route);
    let (mut tree, route) = trees.take(TREES_COMPARED).max_by_key(worth)?;
    tree.prune(&route);

    let symbols: Vec<String> =
        (0..width * height).map(|square| tree.symbol(square, rule, route.len(), random)).collect();
    let rows = symbols.chunks(width).map(<[String]>::to_vec).collect();
    Some((rows, route.iter().map(|&square| tree.point(square)).collect()))
}

impl Tree {
    /// Walks at random from the top left, onto squares that touch the tree only once.
    fn grow(width: usize, height: usize, random: &mut FastRandom) -> Self {
        let nothing = vec![None; width * height];
        let mut tree = Self { width, height, parents: nothing.clone(), depths: nothing };
        tree.depths[0] = Some(0);
        let mut walk = vec![0];
        while let Some(&square) = walk.last() {
            let is_free =
                |&next: &usize| tree.depths[next].is_none() && tree.touching(next).count() == 1;
            let free: Vec<usize> = tree.neighbours(square).filter(is_free).collect();
            if free.is_empty() {
                walk.pop();
                continue;
            }
            let next = random.pick(&free);
            tree.parents[next] = Some(square);
            tree.depths[next] = Some(walk.len());
            walk.push(next);
        }
        tree
    }

    fn point(&self, square: usize) -> Point {
        Point::new(square % self.width, square / self.width)
    }

    fn neighbours(&self, square: usize) -> impl Iterator<Item = usize> {
        let beside = Direction::ALL.map(|direction| self.point(square).beside(direction));
        let on_board = beside.into_iter().filter(|at| at.x < self.width && at.y < self.height);
        on_board.map(|at| at.y * self.width + at.x)
    }

    /// The depths of the squares of the tree that lie beside a square.
    fn touching(&self, square: usize) -> impl Iterator<Item = usize> {
        self.neighbours(square).filter_map(|next| self.depths[next])
    }

    fn way_back(&self, square: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(square), |&square| self.parents[square])
    }

    /// The way to the rightmost square of the bottom row's right half at which a period ends.
    fn route(&self, period: usize) -> Option<Vec<usize>> {
        let squares = self.depths.len();
        let ends_period =
            |&square: &usize| self.depths[square].is_some_and(|it| (it + 1) % period == 0);
        let goal = (squares - self.width.div_ceil(2)..squares).rfind(ends_period)?;
        let mut route: Vec<usize> = self.way_back(goal).collect();
        route.reverse();
        Some(route)
    }

    /// The wrong turns on a route.
    fn forks(&self, route: &[usize]) -> usize {
        let inner = &route[1..route.len() - 1];
        inner.iter().map(|&square| self.touching(square).count() - 2).sum()
    }

    /// Cuts the branches short, and removes whatever lies beyond the goal.
    fn prune(&mut self, route: &[usize]) {
        for square in 0..self.depths.len() {
            let mut near = self.way_back(square).take(LONGEST_BRANCH + 1);
            let fork = near.find(|square| route.contains(square));
            drop(near);
            if fork.is_none_or(|fork| fork != square && Some(&fork) == route.last()) {
                self.depths[square] = None;
            }
        }
    }

    fn symbol(
        &self,
        square: usize,
        rule: &TrailRule,
        length: usize,
        random: &mut FastRandom,
    ) -> String {
        if let Some(depth) = self.depths[square] {
            return rule.next_symbol(depth, random);
        }
        // Away from the tree, the depth that a route would have so far down the page.
        let usual = length * square / self.depths.len();
        let depth = self.touching(square).next().unwrap_or(usual);
        loop {
            let decoy = rule.decoy(depth, random);
            let mut depths = self.touching(square).chain([depth]);
            if !depths.any(|depth| rule.allows(depth + 1, &decoy)) {
                return decoy;
            }
        }
    }
}

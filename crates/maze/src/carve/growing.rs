//! Carvers that grow one tree from the first cell. They differ in where they grow it next.

use daedal_grid::{Limit, Node, Random};

use super::carving::{Carving, Wall};
use crate::{Graph, Way, Ways};

/// For each cell, the ways to those that the tree has not reached.
struct Tree(Vec<u8>);

impl Tree {
    /// A tree of the first cell alone, and that cell.
    fn plant(maze: &Carving<impl Graph>) -> (Self, Node) {
        let root = maze.first_cell();
        let mut tree = Self(maze.all_exits());
        tree.add(maze, root);
        (tree, root)
    }

    #[inline(always)]
    fn free_ways(&self, node: Node) -> Ways {
        Ways(self.0[node])
    }

    /// Opens a way out of the tree, and gives the cell that so joins it.
    #[inline(always)]
    fn grow(&mut self, maze: &mut Carving<impl Graph>, node: Node, way: Way) -> Node {
        let next = maze.open(node, way);
        self.add(maze, next);
        next
    }

    /// Takes `node` out of its neighbours' free ways.
    #[inline(always)]
    fn add(&mut self, maze: &Carving<impl Graph>, node: Node) {
        let Some(pitch) = maze.square_pitch else { return self.add_by_exits(&maze.graph, node) };
        // Squares have padding all round, so all four neighbours are updated without a branch.
        let around = &mut self.0[node - pitch..=node + pitch];
        for (way, place) in [0, pitch + 1, 2 * pitch, pitch - 1].into_iter().enumerate() {
            around[place] &= !(1 << (way ^ 2));
        }
    }

    #[inline(never)]
    fn add_by_exits(&mut self, graph: &impl Graph, node: Node) {
        for way in graph.exits(node) {
            self.0[graph.step(node, way)] &= !(1 << graph.reverse(node, way));
        }
    }
}

/// Walks on at random, and backs up only when there is nowhere new to go.
pub(super) fn backtracker(maze: &mut Carving<impl Graph>) -> Result<(), Limit> {
    let (mut tree, mut node) = Tree::plant(maze);
    let mut trail: Vec<u32> = Vec::with_capacity(128);
    while !maze.is_finished() {
        maze.tick()?;
        while tree.free_ways(node).is_empty() {
            node = trail.pop().expect("the graph is in one piece") as Node;
        }
        let ways = tree.free_ways(node);
        // A cell left by its last free way is not worth coming back to.
        trail.push(node as u32);
        trail.truncate(trail.len() - usize::from(ways.0 & (ways.0 - 1) == 0));
        let way = maze.pick(ways);
        node = tree.grow(maze, node, way);
    }
    Ok(())
}

/// Opens a random wall of the tree's rim.
///
/// Walls that have stopped being on the rim stay listed and each costs a draw, as in py_maze.
pub(super) fn prim(maze: &mut Carving<impl Graph>) -> Result<(), Limit> {
    let (mut tree, root) = Tree::plant(maze);
    let mut rim = Vec::with_capacity(128);
    rim.extend(tree.free_ways(root).map(|way| Wall::new(root, way)));
    while !rim.is_empty() {
        maze.tick()?;
        let (node, way) = rim.swap_remove(maze.random.below(rim.len())).side();
        if tree.free_ways(node).has(way) {
            let next = tree.grow(maze, node, way);
            tree.free_ways(next).for_each(|way| rim.push(Wall::new(next, way)));
        }
    }
    Ok(())
}

/// Grows from the last cell listed or, as often, from a random one.
pub(super) fn growing_tree(maze: &mut Carving<impl Graph>) -> Result<(), Limit> {
    let (mut tree, root) = Tree::plant(maze);
    let mut active = vec![root];
    while !maze.is_finished() {
        maze.tick()?;
        let index = match maze.random.below(2) {
            0 => active.len() - 1,
            _ => maze.random.below(active.len()),
        };
        let ways = tree.free_ways(active[index]);
        if ways.is_empty() {
            active.swap_remove(index);
        } else {
            let way = maze.pick(ways);
            active.push(tree.grow(maze, active[index], way));
        }
    }
    Ok(())
}

/// Walks on at random and, when stuck, hunts for the first free cell beside the tree.
pub(super) fn hunt_and_kill(maze: &mut Carving<impl Graph>) -> Result<(), Limit> {
    let (mut tree, mut node) = Tree::plant(maze);
    // No free cell before this one is beside the tree, so no hunt looks there again.
    let mut hunt_from = node;
    while !maze.is_finished() {
        maze.tick()?;
        let ways = tree.free_ways(node);
        let way = if ways.is_empty() {
            let to_tree = |free: Node| Ways(maze.graph.exits(free).0 & !tree.free_ways(free).0);
            hunt_from = (hunt_from..)
                .find(|&free| !maze.is_touched(free) && !to_tree(free).is_empty())
                .expect("the graph is in one piece");
            let way = maze.pick(to_tree(hunt_from));
            node = maze.graph.step(hunt_from, way);
            maze.graph.reverse(hunt_from, way)
        } else {
            hunt_from = ways.map(|way| maze.graph.step(node, way)).fold(hunt_from, Node::min);
            maze.pick(ways)
        };
        node = tree.grow(maze, node, way);
    }
    Ok(())
}

//! What lies about in a maze: collectibles, and a quest's doors, boxes and guide.

use std::collections::HashSet;

use daedal_grid::{Node, PythonRandom, Random};

use crate::search::shortest_route;
use crate::{Graph, Item, Quest, RoutePuzzle, with_graph};

/// The most doors that a quest may have.
pub const MAX_QUEST_STAGES: usize = 9;

/// Scatters `count` collectibles, or as many as fit, anywhere but on an end.
pub(super) fn place_collectibles(maze: &mut RoutePuzzle, count: usize, random: &mut PythonRandom) {
    let Some(ends) = (count > 0).then(|| maze.ends().ok()).flatten() else { return };
    maze.collectibles = with_graph!(&maze.layout, graph => {
        let free = || graph.nodes().filter(|&node| {
            node != ends.start && !ends.goals.contains(&node) && !is_crossing(graph, maze, node)
        });
        let room = free().count();
        let mut chosen = random.sample(room, count.min(room));
        chosen.sort_unstable_by(|a, b| b.cmp(a));
        let kept = free().enumerate().filter(|(index, _)| chosen.pop_if(|next| next == index).is_some());
        kept.map(|(_, node)| graph.point(node)).collect()
    });
    maze.collectibles.sort_unstable();
}

/// Gives the maze a quest of up to `stages` doors, spaced along the shortest route, each with a
/// box that can be reached before it. A maze with no route, or no room, gets none.
pub fn place_quest(maze: &mut RoutePuzzle, stages: usize, random: &mut PythonRandom) {
    if stages > 0 {
        maze.quest = with_graph!(&maze.layout, graph => quest(graph, maze, stages, random));
    }
}

fn quest(
    graph: &impl Graph,
    maze: &RoutePuzzle,
    stages: usize,
    random: &mut PythonRandom,
) -> Option<Quest> {
    let ends = maze.ends().ok()?;
    let route = shortest_route(graph, &ends)?;
    let steps = route.steps();
    let mut places: Vec<usize> = (1..=stages)
        .map(|stage| ((stage * steps) as f64 / (stages + 1) as f64).round_ties_even() as usize)
        .filter(|&place| place != 0 && place != steps)
        .collect();
    // A door on a crossing would shut both of its passages, so it moves on a step.
    for (place, node) in route.nodes(graph).enumerate() {
        if is_crossing(graph, maze, node) {
            places.iter_mut().filter(|door| **door == place).for_each(|door| *door += 1);
        }
    }
    places.retain(|&place| place != steps);
    places.dedup();
    let on_route = route.nodes(graph).enumerate();
    let doors: Vec<Node> =
        on_route.filter(|(place, _)| places.contains(place)).map(|(_, node)| node).collect();

    let mut taken: HashSet<Node> =
        [&doors[..], &ends.goals, &[ends.start]].concat().into_iter().collect();
    taken.extend(maze.collectibles.iter().filter_map(|&at| graph.node_at(at)));
    taken.extend(graph.nodes().filter(|&node| is_crossing(graph, maze, node)));
    let guide = route.nodes(graph).find(|node| !taken.contains(node));
    taken.extend(guide);

    let mut region = Region { seen: vec![false; graph.node_count()], reached: Vec::new() };
    doors.iter().for_each(|&door| region.seen[door] = true);
    let mut boxes = Vec::new();
    for &opened in [ends.start].iter().chain(&doors).take(doors.len()) {
        let known = region.reached.len();
        region.flood(graph, opened);
        let Some(place) = hiding_place(graph, &region.reached[known..], &taken, random)
            .or_else(|| hiding_place(graph, &region.reached, &taken, random))
        else {
            break;
        };
        taken.insert(place);
        boxes.push(place);
    }

    let numbered = |nodes: &[Node]| {
        let item = |(&node, number)| Item { at: graph.point(node), number };
        let mut items: Vec<Item> = nodes.iter().zip(1..).map(item).collect();
        items.sort_unstable_by_key(|item| item.at);
        items
    };
    (!boxes.is_empty()).then(|| Quest {
        doors: numbered(&doors[..boxes.len()]),
        boxes: numbered(&boxes),
        guide: guide.map(|node| graph.point(node)),
    })
}

fn is_crossing(graph: &impl Graph, maze: &RoutePuzzle, node: Node) -> bool {
    maze.is_woven() && maze.is_crossing(graph.point(node))
}

/// What can be reached so far. Shut doors count as seen, so that no flood passes them.
struct Region {
    seen: Vec<bool>,
    reached: Vec<Node>,
}

impl Region {
    fn flood(&mut self, graph: &impl Graph, from: Node) {
        let mut next = self.reached.len();
        self.seen[from] = true;
        self.reached.push(from);
        while let Some(&node) = self.reached.get(next) {
            let neighbours = graph.exits(node).map(|way| graph.step(node, way));
            let unseen = neighbours.filter(|&node| !std::mem::replace(&mut self.seen[node], true));
            self.reached.extend(unseen);
            next += 1;
        }
    }
}

/// A random free node of `nodes`: a dead end, if one is free.
fn hiding_place(
    graph: &impl Graph,
    nodes: &[Node],
    taken: &HashSet<Node>,
    random: &mut PythonRandom,
) -> Option<Node> {
    let free = |dead_ends_only: bool| -> Vec<Node> {
        let suits = |node: &Node| !dead_ends_only || graph.exits(*node).len() == 1;
        nodes.iter().copied().filter(|node| suits(node) && !taken.contains(node)).collect()
    };
    let mut places = [true, false].into_iter().map(free).find(|places| !places.is_empty())?;
    let index = random.below(places.len());
    Some(*places.select_nth_unstable_by_key(index, |&node| <[usize; 2]>::from(graph.point(node))).1)
}

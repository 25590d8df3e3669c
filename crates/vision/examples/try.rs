use daedal_grid::*; use daedal_maze::*;
fn main() {
    let mut args = std::env::args().skip(1);
    let file = args.next().unwrap(); let out = args.next().unwrap();
    let pts: Vec<Point> = args.filter_map(|a| a.trim_end_matches("px").parse().ok()).collect();
    let bytes = std::fs::read(file).unwrap();
    let t = std::time::Instant::now();
    let mut r = match daedal_vision::read(&bytes) { Ok(r) => r, Err(e) => return eprintln!("  {e}") };
    if pts.len() == 2 { let c = |p: Point| [p.x as f64, p.y as f64]; match r.between(Some(c(pts[0])), &[c(pts[1])]) { Ok(n) => r = n, Err(e) => eprintln!("  {e}") } }
    eprintln!("  {:?} traced {} {:?} pitch {:?} {:?} {:?} {:?} {:?}", t.elapsed(), r.is_traced(), r.maze.unit(), r.placement.pitch, r.maze.start, r.maze.goals, r.guesses, r.doubt);
    let [w, h] = r.size();
    let _ = (w, h); let mut pic = r.understood(1.0).into_rgb8();
    let mut put = |x: f64, y: f64, c| if let Some(p) = pic.get_pixel_mut_checked(x as u32, y as u32) { *p = image::Rgb(c) };
    for m in r.marks() { for d in 0..49 { put(m[0] + (d % 7 - 3) as f64, m[1] + (d / 7 - 3) as f64, [0, 0, 255]); } }
    if let Ok(e) = r.maze.ends() {
        let route: Vec<Point> = with_graph!(&r.maze.layout, g => { let d = search::distances(g, e.goals[0]); if d[e.start] == u32::MAX { eprintln!("  UNSOLVABLE"); println!("[]"); return }
          let mut n = e.start; let mut v = vec![Graph::point(g, n)]; while d[n] > 0 { n = g.exits(n).map(|w| g.step(n, w)).min_by_key(|&m| d[m]).unwrap(); v.push(Graph::point(g, n)); } v });
        eprintln!("  steps {}", route.len() - 1);
        let line = r.line(&route);
        for w in line.windows(2) { for i in 0..300 { let f = i as f64 / 300.0; for d in 0..4 { put(w[0][0] * (1.0 - f) + w[1][0] * f - (d % 2) as f64, w[0][1] * (1.0 - f) + w[1][1] * f - (d / 2) as f64, [255, 0, 0]); } } }
        println!("{}", serde_json::json!(line.iter().map(|&a| r.units.to_place(a)).collect::<Vec<_>>()));
    }
    pic.save(out).unwrap();
}

/** Returns the puzzle with the most to show: the most whole frontiers, then the most work. */
function tellingPuzzle() {
  const frontiers = (puzzle) =>
    d3.sum(
      contestants,
      ({ frontier, finished }) => frontier[puzzle].length > 0 && finished[puzzle],
    );
  const work = (puzzle) => d3.sum(contestants, ({ expanded }) => expanded[puzzle]);
  const puzzles = d3.range(data.puzzles.labels.length);
  const most = d3.max(puzzles, frontiers);
  return d3.greatest(
    puzzles.filter((puzzle) => frontiers(puzzle) === most),
    work,
  );
}

/** Draws the size of each search's frontier by depth. */
function drawFrontier(plot, puzzle, logarithmic) {
  const listed = shownContestants().filter(({ frontier }) => frontier[puzzle].some(Boolean));
  if (listed.length === 0) return plot.excuse("No contestant reported a frontier on this puzzle.");

  const sizes = listed.flatMap(({ frontier }) => frontier[puzzle]).filter(Boolean);
  const title = "States in the frontier";
  const y = logarithmic
    ? logAxis(sizes, { ...MEASURES.states, title })
    : countAxis(d3.max(sizes), title);
  const deepest = d3.max(listed, ({ frontier }) => frontier[puzzle].length - 1);
  const withoutFolders = data.puzzles.labels[puzzle].replace(/^[^,]*[\\/]/, "");
  const at = plot.start(countAxis(deepest, `Depth (${shorten(withoutFolders, 64)})`), y);
  // Searches often have the very same frontier, so they take turns at the markers.
  const spacing = listed.length * Math.ceil(deepest / (12 * listed.length) || 1);
  const curves = listed.map((contestant) => {
    const layers = contestant.frontier[puzzle]
      .map((size, depth) => ({ size, depth }))
      .filter(({ size }) => size > 0);
    addLine(
      plot.svg,
      contestant,
      d3.line()(thinned(layers.map(({ size, depth }) => at(depth, size)))),
    );
    return { contestant, layers };
  });
  curves.forEach(({ contestant, layers }, order) => {
    layers.forEach(({ size, depth }, index) => {
      const describe = () =>
        `${contestant.label}\nDepth ${formatCount(depth)}: ${formatCount(size)}`;
      plot.annotate(at(depth, size), { describe });
      if (index % spacing === ((order * spacing) / listed.length) % layers.length) {
        addMarker(plot.svg, contestant, at(depth, size));
      }
    });
  });
  plot.finish(listed);
}

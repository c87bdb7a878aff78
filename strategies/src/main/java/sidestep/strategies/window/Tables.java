package sidestep.strategies.window;

import org.jspecify.annotations.Nullable;
import sidestep.core.Budget;

/** What all the searches of one puzzle share. The larger tables are made on first use. */
final class Tables {
  final Terrain terrain;
  final Budget budget;
  final Distances distances;
  final Spares spares;
  final Estimate estimate;

  private @Nullable Zones zones;
  private @Nullable NearestHoles nearest;

  Tables(Terrain terrain, Budget budget) {
    this.terrain = terrain;
    this.budget = budget;
    distances = new Distances(terrain, budget);
    spares = new Spares(terrain, distances, budget);
    estimate = new Estimate(terrain, distances, budget);
  }

  Zones zones() {
    if (zones == null) {
      zones = new Zones(terrain, distances, budget);
    }
    return zones;
  }

  NearestHoles nearest(int wanted) {
    int count = Math.min(wanted, terrain.holeCount);
    if (nearest == null || nearest.count() != count) {
      nearest = new NearestHoles(terrain, count, budget);
    }
    return nearest;
  }
}

#include "core/model/regions.hpp"

#include <algorithm>
#include <cstdlib>

namespace gridsweep {

Region block_region(Cell a, Cell b) {
  Region region;
  for (int row = std::min(a.row, b.row); row <= std::max(a.row, b.row); ++row)
    region.push_back({row, std::min(a.column, b.column), std::max(a.column, b.column)});
  return region;
}

Region line_region(Cell from, Cell to, int width) {
  const int rows = std::abs(to.row - from.row);
  const int columns = std::abs(to.column - from.column);
  const int before = (width - 1) / 2;
  Region dabs;
  for (int down = 0, across = 0; down <= rows && across <= columns;) {
    const Cell corner =
        from + Cell{(to.row < from.row ? -down : down) - before, (to.column < from.column ? -across : across) - before};
    for (int row = corner.row; row < corner.row + width; ++row)
      dabs.push_back({row, corner.column, corner.column + width - 1});
    // Crosses whichever side of the cell the true line crosses first.
    ++((2 * across + 1) * rows < (2 * down + 1) * columns ? across : down);
  }
  return united(std::move(dabs), {});
}

Region joined_region(const Grid<KindId>& map, Cell seed) {
  Region region;
  std::vector<bool> taken(map.size());
  const auto is_open = [&](Cell cell) {
    return map.contains(cell) && map[cell] == map[seed] && !taken[map.state(cell)];
  };
  const auto take_run = [&](Cell cell) {
    RowRun run = {cell.row, cell.column, cell.column};
    while (is_open({run.row, run.first - 1})) --run.first;
    while (is_open({run.row, run.last + 1})) ++run.last;
    std::fill_n(taken.begin() + map.state({run.row, run.first}), run.last - run.first + 1, true);
    region.push_back(run);
  };
  take_run(seed);
  for (std::size_t next = 0; next < region.size();) {
    const RowRun run = region[next++];
    for (const int row : {run.row - 1, run.row + 1})
      for (int column = run.first; column <= run.last; ++column)
        if (is_open({row, column})) take_run({row, column});
  }
  return region;
}

Region united(Region a, const Region& b) {
  a.insert(a.end(), b.begin(), b.end());
  std::ranges::sort(a);
  Region merged;
  for (const RowRun& run : a) {
    if (!merged.empty() && merged.back().row == run.row && run.first <= merged.back().last + 1)
      merged.back().last = std::max(merged.back().last, run.last);
    else
      merged.push_back(run);
  }
  return merged;
}

}  // namespace gridsweep

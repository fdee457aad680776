#include "core/io/model_arrays.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <miniz/miniz.h>

#include "core/io/input_error.hpp"
#include "core/io/npy.hpp"

namespace gridsweep {
namespace {

constexpr std::size_t most_dense_by_size = std::size_t{1} << 23U;
/// A gigabyte of doubles.
constexpr std::size_t most_entries = std::size_t{1} << 27U;

class Archive {
 public:
  explicit Archive(const Monitor& monitor) : monitor_(monitor) {
    zip_.m_pIO_opaque = &bytes_;
    zip_.m_pWrite = [](void* opaque, mz_uint64 offset, const void* data, std::size_t size) {
      auto& bytes = *static_cast<std::string*>(opaque);
      bytes.replace(offset, size, static_cast<const char*>(data), size);
      return size;
    };
    require(mz_zip_writer_init(&zip_, 0));
  }
  Archive(const Archive&) = delete;
  Archive& operator=(const Archive&) = delete;
  ~Archive() { mz_zip_writer_end(&zip_); }

  template <class T>
  void add(const std::string& name, const std::vector<T>& entries, const Shape& shape) {
    monitor_.check();
    const std::string npy = format_npy(std::span<const T>(entries), shape);
    require(mz_zip_writer_add_mem(&zip_, (name + ".npy").c_str(), npy.data(), npy.size(), MZ_BEST_SPEED));
  }

  template <class T>
  void add(const std::string& name, const std::vector<T>& entries) {
    add(name, entries, {entries.size()});
  }

  std::string finish() {
    require(mz_zip_writer_finalize_archive(&zip_));
    return std::move(bytes_);
  }

 private:
  void require(bool succeeded) {
    if (!succeeded)
      throw std::runtime_error(
          fmt::format("the archive could not be made: {}", mz_zip_get_error_string(mz_zip_get_last_error(&zip_))));
  }

  const Monitor& monitor_;
  std::string bytes_;
  mz_zip_archive zip_{};
};

/// P as compressed sparse rows, row a × S + s, and R[s, a].
struct Dynamics {
  std::vector<double> probabilities;
  std::vector<std::int32_t> columns;
  std::vector<std::int32_t> row_starts = {0};
  std::vector<double> rewards;
};

void refuse_over_limit(std::size_t entries, std::string_view advice) {
  if (entries > most_entries)
    throw InputError(fmt::format("P would have more than the limit of {} entries; {}", most_entries, advice));
}

/// The episode's end is one more state, after `states`.
Dynamics dynamics_of(const Model& model, const std::vector<State>& states, const Monitor& monitor) {
  const auto end = static_cast<std::int32_t>(states.size());
  std::vector<std::int32_t> number(model.size());
  for (std::int32_t i = 0; i < end; ++i) number[states[i]] = i;

  const std::size_t actions = model.actions().size();
  Dynamics dynamics{.rewards = std::vector<double>((states.size() + 1) * actions)};
  std::vector<std::pair<std::int32_t, double>> row;
  const auto end_row = [&] {
    std::ranges::sort(row);
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (i == 0 || row[i].first != row[i - 1].first) {
        dynamics.columns.push_back(row[i].first);
        dynamics.probabilities.push_back(0);
      }
      dynamics.probabilities.back() += row[i].second;
    }
    row.clear();
    refuse_over_limit(dynamics.columns.size(), "use a smaller world");
    dynamics.row_starts.push_back(static_cast<std::int32_t>(dynamics.columns.size()));
  };
  for (std::size_t a = 0; const Action action : model.actions()) {
    for (std::size_t s = 0; s < states.size(); ++s) {
      if (s % 4096 == 0) monitor.check();
      Step(model, states[s]).for_each_outcome(action, [&](const Outcome& outcome) {
        row.emplace_back(outcome.next == episode_end ? end : number[outcome.next], outcome.probability);
        dynamics.rewards[s * actions + a] += outcome.probability * outcome.reward;
      });
      end_row();
    }
    row.emplace_back(end, 1);
    end_row();
    ++a;
  }
  return dynamics;
}

void add_states(Archive& archive, const Model& model, const std::vector<State>& states) {
  const bool has_start = kinds_in_use(model.world())[start_kind];
  std::vector<std::int32_t> cells;
  std::vector<std::uint8_t> terminal;
  std::vector<double> start;
  for (const State state : states) {
    const Cell cell = model.map().cell(state);
    cells.insert(cells.end(), {cell.row, cell.column});
    terminal.push_back(model.role(state) == Role::terminal);
    start.push_back(has_start ? model.map()[state] == start_kind : model.role(state) != Role::terminal);
  }
  cells.insert(cells.end(), {-1, -1});
  terminal.push_back(0);
  start.push_back(0);
  const double starts = std::max(1.0, std::accumulate(start.begin(), start.end(), 0.0));
  for (double& probability : start) probability /= starts;
  archive.add("cells", cells, {states.size() + 1, 2});
  archive.add("terminal", terminal);
  archive.add("start", start);
}

std::string readme_for(std::size_t size, const std::vector<std::string>& actions, bool dense) {
  return fmt::format(
      "S = {} states: the cells that can be occupied, row by row, and last the end of the episode, which leads to "
      "itself "
      "and pays 0.\nA = {} actions, in the order {}.\n{}\nR[s, a] is the expected reward of the step.\n"
      "cells[s] is [row, column] from the top left, terminal[s] says whether s leads to the end, and start[s] is the "
      "chance "
      "of starting in s.\nOne sweep is V = (R + gamma * (P @ V).reshape(A, S).T).max(axis=1).\n",
      size, actions.size(), fmt::join(actions, ", "),
      dense ? "P[a, s, t] is the chance that action a leads from s to t."
            : "P = scipy.sparse.load_npz(file) is sparse, and P[a * S + s, t] is the chance that action a leads from s "
              "to t.");
}

}  // namespace

ModelArchive format_model_arrays(const Model& model, ArrayLayout layout, const Monitor& monitor) {
  const std::vector<State> states = model.states();
  const std::size_t size = states.size() + 1;
  std::vector<std::string> actions;
  std::size_t outcomes = 0;
  for (const Action action : model.actions()) {
    actions.emplace_back(action_names[action]);
    outcomes += model.drifts(action, false).size();
  }
  const std::size_t dense_entries = actions.size() * size * size;
  const bool dense =
      layout == ArrayLayout::by_size ? dense_entries <= most_dense_by_size : layout == ArrayLayout::dense;
  refuse_over_limit(dense ? dense_entries : size * outcomes, dense ? "use the sparse layout" : "use a smaller world");

  const Dynamics dynamics = dynamics_of(model, states, monitor);
  Archive archive(monitor);
  if (dense) {
    std::vector<double> table(dense_entries);
    for (std::size_t row = 0; row + 1 < dynamics.row_starts.size(); ++row)
      for (std::int32_t i = dynamics.row_starts[row]; i < dynamics.row_starts[row + 1]; ++i)
        table[row * size + dynamics.columns[i]] = dynamics.probabilities[i];
    archive.add("P", table, {actions.size(), size, size});
  } else {
    // These are the names under which SciPy saves a sparse matrix.
    archive.add("data", dynamics.probabilities);
    archive.add("indices", dynamics.columns);
    archive.add("indptr", dynamics.row_starts);
    archive.add("shape",
                std::vector{static_cast<std::int32_t>(actions.size() * size), static_cast<std::int32_t>(size)});
    archive.add("format", std::vector<std::string>{"csr"}, {});
  }
  archive.add("R", dynamics.rewards, {size, actions.size()});
  archive.add("gamma", std::vector{model.gamma()}, {});
  archive.add("actions", actions);
  add_states(archive, model, states);
  const std::string readme = readme_for(size, actions, dense);
  archive.add("readme", std::vector{readme}, {});
  return {archive.finish(), readme};
}

}  // namespace gridsweep

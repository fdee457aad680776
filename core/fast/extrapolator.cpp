#include "core/fast/extrapolator.hpp"

#include <algorithm>

#include <Eigen/Cholesky>
#include <Eigen/Core>

namespace gridsweep::fast {
namespace {

constexpr std::size_t piece_size = 2048;
constexpr int step_count = Extrapolator::step_count;
constexpr int final_step = step_count - 1;
using Products = Eigen::Matrix<double, step_count, step_count>;
using Column = Eigen::Matrix<double, step_count, 1>;

}  // namespace

Extrapolator::Extrapolator(std::span<double> values, ParallelLoop& parallel)
    : values_(values), parallel_(parallel), pieces_((values.size() + piece_size - 1) / piece_size) {}

template <class Job>
void Extrapolator::for_each_piece(Work work_per_entry, Job job) {
  parallel_.run(static_cast<int>(pieces_.size()), work_per_entry * static_cast<Work>(values_.size()), [&](int number) {
    const std::size_t first = number * piece_size;
    job(number, pieces_[number], values_.subspan(first, std::min(piece_size, values_.size() - first)));
  });
}

void Extrapolator::begin() {
  recorded_ = 0;
  for_each_piece(8,
                 [](int, Piece& piece, std::span<double> values) { piece.last.assign(values.begin(), values.end()); });
}

bool Extrapolator::record() {
  if (recorded_ == final_step) return true;
  for_each_piece(8, [&](int, Piece& piece, std::span<double> values) {
    std::vector<float>& step = piece.steps[recorded_];
    step.resize(values.size());
    for (std::size_t at = 0; at < values.size(); ++at) {
      step[at] = static_cast<float>(values[at] - piece.last[at]);
      piece.last[at] = values[at];
    }
  });
  ++recorded_;
  return false;
}

std::optional<Extrapolator::Weights> Extrapolator::best_weights() {
  std::vector<Products> parts(pieces_.size());
  for_each_piece(16, [&](int number, Piece& piece, std::span<double> values) {
    using Stretch = Eigen::Matrix<double, Eigen::Dynamic, step_count, 0, 256, step_count>;
    Products sum = Products::Zero();
    for (std::size_t first = 0; first < values.size(); first += Stretch::MaxRowsAtCompileTime) {
      const auto size = std::min<Eigen::Index>(Stretch::MaxRowsAtCompileTime, std::ssize(values.subspan(first)));
      Stretch steps(size, step_count);
      for (int step = 0; step < final_step; ++step)
        steps.col(step) = Eigen::VectorXf::Map(&piece.steps[step][first], size).cast<double>();
      steps.col(final_step) =
          Eigen::VectorXd::Map(&values[first], size) - Eigen::VectorXd::Map(&piece.last[first], size);
      for (int step = 0; step < step_count; ++step)
        for (int other = 0; other <= step; ++other) sum(step, other) += steps.col(step).dot(steps.col(other));
    }
    // The solver reads only the lower triangle.
    parts[number] = sum;
  });
  Products products = Products::Zero();
  for (const Products& part : parts) products += part;

  // The steps are nearly parallel, and differences below the precision of a float are noise.
  products.diagonal() *= 1 + 1e-14;
  Column solution = products.ldlt().solve(Column::Ones());
  solution /= solution.sum();
  if (!solution.allFinite()) return std::nullopt;
  Weights weights;
  std::ranges::copy(solution, weights.begin());
  return weights;
}

bool Extrapolator::extrapolate(double ceiling) {
  const std::optional<Weights> weights = best_weights();
  if (!weights) return false;

  // Σ wᵢ xᵢ₊₁ is the last snapshot plus Σ shareᵢ uᵢ, and so about Σ shareᵢ intervals ahead of it.
  Weights shares{};
  double lead = 0;
  for (int step = 1; step < step_count; ++step) {
    shares[step] = shares[step - 1] - (*weights)[step - 1];
    lead += shares[step];
  }
  // While a front crosses the map each step moves other cells, and the best mean of snapshots lies in the past.
  if (lead < 1) return false;

  for_each_piece(8, [&](int, Piece& piece, std::span<double> values) {
    for (std::size_t at = 0; at < values.size(); ++at) values[at] += shares[final_step] * (values[at] - piece.last[at]);
    for (int step = 1; step < final_step; ++step)
      for (std::size_t at = 0; at < values.size(); ++at) values[at] += shares[step] * piece.steps[step][at];
    for (double& value : values) value = std::min(value, ceiling);
  });
  return true;
}

}  // namespace gridsweep::fast

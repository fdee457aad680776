#include "core/io/model_arrays.hpp"

#include <cstring>

#include <gmock/gmock.h>
#include <miniz/miniz.h>

#include "core/model/backup.hpp"
#include "tests/support/files.hpp"
#include "tests/support/random_world.hpp"

namespace gridsweep::testing {
namespace {

/// Empty where the archive has no such array.
template <class T>
std::vector<T> array_in(const ModelArchive& archive, const std::string& name) {
  mz_zip_archive zip{};
  EXPECT_TRUE(mz_zip_reader_init_mem(&zip, archive.bytes.data(), archive.bytes.size(), 0));
  std::size_t size = 0;
  void* bytes = mz_zip_reader_extract_file_to_heap(&zip, (name + ".npy").c_str(), &size, 0);
  mz_zip_reader_end(&zip);
  if (!bytes) return {};
  std::string_view npy(static_cast<const char*>(bytes), size);
  npy.remove_prefix(npy.find('\n', 10) + 1);
  std::vector<T> entries(npy.size() / sizeof(T));
  std::memcpy(entries.data(), npy.data(), npy.size());
  mz_free(bytes);
  return entries;
}

std::vector<double> expanded(const ModelArchive& sparse, std::size_t size) {
  const auto probabilities = array_in<double>(sparse, "data");
  const auto columns = array_in<std::int32_t>(sparse, "indices");
  const auto starts = array_in<std::int32_t>(sparse, "indptr");
  std::vector<double> dense((starts.size() - 1) * size);
  for (std::size_t row = 0; row + 1 < starts.size(); ++row)
    for (std::int32_t i = starts[row]; i < starts[row + 1]; ++i) dense[row * size + columns[i]] = probabilities[i];
  return dense;
}

TEST(ModelArrays, GiveTheBackupsQValuesInBothLayouts) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    const Model model(random_world(seed));
    const ModelArchive archive = format_model_arrays(model);
    const auto p = array_in<double>(archive, "P");
    const auto r = array_in<double>(archive, "R");
    const auto cells = array_in<Cell>(archive, "cells");
    const std::size_t size = cells.size();
    ASSERT_EQ(p, expanded(format_model_arrays(model, ArrayLayout::sparse), size));

    Values values(model.size());
    for (const State state : model.states()) values[state] = std::sin(state);
    for (std::size_t a = 0; const Action action : model.actions()) {
      for (std::size_t s = 0; s + 1 < size; ++s) {
        double q = r[s * model.actions().size() + a];
        double total = p[(a * size + s) * size + size - 1];
        for (std::size_t t = 0; t + 1 < size; ++t) {
          q += model.gamma() * p[(a * size + s) * size + t] * values[model.map().state(cells[t])];
          total += p[(a * size + s) * size + t];
        }
        EXPECT_NEAR(total, 1, 1e-14);
        EXPECT_NEAR(q, q_values(model, model.map().state(cells[s]), values)[action], 1e-12) << seed;
      }
      EXPECT_EQ(p[++a * size * size - 1], 1);
    }
  }
}

TEST(ModelArrays, ALargeWorldIsSparse) {
  const Model model(World{.map = {100, 100, std::vector<KindId>(10000)}});
  const ModelArchive archive = format_model_arrays(model);
  EXPECT_THAT(array_in<std::int32_t>(archive, "shape"), ::testing::ElementsAre(40004, 10001));
  EXPECT_THAT(archive.readme, ::testing::HasSubstr("up, right, down, left"));
  EXPECT_THAT(input_error_of([&] { format_model_arrays(model, ArrayLayout::dense); }), ::testing::HasSubstr("sparse"));
}

}  // namespace
}  // namespace gridsweep::testing

// WORLD and the flags that change it, which every command shares.
#pragma once

#include "app/cli/flags.hpp"
#include "core/model/parameter.hpp"

namespace gridsweep {

class WorldOptions {
 public:
  void add_to(Flags& flags, bool required = true);

  /// WORLD as it was typed. Empty if there was none.
  const std::string& name() const { return name_; }

  /// The world, with the flags applied. Without a name, it is the first preset.
  World load() const;

 private:
  std::string name_;
  std::vector<std::pair<Parameter, double>> changes_;
};

}  // namespace gridsweep

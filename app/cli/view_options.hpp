// The flags that say what to look at, which the window and `render` share.
#pragma once

#include "app/cli/flags.hpp"
#include "app/document/viewpoint.hpp"

namespace gridsweep {

/// Reads "2,3" as [2, 3]. Throws InputError.
Cell cell_in(const std::string& text);

class ViewOptions {
 public:
  void add_to(Flags& flags);

  /// After so many sweeps, or at the limit.
  Viewpoint viewpoint(const Study& study, std::optional<std::int64_t> sweeps) const;
  bool names_arrows() const { return arrows_.has_value(); }
  bool is_dark() const { return is_dark_; }

 private:
  ViewId view_ = ViewId::value;
  std::optional<ArrowMode> arrows_;
  std::optional<Cell> selected_;
  std::optional<Detail> detail_;
  bool is_dark_ = false;
};

}  // namespace gridsweep

// The flags that say what to look at, which the window and `render` share.
#pragma once

#include "app/cli/flags.hpp"
#include "app/document/state/viewpoint.hpp"

namespace gridsweep {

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
  std::optional<std::string> selected_;
  std::optional<Detail> detail_;
  bool is_dark_ = false;
};

}  // namespace gridsweep

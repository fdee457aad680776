// The one episode that is acted out on the grid, by the policy or by the user.
#pragma once

#include "app/document/explore/sampling.hpp"
#include "app/figure/grid/marks.hpp"

namespace gridsweep {

class Walk {
 public:
  /// Follows the report's world and policy from now on. A new one ends the episode under way.
  void attach(const RolloutReport& report, const RolloutOptions& options);
  void detach() { *this = {}; }
  /// Detaches, but still wants an episode if it did.
  void leave();
  /// Its cells mean nothing on another map, so it waits there to be attached again.
  void leave_unless_on(const Grid<KindId>& map);

  /// Starts the next episode, which the policy plays unless the user drives.
  void begin(bool is_driven, double now);
  /// Starts one as soon as there is a policy.
  void begin_soon() { is_wanted_ = true; }
  void take(Action action, double now);
  void tick(double now, double steps_per_second);

  const Episode* episode() const { return episode_ ? &*episode_ : nullptr; }
  std::optional<Walker> walker(double now) const;
  bool is_moving(double now) const;

 private:
  std::shared_ptr<const Environment> environment_;
  std::shared_ptr<const Policy> policy_;
  RolloutOptions options_;
  std::optional<Episode> episode_;
  std::int64_t number_ = 0;
  bool is_driven_ = false;
  bool is_wanted_ = false;
  double last_step_time_ = 0;
  double step_seconds_ = 0.5;
};

}  // namespace gridsweep

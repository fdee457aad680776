#include "app/document/document.hpp"

#include <set>
#include <utility>

namespace gridsweep {
namespace {

/// Versions share the tables that they did not change, so only strokes on a very large map come near this.
constexpr std::size_t undo_cap = std::size_t{512} << 20U;

}  // namespace

Document::Document(Study study, Origin origin) : now_(fresh(std::move(study), std::move(origin))) {}

Document::Version Document::fresh(Study study, Origin origin) {
  auto usual = std::make_shared<const World>(study.world);
  auto parameters = std::make_shared<const std::vector<NamedParameter>>(parameters_of(*usual));
  return {std::move(study), std::move(origin), std::move(usual), std::move(parameters)};
}

void Document::adjust(const std::function<void(Study&)>& change, std::string_view gesture) {
  Version next = now_;
  change(next.study);
  commit(std::move(next), gesture);
}

void Document::edit(World world, std::string_view gesture) {
  Study study = now_.study;
  study.replace_world(std::move(world));
  commit(fresh(std::move(study), now_.origin), gesture);
}

void Document::open(Study study, Origin origin) {
  commit(fresh(std::move(study), std::move(origin)), {});
}

void Document::commit(Version next, std::string_view gesture) {
  if (next.study == now_.study && next.origin == now_.origin) return;
  const bool goes_on = !gesture.empty() && gesture == gesture_;
  gesture_ = gesture;
  future_.clear();
  if (!goes_on) past_.push_back(std::move(now_));
  now_ = std::move(next);
  if (goes_on) return;

  std::set<const void*> counted;
  std::size_t bytes = 0;
  const auto count = [&](const auto& table) {
    bytes += counted.insert(table.data()).second ? table.size() * sizeof table[0] : 0;
  };
  for (auto version = past_.rbegin(); version != past_.rend(); ++version) {
    const World& world = version->study.world;
    count(world.map.entries());
    count(world.kinds);
    count(world.reward.extra_on_leave.entries());
    count(world.reward.extra_on_enter.entries());
    for (const Lane& lane : version->study.lanes)
      if (lane.settings.policy.table) count(lane.settings.policy.table->weights);
    if (bytes > undo_cap) {
      past_.erase(past_.begin(), std::prev(version.base()));
      break;
    }
  }
}

void Document::undo() {
  if (!can_undo()) return;
  future_.push_back(std::exchange(now_, std::move(past_.back())));
  past_.pop_back();
  end_gesture();
}

void Document::redo() {
  if (!can_redo()) return;
  past_.push_back(std::exchange(now_, std::move(future_.back())));
  future_.pop_back();
  end_gesture();
}

}  // namespace gridsweep

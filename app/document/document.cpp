#include "app/document/document.hpp"

#include <set>
#include <utility>

namespace gridsweep {
namespace {

/// Versions share the tables that they did not change, so only strokes on a very large map come near this.
constexpr std::size_t undo_cap = std::size_t{512} << 20U;

}  // namespace

Document::Document(Study study, Origin origin)
    : now_(fresh(std::move(study), std::make_shared<Record>(Record{std::move(origin)}), 0)) {}

Document::Version Document::fresh(Study study, std::shared_ptr<Record> record, std::uint64_t edit) {
  auto usual = std::make_shared<const World>(study.world);
  auto parameters = std::make_shared<const std::vector<NamedParameter>>(parameters_of(*usual));
  return {std::move(study), std::move(record), edit, std::move(usual), std::move(parameters)};
}

void Document::adjust(const std::function<void(Study&)>& change, std::string_view gesture) {
  Version next = now_;
  change(next.study);
  commit(std::move(next), gesture);
}

void Document::edit(World world, std::string_view gesture) {
  Study study = now_.study;
  study.replace_world(std::move(world));
  commit(fresh(std::move(study), now_.record, ++edits_), gesture);
}

void Document::open(Study study, Origin origin) {
  if (study == now_.study && origin == now_.record->origin && !now_.is_unsaved()) return;
  commit(fresh(std::move(study), std::make_shared<Record>(Record{std::move(origin)}), 0), {});
}

void Document::bring_back(Version version) {
  commit(std::move(version), {});
}

Document::Version Document::switch_to(Version next) {
  if (next.record != now_.record && now_.is_unsaved()) set_aside_.push_back(now_);
  std::erase_if(set_aside_, [&](const Version& kept) { return kept.record == next.record; });
  return std::exchange(now_, std::move(next));
}

void Document::commit(Version next, std::string_view gesture) {
  if (next.study == now_.study && next.record == now_.record) return;
  const bool goes_on = !gesture.empty() && gesture == gesture_;
  gesture_ = gesture;
  future_.clear();
  Version last = switch_to(std::move(next));
  if (goes_on) return;
  past_.push_back(std::move(last));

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
  future_.push_back(switch_to(std::move(past_.back())));
  past_.pop_back();
  end_gesture();
}

void Document::redo() {
  if (!can_redo()) return;
  past_.push_back(switch_to(std::move(future_.back())));
  future_.pop_back();
  end_gesture();
}

}  // namespace gridsweep

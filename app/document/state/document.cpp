#include "app/document/state/document.hpp"

#include <algorithm>
#include <utility>

namespace gridsweep {
namespace {

template <class T>
std::size_t bytes_of(const std::vector<T>& list) {
  return list.size() * sizeof(T);
}

template <class T>
std::size_t bytes_beyond(const Grid<T>& table, const Grid<T>& other) {
  return &table.entries() == &other.entries() ? 0 : bytes_of(table.entries());
}

/// About the memory that dropping `version` frees while `next` is kept.
std::size_t bytes_beyond(const Document::Version& version, const Document::Version& next) {
  const World& world = version.study.world;
  const World& other = next.study.world;
  const std::size_t one_copy =
      sizeof(World) + bytes_of(world.kinds) + bytes_of(world.moves.wind) + world.description.size();
  std::size_t bytes = sizeof(version) + one_copy + bytes_of(version.study.lanes) + bytes_beyond(world.map, other.map) +
                      bytes_beyond(world.reward.extra_on_leave, other.reward.extra_on_leave) +
                      bytes_beyond(world.reward.extra_on_enter, other.reward.extra_on_enter);
  if (version.usual != next.usual) bytes += one_copy + bytes_of(*version.parameters);
  for (const Lane& lane : version.study.lanes) {
    const auto& drawn = lane.settings.policy.table;
    const auto shares_it = [&](const Lane& any) { return any.settings.policy.table == drawn; };
    if (drawn && std::ranges::none_of(next.study.lanes, shares_it)) bytes += bytes_of(drawn->weights);
  }
  return bytes;
}

}  // namespace

Document::Document(Study study, Origin origin, std::size_t undo_bytes)
    : now_(opened(std::move(study), std::move(origin))), undo_bytes_(undo_bytes) {}

Document::Version Document::fresh(Study study, std::shared_ptr<Record> record, std::uint64_t edit) {
  auto usual = std::make_shared<const World>(study.world);
  auto parameters = std::make_shared<const std::vector<NamedParameter>>(parameters_of(*usual));
  return {std::move(study), std::move(record), edit, std::move(usual), std::move(parameters)};
}

Document::Version Document::opened(Study study, Origin origin) {
  auto record = std::make_shared<Record>(Record{std::move(origin), study.world});
  return fresh(std::move(study), std::move(record), 0);
}

void Document::adjust(const std::function<void(Study&)>& change, std::string_view gesture) {
  Version next = now_;
  change(next.study);
  // The user's own file would otherwise bring an erased policy back.
  if (origin().has_world_file() && next.study.drawn_policies().size() < study().drawn_policies().size())
    next.edit = ++edits_;
  commit(std::move(next), gesture);
}

void Document::edit(World world, std::string_view gesture) {
  Study study = now_.study;
  study.replace_world(std::move(world));
  commit(fresh(std::move(study), now_.record, ++edits_), gesture);
}

void Document::draw(std::size_t lane, Policy policy, std::string_view gesture) {
  Version next = now_;
  auto& drawn = next.study.lanes[lane].settings.policy.table;
  if (drawn && *drawn == policy) return;
  drawn = std::make_shared<const Policy>(std::move(policy));
  next.edit = ++edits_;
  commit(std::move(next), gesture);
}

void Document::open(Study study, Origin origin) {
  if (study == now_.study && origin == now_.record->origin && !now_.is_unsaved()) return;
  commit(opened(std::move(study), std::move(origin)), {});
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
  if (!goes_on) remember({std::move(last)});
}

void Document::change_outside(std::function<void()> exchange, std::string_view gesture) {
  if (gesture.empty() || gesture != gesture_) remember({now_});
  gesture_ = gesture;
  future_.clear();
  past_.back().exchange = std::move(exchange);
  past_.back().exchange();
}

void Document::remember(Step step) {
  if (!past_.empty()) past_bytes_ += bytes_beyond(past_.back().version, step.version);
  past_.push_back(std::move(step));
  for (; past_bytes_ > undo_bytes_; past_.pop_front()) past_bytes_ -= bytes_beyond(past_[0].version, past_[1].version);
}

Document::Step Document::take(Step step) {
  step.version = switch_to(std::move(step.version));
  if (step.exchange) step.exchange();
  end_gesture();
  return step;
}

void Document::undo() {
  if (!can_undo()) return;
  if (past_.size() > 1) past_bytes_ -= bytes_beyond(past_[past_.size() - 2].version, past_.back().version);
  future_.push_back(take(std::move(past_.back())));
  past_.pop_back();
}

void Document::redo() {
  if (!can_redo()) return;
  remember(take(std::move(future_.back())));
  future_.pop_back();
}

}  // namespace gridsweep

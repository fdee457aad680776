#include "app/document/explore/explorer.hpp"

namespace gridsweep {
namespace {

using namespace std::chrono_literals;

/// A job with one result.
auto once(auto work) {
  return
      [work](const auto& question, const Monitor& monitor, const auto& publish) { publish(work(question, monitor)); };
}

void for_each_job(auto& explorer, const auto& visit) {
  std::apply([&](auto&... job) { (visit(job), ...); },
             std::tie(explorer.ticks, explorer.response, explorer.gallery, explorer.phases, explorer.crossing_remark,
                      explorer.mapping_remark, explorer.rollouts, explorer.returns));
}

}  // namespace

Explorer::Explorer(const std::function<void()>& wake)
    : ticks(find_ticks, wake, 60ms),
      response(once(response_chart), wake, 100ms),
      gallery(once(gallery_of), wake, 100ms),
      phases(map_phases, wake, 100ms),
      crossing_remark(once(describe_crossing), wake),
      mapping_remark(once([](const auto& worlds, const Monitor& monitor) {
                       return describe_mapping(worlds.first, worlds.second, monitor);
                     }),
                     wake, 60ms),
      rollouts(report_rollouts, wake, 100ms),
      returns(once(return_chart), wake, 200ms) {}

void Explorer::end_frame() {
  for_each_job(*this, [](auto& job) { job.cancel_unless_asked(); });
}

bool Explorer::is_settled() const {
  bool settled = true;
  for_each_job(*this, [&](const auto& job) { settled &= job.is_settled(); });
  return settled;
}

}  // namespace gridsweep

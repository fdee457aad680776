// The pages of the card below the sliders.
#pragma once

#include <array>

#include "app/document/state/viewpoint.hpp"

namespace gridsweep {

struct DetailInfo {
  Detail id;
  const char* title;
  const char* help;
  bool (*applies)(const Moment&) = [](const Moment&) { return true; };
};

inline constexpr std::array details = {
    DetailInfo{Detail::backup, "Backup", "Why the selected cell has its value"},
    DetailInfo{Detail::system, "Linear system", "A policy's equations, all at once",
               [](const Moment& moment) { return !moment.learner && moment.problem->evaluated_policy(); }},
    DetailInfo{Detail::rounds, "Rounds", "Evaluation and improvement, in turn",
               [](const Moment& moment) { return moment.problem->settings.method == MethodId::policy_iteration; }},
    DetailInfo{Detail::learning, "Learning", "The return per episode, over many seeds",
               [](const Moment& moment) { return moment.learner != nullptr; }},
    DetailInfo{Detail::rollouts, "Rollouts", "Episodes that follow the arrows, and their returns"},
    DetailInfo{Detail::response, "Curves", "A cell's V* and Q against a parameter"},
    DetailInfo{Detail::gallery, "Gallery", "Every optimal policy along a parameter"},
    DetailInfo{Detail::phases, "Phase map", "The optimal policy over two parameters"},
    DetailInfo{Detail::check, "Check", "Why a table of yours differs from these values"},
};

}  // namespace gridsweep

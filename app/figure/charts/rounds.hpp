// The picture of generalised policy iteration: values and policy pulled towards each other until they agree.
#pragma once

#include "app/figure/canvas/figure.hpp"
#include "app/figure/grid/moment.hpp"

namespace gridsweep {

/// `last_pass` is where the run ends. Without one it is drawn as a long run.
void draw_rounds(Figure& figure, const Moment& moment, std::optional<std::int64_t> last_pass, const Box& box);

}  // namespace gridsweep

// A policy's Bellman equations as the linear system (I − γP)V = R.
#pragma once

#include "app/figure/canvas/figure.hpp"
#include "core/model/policy.hpp"

namespace gridsweep {

/// The matrix and the equations of a small world, or the pattern of the matrix of a larger one.
/// Takes what it used off the top of `space`.
void draw_linear_system(Figure& figure, const Model& model, const Policy& policy, const Values& solved, Box& space);

}  // namespace gridsweep

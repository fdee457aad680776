// The search for the changes, alone and in pairs, that reproduce a table.
#pragma once

#include "core/analyze/check.hpp"
#include "core/solve/problem.hpp"

namespace gridsweep {

/// V_k or the true values, as `sweep` says.
Values values_of(const std::shared_ptr<const Problem>& problem, std::optional<std::int64_t> sweep,
                 const Monitor& monitor);

/// Adds to `found` as it goes, so that what it has found outlasts Cancelled. `views` has one view for each flip.
/// A sweep and its order count as one change.
void search_explanations(const Scenario& scenario, const std::vector<TableView>& views, const Monitor& monitor,
                         std::vector<Diagnosis>& found);

}  // namespace gridsweep

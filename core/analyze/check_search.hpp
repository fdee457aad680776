// The search for the changes, alone and in pairs, that reproduce a table.
#pragma once

#include "core/analyze/check_findings.hpp"

namespace gridsweep {

/// `expected` are the values of `scenario`, and `flips` has one view for each flip. Adds to `findings` as it goes, so
/// that they outlast Cancelled.
void search_explanations(const Scenario& scenario, const Values& expected, const std::vector<TableView>& flips,
                         const Monitor& monitor, Findings& findings);

}  // namespace gridsweep

// The makers in the table of exports, and what they share.
#pragma once

#include "app/document/explore/traces.hpp"
#include "app/document/export/exports.hpp"
#include "app/figure/pages/plates.hpp"

namespace gridsweep {

Product make_grid(const ExportRequest& request, const Monitor& monitor);
Product make_filmstrip(const ExportRequest& request, const Monitor& monitor);
Product make_backup(const ExportRequest& request, const Monitor& monitor);
Product make_table(const ExportRequest& request, const Monitor& monitor);
Product make_convergence(const ExportRequest& request, const Monitor& monitor);
Product make_gallery(const ExportRequest& request, const Monitor& monitor);
Product make_phase_map(const ExportRequest& request, const Monitor& monitor);
Product make_response(const ExportRequest& request, const Monitor& monitor);
Product make_learning(const ExportRequest& request, const Monitor& monitor);
Product make_rollouts(const ExportRequest& request, const Monitor& monitor);
Product make_handout(const ExportRequest& request, const Monitor& monitor);
Product make_run(const ExportRequest& request, const Monitor& monitor);
Product make_sweep(const ExportRequest& request, const Monitor& monitor);
Product make_worksheet(const ExportRequest& request, const Monitor& monitor);
Product make_answer_key(const ExportRequest& request, const Monitor& monitor);

Product product_of(std::vector<Page> pages);
Product product_of(Page page);
Product product_of(const ExportRequest& request, const Chart& chart, const std::string& subject);

/// The lane that the viewpoint is on, as a study of its own.
Study active_lane(const Study& study, const Viewpoint& viewpoint);

/// The world's title, and then the subject.
std::string title_for(const ExportRequest& request, const std::string& subject);

/// Each lane's whole run.
Traces traces_of(const Study& study, const Monitor& monitor);

/// Where the first lane has done each count of sweeps or episodes.
std::vector<Position> positions_after(const Study& study, const SweepList& counts, const Monitor& monitor);

/// The study after each of the request's sweeps, in one colour scale.
std::vector<Panel> panels_at_sweeps(const ExportRequest& request, ViewId view, const Monitor& monitor);

/// The boards, and beside them the backup of the selected cell if there is one.
Page scene_plate(const Theme& theme, const Snapshot& snapshot, const Viewpoint& viewpoint, Medium medium);

}  // namespace gridsweep

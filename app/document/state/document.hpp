// What is open, and its undo history. Undo changes the problem; rewinding moves through its solution.
#pragma once

#include <deque>
#include <functional>
#include <string>

#include "app/document/state/origin.hpp"
#include "app/document/state/study.hpp"

namespace gridsweep {

class Document {
 public:
  /// What all the versions of one opened world share. Undo leaves it alone, as it does the file.
  struct Record {
    Origin origin;
    /// The world as it was opened or last saved.
    World saved_world;
    /// The number of its edit.
    std::optional<std::uint64_t> saved_edit = 0;
    /// The file is gone, or no longer holds this world.
    bool is_last_copy = false;
  };

  struct Version {
    Study study;
    std::shared_ptr<Record> record;
    /// Sliders leave this number as it is.
    std::uint64_t edit = 0;
    std::shared_ptr<const World> usual;
    std::shared_ptr<const std::vector<NamedParameter>> parameters;

    /// Moved sliders count only in the user's own file, so that a lecture on presets never ends on a question.
    bool has_changes() const {
      return record->saved_edit != edit || (record->origin.has_world_file() && record->saved_world != study.world);
    }
    bool is_unsaved() const { return record->is_last_copy || has_changes(); }
  };

  /// The oldest versions go once the history takes more than `undo_bytes`. Versions share the tables that they did not
  /// change, so the usual amount holds some hundred thousand steps, unless they are strokes on a very large map.
  Document(Study study, Origin origin, std::size_t undo_bytes = std::size_t{512} << 20U);

  const Study& study() const { return now_.study; }
  const Origin& origin() const { return now_.record->origin; }
  /// The world as it was opened or last edited: what the sliders reset to.
  const World& usual() const { return *now_.usual; }
  const std::vector<NamedParameter>& parameters() const { return *now_.parameters; }

  /// Changes parameters, methods or lanes. Changes with the same `gesture`, until `end_gesture`, undo as one.
  void adjust(const std::function<void(Study&)>& change, std::string_view gesture = {});
  /// Changes the world itself, which is then unsaved work.
  void edit(World world, std::string_view gesture = {});
  /// Changes the drawn policy of a lane, which is unsaved work too.
  void draw(std::size_t lane, Policy policy, std::string_view gesture = {});
  /// Puts in another study. This loses nothing: it can be undone, and unsaved work is set aside.
  void open(Study study, Origin origin);
  /// Makes a change outside the study part of the gesture. `exchange` swaps the old state for the new, and the reverse.
  /// It is called now, and on each undo and redo.
  void change_outside(std::function<void()> exchange, std::string_view gesture);
  void end_gesture() { gesture_.clear(); }

  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }
  void undo();
  void redo();

  const Version& now() const { return now_; }
  /// The worlds that had unsaved edits when another took their place, oldest first.
  const std::vector<Version>& set_aside() const { return set_aside_; }
  void bring_back(Version version);

 private:
  struct Step {
    Version version;
    std::function<void()> exchange;
  };

  static Version fresh(Study study, std::shared_ptr<Record> record, std::uint64_t edit);
  static Version opened(Study study, Origin origin);
  /// Returns the version that `next` replaces.
  Version switch_to(Version next);
  void commit(Version next, std::string_view gesture);
  void remember(Step step);
  /// Returns the step that leads back.
  Step take(Step step);

  Version now_;
  std::deque<Step> past_;
  /// What each version in `past_` holds beyond the one after it, summed.
  std::size_t past_bytes_ = 0;
  std::size_t undo_bytes_;
  std::vector<Step> future_;
  std::vector<Version> set_aside_;
  std::uint64_t edits_ = 0;
  std::string gesture_;
};

}  // namespace gridsweep

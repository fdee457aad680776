// What is open, and its undo history. Undo changes the problem; rewinding moves through its solution.
#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <string>

#include "app/document/study.hpp"

namespace gridsweep {

/// Where a world came from.
struct Origin {
  std::string preset;
  std::filesystem::path file;

  friend bool operator==(const Origin&, const Origin&) = default;
};

class Document {
 public:
  Document(Study study, Origin origin);

  const Study& study() const { return now_.study; }
  const Origin& origin() const { return now_.origin; }
  /// The world as it was opened or last edited: what the sliders reset to.
  const World& usual() const { return *now_.usual; }
  const std::vector<NamedParameter>& parameters() const { return *now_.parameters; }

  /// Changes parameters, methods or lanes. Changes with the same `gesture`, until `end_gesture`, undo as one.
  void adjust(const std::function<void(Study&)>& change, std::string_view gesture = {});
  /// Changes the world itself.
  void edit(World world, std::string_view gesture = {});
  /// Puts in another study. This can be undone too, so it loses nothing.
  void open(Study study, Origin origin);
  void end_gesture() { gesture_.clear(); }

  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }
  void undo();
  void redo();

 private:
  struct Version {
    Study study;
    Origin origin;
    std::shared_ptr<const World> usual;
    std::shared_ptr<const std::vector<NamedParameter>> parameters;
  };

  static Version fresh(Study study, Origin origin);
  void commit(Version next, std::string_view gesture);

  Version now_;
  std::deque<Version> past_;
  std::vector<Version> future_;
  std::string gesture_;
};

}  // namespace gridsweep

#include "app/document/files/autosaver.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "app/document/files/dialogs.hpp"
#include "app/document/files/world_files.hpp"
#include "app/document/tasks/io_tasks.hpp"
#include "core/io/text_file.hpp"

namespace gridsweep {
namespace {

/// The first change is written at once, and those that follow no more often than this.
constexpr double seconds_between_autosaves = 0.4;

}  // namespace

Autosaver::Autosaver(Workspace& workspace)
    : workspace_(workspace),
      writer_([this](const Autosave& autosave, const Monitor&, const auto&) { write(autosave); },
              [this] { workspace_.host.wake(); }) {}

std::vector<Autosaver::Work> Autosaver::unsaved_work() const {
  std::vector<Work> all;
  const auto add = [&](const Document::Version& version) {
    if (version.is_unsaved())
      all.push_back({version.record.get(),
                     {.name = name_of(version),
                      .origin = version.record->origin,
                      .world = version.study.world,
                      .policies = version.study.drawn_policies()},
                     [this, version] { workspace_.files.worlds->save(version); }});
  };
  for (const Document::Version& version : workspace_.document.set_aside()) add(version);
  add(workspace_.document.now());
  for (const OtherDocument& other : workspace_.files.others)
    if (other.is_unsaved())
      all.push_back({&other,
                     {.kind = other.name, .name = "the " + other.name, .origin = other.origin(), .text = other.text()},
                     other.save});
  return all;
}

void Autosaver::start_recovery(std::filesystem::path folder) {
  folder_ = std::move(folder);
  workspace_.files.in_background([this](const Monitor&) {
    RecoveryFiles files;
    std::vector<UnsavedDraft> drafts;
    std::string problem;
    for (const auto& file : RecoveryFile::claim_abandoned(folder_)) {
      try {
        std::ranges::move(file->read(), std::back_inserter(drafts));
        files.push_back(file);
      } catch (const InputError&) {
        problem = "Unsaved work from an earlier run cannot be read. It is kept in " + to_utf8(file->put_away());
      }
    }
    return [=, this] {
      if (!problem.empty()) workspace_.notify(problem, true);
      if (!drafts.empty()) offer(files, drafts);
    };
  });
}

void Autosaver::offer(const RecoveryFiles& files, const std::vector<UnsavedDraft>& drafts) {
  constexpr std::size_t most_names = 6;
  std::string text = "Gridsweep ended before this was saved:";
  for (std::size_t index = 0; index < std::min(drafts.size(), most_names); ++index)
    text += "\n•  " + shortened(drafts[index].name, {1}, 30);
  if (drafts.size() > most_names) text += "\n•  and more";
  const auto let_go = [=, this] { wanted_.replaced = files; };
  const auto restore_all = [=, this] {
    for (const UnsavedDraft& draft : drafts) restore(draft);
    let_go();
  };
  workspace_.files.dialogs->ask({"Restore your unsaved work?",
                                 text,
                                 {{"Restore", "Opens it as it was", restore_all},
                                  {"Discard", "Deletes it for good", let_go},
                                  {"Later", "Offers it again at the next start"}}});
}

void Autosaver::restore(const UnsavedDraft& draft) {
  if (draft.world) {
    workspace_.open(*draft.world, draft.origin, draft.policies);
    workspace_.document.now().record->saved_edit.reset();
    workspace_.files.worlds->note_opened(draft.origin);
    return;
  }
  const auto owner = std::ranges::find(workspace_.files.others, draft.kind, &OtherDocument::name);
  if (owner == workspace_.files.others.end()) throw InputError("This version cannot restore " + draft.name + ".");
  if (!owner->is_unsaved()) {
    owner->restore(draft.text, draft.origin);
    return;
  }
  postponed_.push_back(draft);
  workspace_.notify("One " + draft.kind + " can be open at a time. The other will be offered at the next start.");
}

void Autosaver::autosave() {
  if (folder_.empty()) return;
  wanted_.drafts = postponed_;
  if (closing_ != Closing::leaving)
    for (Work& work : unsaved_work()) wanted_.drafts.push_back(std::move(work.draft));
  if (wanted_ != requested_ && (workspace_.now() >= next_autosave_ || wanted_.drafts == postponed_)) {
    writer_.request(requested_ = wanted_);
    next_autosave_ = workspace_.now() + seconds_between_autosaves;
  }
  const std::string failure = writer_.error();
  if (std::exchange(reported_failure_, failure) != failure && !failure.empty())
    workspace_.notify("Unsaved work would not survive a crash, so save it soon. " + failure, true);
}

void Autosaver::write(const Autosave& autosave) {
  if (!autosave.drafts.empty()) {
    if (!own_file_) own_file_ = RecoveryFile::create(folder_);
    own_file_->write(autosave.drafts);
  } else if (own_file_) {
    std::exchange(own_file_, nullptr)->erase();
  }
  for (const auto& file : autosave.replaced) file->erase();
}

void Autosaver::close() {
  if (closing_ == Closing::leaving) return;
  workspace_.files.dialogs->dismiss_all();
  workspace_.files.worlds->cancel();
  workspace_.files.worlds->check_file();
  workspace_.lecture.check_file();
  closing_ = Closing::asking;
  given_up_.clear();
  being_saved_ = nullptr;
}

bool Autosaver::can_go_on_closing() const {
  return closing_ == Closing::asking && !workspace_.files.has_dialog() && !workspace_.files.io_tasks->is_writing();
}

void Autosaver::ask_about_next_work() {
  std::vector<Work> left = unsaved_work();
  std::erase_if(left, [this](const Work& work) { return given_up_.contains(work.identity); });
  // A save that failed or was cancelled keeps the window open.
  if (std::ranges::find(left, being_saved_, &Work::identity) != left.end()) {
    closing_ = Closing::no;
  } else if (left.empty()) {
    closing_ = Closing::leaving;
  } else {
    const Work& work = left.back();
    const std::string name = shortened(work.draft.name, {1}, 60);
    const std::filesystem::path& file = work.draft.origin.file;
    const bool is_gone = !file.empty() && stamp_of(file).size == 0;
    workspace_.files.dialogs->ask(
        {"Save your changes before closing?",
         is_gone ? gone_from_disk(file) : "Your changes to " + name + " have not been saved.",
         {{"Save", "Saves them, and then closes",
           [this, work] {
             being_saved_ = work.identity;
             work.save();
           }},
          {"Discard", "Closes without them", [this, identity = work.identity] { given_up_.insert(identity); }},
          {"Cancel", "Keeps the window open", [this] { closing_ = Closing::no; }}}});
  }
}

void Autosaver::tick() {
  if (can_go_on_closing()) ask_about_next_work();
  autosave();
  if (closing_ == Closing::leaving && !writer_.is_busy()) workspace_.host.quit();
}

double Autosaver::seconds_until_due() const {
  if (can_go_on_closing()) return 0;
  return wanted_ != requested_ ? next_autosave_ - workspace_.now() : std::numeric_limits<double>::infinity();
}

bool Autosaver::is_settled() const {
  return !can_go_on_closing() && wanted_ == requested_ && !writer_.is_busy();
}

}  // namespace gridsweep

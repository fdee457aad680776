#include "app/document/files/dialogs.hpp"

#include <algorithm>

#include "app/document/export/exports.hpp"
#include "app/document/files/recent_files.hpp"
#include "app/document/state/workspace.hpp"
#include "core/io/text.hpp"
#include "core/io/text_file.hpp"

namespace gridsweep {

namespace fs = std::filesystem;

Question changed_on_disk(const fs::path& file, std::function<void()> save_as, std::function<void()> replace) {
  return {file_name(file) + " has changed on disk",
          "Something else has written to it since it was opened here. Saving would replace those changes.",
          {{"Save as…", "Keeps both", std::move(save_as)},
           {"Replace", "Writes over the other changes", std::move(replace)},
           {"Cancel", "Saves nothing"}}};
}

fs::path with_ending(fs::path path, std::string_view ending) {
  const auto is_ours = [](const std::string& any) {
    constexpr auto others = std::to_array<std::string_view>({".", ".toml", ".lesson", ".npz", ".txt"});
    return std::ranges::count(others, any) + std::ranges::count(formats, any, &FormatInfo::ending) > 0;
  };
  while (is_ours(lower_case(to_utf8(path.extension())))) path.replace_extension();
  return path += path_from_utf8(ending);
}

void Dialogs::answer(std::size_t index) {
  const std::function<void()> run = questions_.front().answers[index].run;
  questions_.pop_front();
  if (run) workspace_.attempt(run);
}

void Dialogs::ask_path(PathRequest request, PathCallback then) {
  if (request.folder.empty()) request.folder = folder.empty() ? workspace_.host.documents_folder() : folder;
  const auto promise = std::make_shared<std::promise<PathAnswer>>();
  const std::string typed = to_utf8(request.folder / path_from_utf8(request.suggested_name));
  prompt = {request, std::move(then), promise->get_future(), typed};
  workspace_.host.ask_path(request, [promise](PathAnswer answer) { promise->set_value(std::move(answer)); });
  // A host without a dialog says so at once.
  workspace_.host.wake();
}

void Dialogs::tick() {
  if (!prompt || !prompt->system_answer.valid() ||
      prompt->system_answer.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
    return;
  const PathAnswer answer = prompt->system_answer.get();
  if (answer.has_failed) return;
  if (answer.path.empty())
    prompt.reset();
  else
    accept(answer.path, true);
}

void Dialogs::accept_typed_path() {
  if (!prompt) return;
  std::string_view text = trimmed(prompt->typed);
  // Windows copies a path in quotes.
  if (text.size() > 1 && text.starts_with('"') && text.ends_with('"')) text = text.substr(1, text.size() - 2);
  accept(text.starts_with("~/") ? workspace_.host.home_folder() / path_from_utf8(text.substr(2))
                                : prompt->request.folder / path_from_utf8(text),
         false);
}

void Dialogs::show_recent() {
  recent = recent_files(workspace_.host.settings_folder());
  chooser = Chooser::recent;
}

void Dialogs::dismiss_all() {
  questions_.clear();
  prompt.reset();
  chooser = Chooser::none;
}

const char* Dialogs::problem_with(const fs::path& path, bool is_for_saving) const {
  std::error_code error;
  if (!path.has_filename() || fs::is_directory(path, error)) return "That is a folder. Add the name of a file.";
  if (!is_for_saving) return fs::exists(path, error) ? nullptr : "There is no such file.";
  if (!fs::is_directory(fs::absolute(path, error).parent_path(), error)) return "There is no such folder.";
  if (std::ranges::any_of(originals_, [&](const fs::path& original) { return equivalent(original, path, error); }))
    return "That is the original of an imported world. Choose another name.";
  return nullptr;
}

void Dialogs::accept(fs::path path, bool may_replace) {
  if (!prompt) return;
  const PathRequest& request = prompt->request;
  const char* problem = problem_with(path, request.saving);
  if (!problem && request.saving && !request.endings.empty() &&
      std::ranges::none_of(request.endings, [&](const std::string& ending) { return has_ending(path, ending); })) {
    path = with_ending(path, request.endings.front());
    problem = problem_with(path, true);
    may_replace = false;
  }
  prompt->typed = to_utf8(path);
  prompt->problem = problem ? problem : "";
  prompt->is_new = true;
  if (problem) return;

  const auto go_on = [this, path, then = prompt->then] {
    prompt.reset();
    folder = path.parent_path();
    then(path);
  };
  if (std::error_code error; !request.saving || may_replace || !fs::exists(path, error)) {
    workspace_.attempt(go_on);
    return;
  }
  ask({"Replace " + file_name(path) + "?",
       "A file of this name is already in " + repaired_utf8(to_utf8(path.parent_path())) + ".",
       {{"Replace", "Writes over the file", go_on}, {"Keep it", "Goes back, to choose another name"}}});
}

}  // namespace gridsweep

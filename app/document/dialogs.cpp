#include "app/document/dialogs.hpp"

#include <algorithm>

#include "app/document/workspace.hpp"
#include "core/io/text.hpp"
#include "core/io/text_file.hpp"

namespace gridsweep {

namespace fs = std::filesystem;

bool has_ending(const fs::path& path, std::string_view ending) {
  return lower_case(to_utf8(path.filename())).ends_with(ending);
}

std::string file_name(const fs::path& path) {
  return repaired_utf8(to_utf8(path.filename()));
}

void Dialogs::answer(std::size_t index) {
  const std::function<void()> run = questions_.front().answers[index].run;
  questions_.pop_front();
  if (run) workspace_.attempt(run);
}

void Dialogs::ask_path(PathRequest request, PathCallback then) {
  for (std::string& ending : request.endings)
    if (!ending.starts_with('.')) ending.insert(0, ".");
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

void Dialogs::accept(fs::path path, bool may_replace) {
  if (!prompt) return;
  const PathRequest& request = prompt->request;
  std::error_code error;
  const auto refuse = [&](const char* why) {
    prompt->typed = to_utf8(path);
    prompt->problem = why;
    prompt->is_new = true;
  };
  if (!path.has_filename() || fs::is_directory(path, error)) return refuse("That is a folder. Add the name of a file.");
  if (request.saving && !request.endings.empty() &&
      std::ranges::none_of(request.endings, [&](const std::string& ending) { return has_ending(path, ending); })) {
    path += path_from_utf8(request.endings.front());
    may_replace = false;
  }
  const bool exists = fs::exists(path, error);
  if (!request.saving && !exists) return refuse("There is no such file.");
  if (request.saving && !fs::is_directory(fs::absolute(path, error).parent_path(), error))
    return refuse("There is no such folder.");
  if (request.saving && std::ranges::any_of(originals_, [&](const auto& any) { return equivalent(any, path, error); }))
    return refuse("That is the original of an imported world. Choose another name.");

  const auto go_on = [this, path, then = prompt->then] {
    prompt.reset();
    folder = path.parent_path();
    then(path);
  };
  if (!request.saving || !exists || may_replace) return workspace_.attempt(go_on);
  refuse("");
  ask({"Replace " + file_name(path) + "?",
       "A file of this name is already in " + repaired_utf8(to_utf8(path.parent_path())) + ".",
       {{"Replace", "Writes over the file", go_on}, {"Keep it", "Goes back, to choose another name"}}});
}

}  // namespace gridsweep

#include "app/desktop/system_dialog.hpp"

#include <atomic>
#include <memory>

#include <SDL3/SDL_dialog.h>
#include <SDL3/SDL_events.h>
#include <SDL3/SDL_hints.h>
#include <SDL3/SDL_init.h>

#include "core/io/text_file.hpp"

namespace gridsweep {
namespace {

std::atomic<int> open_dialogs = 0;

/// SDL reads these until it calls back.
struct Call {
  std::function<void(PathAnswer)> reply;
  std::string pattern;
  std::string description;
  SDL_DialogFileFilter filter{};
  SDL_PropertiesID properties = SDL_CreateProperties();
};

void SDLCALL finish(void* data, const char* const* paths, int /*filter*/) {
  const std::unique_ptr<Call> call(static_cast<Call*>(data));
  call->reply({.path = paths && *paths ? path_from_utf8(*paths) : "", .has_failed = paths == nullptr});
  --open_dialogs;
}

}  // namespace

void show_system_dialog(const PathRequest& request, std::function<void(PathAnswer)> reply) {
  // Otherwise SDL turns Ctrl+C and a shutdown's signal into events that nobody reads.
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  if (SDL_WasInit(SDL_INIT_EVENTS) == 0) SDL_Init(SDL_INIT_EVENTS);

  auto call = std::make_unique<Call>();
  call->reply = std::move(reply);
  for (const std::string& ending : request.endings) {
    call->pattern += (call->pattern.empty() ? "" : ";") + ending.substr(1);
    call->description += (call->description.empty() ? "*" : " *") + ending;
  }
  call->filter = {call->description.c_str(), call->pattern.c_str()};
  const SDL_PropertiesID properties = call->properties;
  if (!request.endings.empty()) {
    SDL_SetPointerProperty(properties, SDL_PROP_FILE_DIALOG_FILTERS_POINTER, &call->filter);
    SDL_SetNumberProperty(properties, SDL_PROP_FILE_DIALOG_NFILTERS_NUMBER, 1);
  }
  SDL_SetStringProperty(properties, SDL_PROP_FILE_DIALOG_TITLE_STRING, request.title.c_str());
  SDL_SetStringProperty(properties, SDL_PROP_FILE_DIALOG_LOCATION_STRING,
                        to_utf8(request.folder / path_from_utf8(request.suggested_name)).c_str());
  ++open_dialogs;
  SDL_ShowFileDialogWithProperties(request.saving ? SDL_FILEDIALOG_SAVEFILE : SDL_FILEDIALOG_OPENFILE, finish,
                                   call.release(), properties);
  SDL_DestroyProperties(properties);
}

bool serve_system_dialogs() {
  if (open_dialogs == 0) return false;
  SDL_PumpEvents();
  return true;
}

}  // namespace gridsweep

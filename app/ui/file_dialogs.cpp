// Questions and typed paths, and which of the dialogs about files is to show.
#include <utility>

#include "app/document/files/dialogs.hpp"
#include "app/document/files/world_files.hpp"
#include "app/ui/dialogs.hpp"
#include "app/ui/panels.hpp"

namespace gridsweep {
namespace {

void question_dialog(Ui& ui, Dialogs& dialogs, const Question& question) {
  const Font font = ui.pen.font(17);
  const auto lines = static_cast<double>(wrapped(question.text, font, 610 * ui.unit).size());
  std::optional<std::size_t> chosen;
  ui.dialog("Question", Point{660, dialog_frame_height + 25 * lines} * ui.unit, [&](Box space) {
    Box row = dialog_frame(ui, space, question.title);
    ui.pen.paragraph(question.text, space, font, ui.theme.text);
    for (std::size_t index = 0; index < question.answers.size(); ++index) {
      const auto& [label, help, run] = question.answers[index];
      if (index + 1 == question.answers.size() ? cancel_button(ui, row, label, help)
                                               : dialog_button(ui, row, label, help, {.is_on = index == 0}))
        chosen = index;
    }
  });
  if (chosen) dialogs.answer(*chosen);
}

void path_dialog(Ui& ui, Dialogs& dialogs, PathPrompt& prompt) {
  bool accepts = false;
  bool cancels = false;
  ui.dialog("Path", Point{820, dialog_frame_height + 100} * ui.unit, [&](Box space) {
    Box row = dialog_frame(ui, space, prompt.request.title);
    const Box words = space.cut_top(28 * ui.unit, 4 * ui.unit);
    if (prompt.system_answer.valid()) {
      ui.pen.label("Choose the file in the system's dialog.", words, ui.pen.font(17), ui.theme.text);
      if (dialog_button(ui, row, "Type a path", "For when the system's dialog does not show"))
        prompt.system_answer = {};
    } else {
      ui.pen.label("Type the path of the file. A name alone stays in this folder.", words, ui.pen.font(16),
                   ui.theme.muted);
      const bool is_new = std::exchange(prompt.is_new, false);
      if (is_new) ui.start_typing("Path");
      prompt.typed = ui.text_field("Path", space.cut_top(36 * ui.unit, 4 * ui.unit), prompt.typed, "Click to type",
                                   FieldKind::code)
                         .value_or(prompt.typed);
      ui.pen.label(prompt.problem, space, ui.pen.font(16), ui.theme.signal);
      accepts = dialog_button(ui, row, prompt.request.saving ? "Save" : "Open", "Uses this path  (Enter)",
                              {.is_on = true, .name = "Use the path"}) ||
                (!is_new && ui.ends_typing("Enter"));
    }
    cancels = cancel_button(ui, row, "Cancel", "Leaves everything as it is") || ui.ends_typing("Escape");
  });
  if (cancels)
    dialogs.prompt.reset();
  else if (accepts)
    ui.workspace.attempt([&] { dialogs.accept_typed_path(); });
}

}  // namespace

void file_dialogs(Ui& ui) {
  Dialogs& dialogs = *ui.workspace.files.dialogs;
  if (const Question* question = dialogs.question())
    question_dialog(ui, dialogs, *question);
  else if (dialogs.prompt)
    path_dialog(ui, dialogs, *dialogs.prompt);
  else if (ui.workspace.files.worlds->preview)
    import_dialog(ui);
  else if (dialogs.chooser == Chooser::new_world)
    new_world_dialog(ui);
  else if (dialogs.chooser == Chooser::recent)
    recent_dialog(ui);
}

}  // namespace gridsweep
